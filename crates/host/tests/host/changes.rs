//! Take-backs, seat changes, and leaving.

use colt_rules::Colt;
use host::{GameFolders, Hosted, Refusal, Request, SavedGame, files_in};
use malpaso_rules::Malpaso;
use tabletop::{Bot, Seat, Sitter, Viewer};

use crate::support::*;

const LEGEND: Sitter = Sitter::Bot(Bot::Legend);

fn take_back_twice<G: Hosted>(sitters: &[Sitter]) {
    let home = home();
    let mut table = Table::open(deal::<G>(sitters, 1), home.path());
    table.invite(None);
    assert!(!table.question().can_take_back);
    assert_eq!(table.send(OWNER, Request::TakeBack), Err(Refusal::Unavailable));
    let mut earlier = Vec::new();
    for _ in 0..2 {
        table.play_until(|question| question.seat == A);
        earlier.push((table.question(), table.host.record()));
        table.step();
    }
    table.play_until(|question| question.seat == A);
    for (asked, record) in earlier.into_iter().rev() {
        assert!(table.question().can_take_back);
        table.send(OWNER, Request::TakeBack).unwrap();
        let (again, saved) = (table.question(), latest_save::<G>(home.path()));
        assert_eq!((again.step, &again.choices), (asked.step, &asked.choices));
        assert!(saved.position() == record.position() && saved.steps() == record.steps() && saved.notes.assisted);
        assert_eq!(table.screens.iter().map(|screen| screen.views.len()).collect::<Vec<_>>(), [2, 1]);
        table.assert_views_are_true();
        let late = Request::Answer { question: asked.number, choice: asked.choices[0] };
        assert_eq!(table.send(OWNER, late), Err(Refusal::Stale), "the same question has a new number");
    }
    table.finish();
    assert_eq!(table.send(OWNER, Request::TakeBack), Err(Refusal::Unavailable));
}

#[test]
fn a_take_back_undoes_the_persons_last_choice_and_all_since() {
    take_back_twice::<Colt>(&[HUMAN, OUTLAW, OUTLAW]);
    take_back_twice::<Malpaso>(&[HUMAN, OUTLAW]);
}

#[test]
fn two_people_cannot_take_back_even_after_one_has_left() {
    let home = home();
    let mut table = Table::open(deal::<Colt>(&[HUMAN, HUMAN, OUTLAW], 1), home.path());
    table.play_until(|question| question.step == 6);
    table.send(OWNER, Request::Reseat { seat: B, sitter: OUTLAW }).unwrap();
    assert!(!table.question().can_take_back);
    assert_eq!(table.send(OWNER, Request::TakeBack), Err(Refusal::Unavailable));
    assert_eq!(table.own().seating.people, [A, B]);
}

#[test]
fn a_person_takes_a_thinking_bots_seat_and_its_thought_is_dropped() {
    let home = home();
    let mut table = Table::open(deal::<Colt>(&[HUMAN, LEGEND, OUTLAW], 1), home.path());
    table.play_until(|question| question.seat == A);
    let asked = table.question();
    // Nothing is waited for between these, so the seat changes while the bot thinks.
    table.own().client.send(Request::Answer { question: asked.number, choice: asked.choices[0] });
    table.send(OWNER, Request::Reseat { seat: B, sitter: HUMAN }).unwrap();
    table.send(OWNER, Request::Ready { question: table.question().number, ready: true }).unwrap();
    assert_eq!((table.question().seat, table.question().step, table.answerer()), (B, asked.step + 1, Some(OWNER)));
    assert!(table.own().views.contains_key(&Viewer::Seat(B)) && !table.own().views.contains_key(&Viewer::Seat(C)));
    table.assert_views_are_true();
    let notes = latest_save::<Colt>(home.path()).notes;
    assert_eq!((notes.people, notes.assisted), (vec![A, B], true));
}

#[test]
fn a_bot_takes_a_persons_seat_and_their_late_press_is_dropped() {
    let home = home();
    let mut table = under_way(home.path());
    let asked = table.question();
    table.send(OWNER, Request::Reseat { seat: A, sitter: OUTLAW }).unwrap();
    let press = |question| Request::Answer { question, choice: asked.choices[0] };
    assert_eq!(table.send(OWNER, press(asked.number)), Err(Refusal::Stale));
    assert_eq!(table.send(OWNER, press(table.question().number)), Err(Refusal::Foreign));
    assert_eq!(table.own().seating.players[0].sitter, OUTLAW);
    assert!(table.finish().notes.assisted);
    assert_eq!(files(home.path()), [0, 1, 1], "the game is still that person's");
}

#[test]
fn a_seat_change_that_changes_nothing_is_not_help() {
    let home = home();
    let mut table = under_way(home.path());
    let before = (table.question(), table.host.record());
    assert_eq!(table.send(OWNER, Request::Reseat { seat: A, sitter: HUMAN }), Ok(()));
    assert_eq!(table.send(OWNER, Request::Reseat { seat: Seat::new(3), sitter: HUMAN }), Err(Refusal::Unavailable));
    assert!((table.question(), table.host.record()) == before);
}

#[test]
fn leaving_while_a_bot_thinks_saves_the_game_and_it_goes_on_the_same() {
    let sit_down = |home| {
        let mut table = Table::open(deal::<Colt>(&[HUMAN, LEGEND, OUTLAW], 1), home);
        table.play_until(|question| question.seat == A);
        let asked = table.question();
        table.own().client.send(Request::Answer { question: asked.number, choice: asked.choices[0] });
        (table, asked.step + 1)
    };
    let (home, elsewhere) = (home(), home());
    let (mut unbroken, _) = sit_down(elsewhere.path());
    unbroken.settle();
    unbroken.step();

    let (Table { host, screens }, made) = sit_down(home.path());
    drop(host);
    screens[OWNER].client.send(Request::TakeBack);
    assert_eq!(latest_save::<Colt>(home.path()).steps().len(), made);
    let folders = GameFolders::under(home.path());
    let saved = SavedGame::read(&files_in(&folders.saves())[0]).unwrap();
    let mut resumed = Table::<Colt>::open(saved.resume(&folders).of().unwrap(), home.path());
    resumed.step();
    assert_eq!(resumed.host.record().steps(), unbroken.host.record().steps());
    assert_eq!(files(home.path()), [1, 0, 0], "the first host let go of its file");
}
