//! The bridge, the tunnels and the Gatling gun.

use tabletop::Sink;

use super::Referee;
use crate::{Blast, Card, Cause, Event, Marker, Outlay, Question, Removal, Side};

impl<S: Sink<Event>> Referee<'_, S> {
    pub(super) fn pay_kegs(&mut self, card: Card, owed: u8) {
        self.happen(Event::Discarded { card, why: Outlay::Kegs });
        match owed.saturating_sub(self.table().content.card(card).icons) {
            0 => self.blast(),
            left => self.ask(Side::Guardians, Question::Kegs { left }),
        }
    }

    fn blast(&mut self) {
        let blast = if self.table().marker.field == Marker::BRIDGE { Blast::Bridge } else { Blast::Tunnels };
        self.happen(Event::Blasted(blast));
        while let Some(&placed) = self.table().front().bandits.first() {
            self.happen(Event::Removed { placed, why: Removal::Blasted });
        }
        self.resume_play();
    }

    pub(super) fn fire_gatling(&mut self, card: Card) {
        self.happen(Event::Discarded { card, why: Outlay::Bullets });
        let kills = self.table().content.card(card).icons.min(self.table().gatling_kills_left());
        self.happen(Event::GatlingFired { kills });
        self.kill(Cause::Gatling, kills);
    }
}
