//! The tutorial, previews, hints, take-backs and the review.

use colt_express::{
    colt::hud::Bands,
    menus::{Menus, welcome},
    settings::Control,
    table::{Call, Coach, GameProgress, Remark, Seats, Shown},
    ui::Canvas,
};
use colt_rules::{Card, Colt, Deed, Event, Miss, Question, Setup};
use host::Purpose;
use missions::Origin;
use tabletop::{Game, Seat, Viewer};

use crate::{assert_no_faults, assert_shows, enter_lobby, fresh, support::*};

#[test]
fn the_tutorial_is_played_by_pad_with_wrong_presses_and_a_second_try() {
    let (mut game, _home) = fresh();
    let pad = game.plug(XBOX);
    game.choose(pad, "tutorial");
    assert!((0..8).all(|_| answer(&mut game)));
    game.press(pad, Control::Pause);
    game.choose(pad, "to-title");
    assert!(game.find::<Seats>().is_none());

    game.choose(pad, "tutorial");
    let (mut pages, mut tasks) = (0, 0);
    while wait(&mut game) != Call::Over {
        pages += usize::from(matches!(game.call(), Call::Page(..)));
        if game.get::<Coach>().task.is_some() {
            let (step, right) = (asking::<Colt>(&game).step(), game.get::<Canvas>().focused(pad));
            [Control::Back, Control::Right, Control::Confirm].into_iter().for_each(|control| game.press(pad, control));
            assert_eq!(asking::<Colt>(&game).step(), step, "a wrong choice is held back");
            assert!(game.get::<Remark>().0.is_some(), "and the player is told why");
            game.press(pad, Control::Left);
            assert_eq!(game.get::<Canvas>().focused(pad), right);
            tasks += 1;
        }
        answer(&mut game);
    }
    assert_eq!((pages, tasks), (20, 13));
    let deeds: Vec<_> = game
        .record::<Colt>()
        .events()
        .filter_map(|event| if let Event::Deed(deed) = event { Some(*deed) } else { None })
        .collect();
    let taught: [fn(&Deed) -> bool; 4] = [
        |deed| matches!(deed, Deed::Missed { why: Miss::NobodyInSight, .. }),
        |deed| matches!(deed, Deed::Shot { .. }),
        |deed| matches!(deed, Deed::Punched { .. }),
        |deed| matches!(deed, Deed::Caught { .. }),
    ];
    assert!(taught.iter().all(|lesson| deeds.iter().any(lesson)), "what the coach says must happen");
    attempts::verdict(&mut game);
    game.choose(pad, "real-game");
    assert_shows(&game, "Players");
    assert_no_faults(&game);
}

#[test]
fn the_tutorial_is_offered_once() {
    let (mut game, home) = fresh();
    game.apply(welcome);
    game.choose(KEYS, "offer-no");
    drop(game);
    let mut game = crate::launch(&home);
    game.apply(welcome);
    assert_eq!(game.get::<Menus>().depth(), 0);
}

#[test]
fn only_the_first_game_with_gangs_is_introduced() {
    let (mut game, _home) = fresh();
    enter_lobby(&mut game, KEYS, "game-colt");
    (0..3).for_each(|_| game.choose(KEYS, "players"));
    game.choose(KEYS, "start");
    assert_eq!(wait(&mut game), Call::Page(Seat::new(0)));
    assert_eq!(game.get::<Coach>().page.as_deref(), Some("gang-two"));
    finish(&mut game);
    ["to-title", "game-colt", "start"].into_iter().for_each(|button| game.choose(KEYS, button));
    assert_eq!(wait(&mut game), Call::Choice(Seat::new(0)));
    assert_no_faults(&game);
}

#[test]
fn cards_say_what_they_will_find_and_options_what_they_lead_to() {
    let (mut game, _home) = fresh();
    attempt(&mut game, Origin::Tutorial);
    while game.get::<Coach>().task.as_deref() != Some("task-fire") {
        answer(&mut game);
        wait(&mut game);
    }
    assert_shows(&game, "It will surely find a target.");
    let beside_marshal = |game: &Colt| {
        let (table, seat) = (game.table(), Seat::new(0));
        let at = table.board.rider(table.crew(seat).lead).space;
        game.ask().is_some_and(|ask| (ask.seat, ask.question) == (seat, Question::Resolve))
            && game.pile()[game.revealed() - 1].card == Card::Move
            && !at.roof
            && at.car.index() == table.board.marshal().index() + 1
    };
    resume(&mut game, game_where::<Colt>(&Setup::usual(3), beside_marshal), &[KEYS]);
    wait(&mut game);
    assert_shows(&game, "meets the Marshal: a bullet");
}

#[test]
fn memory_rules_hide_the_pile_the_previews_and_the_planning_log() {
    let seen = |memory_rules| {
        let (mut game, _home) = fresh();
        let ready = |game: &Colt| {
            game.asked() == Some(Seat::new(0))
                && game.revealed() == 0
                && game.pile().len() > 5
                && game.player(Seat::new(0)).hand.contains(Card::Rob)
        };
        let mut record = game_where::<Colt>(&Setup::usual(4), ready);
        record.notes.memory_rules = memory_rules;
        resume(&mut game, record, &[KEYS]);
        wait(&mut game);
        let previews = ["Surely", "Perhaps", "Never", "Up to you"].iter().any(|word| game.text().contains(word));
        let (pile, mut pictures) = (game.get::<Bands>().pile, game.pictures().into_iter());
        let is_card = |name: &str| name.starts_with("portraits/") || name == "cards/back";
        game.point(pictures.find(|(name, rect)| is_card(name) && pile.contains(rect.center())).unwrap().1.center());
        let plain = game.text();
        game.frames(2);
        let first_card = game.text() != plain;
        game.press(KEYS, Control::Log);
        [previews, first_card, game.text().contains(" plays ")]
    };
    assert_eq!((seen(false), seen(true)), ([true; 3], [false; 3]));
}

#[test]
fn a_hint_rates_every_option_and_a_take_back_undoes_a_choice_and_both_count_as_help() {
    let (mut game, _home) = fresh();
    start(&mut game, Setup::usual(3), 2, &[KEYS], false);
    wait(&mut game);
    let before = game.record::<Colt>().position().clone();
    answer(&mut game);
    wait(&mut game);
    assert!(!game.record::<Colt>().notes.assisted);
    game.press(KEYS, Control::Pause);
    game.choose(KEYS, "take-back");
    wait(&mut game);
    assert_eq!(game.record::<Colt>().position(), &before);
    assert!(game.record::<Colt>().notes.assisted);

    start(&mut game, Setup::usual(3), 2, &[KEYS], false);
    wait(&mut game);
    game.press(KEYS, Control::Hint);
    game.frames(3);
    assert_shows(&game, "Legend suggests");
    let (advised, step) = (asking::<Colt>(&game).advice()[0].choice, asking::<Colt>(&game).step());
    assert_eq!(asking::<Colt>(&game).advice().len(), asking::<Colt>(&game).choices().len());
    answer(&mut game);
    assert_eq!(game.record::<Colt>().steps()[step].choice, advised, "the focus goes to the hint");
    finish(&mut game);
    ["to-title", "statistics"].into_iter().for_each(|button| game.choose(KEYS, button));
    assert_shows(&game, "of them assisted: 1");
}

#[test]
fn on_a_shared_screen_a_hint_is_behind_the_curtain() {
    let (mut game, _home) = fresh();
    let pads = [game.plug(XBOX), game.plug(XBOX)];
    start(
        &mut game,
        cast(&[colt_rules::Bandit::Doc, colt_rules::Bandit::Tuco, colt_rules::Bandit::Belle]),
        2,
        &pads,
        true,
    );
    let Call::Choice(seat) = wait(&mut game) else { panic!("the table is open") };
    game.press(pads[seat.index()], Control::Hint);
    assert_eq!(wait(&mut game), Call::Curtain(seat));
    assert!(!game.text().contains('%'));
    answer(&mut game);
    game.frames(4);
    assert_shows(&game, "Legend suggests");
    game.press(pads[1 - seat.index()], Control::Pause);
    game.press(pads[1 - seat.index()], Control::Pause);
    assert_eq!(wait(&mut game), Call::Curtain(seat));
    assert!(!game.text().contains('%'), "the curtain fell, so the hint must go too");
    assert!(!game.get::<GameProgress>().can_take_back);
}

#[test]
fn the_review_names_costly_decisions_and_jumps_to_them() {
    let (mut game, _home) = fresh();
    start(&mut game, Setup::usual(3), 2, &[KEYS], false);
    finish(&mut game);
    game.choose(KEYS, "review");
    game.frames(3);
    assert_eq!(game.text().matches("Better: ").count(), 3);
    game.choose(KEYS, ("slip", 1u8));
    game.frames(5);
    assert_eq!(
        (game.seats().purpose, game.shown(|shown: Shown<Colt>| shown.viewer())),
        (Purpose::Replay, Viewer::Seat(Seat::new(0)))
    );
    let view = playback::<Colt>(&game).table_view();
    assert_eq!(view.ask.map(|ask| ask.seat), Some(Seat::new(0)));
    assert_eq!(
        game.text().contains("Holding: "),
        view.turn().is_some(),
        "a plan is judged by the hand it was made from"
    );
}

#[test]
fn a_first_game_with_expert_decks_is_introduced() {
    let (mut game, _home) = fresh();
    enter_lobby(&mut game, KEYS, "game-colt");
    ["decks", "start"].into_iter().for_each(|button| game.choose(KEYS, button));
    let mut pages = Vec::new();
    while wait(&mut game) != Call::Over {
        pages.extend(game.get::<Coach>().page.clone());
        answer(&mut game);
    }
    pages.sort();
    assert_eq!(pages, ["expert-bullets", "expert-deck", "expert-keep"]);
    assert_no_faults(&game);
}
