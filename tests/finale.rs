mod gifs;
mod stories;

use std::collections::BTreeSet;

use bevy::math::UVec2;
use colt_express::{
    colt::{
        act::Act,
        finale::total_shown,
        scene::{Figure, Lens},
        who::Who,
    },
    frame::Speed,
    harness::Harness,
    settings::Control,
    sound::Sounds,
    table::{Call, TableRequest},
};
use colt_rules::{Colt, Event, Setup, Stage, View};
use host::Opening;
use tabletop::{Game, Record, Seat, Viewer};

use crate::{assert_no_faults, assert_shows, fresh, support::*};

fn finished(seats: usize, seed: u64) -> Record<Colt> {
    random_game(&Setup::usual(seats), seed, |_| false)
}

/// The deal and the events, as the whole table saw them.
fn seen_by_all(record: &Record<Colt>) -> (View, Vec<Event>) {
    let dealt = record.opening().view(Viewer::Table);
    let mut view = dealt.clone();
    let witness = |event| {
        let seen = Colt::witness(&view, event);
        Colt::follow(&mut view, &seen).unwrap();
        seen
    };
    (dealt, record.events().map(witness).collect())
}

/// Plays the last few choices of a game at this speed, and stops as the bandits reach the platform.
fn arrive(game: &mut Harness, seats: usize, seed: u64, speed: Speed) {
    resume(game, random_game::<Colt>(&Setup::usual(seats), seed, |game| game.round() == 5), &[KEYS]);
    while wait_or_arrive(game) {
        answer(game);
    }
    set_speed(game, speed);
}

fn wait_or_arrive(game: &mut Harness) -> bool {
    set_speed(game, Speed::Quadruple);
    let arrived = |game: &Harness| playback::<Colt>(game).table_view().stage == Stage::Counting;
    game.until(|game| game.call() != Call::Nobody || arrived(game));
    !arrived(game)
}

#[test]
fn totals_never_run_ahead_of_what_was_held_up_and_end_on_the_outcome() {
    for seats in [2, 4, 6] {
        let (mut game, _home) = fresh();
        arrive(&mut game, seats, 5, Speed::Normal);
        let (mut held_up, mut totals, mut notes, mut prized) = (vec![0; seats], vec![0; seats], Vec::new(), false);
        let mut seen = BTreeSet::new();
        while game.call() != Call::Over {
            let playback = playback::<Colt>(&game);
            let table = &playback.table_view().table;
            let now = playback.beat().map_or(0.0, |(_, now)| now);
            // A piece's worth has been on show for a while when half of its cue is gone.
            for (index, cue) in playback.begun().enumerate().filter(|(_, cue)| now >= cue.at + cue.seconds / 2.0) {
                let (seat, value) = match cue.act {
                    Act::Count(bandit, _, value) => (table.owner(bandit).unwrap(), value.into()),
                    Act::Medal(seat) => (seat, table.prize(seat)),
                    _ => continue,
                };
                if seen.insert((playback.shown(), index)) {
                    let medal = matches!(cue.act, Act::Medal(_));
                    assert!(medal || !prized, "the prize lands last");
                    (held_up[seat.index()], prized) = (held_up[seat.index()] + value, medal);
                    assert_shows(&game, &format!("${value}\n"));
                }
            }
            for seat in Seat::all(seats) {
                let total = total_shown(playback, seat);
                assert!((totals[seat.index()]..=held_up[seat.index()]).contains(&total), "{total} of {held_up:?}");
                totals[seat.index()] = total;
            }
            if game.text().contains("The win goes to") {
                assert_eq!(totals, game.record::<Colt>().position().outcome().unwrap().scores);
            }
            notes.extend(game.get::<Sounds>().note.map(|(_, rate)| rate));
            game.frames(1);
        }
        let outcome = game.record::<Colt>().position().outcome().unwrap();
        assert_eq!((&totals[..], &held_up[..]), (&outcome.scores[..], &outcome.scores[..]));
        assert!(notes.is_sorted() && notes.first() < notes.last(), "{notes:?}");
        totals.iter().for_each(|total| assert_shows(&game, &format!("${total}\n")));
        assert_no_faults(&game);
    }
}

#[test]
fn no_sheet_or_sign_covers_a_bandit_on_the_platform() {
    for (seats, size) in [(2, (1280, 720)), (3, (2560, 1080)), (4, (1280, 800)), (6, (1280, 720))] {
        let home = tempfile::tempdir().unwrap();
        let mut game = Harness::blind(home.path(), UVec2::from(size));
        resume(&mut game, finished(seats, 1), &[KEYS]);
        wait(&mut game);
        game.choose(KEYS, "news-put-down");
        let (lens, world) = (*game.get::<Lens>(), game.world());
        let mut figures = world.query::<&Figure>();
        let bandits = figures.iter(world).filter(|figure| figure.who != Who::Marshal);
        let areas: Vec<_> = bandits.map(|figure| lens.project_rect(figure.area())).collect();
        assert!(areas.len() >= seats && areas.iter().all(|area| area.height() > lens.screen.y / 4.0), "{areas:?}");
        let signs = ["ui/paper", "ui/wood", "ui/crown", "fx/rain-cloud"];
        let pictures: Vec<_> = game.pictures().into_iter().filter(|(name, _)| signs.contains(&name.as_str())).collect();
        assert!(pictures.len() > 2 * seats);
        for (name, rect) in pictures {
            // A tilted crown's box is larger than the crown.
            assert!(areas.iter().all(|area| !area.shrink(12.0).intersects(rect)), "{seats} seats: {name}");
        }
    }
}

#[test]
fn skipping_every_speed_and_reduced_motion_end_on_the_same_front_page() {
    let ending = |speed, skip: bool, reduced_motion| {
        let (mut game, _home) = fresh();
        game.settings().reduced_motion = reduced_motion;
        arrive(&mut game, 4, 2, speed);
        if skip {
            game.frames(50);
            game.press(KEYS, Control::Skip);
            game.frames(2);
            assert_eq!(game.call(), Call::Over);
        }
        wait(&mut game);
        // The corner button names the speed, and is meant to differ.
        set_speed(&mut game, Speed::Normal);
        game.frames(2);
        assert_shows(&game, "The Dry Gulch Bugle");
        (game.text(), game.pictures())
    };
    let expected = ending(Speed::Normal, false, false);
    for (speed, skip, reduced_motion) in [
        (Speed::Normal, true, false),
        (Speed::Normal, false, true),
        (Speed::Quadruple, false, false),
        (Speed::Instant, false, false),
    ] {
        assert_eq!(ending(speed, skip, reduced_motion), expected, "{speed:?}, skip: {skip}, reduced: {reduced_motion}");
    }
}

#[test]
fn a_replay_ends_on_the_front_page_too() {
    let (mut game, _home) = fresh();
    sit_down(&mut game, Opening::replay(finished(5, 4)), &[]);
    game.send(TableRequest::Watch { events: usize::MAX, viewer: Viewer::Everyone });
    assert_shows(&game, "The Dry Gulch Bugle");
    assert_no_faults(&game);
}
