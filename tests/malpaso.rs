use colt_express::{
    input::Command,
    overlay::Canvas,
    storage::{Folders, Speed, files_in},
    table::{self, Call},
};
use malpaso_rules::{Malpaso, Question};
use rand::RngExt;
use tabletop::{Game, Notes, Seat};

use crate::{assert_no_faults, assert_shows, enter_lobby, fresh, support::*};

#[test]
fn a_pad_plays_from_the_title_screen_through_the_guide_to_the_end() {
    let (mut game, home) = fresh();
    let pad = game.plug(SONY);
    set_speed(&mut game, Speed::Quadruple);
    enter_lobby(&mut game, pad, "game-malpaso");
    game.choose(pad, "start");
    assert_eq!(wait(&mut game), Call::Page(Seat::new(0), "duel-goal"));
    assert!((0..16).all(|_| answer(&mut game)));
    wait(&mut game);
    let position = play::<Malpaso>(&game).record().position().clone();
    game.apply(table::close);
    game.choose(pad, "continue");
    assert_eq!(play::<Malpaso>(&game).record().position(), &position);
    finish(&mut game);
    assert_shows(&game, "Victory");
    assert_eq!(files_in(&Folders::under(home.path()).replays()).len(), 1);
    assert_no_faults(&game);
}

#[test]
fn two_humans_can_reach_every_choice_and_only_ever_see_their_own_hand() {
    let (mut game, _home) = fresh();
    let (pads, mut dice, mut questions) = ([game.plug(XBOX), game.plug(XBOX)], tabletop::dice(1, 0), Vec::new());
    for seed in 0..4 {
        game.apply(
            table::start::<Malpaso>(malpaso_rules::Setup, Some(seed), chairs(&pads, 2), Notes::default()).unwrap(),
        );
        while let Call::Curtain(seat) | Call::Choice(seat) = wait(&mut game) {
            let play = play::<Malpaso>(&game);
            let side = malpaso_rules::Side::at(seat).unwrap();
            assert!(play.view(game.session()).hands[side.rival()].is_none());
            if game.session().choosing().is_some() {
                assert!(game.get::<Canvas>().spots().count() >= play.choices().len());
                let kind =
                    std::mem::discriminant::<Question>(&play.record().position().table().asked.unwrap().question);
                questions.extend(Some(kind).filter(|kind| !questions.contains(kind)));
                (0..dice.random_range(0..3)).for_each(|_| game.press(pads[seat.index()], Command::Right));
            }
            answer(&mut game);
        }
        assert!(play::<Malpaso>(&game).record().position().outcome().is_some());
    }
    assert!(questions.len() >= 9, "{}", questions.len());
    assert_no_faults(&game);
}
