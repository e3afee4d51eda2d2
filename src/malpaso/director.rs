//! The duel's events staged as beats. An event with no tell of its own is told when its beat ends.

use host::Guide;
use malpaso_rules::{
    Attack, Card, Cause, Event, Malpaso, Marker, Placed, Removal, Showdown, Side, Source, Table, View,
};
use wording::{malpaso as words, t};

use super::{
    act::{Act, Place, Reveal},
    lesson,
};
use crate::{
    table::Staged,
    timeline::{self, Beat},
};

type Animation = timeline::Animation<Act>;

const BETWEEN_DRAWS: f32 = 0.09;
const SHOT: f32 = 0.26;
const MOST_SHOTS: u8 = 8;

impl Staged for Malpaso {
    type Act = Act;

    const INTRODUCTION: Guide<Malpaso> = lesson::first_turn;

    fn direct(view: &View, events: &[Event]) -> Beat<Act> {
        let count = events.iter().take_while(|event| matches!(event, Event::Drew { .. })).count().max(1);
        let parts = events[..count].iter().map(|&event| stage(&view.table, event));
        Beat::new(count, Animation::staggered(BETWEEN_DRAWS, parts))
    }

    fn music(view: &View) -> &'static str {
        match &view.table {
            table if table.ending.is_some() => "finale",
            table if table.marker.field >= Marker::BRIDGE => "resolution",
            _ => "planning",
        }
    }
}

fn stage(table: &Table, event: Event) -> Animation {
    use Place::{Centre, Deck, Discards, Hand, Line};
    let line = || words::narrate(table, event).map(|line| line.text).unwrap_or_default();
    let banner = |seconds, title, text| Animation::act(seconds, Act::Banner(title, text)).with(Animation::tell());
    let unseen = |seconds, from, to| Animation::act(seconds, Act::Card { card: None, from, to });
    match event {
        Event::Asked(_) => Animation::default(),
        Event::PokerLaid { side, .. } => Animation::act(0.5, Act::Lay(side)).with(sound("card-play")),
        Event::Showdown(showdown) => show_down(showdown),
        Event::PokerWon { .. } => banner(2.2, t!("poker"), Some(line())).with(sound("gunslinger")),
        Event::TurnBegan { side } => {
            banner(0.75, line(), None).with(sound_of(side, if side == Side::Guardians { "bell" } else { "spurs" }))
        }
        Event::Advanced { to } if to.field != table.marker.field => {
            let defence = t!("text-defence", n = table.row()[usize::from(to.field)].defence);
            let name = banner(1.6, words::field_name(table, to.field), Some(defence));
            Animation::together([Animation::act(1.8, Act::Advance), sound("gallop"), name.after(0.2)])
        }
        Event::Advanced { .. } => Animation::act(0.35, Act::Advance).with(sound("steps")),
        Event::Lingered | Event::MarkerHeld => burst(0.6, "fx/dust", Line(Side::Guardians), 140.0).with(sound("land")),
        Event::TruceCalled => burst(0.8, "icons/flag", Centre, 150.0).with(sound("bugle")),
        Event::Recruited { guardian } => {
            Animation::together([Animation::act(1.3, Act::Arrive(guardian)), sound("recruit"), Animation::tell()])
        }
        Event::Drew { side, .. } => unseen(0.3, Deck(side), Hand(side)).with(sound_of(side, "deal")),
        Event::Reshuffled { side } => unseen(0.5, Discards(side), Deck(side)).with(sound_of(side, "shuffle")),
        Event::Played { card } => {
            let flight = fly(0.75, card, Hand(card.side()), Centre, "card-play");
            told_at(Act::PLAYED_AT, flight)
        }
        Event::Discarded { card, .. } => fly(0.5, card, Hand(card.side()), Discards(card.side()), "card-flip"),
        Event::Deployed { placed } => fly(0.4, placed.card, Centre, Place::Card(placed), "cock"),
        Event::Spent { card } => fly(0.35, card, Centre, Discards(card.side()), "card-flip"),
        Event::Recovered { card } => fly(0.7, card, Discards(card.side()), Hand(card.side()), "deal"),
        Event::Regrouped { placed } => fly(0.6, placed.card, Deck(placed.card.side()), Place::Card(placed), "gallop"),
        Event::Triggered { source, effect } => {
            let seconds = if matches!(source, Source::Card(_)) { 1.2 } else { 1.6 };
            let shown = banner(seconds, words::source(table, source), Some(words::effect(effect)));
            shown.with(sound_of(source.side(), "confirm"))
        }
        Event::Removed { placed, why } => remove(placed, why),
        Event::BanditSpared { card } => {
            luck(Place::Card(Placed { card, grit: true })).with(sound_of(card.side(), "grit"))
        }
        Event::GuardianSpared { guardian, .. } | Event::GritGained { guardian } => {
            luck(Place::Guardian(guardian)).with(sound("grit"))
        }
        Event::TokensAdded { side, .. } | Event::Surged { side, .. } => {
            burst(0.5, "fx/sparkle", Place::Total(side), 120.0).with(sound_of(side, "chips"))
        }
        Event::Blasted(_) => blast(),
        Event::GatlingFired { .. } => gatling(table),
        Event::Attacked { result: Attack::CalledOff, .. } => {
            banner(1.2, words::forecast(Attack::CalledOff), None).with(sound("miss"))
        }
        Event::Attacked { firepower, result } => {
            let (picture, noise) =
                if result == Attack::Kills { ("icons/skull", "hit") } else { ("icons/shield", "repelled") };
            volley(Side::Mapache, firepower.mapache)
                .yielding_after(0.4)
                .then(volley(Side::Guardians, firepower.guardians).yielding_after(0.45))
                .then(told_at(0.3, burst(0.7, picture, Centre, 170.0).with(sound(noise))))
        }
        Event::Killed { guardian, cause } => {
            let victim = Place::Guardian(guardian);
            let fall = told_at(Act::DEAD_AT, Animation::act(1.6, Act::Fall(guardian)));
            let hit =
                [fall, sound("toll"), burst(0.3, "fx/pow", victim, 110.0), Animation::jolt(Side::Guardians.seat())];
            let shot =
                (cause != Cause::Gatling).then(|| Animation::act(SHOT, Act::Shot(2, Line(Side::Mapache), victim)));
            Animation::together(hit.into_iter().chain(shot))
        }
        Event::ArmyNeared { .. } => Animation::act(1.0, Act::Ride).with(sound("bugle")),
        Event::ArmyDelayed { .. } => Animation::together([
            Animation::act(1.0, Act::Ride),
            sound("gallop"),
            burst(0.8, "fx/dust", Place::Army, 120.0),
        ]),
        Event::Ended(ending) => {
            told_at(0.5, burst(1.0, "ui/crown", Line(ending.winner()), 260.0).with(sound("fanfare")))
        }
    }
}

fn sound(name: &'static str) -> Animation {
    Animation::sound(name, 0.0)
}

fn sound_of(side: Side, name: &'static str) -> Animation {
    Animation::sound(name, if side == Side::Guardians { -0.6 } else { 0.6 })
}

/// `share` of the way through.
fn told_at(share: f32, animation: Animation) -> Animation {
    let tell = Animation::tell().after(animation.seconds() * share);
    animation.with(tell)
}

fn burst(seconds: f32, picture: &'static str, place: Place, size: f32) -> Animation {
    Animation::act(seconds, Act::Burst(picture, place, size))
}

fn luck(place: Place) -> Animation {
    told_at(0.4, burst(0.8, "icons/horseshoe", place, 110.0))
}

fn fly(seconds: f32, card: Card, from: Place, to: Place, noise: &'static str) -> Animation {
    Animation::act(seconds, Act::Card { card: Some(card), from, to }).with(sound_of(card.side(), noise))
}

fn show_down(showdown: Showdown) -> Animation {
    let part = |seconds, part| Animation::act(seconds, Act::Showdown(showdown, part));
    let verdict = match showdown.winner {
        Some(_) => Animation::in_turn([
            sound("confirm"),
            part(0.35, Reveal::MarkWinner),
            part(0.45, Reveal::MoveChip),
            sound("chips"),
        ]),
        None => sound("miss").then(part(0.35, Reveal::MarkWinner)),
    };
    let time_to_read = Animation::wait(0.5);
    Animation::in_turn([
        sound("card-flip"),
        part(0.5, Reveal::TurnCards),
        part(0.7, Reveal::Compare),
        verdict,
        Animation::tell(),
        time_to_read,
    ])
}

fn remove(placed: Placed, why: Removal) -> Animation {
    let (side, place) = (placed.card.side(), Place::Card(placed));
    let leave = |seconds, noise| fly(seconds, placed.card, place, Place::Discards(side), noise);
    let hit = burst(0.25, "fx/pow", place, 120.0).then(Animation::tell());
    match why {
        Removal::MadeRoom => leave(0.7, "tumble"),
        Removal::Blasted => leave(0.25, "tumble").with(hit),
        Removal::Shot => {
            leave(0.7, "shot").with(Animation::act(SHOT, Act::Shot(0, Place::Line(side.rival()), place))).with(hit)
        }
        _ => leave(0.7, "tumble").with(hit),
    }
}

fn volley(by: Side, firepower: u16) -> Animation {
    let shot = |number| Animation::act(SHOT, Act::Shot(number, Place::Line(by), Place::Line(by.rival())));
    Animation::staggered(0.07, (0..MOST_SHOTS).take(firepower.into()).map(shot)).with(sound_of(by, "volley"))
}

fn blast() -> Animation {
    let bandits = Place::Line(Side::Mapache);
    Animation::act(0.8, Act::Keg).with(sound_of(Side::Guardians, "cock")).then(Animation::together([
        Animation::sound("blast", 0.4),
        Animation::jolt(Side::Mapache.seat()),
        told_at(0.3, burst(1.0, "fx/blast", bandits, 620.0)),
        burst(1.0, "fx/smoke", bandits, 460.0).after(0.3),
    ]))
}

fn gatling(table: &Table) -> Animation {
    let nearest = table.guardians.first().map_or(Place::Centre, |standing| Place::Guardian(standing.guardian));
    let targets = [nearest, Place::Line(Side::Guardians)].into_iter().cycle().take(MOST_SHOTS.into());
    let shots = targets.map(|target| Animation::act(0.2, Act::Shot(3, Place::Line(Side::Mapache), target)));
    let fire = Animation::staggered(0.14, shots).with(Animation::tell());
    Animation::together([Animation::act(1.7, Act::Gatling), sound_of(Side::Mapache, "gatling"), fire.after(0.35)])
}
