use colt_rules::{Action, Bandit, RoundEvent, Turn};

use crate::{t, table::Page};

pub fn pages() -> Vec<Page> {
    let basics = [
        ("rounds/colt", "rule-goal"),
        ("cards/draw", "rule-planning"),
        ("cards/move", "rule-resolving"),
        ("loot/purse", "rule-loot"),
        ("cards/bullet", "rule-bullets"),
        ("portraits/marshal", "rule-marshal"),
    ];
    let options = [
        ("ui/gunslinger", "option-gunslinger"),
        ("icons/crown", "rule-ties"),
        ("icons/human", "decks-gangs"),
        ("icons/fire", "rule-cover"),
        ("icons/discard", "decks-expert"),
        ("icons/hidden", "option-memory"),
    ];
    let power = |bandit: Bandit| (super::portrait(bandit), t!(bandit.name()), super::power(bandit, true));
    vec![
        Page::of("page-basics", &basics),
        Page(
            t!("page-actions"),
            Action::ALL.map(|action| Page::entry(format!("cards/{}", action.name()), action.name())).into(),
        ),
        Page(
            t!("page-turns"),
            Turn::ALL
                .map(|turn| Page::entry(format!("icons/turn-{}", turn.name()), format!("turn-{}", turn.name())))
                .into(),
        ),
        Page(t!("option-powers"), Bandit::ALL.map(power).into()),
        Page(
            t!("option-events"),
            RoundEvent::ALL.map(|event| Page::entry(format!("rounds/{}", event.name()), event.name())).into(),
        ),
        Page::of("page-options", &options),
    ]
}
