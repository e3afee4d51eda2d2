//! Last Stand at Malpaso in the arena, with the figures that its balance is judged by.

use malpaso_rules::{Blast, Ending, Event, Malpaso, Marker, PokerCard, Setup, Side};
use tabletop::{Game, Outcome, Record};

use crate::{
    Fallible,
    cli::{ColtOptions, Rules},
    games::{Figure, Simulated},
};

impl Simulated for Malpaso {
    const ROTATES: bool = false;
    const USUAL_PLAYERS: usize = 2;

    fn setup(seats: usize, rules: &Rules) -> Fallible<Setup> {
        if rules.colt != ColtOptions::default() {
            return Err("Last Stand at Malpaso takes none of the Colt Express options".into());
        }
        Ok(Malpaso::usual_setup(seats)?)
    }

    fn figures(record: &Record<Malpaso>, outcome: &Outcome) -> Vec<Figure> {
        let (table, content) = (record.position().table(), record.content());
        let figure =
            |group, name: &str, holds: bool| Figure { group, name: name.into(), share: u8::from(holds).into() };
        let saw = |event: Event| record.events().any(|seen| *seen == event);
        let poker_told = table.poker.winner.is_some_and(|side| outcome.winners == [side.seat()]);
        let gatling = record.events().any(|event| matches!(event, Event::GatlingFired { .. }));
        let mut figures = vec![
            figure("endings", "overrun", table.ending == Some(Ending::Overrun)),
            figure("endings", "army-arrived", table.ending == Some(Ending::ArmyArrived)),
            figure("endings", "escaped", table.ending == Some(Ending::Escaped)),
            figure("course", "poker-winner-wins", poker_told),
            figure("course", "reaches-bridge", table.marker.field >= Marker::BRIDGE),
            figure("course", "reaches-mine", table.marker.field == Marker::MINE),
            figure("course", "bridge-blown", saw(Event::Blasted(Blast::Bridge))),
            figure("course", "tunnels-collapsed", saw(Event::Blasted(Blast::Tunnels))),
            figure("course", "gatling-fired", gatling),
        ];
        for side in Side::BOTH {
            let played = |card| figure("played", &content.card(card).id, saw(Event::Played { card }));
            figures.extend(content.kinds(side).map(played));
            let shown = |card| figure("played", &content.poker_card(card).id, table.poker.has_shown(card));
            figures.extend(PokerCard::all(side).map(shown));
        }
        figures
    }
}
