//! What is on each page of the two rulebooks.

use colt_rules::{Action, Bandit, RoundEvent, Turn};
use tabletop::GameName;
use wording::{Phrase, colt, t};

use crate::ui::Character;

pub(super) struct Rule {
    pub picture: String,
    pub heading: Phrase,
    pub text: Phrase,
}

pub(super) struct Page {
    pub title: Phrase,
    pub rules: Vec<Rule>,
}

/// Its heading is the message `key`, and its text `key-about`.
fn rule(picture: impl Into<String>, key: impl Into<String>) -> Rule {
    let key = key.into();
    Rule { picture: picture.into(), heading: t!(key.clone()), text: t!(key + "-about") }
}

fn page(title: &'static str, rules: impl Into<Vec<Rule>>) -> Page {
    Page { title: t!(title), rules: rules.into() }
}

pub(super) fn pages(game: GameName) -> Vec<Page> {
    match game {
        GameName::Colt => colt_pages(),
        GameName::Malpaso => malpaso_pages(),
    }
}

fn colt_pages() -> Vec<Page> {
    let basics = [
        rule("rounds/colt", "rule-goal"),
        rule("cards/draw", "rule-planning"),
        rule("cards/move", "rule-resolving"),
        rule("loot/purse", "rule-loot"),
        rule("cards/bullet", "rule-bullets"),
        rule("portraits/marshal", "rule-marshal"),
    ];
    let options = [
        rule("ui/gunslinger", "option-gunslinger"),
        rule("icons/crown", "rule-ties"),
        rule("icons/human", "decks-gangs"),
        rule("icons/fire", "rule-cover"),
        rule("icons/hidden", "option-memory"),
    ];
    let expert = [
        rule("icons/deck", "decks-expert"),
        rule("cards/draw", "rule-expert-deal"),
        rule("icons/discard", "rule-expert-keep"),
        rule("cards/bullet", "rule-expert-bullets"),
    ];
    let action = |action: Action| rule(format!("cards/{}", action.name()), action.name());
    let turn = |turn: Turn| rule(format!("icons/turn-{}", turn.name()), format!("turn-{}", turn.name()));
    let event = |event: RoundEvent| rule(format!("rounds/{}", event.name()), event.name());
    let power = |bandit: Bandit| Rule {
        picture: Character::bandit(bandit).portrait,
        heading: colt::name(bandit),
        text: colt::power(bandit, true),
    };
    vec![
        page("page-basics", basics),
        page("page-actions", Action::ALL.map(action)),
        page("page-turns", Turn::ALL.map(turn)),
        page("option-powers", Bandit::ALL.map(power)),
        page("option-events", RoundEvent::ALL.map(event)),
        page("page-options", options),
        page("page-expert", expert),
    ]
}

fn malpaso_pages() -> Vec<Page> {
    let basics = [
        rule("malpaso/poster", "duel-rule-goal"),
        rule("malpaso/cheat", "poker"),
        rule("malpaso/battlefields/church", "duel-rule-turn"),
        rule("icons/fire", "duel-rule-attack"),
        rule("malpaso/army", "army"),
        rule("malpaso/guardians/padre-esteban", "duel-rule-deaths"),
    ];
    let cards = [
        rule("malpaso/cards/hired-gun", "role-firepower"),
        rule("icons/lock", "role-blocker"),
        rule("icons/star", "role-one-shot"),
        rule("icons/discard", "duel-rule-costs"),
        rule("icons/horseshoe", "grit"),
        rule("icons/flag", "duel-rule-spaces"),
    ];
    let set_pieces = [
        rule("malpaso/battlefields/los-quantos-bridge", "dynamite"),
        rule("malpaso/battlefields/silver-mine", "collapse"),
        rule("malpaso/gatling", "gatling"),
        rule("malpaso/keg", "duel-rule-icons"),
    ];
    vec![page("page-basics", basics), page("cards", cards), page("page-set-pieces", set_pieces)]
}
