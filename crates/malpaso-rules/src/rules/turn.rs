//! Advance, draw, play, attack, Army.

use rand::seq::SliceRandom;
use tabletop::Sink;

use super::Referee;
use crate::{Attack, BySide, Cause, Ending, Event, Marker, Question, Side, Source, Space};

const DRAW_A_TURN: u8 = 2;

impl<S: Sink<Event>> Referee<'_, S> {
    pub(crate) fn begin_guardians_turn(&mut self) {
        self.happen(Event::TurnBegan { side: Side::Guardians });
        let table = self.table();
        if table.round == 1 {
            self.recruit(table.space(table.marker).map_or(0, Space::recruits));
            self.open_play();
        } else if table.marker_held {
            self.happen(Event::Lingered);
            self.open_play();
        } else {
            match table.space_ahead() {
                Some(Space::Optional(_)) => self.ask(Side::Guardians, Question::OptionalSpace),
                Some(_) => self.advance_to(table.marker.next_space()),
                None => self.advance_to(table.marker.next_field()),
            }
        }
    }

    pub(super) fn advance_to(&mut self, to: Marker) {
        self.move_marker(to);
        self.open_play();
    }

    pub(super) fn move_marker(&mut self, to: Marker) {
        self.happen(Event::Advanced { to });
        self.recruit(self.table().space(to).map_or(0, Space::recruits));
    }

    pub(super) fn recruit(&mut self, recruits: u8) {
        for _ in 0..recruits {
            if !self.is_over()
                && let Some(guardian) = self.game.recruits.pop()
            {
                self.happen(Event::Recruited { guardian });
                self.trigger(Source::Arrival(guardian), self.table().content.guardian(guardian).arrival);
            }
        }
    }

    fn open_play(&mut self) {
        if !self.is_over() {
            self.draw(self.table().active, DRAW_A_TURN);
            self.resume_play();
        }
    }

    pub(super) fn resume_play(&mut self) {
        if !self.is_over() {
            self.ask(self.table().active, Question::Turn);
        }
    }

    pub(super) fn draw(&mut self, side: Side, cards: u8) {
        for _ in 0..cards {
            let game = &mut *self.game;
            if game.decks[side].is_empty() && !game.table.camps[side].discards.is_empty() {
                game.decks[side].clone_from(&game.table.camps[side].discards);
                game.decks[side].shuffle(&mut game.dice);
                self.happen(Event::Reshuffled { side });
            }
            let Some(card) = self.game.decks[side].pop() else { return };
            self.happen(Event::Drew { side, card: Some(card) });
        }
    }

    pub(super) fn end_turn(&mut self) {
        let table = self.table();
        if table.active == Side::Guardians {
            self.happen(Event::TurnBegan { side: Side::Mapache });
            return self.open_play();
        }
        let result = table.forecast();
        self.happen(Event::Attacked { firepower: BySide::from_fn(|side| table.firepower(side)), result });
        self.kill(Cause::Attack, u8::from(result == Attack::Kills));
    }

    pub(super) fn after_attack(&mut self) {
        if !self.table().blood_drawn {
            self.hasten_army(1);
        }
        match self.table().ending {
            Some(_) => {}
            None if self.table().is_last_stand() => self.end(Ending::Escaped),
            None => self.begin_guardians_turn(),
        }
    }

    pub(super) fn hasten_army(&mut self, tokens: u8) {
        self.happen(Event::ArmyNeared { tokens: tokens.min(self.table().army) });
        if self.table().army == 0 {
            self.end(Ending::ArmyArrived);
        }
    }
}
