//! A word on gangs, or on expert decks, as each thing comes up in a first game with them.

use colt_rules::{Choice, Decks, Question, View};
use host::Coaching;

pub fn introduction(view: &View) -> Coaching<Choice> {
    let wounded = view.ask.is_some_and(|ask| view.table.wounds(ask.seat) > 0);
    Coaching::pages(match (view.table.options.decks, view.ask.map(|ask| ask.question)) {
        (Decks::Gangs, Some(Question::Place)) => &["gang-two", "gang-place"],
        (Decks::Gangs, Some(Question::Pick)) => &["gang-pick"],
        (Decks::Gangs, Some(Question::Plan { .. })) => &["gang-plan"],
        (Decks::Gangs, Some(Question::Cover { .. })) => &["gang-cover"],
        (Decks::Expert, Some(Question::Plan { .. })) if wounded => &["expert-bullets"],
        (Decks::Expert, Some(Question::Plan { .. })) => &["expert-deck"],
        (Decks::Expert, Some(Question::Keep)) => &["expert-keep"],
        _ => &[],
    })
}
