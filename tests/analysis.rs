//! The replay as an analysis board, reasons, tempers and the rating.

use bevy_egui::egui::{Id, Pos2, Rect, vec2};
use colt_express::{
    colt::hud::Bands,
    harness::Harness,
    settings::Control,
    table::{AnalysisBoard, Call},
    ui::Canvas,
};
use colt_rules::{Colt, Event, Setup};
use host::{GameFolders, Opening, Purpose, files_in};
use tabletop::{Record, Seat, Temper};
use tempfile::TempDir;

use crate::{assert_no_faults, assert_shows, enter_lobby, fresh, support::*};

/// A replay, standing still at the start of its second round.
fn board() -> (Harness, Record<Colt>, TempDir) {
    let ((mut game, home), record) = (fresh(), random_game::<Colt>(&Setup::usual(3), 1, |_| false));
    sit_down(&mut game, Opening::replay(record.clone()), &[]);
    game.choose(KEYS, "replay-round-on");
    game.frames(30);
    (game, record, home)
}

fn shown(game: &mut Harness) -> usize {
    game.frames(30);
    playback::<Colt>(game).shown()
}

fn place_of(game: &Harness, spot: &str) -> Rect {
    game.get::<Canvas>().spots().find(|&(id, _)| id == Id::new(spot)).unwrap().1
}

/// Where the replay stands after a press at the first place and a drag to each of the others.
fn drag<const N: usize>(game: &mut Harness, places: [Pos2; N]) -> [usize; N] {
    game.mouse_down(places[0]);
    let stops = places.map(|at| {
        game.point(at);
        shown(game)
    });
    game.mouse_up();
    game.frames(3);
    game.point(places[0]);
    assert_eq!(shown(game), stops[N - 1], "it goes on following the pointer");
    stops
}

#[test]
fn the_timeline_and_the_chart_are_dragged_to_any_part_of_the_game() {
    let (mut game, record, _home) = board();
    let (events, panel) = (record.events().count() as f32, game.get::<AnalysisBoard>().room.unwrap());
    for track in [place_of(&game, "timeline"), panel.with_max_y(panel.top() + 60.0)] {
        let shares = [0.75, 0.25, 0.5];
        let stops = drag(&mut game, shares.map(|share| track.lerp_inside(vec2(share, 0.5))));
        assert!(stops.iter().zip(shares).all(|(&stop, share)| (stop as f32 / events - share).abs() < 0.1), "{stops:?}");
    }
    assert_no_faults(&game);
}

#[test]
fn the_pile_is_dragged_within_its_round_and_the_log_to_its_lines() {
    let (mut game, record, _home) = board();
    let round_of = |stop| record.events().take(stop).filter(|event| matches!(event, Event::RoundBegan { .. })).count();
    game.choose(KEYS, "replay-card-on");
    let (start, pile) = (shown(&mut game), game.get::<Bands>().pile);
    let stops = drag(&mut game, [0.6, 0.9, 0.4].map(|share| pile.lerp_inside(vec2(share, 0.5))));
    assert!(start < stops[2] && stops[2] < stops[0] && stops[0] <= stops[1], "{start} {stops:?}");
    assert_eq!(stops.map(round_of), [2; 3]);

    game.press(KEYS, Control::Log);
    game.frames(30);
    let log = game.get::<Bands>().log.unwrap();
    let stops = drag(&mut game, [0.9, 0.2, 0.55].map(|share| log.lerp_inside(vec2(0.5, share))));
    assert!(stops[1] < stops[2] && stops[2] < stops[0], "{stops:?}");
}

#[test]
fn the_arrows_step_even_after_the_mouse_has_been_elsewhere() {
    let (mut game, _, _home) = board();
    let start = shown(&mut game);
    game.point(place_of(&game, "close").center());
    game.frames(3);
    let stops = [Control::Right, Control::Right, Control::Left, Control::Left].map(|arrow| {
        game.press(KEYS, arrow);
        shown(&mut game)
    });
    assert!(start < stops[0] && stops[0] < stops[1] && stops[2..] == [stops[0], start], "{start} {stops:?}");
}

#[test]
fn another_line_can_be_tried_and_leads_back_to_the_same_moment() {
    let (mut game, record, home) = board();
    game.choose(KEYS, "replay-card-on");
    let moment = shown(&mut game);
    assert_shows(&game, " to choose");
    game.choose(KEYS, ("candidate", 0u8));
    assert!(matches!(wait(&mut game), Call::Choice(_)));
    assert_eq!(game.seats().purpose, Purpose::Game);
    assert!(answer(&mut game));
    game.press(KEYS, Control::Pause);
    game.choose(KEYS, "back-to-replay");
    assert_eq!((shown(&mut game), game.seats().purpose, game.record::<Colt>()), (moment, Purpose::Replay, record));
    assert!(files_in(&GameFolders::under(home.path()).saves()).is_empty());
    assert_no_faults(&game);
}

#[test]
fn an_unfinished_game_gets_no_odds_or_advice() {
    let (mut game, _home) = fresh();
    sit_down(&mut game, Opening::replay(game_where::<Colt>(&Setup::usual(3), |game| game.round() == 3)), &[]);
    game.choose(KEYS, "replay-round-on");
    game.frames(30);
    assert_shows(&game, "come once the game is over");
    assert!(!game.text().contains('%'), "{}", game.text());
}

#[test]
fn a_temper_chosen_in_the_lobby_comes_to_the_table_and_the_game_is_rated() {
    let (mut game, _home) = fresh();
    enter_lobby(&mut game, KEYS, "game-colt");
    game.choose(KEYS, ("temper", 2usize));
    assert_shows(&game, "Fires whenever there is half a chance.");
    game.choose(KEYS, "start");
    wait(&mut game);
    assert_eq!([1, 2].map(|seat| game.seats().temper(Seat::new(seat))), [None, Some(Temper::TriggerHappy)]);
    finish(&mut game);
    leave(&mut game);
    game.choose(KEYS, "statistics");
    assert_shows(&game, "Try next: ");
}
