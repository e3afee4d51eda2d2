//! Last Stand at Malpaso in the arena, with the figures that its balance is judged by.

use malpaso_rules::{Blast, Ending, Event, Malpaso, Marker, PokerCard, Setup, Side};
use tabletop::{Game, Outcome, Record};

use crate::{
    Fallible,
    cli::{ColtOptions, RuleFlags},
    games::{Measure, Simulated},
};

impl Simulated for Malpaso {
    const ROTATES: bool = false;
    const USUAL_PLAYERS: usize = 2;

    fn setup(seats: usize, rules: &RuleFlags) -> Fallible<Setup> {
        if rules.colt != ColtOptions::default() {
            return Err("Last Stand at Malpaso takes none of the Colt Express options".into());
        }
        Ok(Malpaso::usual_setup(seats)?)
    }

    fn measures(record: &Record<Malpaso>, outcome: &Outcome) -> Vec<Measure> {
        let (table, content) = (record.position().table(), record.content());
        let measure =
            |group, name: &str, holds: bool| Measure { group, name: name.into(), share: u8::from(holds).into() };
        let saw = |event: Event| record.events().any(|seen| *seen == event);
        let poker_told = table.poker.winner.is_some_and(|side| outcome.winners == [side.seat()]);
        let gatling = record.events().any(|event| matches!(event, Event::GatlingFired { .. }));
        let mut measures = vec![
            measure("endings", "overrun", table.ending == Some(Ending::Overrun)),
            measure("endings", "army-arrived", table.ending == Some(Ending::ArmyArrived)),
            measure("endings", "escaped", table.ending == Some(Ending::Escaped)),
            measure("course", "poker-winner-wins", poker_told),
            measure("course", "reaches-bridge", table.marker.field >= Marker::BRIDGE),
            measure("course", "reaches-mine", table.marker.field == Marker::MINE),
            measure("course", "bridge-blown", saw(Event::Blasted(Blast::Bridge))),
            measure("course", "tunnels-collapsed", saw(Event::Blasted(Blast::Tunnels))),
            measure("course", "gatling-fired", gatling),
        ];
        for side in Side::BOTH {
            let played = |card| measure("played", &content.card(card).id, saw(Event::Played { card }));
            measures.extend(content.kinds(side).map(played));
            let shown = |card| measure("played", &content.poker_card(card).id, table.poker.has_shown(card));
            measures.extend(PokerCard::all(side).map(shown));
        }
        measures
    }
}
