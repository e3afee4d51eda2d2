//! Playing a card: show it, pay for it, find it room, and do what it says.

use rand::seq::IndexedRandom;
use tabletop::Sink;

use super::Referee;
use crate::{Card, Cause, Cost, Effect, Event, Outlay, Placed, Question, Role, Side, Source};

impl<S: Sink<Event>> Referee<'_, S> {
    pub(super) fn play(&mut self, card: Card) {
        self.happen(Event::Played { card });
        match self.table().content.card(card).cost {
            Cost::Free => self.carry_out(),
            Cost::Chosen(left) => self.ask(card.side(), Question::Pay { left }),
            Cost::Random(cards) => {
                self.discard_at_random(card.side(), cards, Outlay::RandomCost);
                self.carry_out();
            }
        }
    }

    pub(super) fn pay(&mut self, card: Card, owed: u8) {
        self.happen(Event::Discarded { card, why: Outlay::ChosenCost });
        match owed - 1 {
            0 => self.carry_out(),
            left => self.ask(card.side(), Question::Pay { left }),
        }
    }

    pub(super) fn discard_at_random(&mut self, side: Side, cards: u8, why: Outlay) {
        for _ in 0..cards {
            let Some(&card) = self.game.hands[side].cards.choose(&mut self.game.dice) else { return };
            self.happen(Event::Discarded { card, why });
        }
    }

    /// The card being played has been paid for.
    pub(super) fn carry_out(&mut self) {
        let card = self.table().playing.expect("a card is being played");
        let (side, spec) = (card.side(), self.table().content.card(card));
        let effect = spec.effect;
        if spec.role != Role::OneShot {
            if side == Side::Guardians && self.table().front().slots.is_full() {
                return self.ask(side, Question::MakeRoom);
            }
            self.happen(Event::Deployed { placed: Placed { card, grit: effect == Some(Effect::Tough) } });
        }
        let began = self.trigger(Source::Card(card), effect);
        match effect.filter(|_| began) {
            Some(Effect::Kill(kills)) => self.kill(Cause::Card, kills),
            Some(Effect::Shoot(up_to)) => self.ask(side, Question::Shoot { up_to }),
            Some(Effect::Unblock) => self.ask(side, Question::Unblock),
            Some(Effect::Recover) => self.ask(side, Question::Recover),
            Some(Effect::TrueGrit) => self.ask(side, Question::TrueGrit),
            _ => self.finish_card(),
        }
    }

    /// A one-shot is discarded only now, so that it cannot draw itself.
    pub(super) fn finish_card(&mut self) {
        if let Some(card) = self.table().playing.filter(|_| !self.is_over()) {
            self.happen(Event::Spent { card });
        }
        self.resume_play();
    }
}
