//! The campaign, the puzzles and a player's own missions, at the table.

use std::fs;

use bevy_egui::egui::Id;
use colt_express::{
    art::Picture,
    colt::planning::Placards,
    frame::{Book, Screen, Speed},
    harness::Harness,
    menus::Menus,
    settings::{Control, Earned},
    table::{Answer, Attempt, Call, Coach, Goals, TableRequest},
    ui::Canvas,
};
use colt_rules::{Bandit, Card, Choice, Colt, Stage};
use host::AnyOpening;
use malpaso_rules::Malpaso;
use missions::{AnyMission, Level, Origin, Status};
use tabletop::Seat;

use crate::{
    assert_no_faults, assert_shows, fresh, launch,
    support::{attempts::*, *},
};

const FIRST: Origin = Origin::Campaign(Bandit::Doc, 1);

/// Doc may play anything but Move.
const OWN: &str = r#"(
    format: 1, title: "go-on", you: Doc, goal: [Never(Move)], stars: [NoDraws],
    start: (
        wagons: [Mail], rounds: [(Bridge, "SS")],
        bandits: [(who: Doc, at: Inside(1), hands: [[Move]]), (who: Tuco, at: Roof(1))],
    ),
    coach: [(pages: ["Keep { $still }."])],
)"#;

fn screen(game: &Harness) -> Screen {
    *game.get::<bevy::prelude::State<Screen>>().get()
}

fn click(game: &mut Harness, spot: impl std::hash::Hash + std::fmt::Debug) {
    let rect = game.get::<Canvas>().spots().find(|&(id, _)| id == Id::new(&spot)).unwrap().1;
    game.click(rect.center());
    game.frames(3);
}

#[test]
fn a_pad_wins_the_first_mission_which_opens_the_second_for_good() {
    let (mut game, home) = fresh();
    let (pad, second) = (game.plug(XBOX), FIRST.next().unwrap());
    game.choose(pad, "campaign");
    game.choose(pad, second.name());
    assert_eq!(screen(&game), Screen::Missions(Book::Campaign), "it is locked");
    game.choose(pad, FIRST.name());
    game.frames(2);
    (0..game.get::<Goals>().story.len()).for_each(|_| game.choose(pad, "story-on"));
    assert_eq!(game.get::<Menus>().depth(), 0);
    let won = (0..6).any(|_| {
        let won = follow_hints::<Colt>(&mut game)[0];
        game.choose(pad, if won { "mission-next" } else { "retry" });
        won
    });
    game.frames(2);
    assert!(won && game.get::<Goals>().origin == second);
    assert_no_faults(&game);
    drop(game);
    assert!(launch(&home).get::<Earned>().is_open(second));
}

#[test]
fn a_lost_goal_ends_the_attempt_at_once_and_a_retry_starts_afresh() {
    let (mut game, home) = fresh();
    sit_down(&mut game, AnyOpening::attempt(AnyMission::from_text(OWN).unwrap(), None), &[]);
    wait(&mut game);
    assert_shows(&game, "Keep { $still }.");
    assert_shows(&game, "Never play Move");
    assert!(answer(&mut game));
    wait(&mut game);
    game.send(TableRequest::Hint);
    game.until(|game| !asking::<Colt>(game).advice().is_empty());
    assert_shows(&game, "For the goal, Legend suggests");
    assert_eq!(asking::<Colt>(&game).chance(|choice| choice == Choice::Play(Card::Move)), None);
    game.send(Answer::<Colt>(Choice::Play(Card::Move)));
    assert_eq!(verdict(&mut game), [false; 3]);
    assert_eq!(playback::<Colt>(&game).table_view().stage, Stage::Planning(0));
    click(&mut game, "retry");
    wait(&mut game);
    assert_eq!(game.get::<Goals>().standings.goal[0].status, Status::OnTrack);
    assert!(!home.path().join("progress.ron").exists());
    assert_no_faults(&game);
}

#[test]
fn an_aside_comes_in_the_middle_of_the_resolution_at_any_speed() {
    for speed in [Speed::Instant, Speed::Quadruple] {
        let (mut game, _home) = fresh();
        set_speed(&mut game, speed);
        attempt(&mut game, Origin::Tutorial);
        while wait(&mut game) != Call::Over && game.get::<Coach>().page.as_deref() != Some("tutor-power") {
            answer(&mut game);
        }
        let view = playback::<Colt>(&game).table_view();
        assert_eq!((view.stage, view.rounds.len(), view.revealed), (Stage::Resolving, 2, 3));
    }
}

#[test]
fn the_page_about_the_preview_has_a_preview_to_point_at() {
    let (mut game, _home) = fresh();
    attempt(&mut game, Origin::Tutorial);
    while wait(&mut game) != Call::Over && game.get::<Coach>().page.as_deref() != Some("tutor-figures") {
        answer(&mut game);
    }
    game.frames(5);
    assert!(game.get::<Placards>().iter().next().is_some());
}

#[test]
fn todays_puzzle_is_failed_and_then_solved_by_pad() {
    let (mut game, _home) = fresh();
    let pad = game.plug(SONY);
    fix_the_date(&mut game);
    ["daily-puzzle", "puzzle-play"].into_iter().for_each(|button| game.choose(pad, button));
    wait(&mut game);
    game.send(TableRequest::Hint);
    assert!(asking::<Colt>(&game).advice().is_empty() && !asking::<Colt>(&game).is_hinting());
    let (right, mut wrong) = (solution(&game), solution(&game));
    wrong.rotate_left(1);
    fill_gaps(&mut game, pad, &wrong);
    game.choose(pad, "puzzle-roll");
    assert!(!verdict(&mut game)[0]);
    assert_shows(&game, "right place");
    game.choose(pad, "retry");
    wait(&mut game);
    wrong.iter().for_each(|_| game.press(pad, Control::Back));
    fill_gaps(&mut game, pad, &right);
    game.choose(pad, "puzzle-roll");
    assert!(verdict(&mut game)[0]);
    game.choose(pad, "puzzle-share");
    assert_shows(&game, "Copied");
    game.choose(pad, "to-puzzles");
    assert_shows(&game, "Streak: one day");
    assert_eq!(game.get::<Earned>().tries(TODAY).failed, 1);
    assert_no_faults(&game);
}

#[test]
fn the_mouse_solves_a_puzzle_from_the_archive_and_one_for_practice() {
    let (mut game, _home) = fresh();
    fix_the_date(&mut game);
    set_speed(&mut game, Speed::Quadruple);
    let (past, level) = (TODAY.first_of_month(), Level::all().next().unwrap());
    game.until(|game| game.get::<Canvas>().spots().next().is_some());
    click(&mut game, "daily-puzzle");
    for practice in [false, true] {
        if practice {
            click(&mut game, ("practice", level.number()))
        } else {
            click(&mut game, past)
        }
        wait(&mut game);
        for (laid, action) in solution(&game).into_iter().enumerate() {
            click(&mut game, ("puzzle", laid, Card::of(action, false)));
        }
        click(&mut game, "puzzle-roll");
        assert!(verdict(&mut game)[0]);
        click(&mut game, "to-puzzles");
    }
    let earned = game.get::<Earned>();
    assert_eq!((earned.tries(past).solved, earned.best_streak(), earned.practised(level)), (true, 0, 1));
    assert_no_faults(&game);
}

#[test]
fn what_is_chosen_in_the_wardrobe_is_worn_on_the_train() {
    let (mut game, _home) = fresh();
    Origin::campaign().take(3).for_each(|origin| earn(&mut game, origin, [true; 3]));
    ["campaign", "wardrobe", "crown", "bowler", "crimson"].into_iter().for_each(|button| game.choose(KEYS, button));
    start(&mut game, cast(&[Bandit::Tuco, Bandit::Doc, Bandit::Belle]), 1, &[KEYS], false);
    wait(&mut game);
    let pictures: Vec<_> = game.world().query::<&Picture>().iter(game.world()).map(|it| format!("{it:?}")).collect();
    let worn = |name: &str| pictures.iter().any(|picture| picture.contains(name));
    assert_eq!(["hats/bowler", "liveries/crimson", "hats/crown"].map(worn), [true, true, false]);
}

#[test]
fn damaged_progress_is_restored_and_the_player_is_told() {
    let (mut game, home) = fresh();
    earn(&mut game, FIRST, [true; 3]);
    drop(game);
    fs::write(home.path().join("progress.ron"), "(format: 1, stars: {").unwrap();
    let mut game = launch(&home);
    game.frames(3);
    assert_shows(&game, "restored from their backup");
    assert_eq!(game.get::<Earned>().stars(FIRST), [true; 3]);
}

#[test]
fn confirm_alone_gets_through_both_of_malpasos_lessons() {
    let (mut game, _home) = fresh();
    let pad = game.plug(XBOX);
    ["game-malpaso", "duel-missions"].into_iter().for_each(|button| game.choose(pad, button));
    for lesson in Origin::duels().take(2) {
        game.choose(pad, lesson.name());
        game.frames(2);
        game.choose(pad, "story-skip");
        let (mission, mut seen) = (game.get::<Attempt<Malpaso>>().mission.clone(), Vec::new());
        while wait(&mut game) != Call::Over {
            let coach = game.get::<Coach>();
            seen.extend(coach.page.iter().chain(&coach.task).cloned());
            assert!(seen.len() < 300, "it is stuck at {:?}", seen.last());
            game.press(pad, Control::Confirm);
        }
        let unseen: Vec<_> = mission.lessons().filter(|&text| !seen.iter().any(|it| it == text)).collect();
        assert_eq!(unseen, [""; 0]);
        verdict(&mut game);
        game.choose(pad, "to-duels");
    }
    assert_no_faults(&game);
}

#[test]
fn the_campaign_and_the_puzzle_are_one_press_to_either_side_of_play() {
    for (way, button) in [(Control::Left, "campaign"), (Control::Right, "daily-puzzle")] {
        let (mut game, _home) = fresh();
        game.frames(5);
        game.press(KEYS, way);
        assert_eq!(game.get::<Canvas>().focused(KEYS), Some(Id::new(button)));
    }
}

#[test]
fn a_wrong_plan_counts_as_a_try_though_it_is_broken_off() {
    let (mut game, _home) = fresh();
    set_speed(&mut game, Speed::Normal);
    attempt(&mut game, Origin::Daily(TODAY));
    wait(&mut game);
    let mut wrong = solution(&game);
    wrong.rotate_left(1);
    fill_gaps(&mut game, KEYS, &wrong);
    game.choose(KEYS, "puzzle-roll");
    game.send(TableRequest::Retry);
    wait(&mut game);
    assert_eq!(game.get::<Earned>().tries(TODAY).failed, 1);
}

#[test]
fn when_the_pad_drops_out_of_a_mission_another_device_takes_over_and_no_bot_can() {
    let (mut game, _home) = fresh();
    let (pad, seat) = (game.plug(XBOX), Seat::new(0));
    game.choose(pad, "tutorial");
    wait(&mut game);
    game.connect(pad, None);
    game.frames(5);
    assert!(game.get::<Canvas>().spots().all(|(id, _)| id != Id::new(("hand-to-bot", seat))));
    game.choose(KEYS, ("take-seat", seat));
    assert_eq!((wait(&mut game), game.get::<Menus>().depth()), (Call::Page(seat), 0));
}
