use colt_express::{
    harness::Harness,
    settings::Control,
    table::{Call, Shown, Tally},
};
use colt_rules::{Colt, Event, Setup};
use host::{GameFolders, Opening, Purpose, files_in};
use tabletop::{Game, Seat, Viewer};

use crate::{assert_no_faults, assert_shows, fresh, support::*};

fn press(game: &mut Harness, button: &'static str) -> usize {
    game.choose(KEYS, button);
    game.frames(30);
    playback::<Colt>(game).shown()
}

#[test]
fn the_viewer_steps_by_card_and_by_round_in_both_directions() {
    let (mut game, _home) = fresh();
    let record = random_game::<Colt>(&Setup::usual(4), 1, |_| false);
    let events: Vec<Event> = record.events().copied().collect();
    let rounds: Vec<_> = (0..events.len()).filter(|&index| matches!(events[index], Event::RoundBegan { .. })).collect();
    sit_down(&mut game, Opening::replay(record), &[]);
    assert_eq!([(); 2].map(|()| press(&mut game, "replay-round-on")), rounds[1..3]);
    let view = playback::<Colt>(&game).table_view().clone();
    let forward = [(); 4].map(|()| press(&mut game, "replay-card-on"));
    assert!(
        forward.is_sorted_by(|a, b| a < b)
            && forward.iter().all(|&stop| matches!(events[stop], Event::Played { .. } | Event::Drew { .. }))
    );
    assert_eq!([(); 4].map(|()| press(&mut game, "replay-card-back")), [forward[2], forward[1], forward[0], rounds[2]]);
    assert_eq!(*playback::<Colt>(&game).table_view(), view);
    assert_eq!(press(&mut game, "replay-round-back"), rounds[1]);
    assert!(press(&mut game, "replay-play") > rounds[1]);
    let paused = press(&mut game, "replay-play");
    game.frames(60);
    assert_eq!(playback::<Colt>(&game).shown(), paused);
    press(&mut game, "replay-play");
    game.until(|game| playback::<Colt>(game).is_caught_up());
    assert_no_faults(&game);
}

#[test]
fn it_shows_one_seats_knowledge_or_everything_and_plays_on_from_there() {
    let (mut game, _home) = fresh();
    let record = random_game::<Colt>(&Setup::usual(3), 1, |_| false);
    sit_down(&mut game, Opening::replay(record.clone()), &[]);
    ["replay-round-on", "replay-round-on", "replay-card-on", "replay-card-on"]
        .into_iter()
        .for_each(|button| _ = press(&mut game, button));
    let known = |game: &mut Harness| {
        game.shown(|shown: Shown<Colt>| {
            shown.view().seats.iter().map(|seat| seat.secrets.is_some()).collect::<Vec<_>>()
        })
    };
    assert_eq!(known(&mut game), [true; 3]);
    press(&mut game, "replay-viewer");
    assert_eq!(known(&mut game), [true, false, false]);
    let shown = game.shown(|shown: Shown<Colt>| shown.view().clone());
    game.steer(KEYS, "play-on");
    game.hold(KEYS, Control::Confirm, true);
    game.until(|game| game.seats().purpose == Purpose::Game);
    game.hold(KEYS, Control::Confirm, false);
    let from = game.record::<Colt>();
    assert!(from.notes.assisted && record.steps().starts_with(&from.steps()[..from.steps().len() - 1]));
    assert!(record.positions().unwrap().any(|(position, _)| position.view(Viewer::Seat(Seat::new(0))) == shown));
    assert_eq!(playback::<Colt>(&game).table_view().rounds.len(), 3);
    assert!(matches!(wait(&mut game), Call::Choice(seat) if seat == Seat::new(0)));
    finish(&mut game);
}

#[test]
fn a_finished_game_is_in_the_replays_and_the_statistics() {
    let (mut game, home) = fresh();
    start(&mut game, Setup::usual(3), 2, &[KEYS], false);
    finish(&mut game);
    let (record, score) = (game.record::<Colt>(), game.get::<Tally>().outcome.clone().unwrap().scores[0]);
    leave(&mut game);
    game.choose(KEYS, "statistics");
    assert_shows(&game, "Games finished: 1, of them assisted: 0.");
    assert_shows(&game, &format!("Best haul\n${score}\n"));
    game.choose(KEYS, "back");
    game.choose(KEYS, "replays");
    game.frames(2);
    let path = files_in(&GameFolders::under(home.path()).replays()).remove(0);
    assert!(path.metadata().unwrap().len() < 60_000);
    game.choose(KEYS, &path);
    assert_eq!((game.seats().purpose, game.record::<Colt>()), (Purpose::Replay, record));
}
