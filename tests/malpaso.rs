mod clarity;
mod drafts;
mod scenes;

use bevy_egui::egui::{Id, Rect};
use colt_express::{
    frame::Speed,
    harness::Harness,
    malpaso::Draft,
    settings::Control,
    table::{Answer, Call, Coach, Shown},
    ui::Canvas,
};
use host::{GameFolders, files_in};
use malpaso_rules::{Choice, Event, Malpaso, Question, View};
use rand::RngExt;
use tabletop::{Game, Seat, Step};
use wording::{Language, Phrase, Words};

use crate::{assert_no_faults, assert_shows, enter_lobby, fresh, support::*};

/// At the question on screen, which may be a draft's.
fn open_view(game: &mut Harness) -> View {
    game.get::<Draft>().view().cloned().unwrap_or_else(|| game.shown(|shown: Shown<Malpaso>| shown.view().clone()))
}

fn open_question(game: &mut Harness) -> Question {
    open_view(game).asked().unwrap().question
}

fn say(language: Language, phrase: Phrase) -> String {
    Words::new(language).say(&phrase, &mut Vec::new())
}

fn place_of(game: &Harness, choice: Choice) -> Option<Rect> {
    let id = Id::new(duels::spot(game, choice));
    game.get::<Canvas>().spots().find(|&(other, _)| other == id).map(|(_, rect)| rect)
}

#[test]
fn a_pad_plays_from_the_title_screen_through_the_guide_to_the_end() {
    let (mut game, home) = fresh();
    let pad = game.plug(SONY);
    set_speed(&mut game, Speed::Quadruple);
    enter_lobby(&mut game, pad, "game-malpaso");
    game.choose(pad, "start");
    assert_eq!(wait(&mut game), Call::Page(Seat::new(0)));
    assert_eq!(game.get::<Coach>().page.as_deref(), Some("duel-goal"));
    assert!((0..16).all(|_| answer(&mut game)));
    wait(&mut game);
    let position = game.record::<Malpaso>().position().clone();
    leave(&mut game);
    game.choose(pad, "continue");
    assert_eq!(game.record::<Malpaso>().position(), &position);
    finish(&mut game);
    assert_shows(&game, "Victory");
    assert_eq!(files_in(&GameFolders::under(home.path()).replays()).len(), 1);
    assert_no_faults(&game);
}

#[test]
fn two_humans_can_reach_every_choice_and_only_ever_see_their_own_hand() {
    let (mut game, _home) = fresh();
    let (pads, mut dice, mut questions) = ([game.plug(XBOX), game.plug(XBOX)], tabletop::dice(1, 0), Vec::new());
    for seed in 0..4 {
        sit_down(&mut game, deal_duel(seed, &pads), &pads);
        while let Call::Curtain(seat) | Call::Choice(seat) = wait(&mut game) {
            let side = malpaso_rules::Side::at(seat).unwrap();
            assert!(game.shown(|shown: Shown<Malpaso>| shown.view().hands[side.rival()].is_none()));
            if game.call().choosing().is_some() {
                assert!(open_view(&mut game).choices().into_iter().all(|choice| place_of(&game, choice).is_some()));
                let kind = std::mem::discriminant::<Question>(&open_question(&mut game));
                questions.extend(Some(kind).filter(|kind| !questions.contains(kind)));
                (0..dice.random_range(0..3)).for_each(|_| game.press(pads[seat.index()], Control::Right));
            }
            answer(&mut game);
        }
        assert!(game.record::<Malpaso>().position().outcome().is_some());
    }
    assert!(questions.len() >= 9, "{}", questions.len());
    assert_no_faults(&game);
}

/// Sits two people down just before a choice that `wanted` likes, and has it played at 1x.
fn watch(game: &mut Harness, wanted: impl Fn(&Step<Malpaso>) -> bool) {
    let find = |seed| {
        let record = random_game::<Malpaso>(&malpaso_rules::Setup, seed, |_| false);
        Some((record.steps().iter().position(&wanted)?, record))
    };
    let (index, record) = (0..100).find_map(find).expect("some game has it");
    let Step { seat, choice, .. } = record.steps()[index].clone();
    resume(game, record.rewound(index).unwrap(), &[KEYS; 2]);
    // Who is hit is chosen in the open.
    if wait(game) == Call::Curtain(seat) {
        answer(game);
    }
    assert_eq!(wait(game), Call::Choice(seat));
    set_speed(game, Speed::Normal);
    game.send(Answer::<Malpaso>(choice));
}

/// For each sign, the first frame at which it is on screen.
fn first_frames<const N: usize>(game: &mut Harness, signs: [&dyn Fn(&Harness) -> bool; N]) -> [usize; N] {
    let mut first = [None; N];
    for frame in 0..300 {
        first = std::array::from_fn(|sign| first[sign].or(signs[sign](game).then_some(frame)));
        game.frames(1);
    }
    first.map(|frame| frame.expect("it is shown"))
}

#[test]
fn a_hand_of_poker_is_turned_then_won_and_only_then_told() {
    let (mut game, _home) = fresh();
    watch(&mut game, |step| {
        step.events.iter().any(|event| matches!(event, Event::Showdown(hand) if hand.winner.is_some()))
    });
    let shows = |game: &Harness, wanted: &str| game.pictures().iter().any(|(name, _)| name == wanted);
    // Both hands lie face down in the tray, below the card table.
    let backs = |game: &Harness| {
        game.pictures().iter().filter(|(name, rect)| name == "cards/back" && rect.top() < 400.0).count()
    };
    game.until(|game| backs(game) == 2);
    let order = first_frames(
        &mut game,
        [
            &|game| backs(game) == 0,
            &|game| shows(game, "icons/crown"),
            &|game| shows(game, "loot/coin"),
            &|game| game.text().contains("The hand goes to"),
            &|game| !playback::<Malpaso>(game).table_view().table.poker.showdowns.is_empty(),
        ],
    );
    assert!(order.is_sorted_by(|earlier, later| earlier < later), "{order:?}");
}

#[test]
fn a_caption_grows_as_the_attack_is_acted_out() {
    let (mut game, _home) = fresh();
    watch(&mut game, |step| matches!(step.events[..], [Event::Attacked { .. }, Event::Killed { .. }, ..]));
    let fallen = playback::<Malpaso>(&game).table_view().table.fallen.len();
    let order = first_frames(
        &mut game,
        [
            &|game| game.pictures().iter().any(|(name, _)| name == "fx/spark"),
            &|game| game.text().contains("The attack breaks through"),
            &|game| game.pictures().iter().any(|(name, _)| name == "fx/pow"),
            &|game| game.text().lines().any(|line| line.starts_with("The attack breaks") && line.ends_with(" falls.")),
            &|game| playback::<Malpaso>(game).table_view().table.fallen.len() > fallen,
        ],
    );
    assert!(order.is_sorted_by(|earlier, later| earlier < later), "{order:?}");
}
