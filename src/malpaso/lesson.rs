use host::Coaching;
use malpaso_rules::{Choice, Cost, Question, Side, View};

/// A word on each thing as it first comes up, through each side's first turn.
pub fn first_turn(view: &View) -> Coaching<Choice> {
    let mut coaching = Coaching::pages(match view.asked().map(|prompt| (prompt.question, prompt.side)) {
        _ if view.table.round > 1 => &[],
        Some((Question::Poker, _)) => &["duel-goal", "duel-poker", "duel-bonus"],
        Some((Question::Turn, Side::Guardians)) => &["duel-field", "duel-guardians", "duel-army", "duel-play"],
        Some((Question::Turn, Side::Mapache)) => &["duel-field", "duel-mapache", "duel-army", "duel-play"],
        _ => &[],
    });
    // A cost is chosen before the host hears of its card, so its page must come first.
    let costs =
        |choice| matches!(choice, Choice::Hand(card) if matches!(view.table.content.card(card).cost, Cost::Chosen(_)));
    if !coaching.pages.is_empty() && view.choices().into_iter().any(costs) {
        coaching.pages.push("duel-cost".to_owned());
    }
    coaching
}
