//! The duel's events staged as beats.

use malpaso_rules::{Attack, Card, Cause, Event, Guardian, Placed, Removal, Showdown, Side, Source, Table, View};

use super::{layout::Spot, words};
use crate::{t, table::Beat, text::Phrase};

#[derive(Clone, Debug)]
pub enum Act {
    Lay(Side),
    Showdown(Showdown),
    /// Face down if `None`.
    Card {
        card: Option<Card>,
        from: Spot,
        to: Spot,
    },
    /// A picture swells and fades.
    Burst(&'static str, Spot, f32),
    /// A shot; its number sets where along the line it comes from.
    Shot(u8, Spot, Spot),
    Keg,
    Gatling,
    Arrive(Guardian),
    Fall(Guardian),
    Advance,
    Ride,
    /// A title, and perhaps a line under it.
    Banner(Phrase, Option<Phrase>),
}

impl Act {
    /// The card that this has taken off the battlefield, before the count catches up.
    pub fn lifts(&self) -> Option<Placed> {
        if let Act::Card { from: Spot::Card(placed), .. } = *self { Some(placed) } else { None }
    }
}

fn pan(side: Side) -> f32 {
    if side == Side::Guardians { -0.6 } else { 0.6 }
}

pub fn direct(view: &View, events: &[Event]) -> Beat<Act> {
    let draws = events.iter().take_while(|event| matches!(event, Event::Drew { .. })).count();
    let mut beat = Beat::of(draws.max(1));
    for (index, &event) in events[..beat.events].iter().enumerate() {
        stage(&mut beat, &view.table, event, index as f32 * 0.09);
    }
    beat
}

fn volley(beat: &mut Beat<Act>, at: f32, by: Side, shots: u16, target: Spot) {
    beat.sound(at, "volley", pan(by));
    (0..shots.min(8) as u8)
        .for_each(|shot| beat.cue(at + f32::from(shot) * 0.07, 0.26, Act::Shot(shot, Spot::Line(by), target)));
}

fn stage(beat: &mut Beat<Act>, table: &Table, event: Event, at: f32) {
    let mut show = |seconds: f32, act: Act, sound: &'static str, side: Option<Side>| {
        beat.cue(at, seconds, act);
        beat.sound(at, sound, side.map_or(0.0, pan));
    };
    let fly = |card: Card, from, to| Act::Card { card: Some(card), from, to };
    let line = || words::narrate(table, event).map_or(Phrase::Plain(String::new()), |line| line.text);
    match event {
        Event::Asked(_) => {}
        Event::PokerLaid { side, .. } => show(0.5, Act::Lay(side), "card-play", None),
        Event::Showdown(showdown) => {
            show(1.5, Act::Showdown(showdown), "card-flip", None);
            beat.sound(0.7, "chips", 0.0);
        }
        Event::PokerWon { .. } => show(2.2, Act::Banner(t!("poker"), Some(line())), "gunslinger", None),
        Event::TurnBegan { side } => {
            show(0.75, Act::Banner(line(), None), if side == Side::Guardians { "bell" } else { "spurs" }, Some(side))
        }
        Event::Advanced { to } if to.field != table.marker.field => {
            show(1.8, Act::Advance, "gallop", None);
            beat.cue(
                0.2,
                1.6,
                Act::Banner(
                    words::field_name(table, to.field),
                    Some(t!("text-defence", n = table.row()[usize::from(to.field)].defence)),
                ),
            );
        }
        Event::Advanced { .. } => show(0.35, Act::Advance, "steps", None),
        Event::Lingered | Event::MarkerHeld => {
            show(0.6, Act::Burst("fx/dust", Spot::Line(Side::Guardians), 140.0), "land", None)
        }
        Event::TruceCalled => show(0.8, Act::Burst("icons/flag", Spot::Centre, 150.0), "bugle", None),
        Event::Recruited { guardian } => show(1.3, Act::Arrive(guardian), "recruit", None),
        Event::Drew { side, .. } => {
            show(0.3, Act::Card { card: None, from: Spot::Deck(side), to: Spot::Hand(side) }, "deal", Some(side))
        }
        Event::Reshuffled { side } => {
            show(0.5, Act::Card { card: None, from: Spot::Discards(side), to: Spot::Deck(side) }, "shuffle", Some(side))
        }
        Event::Played { card } => {
            show(0.75, fly(card, Spot::Hand(card.side()), Spot::Centre), "card-play", Some(card.side()))
        }
        Event::Discarded { card, .. } => {
            show(0.5, fly(card, Spot::Hand(card.side()), Spot::Discards(card.side())), "card-flip", Some(card.side()))
        }
        Event::Deployed { placed } => {
            show(0.4, fly(placed.card, Spot::Centre, Spot::Card(placed)), "cock", Some(placed.card.side()))
        }
        Event::Spent { card } => {
            show(0.35, fly(card, Spot::Centre, Spot::Discards(card.side())), "card-flip", Some(card.side()))
        }
        Event::Recovered { card } => {
            show(0.7, fly(card, Spot::Discards(card.side()), Spot::Hand(card.side())), "deal", Some(card.side()))
        }
        Event::Regrouped { placed } => show(
            0.6,
            fly(placed.card, Spot::Deck(placed.card.side()), Spot::Card(placed)),
            "gallop",
            Some(placed.card.side()),
        ),
        Event::Triggered { source, effect } => {
            let seconds = if matches!(source, Source::Card(_)) { 1.2 } else { 1.6 };
            show(
                seconds,
                Act::Banner(words::source(table, source), Some(words::effect(effect))),
                "confirm",
                Some(source.side()),
            );
        }
        Event::Removed { placed, why } => {
            let (side, quick) = (placed.card.side(), why == Removal::Blasted);
            show(
                if quick { 0.25 } else { 0.7 },
                fly(placed.card, Spot::Card(placed), Spot::Discards(side)),
                if why == Removal::Shot { "shot" } else { "tumble" },
                Some(side),
            );
            if why == Removal::Shot {
                beat.cue(0.0, 0.26, Act::Shot(0, Spot::Line(side.rival()), Spot::Card(placed)));
            }
            if why != Removal::MadeRoom {
                beat.cue(0.0, 0.25, Act::Burst("fx/pow", Spot::Card(placed), 120.0));
            }
        }
        Event::BanditSpared { card } => show(
            0.8,
            Act::Burst("icons/horseshoe", Spot::Card(Placed { card, grit: true }), 110.0),
            "grit",
            Some(Side::Mapache),
        ),
        Event::GuardianSpared { guardian, .. } | Event::GritGained { guardian } => {
            show(0.8, Act::Burst("icons/horseshoe", Spot::Guardian(guardian), 110.0), "grit", None)
        }
        Event::TokensAdded { side, .. } | Event::Surged { side, .. } => {
            show(0.5, Act::Burst("fx/sparkle", Spot::Total(side), 120.0), "chips", Some(side))
        }
        Event::Blasted(_) => {
            show(0.8, Act::Keg, "cock", Some(Side::Guardians));
            beat.sound(0.8, "blast", 0.4);
            beat.cue(0.8, 1.0, Act::Burst("fx/blast", Spot::Line(Side::Mapache), 620.0));
            beat.cue(1.1, 1.0, Act::Burst("fx/smoke", Spot::Line(Side::Mapache), 460.0));
            beat.hits.push((0.8, Side::Mapache.seat()));
        }
        Event::GatlingFired { .. } => {
            show(1.7, Act::Gatling, "gatling", Some(Side::Mapache));
            let target = table.guardians.first().map_or(Spot::Centre, |standing| Spot::Guardian(standing.guardian));
            (0..8u8).for_each(|shot| {
                beat.cue(
                    0.35 + f32::from(shot) * 0.14,
                    0.2,
                    Act::Shot(
                        3,
                        Spot::Line(Side::Mapache),
                        if shot % 2 == 0 { target } else { Spot::Line(Side::Guardians) },
                    ),
                )
            });
        }
        Event::Attacked { result: Attack::CalledOff, .. } => {
            show(1.2, Act::Banner(words::forecast(Attack::CalledOff), None), "miss", None)
        }
        Event::Attacked { firepower, result } => {
            volley(beat, 0.0, Side::Mapache, firepower.mapache, Spot::Line(Side::Guardians));
            volley(beat, 0.4, Side::Guardians, firepower.guardians, Spot::Line(Side::Mapache));
            let (picture, sound) =
                if result == Attack::Kills { ("icons/skull", "hit") } else { ("icons/shield", "repelled") };
            beat.cue(0.85, 0.7, Act::Burst(picture, Spot::Centre, 170.0));
            beat.sound(0.85, sound, 0.0);
        }
        Event::Killed { guardian, cause } => {
            show(1.6, Act::Fall(guardian), "toll", None);
            beat.cue(0.0, 0.3, Act::Burst("fx/pow", Spot::Guardian(guardian), 110.0));
            if cause != Cause::Gatling {
                beat.cue(0.0, 0.26, Act::Shot(2, Spot::Line(Side::Mapache), Spot::Guardian(guardian)));
            }
            beat.hits.push((0.0, Side::Guardians.seat()));
        }
        Event::ArmyNeared { .. } => show(1.0, Act::Ride, "bugle", None),
        Event::ArmyDelayed { .. } => {
            show(1.0, Act::Ride, "gallop", None);
            beat.cue(0.0, 0.8, Act::Burst("fx/dust", Spot::Army, 120.0));
        }
        Event::Ended(ending) => show(1.0, Act::Burst("ui/crown", Spot::Line(ending.winner()), 260.0), "fanfare", None),
    }
}
