use tabletop::{Record, playout};

use super::*;

#[test]
fn random_games_pass_the_shared_checks() {
    for seed in 0..36 {
        playout::check::<Malpaso>(&Setup, seed);
    }
}

#[test]
fn a_record_keeps_the_cards_that_it_was_played_with() {
    let notes = tabletop::Notes::of([tabletop::Sitter::Human; 2]);
    let record = Record::<Malpaso>::start(Setup, blank_components().try_into().unwrap(), 1, notes).unwrap();
    assert_eq!(Record::from_text(&record.to_text()).unwrap(), record);
}

#[test]
fn a_rival_sees_no_hand() {
    let mut scene = Scene::turn_of(Guardians);
    let view = scene.game.view(Viewer::Seat(Guardians.seat()));
    assert!(view.hands.guardians.is_some() && view.hands.mapache.is_none());
    assert_eq!(Malpaso::witness(&view, &scene.choose(EndTurn)[1]), Drew { side: Mapache, card: None });
    assert_eq!(scene.game.view(Viewer::Table).choices(), []);
}

#[test]
fn an_audit_finds_a_tampered_position() {
    let faults: [fn(&mut Malpaso); 5] = [
        |game| game.decks.mapache.truncate(9),
        |game| game.table.marker.field = 6,
        |game| game.recruits.clear(),
        |game| game.table.asked = None,
        |game| game.table.asked = Some(Prompt { side: Guardians, question: Question::Pay { left: 1 } }),
    ];
    for spoil in faults {
        let mut game = Scene::turn_of(Guardians).game;
        spoil(&mut game);
        assert!(game.audit(&game.table.content).is_err());
    }
}
