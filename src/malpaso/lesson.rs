use host::Coaching;
use malpaso_rules::{Choice, Question, Side, View};

/// A word on each thing as it first comes up, through each side's first turn.
pub fn first_turn(view: &View) -> Coaching<Choice> {
    Coaching::pages(match view.asked().map(|prompt| (prompt.question, prompt.side)) {
        _ if view.table.round > 1 => &[],
        Some((Question::Poker, _)) => &["duel-goal", "duel-poker", "duel-bonus"],
        Some((Question::Turn, Side::Guardians)) => &["duel-field", "duel-guardians", "duel-army", "duel-play"],
        Some((Question::Turn, Side::Mapache)) => &["duel-field", "duel-mapache", "duel-army", "duel-play"],
        Some((Question::Pay { .. }, _)) => &["duel-cost"],
        _ => &[],
    })
}
