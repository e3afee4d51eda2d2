//! Strips of frames, each found in a real game and played through the real systems.

use colt_express::{
    frame::Speed,
    harness::Harness,
    table::{AnalysisBoard, Playback, Staged},
};
use colt_rules::{Bandit, Colt, Deed, Event, Face, Holder, Miss, RoundEvent, Way};
use host::{Mark, Opening};
use image::{RgbaImage, imageops};
use malpaso_rules::{Attack, Blast, Ending, Event as Duel, Malpaso, Marker};
use tabletop::Record;

use crate::support::{biased_game, cast, playback, set_speed, sit_down};

const COLUMNS: u32 = 3;
const ROWS: u32 = 4;

pub type Save<'a> = &'a dyn Fn(&str, RgbaImage);

pub fn all(game: &mut Harness, wanted: &dyn Fn(&str) -> bool, save: Save) {
    set_speed(game, Speed::Normal);
    let mut colt = |name: &str, test: &dyn Fn(&[Event]) -> bool| {
        let name = format!("strip-{name}");
        if wanted(&name) {
            let power = Bandit::ALL.into_iter().find(|bandit| name.ends_with(bandit.name()));
            let others = Bandit::ALL.into_iter().rev().filter(|&bandit| Some(bandit) != power);
            save(&name, strip::<Colt>(game, &cast(&power.into_iter().chain(others).take(4).collect::<Vec<_>>()), test));
        }
    };
    let card = |test: fn(Deed) -> bool| move |events: &[Event]| matches!(events, [Event::Revealed { .. }, Event::Asked(_), Event::Deed(deed), ..] | [Event::Revealed { .. }, Event::Deed(deed), ..] if test(*deed));
    let has = |events: &[Event], test: &dyn Fn(Deed) -> bool| {
        events.iter().any(|event| matches!(event, Event::Deed(deed) if test(*deed)))
    };
    colt("action-move", &card(|deed| matches!(deed, Deed::Moved { way: Way::Ran, to, .. } if !to.roof)));
    colt("action-leap", &card(|deed| matches!(deed, Deed::Moved { way: Way::Ran, to, .. } if to.roof)));
    colt("action-climb", &card(|deed| matches!(deed, Deed::Moved { way: Way::Climbed, .. })));
    colt("action-fire", &card(|deed| matches!(deed, Deed::Shot { .. })));
    colt("action-rob", &card(|deed| matches!(deed, Deed::Loot { to: Holder::Bandit(_), .. })));
    colt("action-punch", &card(|deed| matches!(deed, Deed::Punched { .. })));
    colt("action-marshal", &|events| {
        card(|deed| matches!(deed, Deed::MarshalMoved { .. }))(events)
            && has(events, &|deed| matches!(deed, Deed::Caught { .. }))
    });
    for (name, miss) in [
        ("empty-gun", Miss::EmptyGun),
        ("nobody-in-sight", Miss::NobodyInSight),
        ("nobody-to-punch", Miss::NobodyToPunch),
        ("nothing-to-rob", Miss::NothingToRob),
    ] {
        colt(
            &format!("miss-{name}"),
            &|events| matches!(events, [Event::Revealed { .. }, Event::Deed(Deed::Missed { why, .. }), ..] if *why == miss),
        );
    }
    for bandit in Bandit::ALL {
        colt(&format!("power-{}", bandit.name()), &|events| match bandit {
            Bandit::Ghost => matches!(events[0], Event::Played { face: Face::Ghost, .. }),
            _ => has(events, &|deed| deed == Deed::Power(bandit)),
        });
    }
    for event in RoundEvent::ALL {
        colt(&format!("event-{}", event.name()), &|events| {
            events[0] == Event::Struck(event)
                && events.len()
                    > if matches!(event, RoundEvent::AngryMarshal | RoundEvent::SwivelArm | RoundEvent::Braking) {
                        2
                    } else {
                        1
                    }
        });
    }
    colt("tunnel", &|events| matches!(events[0], Event::Played { face: Face::Tunnel, .. }));
    colt("finale", &|events| events[0] == Event::Arrived);

    let duels: [(&str, fn(&Duel) -> bool); 11] = [
        ("march", |event| matches!(event, Duel::Advanced { to: Marker { space: 0, field: 1.. } })),
        ("bridge", |event| *event == Duel::Blasted(Blast::Bridge)),
        ("poker-won", |event| matches!(event, Duel::PokerWon { .. })),
        ("overrun", |event| *event == Duel::Ended(Ending::Overrun)),
        ("army", |event| *event == Duel::Ended(Ending::ArmyArrived)),
        ("escape", |event| *event == Duel::Ended(Ending::Escaped)),
        ("showdown", |event| matches!(event, Duel::Showdown(_))),
        ("card", |event| matches!(event, Duel::Played { .. })),
        ("attack", |event| matches!(event, Duel::Attacked { result: Attack::Kills, .. })),
        ("tunnels", |event| *event == Duel::Blasted(Blast::Tunnels)),
        ("gatling", |event| matches!(event, Duel::GatlingFired { .. })),
    ];
    for (name, test) in duels.map(|(name, test)| (format!("strip-malpaso-{name}"), test)) {
        if wanted(&name) {
            save(&name, strip::<Malpaso>(game, &malpaso_rules::Setup, &|events| test(&events[0])));
        }
    }
}

/// The first stretch from one mark to the next that `test` likes: its game, and its first and last events.
fn find<G: Staged>(setup: &G::Setup, test: &dyn Fn(&[G::Event]) -> bool) -> (Record<G>, usize, usize) {
    let within = |record: Record<G>| {
        let events: Vec<_> = record.events().cloned().collect();
        let marks: Vec<_> = (0..=events.len())
            .filter(|&index| events.get(index).is_none_or(|event| G::mark(event) >= Some(Mark::Play)))
            .collect();
        let found = marks.windows(2).find(|pair| test(&events[pair[0]..pair[1]]))?;
        Some((record, found[0], found[1]))
    };
    // Random play hardly ever empties a gun, so later tries fire whenever they can.
    let liked = |seed: u64, choice: G::Choice| seed > 300 && format!("{choice:?}") == "Play(Fire)";
    (0..20_000)
        .map(|seed| biased_game::<G>(setup, seed, |_| false, |choice| liked(seed, choice)))
        .find_map(within)
        .expect("some game has it")
}

fn strip<G: Staged>(game: &mut Harness, setup: &G::Setup, test: &dyn Fn(&[G::Event]) -> bool) -> RgbaImage {
    let (record, from, to) = find::<G>(setup, test);
    sit_down(game, Opening::replay(record), &[]);
    game.world().resource_mut::<AnalysisBoard>().closed = true;
    let rewind = |game: &mut Harness| game.world().resource_mut::<Playback<G>>().play_from(from);
    rewind(game);
    let mut frames = 0;
    while playback::<G>(game).shown() < to {
        game.frames(1);
        frames += 1;
    }
    rewind(game);
    let (mut sheet, mut shown) = (None, 0);
    for index in 0..COLUMNS * ROWS {
        let due = frames * (2 * index as usize + 1) / (2 * (COLUMNS * ROWS) as usize);
        game.frames(due - shown);
        shown = due;
        let whole = game.photograph();
        // The caption is left out: a strip should be understood without it.
        let top = imageops::crop_imm(&whole, 0, 0, whole.width(), whole.height() * 82 / 100).to_image();
        let frame = imageops::thumbnail(&top, 640, top.height() * 640 / top.width());
        let (width, height) = (frame.width() + 4, frame.height() + 4);
        let sheet = sheet.get_or_insert_with(|| RgbaImage::new(width * COLUMNS, height * ROWS));
        imageops::replace(sheet, &frame, (index % COLUMNS * width).into(), (index / COLUMNS * height).into());
    }
    sheet.unwrap_or_default()
}
