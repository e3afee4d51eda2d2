//! The poker tournament, and the set-up that follows from it.

use std::cmp::Ordering;

use rand::RngExt;
use tabletop::Sink;

use super::Referee;
use crate::{BySide, Event, HANDS_TO_WIN, PokerCard, Question, Showdown, Side, Source};

const OPENING_HAND: u8 = 5;

impl<S: Sink<Event>> Referee<'_, S> {
    pub(crate) fn open_poker_hand(&mut self) {
        self.ask(Side::Guardians, Question::Poker);
    }

    pub(super) fn lay_poker_card(&mut self, card: PokerCard) {
        self.happen(Event::PokerLaid { side: card.side(), card: Some(card) });
        match (self.game.hands.guardians.laid, self.game.hands.mapache.laid) {
            (Some(guardians), Some(mapache)) => self.show_down(BySide { guardians, mapache }),
            _ => self.ask(card.side().rival(), Question::Poker),
        }
    }

    fn show_down(&mut self, cards: BySide<PokerCard>) {
        let rank = |side| self.table().content.poker_card(cards[side]).rank;
        let winner = Side::BOTH.into_iter().find(|&side| rank(side).beats(rank(side.rival())));
        self.happen(Event::Showdown(Showdown { cards, winner }));

        let poker = &self.table().poker;
        let won = BySide::from_fn(|side| poker.hands_won(side));
        if won.guardians.max(won.mapache) < HANDS_TO_WIN && !poker.showdowns.is_full() {
            return self.open_poker_hand();
        }
        let side = match won.guardians.cmp(&won.mapache) {
            Ordering::Greater => Side::Guardians,
            Ordering::Less => Side::Mapache,
            Ordering::Equal => Side::BOTH[self.game.dice.random_range(0..Side::BOTH.len())],
        };
        self.happen(Event::PokerWon { side, by_toss: won.guardians == won.mapache });
        self.set_up();
    }

    fn set_up(&mut self) {
        for side in Side::BOTH {
            self.draw(side, OPENING_HAND);
        }
        for showdown in self.table().poker.showdowns.clone() {
            for card in Side::BOTH.map(|side| showdown.cards[side]) {
                self.trigger(Source::Bonus(card), self.table().content.poker_card(card).bonus);
            }
        }
        if !self.is_over() {
            self.begin_guardians_turn();
        }
    }
}
