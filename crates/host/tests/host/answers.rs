//! An answer counts only from the right screen, to the open question, and within the rules.

use colt_rules::{Aim, Choice, Colt};
use host::{AnyOpening, Refusal, Request};
use missions::AnyMission;
use tabletop::Viewer;

use crate::support::*;

/// The record stays as it was, and nobody hears of the request but its sender.
#[track_caller]
fn assert_refused(table: &mut Table<Colt>, screen: usize, request: Request<Choice>, why: Refusal) {
    let heard = |table: &Table<Colt>| table.screens.iter().map(|screen| screen.received.len()).collect::<Vec<_>>();
    let (before, mut expected) = (table.host.record(), heard(table));
    expected[screen] += 1;
    assert_eq!(table.send(screen, request), Err(why));
    assert!(table.host.record() == before);
    assert_eq!(heard(table), expected);
}

fn draw(question: u64) -> Request<Choice> {
    Request::Answer { question, choice: Choice::Draw }
}

#[test]
fn a_repeated_stale_or_early_answer_changes_nothing() {
    let home = home();
    let mut table = Table::open(deal::<Colt>(&[HUMAN; 3], 1), home.path());
    let first = table.question().number;
    table.send(OWNER, draw(first)).unwrap();
    let open = table.question();
    assert!(open.choices.contains(&Choice::Draw), "only its number is wrong");
    for number in [first, 0, open.number + 1, u64::MAX] {
        assert_refused(&mut table, OWNER, draw(number), Refusal::Stale);
        assert_refused(&mut table, OWNER, Request::Hint { question: number }, Refusal::Stale);
    }
    table.finish();
    assert_refused(&mut table, OWNER, draw(open.number), Refusal::Stale);
}

#[test]
fn an_illegal_answer_changes_nothing_and_the_question_stays_open() {
    let home = home();
    let mut table = Table::open(deal::<Colt>(&[HUMAN; 3], 1), home.path());
    let question = table.question().number;
    assert_refused(&mut table, OWNER, Request::Answer { question, choice: Choice::Aim(Aim::Climb) }, Refusal::Illegal);
    assert_eq!(table.send(OWNER, draw(question)), Ok(()));
}

#[test]
fn only_the_screen_that_has_a_seat_answers_for_it() {
    let home = home();
    let mut table = Table::open(deal::<Colt>(&[HUMAN, HUMAN, OUTLAW], 1), home.path());
    let (guest, onlooker) = (table.invite(Some(B)), table.invite(None));
    for (seat, answerer) in [(A, Some(OWNER)), (B, Some(guest)), (C, None)] {
        table.play_until(|question| question.seat == seat);
        assert_eq!(table.answerer(), answerer);
        let question = table.question().number;
        for screen in [OWNER, guest, onlooker].into_iter().filter(|&screen| Some(screen) != answerer) {
            assert_eq!(table.screens[screen].question.as_ref().unwrap().choices, []);
            assert_refused(&mut table, screen, draw(question), Refusal::Foreign);
            assert_refused(&mut table, screen, Request::Hint { question }, Refusal::Foreign);
        }
    }
}

#[test]
fn a_guest_cannot_run_the_table_or_take_a_bots_seat() {
    let home = home();
    let mut table = under_way(home.path());
    let guest = table.invite(Some(A));
    table.play_until(|question| question.seat == B);
    let ready = Request::Ready { question: table.question().number, ready: true };
    for request in [ready, Request::TakeBack, Request::Reseat { seat: B, sitter: HUMAN }] {
        assert_refused(&mut table, guest, request, Refusal::Foreign);
    }
    assert_eq!(table.host.invite(Some(B)).err(), Some(Refusal::Foreign));
    assert_eq!(table.host.invite(Some(tabletop::Seat::new(5))).err(), Some(Refusal::Foreign));
}

#[test]
fn the_newest_guest_in_a_seat_wins_it() {
    let home = home();
    let mut table = under_way(home.path());
    let (old, new) = (table.invite(Some(A)), table.invite(Some(A)));
    let (question, seen) = (table.question().number, table.screens[new].views[&Viewer::Seat(A)].clone());
    assert_eq!(table.answerer(), Some(new));
    assert_refused(&mut table, old, draw(question), Refusal::Foreign);
    table.step();
    assert_eq!(table.screens[old].views.get(&Viewer::Seat(A)), None, "it hears no more of that seat");
    assert_ne!(table.screens[new].views[&Viewer::Seat(A)], seen);
}

#[test]
fn a_bot_answers_only_while_the_screen_is_ready_for_that_question() {
    let home = home();
    let mut table = Table::open(deal::<Colt>(&[OUTLAW; 3], 1), home.path());
    let question = table.question().number;
    let mut steps_after = |question, ready| {
        table.send(OWNER, Request::Ready { question, ready }).unwrap();
        table.host.record().steps().len()
    };
    let readiness = [(question, false), (question + 1, true), (question, true), (question, true)];
    assert_eq!(readiness.map(|(question, ready)| steps_after(question, ready)), [0, 0, 1, 1]);
}

#[test]
fn a_mission_holds_people_and_bots_to_its_script_and_is_not_kept() {
    let home = home();
    let text = r#"(
        format: 1, title: "Draw", you: Doc, goal: [Richest], coach: [(pages: ["page"], only: Draw)],
        rivals: [(who: Tuco, plans: [[Draw]]), (who: Belle, plans: [[Draw]])],
        start: (
            wagons: [Mail], rounds: [(Bridge, "SSS")],
            bandits: [(who: Doc, at: Inside(1)), (who: Tuco, at: Roof(1)), (who: Belle, at: Roof(0))],
        ),
    )"#;
    let opening = AnyOpening::attempt(AnyMission::from_text(text).unwrap(), Some(1));
    let mut table = Table::open(opening.of::<Colt>().unwrap(), home.path());
    table.play_until(|question| question.seat == A);
    let asked = table.question();
    assert_eq!(asked.coaching.pages, ["page"]);
    let choice = *asked.choices.iter().find(|&&choice| choice != Choice::Draw).unwrap();
    assert_refused(&mut table, OWNER, Request::Answer { question: asked.number, choice }, Refusal::Coached);
    table.answer(Choice::Draw).unwrap();
    assert_refused(&mut table, OWNER, Request::TakeBack, Refusal::Unavailable);
    assert!(table.finish().steps()[..3].iter().all(|step| step.choice == Choice::Draw));
    assert_eq!(files(home.path()), [0; 3]);
}

#[test]
fn a_hint_rates_every_choice_for_its_asker_alone_and_counts_as_help() {
    let home = home();
    let mut table = under_way(home.path());
    let (onlooker, asked) = (table.invite(None), table.question());
    table.send(OWNER, Request::Hint { question: asked.number }).unwrap();
    let advice = &table.own().advice;
    assert!(advice.len() == asked.choices.len() && advice.iter().all(|advice| asked.choices.contains(&advice.choice)));
    assert!(table.screens[onlooker].advice.is_empty());
    assert!(latest_save::<Colt>(home.path()).notes.assisted);
}
