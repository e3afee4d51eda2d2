//! Which scene each event gets. An event with no tell of its own is told when its beat ends.

use bevy::math::Vec2;
use host::Guide;
use malpaso_rules::{Card, Event, Guardian, Malpaso, Marker, Removal, Side, Source, Standing, View};
use wording::{malpaso as words, t};

use super::{
    comings,
    director::{Director, burst, sound, sound_of},
    gunfight, saloon, set_pieces,
};
use crate::{
    acting::Clip,
    malpaso::{
        act::{Act, Film, Place},
        cast::{POSTS, Who},
        face::Subject,
        lesson, props,
    },
    table::Staged,
    timeline::Beat,
};

const BETWEEN_DRAWS: f32 = 0.09;

impl Staged for Malpaso {
    type Act = Act;

    const INTRODUCTION: Guide<Malpaso> = lesson::first_turn;

    fn direct(view: &View, events: &[Event]) -> Beat<Act> {
        let run = |from: usize, test: fn(&Event) -> bool| {
            from + events[from..].iter().take_while(|event| test(event)).count()
        };
        match events[0] {
            Event::Drew { .. } => {
                let draws = &events[..run(0, |event| matches!(event, Event::Drew { .. }))];
                let mut director = Director::new(view, draws);
                let parts: Vec<_> = draws.iter().map(|&event| stage(&mut director, event)).collect();
                Beat::new(draws.len(), Film::staggered(BETWEEN_DRAWS, parts))
            }
            first => {
                // A blast takes all its bandits at once.
                let blasted = |event: &Event| matches!(event, Event::Removed { why: Removal::Blasted, .. });
                let count = if matches!(first, Event::Blasted(_)) { run(1, blasted) } else { 1 };
                Beat::new(count, stage(&mut Director::new(view, &events[..count]), first))
            }
        }
    }

    fn music(view: &View) -> &'static str {
        match &view.table {
            table if table.ending.is_some() => "finale",
            table if table.marker.field >= Marker::BRIDGE => "resolution",
            _ => "planning",
        }
    }
}

fn stage(director: &mut Director, event: Event) -> Film {
    use Place::{CloseUp, Deck, Discards, Hand, Ledger};
    let table = director.table;
    let line = || words::narrate(table, event).map(|line| line.text).unwrap_or_default();
    let banner = |seconds, title, text| Film::act(seconds, Act::Banner(title, text)).with(Film::tell());
    let unseen = |seconds, from, to| Film::act(seconds, Act::Card { subject: None, from, to });
    let crowd = |side, clip| director.react(&director.company(side), clip);
    match event {
        Event::Asked(_) => Film::default(),
        Event::PokerLaid { side, .. } => saloon::lay(director, side),
        Event::Showdown(showdown) => saloon::show_down(director, showdown),
        Event::PokerWon { side, .. } => banner(2.4, t!("poker"), Some(line())).with(saloon::win(director, side)),
        Event::TurnBegan { side } => {
            banner(0.75, line(), None).with(sound_of(side, if side == Side::Guardians { "bell" } else { "spurs" }))
        }
        Event::Advanced { to } if to.field != table.marker.field => {
            let defence = t!("text-defence", n = table.row()[usize::from(to.field)].defence);
            let name = banner(1.3, words::field_name(table, to.field), Some(defence));
            Film::together([comings::march(director), Film::act(2.2, Act::Step), name.after(0.9)])
        }
        Event::Advanced { .. } => Film::act(0.35, Act::Step).with(sound("steps")),
        Event::Lingered | Event::MarkerHeld => Film::together([
            Film::act(0.6, Act::Step),
            burst(0.6, props::DUST, POSTS[1], Vec2::Y * 30.0, 1.6),
            sound("land"),
        ]),
        Event::TruceCalled => {
            let flag = burst(0.9, props::WHITE_FLAG, POSTS[1] + Vec2::new(72.0, 50.0), Vec2::Y * 56.0, 1.0);
            Film::together([flag, Film::wait(0.8), director.react(&[Who::General], Clip::Rage), sound("bugle")])
        }
        Event::Recruited { guardian } => Film::together([
            comings::arrive(director),
            close_up(1.4, standing(guardian)),
            sound("recruit"),
            Film::tell(),
        ]),
        Event::Drew { side, .. } => unseen(0.3, Deck(side), Hand(side)).with(sound_of(side, "deal")),
        Event::Reshuffled { side } => unseen(0.5, Discards(side), Deck(side)).with(sound_of(side, "shuffle")),
        Event::Played { card } => fly(0.25, card, Hand(card.side()), CloseUp, "card-play")
            .then(close_up(0.75, Subject::Card(card)).with(Film::tell())),
        Event::Discarded { card, .. } => {
            fly(0.55, card, Hand(card.side()), Discards(card.side()), "card-flip").with(Film::tell())
        }
        Event::Deployed { placed } => {
            let side = if table.content.card(placed.card).firepower().is_some() {
                placed.card.side()
            } else {
                Side::Guardians
            };
            fly(0.35, placed.card, CloseUp, Ledger(side), "cock").with(comings::deploy(director, placed))
        }
        Event::Spent { card } => fly(0.3, card, CloseUp, Discards(card.side()), "card-flip"),
        Event::Recovered { card } => fly(0.7, card, Discards(card.side()), Hand(card.side()), "deal"),
        Event::Regrouped { placed } => comings::deploy(director, placed).with(sound_of(placed.card.side(), "gallop")),
        Event::Triggered { source, .. } => {
            let shown = match source {
                Source::Card(card) => close_up(0.7, Subject::Card(card)),
                Source::Bonus(card) => close_up(1.5, Subject::Poker(card)),
                Source::Arrival(guardian) => close_up(0.9, standing(guardian)),
                Source::Death(guardian) => close_up(1.5, standing(guardian)),
            };
            Film::together([shown, Film::tell(), sound_of(source.side(), "confirm")])
        }
        Event::Removed { placed, why } => gunfight::drive_off(director, placed, why),
        Event::BanditSpared { card } => gunfight::graze_bandit(director, card),
        Event::GuardianSpared { guardian, cause } => gunfight::graze_guardian(director, guardian, cause),
        Event::GritGained { guardian } => {
            let who = Who::Guardian(guardian);
            Film::together([gunfight::luck(director, who), director.react(&[who], Clip::Gloat), Film::wait(0.9)])
        }
        Event::TokensAdded { side, .. } | Event::Surged { side, .. } => {
            let ready = director.react(&director.fighters(side), Clip::Volley);
            Film::together([Film::act(0.5, Act::Swell(side)), ready, sound_of(side, "chips")])
        }
        Event::Blasted(blast) => set_pieces::blast(director, blast),
        Event::GatlingFired { .. } => set_pieces::gatling(director),
        Event::Attacked { result, .. } => gunfight::attack(director, result),
        Event::Killed { guardian, cause } => gunfight::kill(director, guardian, cause),
        Event::ArmyNeared { .. } => Film::together([
            Film::act(1.0, Act::Ride),
            crowd(Side::Guardians, Clip::Cheer),
            sound("bugle"),
            Film::tell(),
        ]),
        Event::ArmyDelayed { .. } => {
            let gloating = director.react(&[Who::General], Clip::Laugh);
            Film::together([Film::act(1.0, Act::Ride), gloating, sound("gallop"), Film::tell()])
        }
        Event::Ended(ending) => comings::end(director, ending),
    }
}

fn standing(guardian: Guardian) -> Subject {
    Subject::Guardian(Standing { guardian, grit: false })
}

fn close_up(seconds: f32, subject: Subject) -> Film {
    Film::act(seconds, Act::CloseUp(subject))
}

fn fly(seconds: f32, card: Card, from: Place, to: Place, noise: &'static str) -> Film {
    Film::act(seconds, Act::Card { subject: Some(Subject::Card(card)), from, to }).with(sound_of(card.side(), noise))
}
