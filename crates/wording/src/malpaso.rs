//! The duel in words. A card's text is made from its effect, so the two cannot disagree.

use malpaso_rules::{
    Attack, Blast, Card, Cause, Choice, Cost, Effect, Ending, Event, Guardian, Malpaso, Marker, Outlay, PokerCard,
    Prompt, Question, Refusal, Removal, Role, Share, Side, Source, Table, View,
};
use tabletop::Seat;

use crate::{
    narrated::{Line, Narrated, Tone},
    phrase::Phrase,
    t,
};

impl Narrated for Malpaso {
    fn narrate(view: &View, event: &Event, _: bool) -> Option<Line> {
        narrate(&view.table, *event)
    }

    fn progress(view: &View) -> Phrase {
        if view.table.poker.winner.is_none() { t!("poker") } else { t!("turn-number", turn = view.table.round.max(1)) }
    }

    fn describe(view: &View, choice: Choice) -> Phrase {
        describe(&view.table, choice)
    }

    fn characters(_: &View, seat: Seat) -> Vec<&'static str> {
        vec![side_id(Side::BOTH[seat.index()])]
    }
}

pub fn side_id(side: Side) -> &'static str {
    match side {
        Side::Guardians => "guardians",
        Side::Mapache => "mapache",
    }
}

/// Whose portrait goes with an event's line.
fn subject(event: Event) -> Option<&'static str> {
    Some(side_id(match event {
        Event::PokerLaid { side, .. } | Event::PokerWon { side, .. } | Event::Reshuffled { side } => side,
        Event::Played { card } | Event::Discarded { card, .. } | Event::Recovered { card } => card.side(),
        Event::Triggered { source, .. } => source.side(),
        Event::Blasted(_) | Event::Recruited { .. } => Side::Guardians,
        Event::GatlingFired { .. } | Event::Attacked { .. } => Side::Mapache,
        _ => return None,
    }))
}

/// `HastenArmy(1)` gives `hasten-army`.
fn key_of(variant: impl std::fmt::Debug) -> String {
    let name = format!("{variant:?}");
    let letters = name.chars().take_while(char::is_ascii_alphabetic).enumerate();
    letters
        .flat_map(|(place, letter)| {
            (place > 0 && letter.is_uppercase()).then_some('-').into_iter().chain(letter.to_lowercase())
        })
        .collect()
}

pub fn effect(effect: Effect) -> Phrase {
    t!(format!("effect-{}", key_of(effect)), n = effect.amount().unwrap_or(0))
}

/// An effect in a few words, for a card too narrow for its sentence.
pub fn effect_in_brief(effect: Effect) -> Phrase {
    t!(format!("brief-{}", key_of(effect)), n = effect.amount().unwrap_or(0))
}

fn side_name(side: Side) -> Phrase {
    Phrase::Seat(side.seat())
}

pub fn card_name(table: &Table, card: Card) -> Phrase {
    t!(format!("card-{}", table.content.card(card).id))
}

pub fn guardian_name(table: &Table, guardian: Guardian) -> Phrase {
    t!(format!("guardian-{}", table.content.guardian(guardian).id))
}

pub fn poker_name(table: &Table, card: PokerCard) -> Phrase {
    t!(format!("poker-{}", table.content.poker_card(card).id))
}

pub fn field_name(table: &Table, field: u8) -> Phrase {
    t!(format!("field-{}", table.row()[usize::from(field)].id))
}

pub fn card_words(table: &Table, card: Card) -> (Phrase, Phrase) {
    (card_name(table, card), Phrase::list(card_rules(table, card), " "))
}

/// A sentence for each thing that is printed on it.
pub fn card_rules(table: &Table, card: Card) -> Vec<Phrase> {
    let spec = table.content.card(card);
    let role = match spec.role {
        Role::Firepower(firepower) => t!("text-firepower", n = firepower),
        Role::Blocker => t!("text-blocker"),
        Role::OneShot => t!("text-one-shot"),
    };
    let cost = match spec.cost {
        Cost::Free => None,
        Cost::Chosen(cards) => Some(t!("text-cost-chosen", n = cards)),
        Cost::Random(cards) => Some(t!("text-cost-random", n = cards)),
    };
    let icons = (spec.icons > 0)
        .then(|| t!(if card.side() == Side::Guardians { "text-kegs" } else { "text-bullets" }, n = spec.icons));
    [Some(role), spec.effect.map(effect), cost, icons].into_iter().flatten().collect()
}

pub fn guardian_words(table: &Table, guardian: Guardian, grit: bool) -> (Phrase, Phrase) {
    let spec = table.content.guardian(guardian);
    let parts = [
        Some(t!("text-rank", n = spec.rank)),
        spec.arrival.map(|arrival| t!("text-arrival", effect = effect(arrival))),
        spec.death.map(|death| t!("text-death", effect = effect(death))),
        grit.then(|| t!("text-grit")),
    ];
    (guardian_name(table, guardian), Phrase::list(parts.into_iter().flatten(), " "))
}

pub fn poker_words(table: &Table, card: PokerCard) -> (Phrase, Phrase) {
    let spec = table.content.poker_card(card);
    let bonus = spec.bonus.map(|bonus| t!("text-bonus", effect = effect(bonus)));
    (poker_name(table, card), Phrase::list([t!(format!("text-{}", key_of(spec.rank)))].into_iter().chain(bonus), " "))
}

pub fn refusal(refusal: Refusal) -> Phrase {
    t!(match refusal {
        Refusal::NotAsked | Refusal::NotInHand | Refusal::NotATarget | Refusal::WrongPlace =>
            "refusal-not-now".to_owned(),
        other => format!("refusal-{}", key_of(other)),
    })
}

pub fn question(question: Question) -> Phrase {
    let n = match question {
        Question::Pay { left } | Question::Kegs { left } | Question::Victim { left, .. } => left,
        _ => 0,
    };
    t!(format!("question-{}", key_of(question)), n = n)
}

/// The card or rule that asks the question now open. `past` is what led up to it, from the card or the attack on.
pub fn cause(table: &Table, past: &[Event]) -> Option<Phrase> {
    let Prompt { side, question } = table.asked?;
    let played = |event: &Event| if let Event::Played { card } = *event { Some(card) } else { None };
    let played = || past.iter().rev().find_map(played).or(table.playing);
    let key = format!("cause-{}", key_of(question));
    Some(match question {
        Question::Poker | Question::Bullets => t!(key),
        Question::Turn => t!(format!("{key}-{}", side_id(side))),
        Question::OptionalSpace => t!(key, n = table.recruits_left().min(table.space_ahead()?.recruits().into())),
        Question::Kegs { .. } => t!(key, blast = t!(button_key(table, Choice::Dynamite))),
        Question::Pay { .. } | Question::MakeRoom => t!(key, card = card_name(table, played()?)),
        Question::Victim { cause: Cause::Gatling, .. } => t!("cause-victim-gatling"),
        Question::Victim { cause: Cause::Card, .. } => t!("cause-victim-card", card = card_name(table, played()?)),
        Question::Victim { cause: Cause::Attack, .. } => past.iter().rev().find_map(|event| {
            let Event::Attacked { firepower, .. } = event else { return None };
            Some(t!("cause-victim-attack", attack = firepower.mapache, defence = firepower.guardians))
        })?,
        Question::Shoot { .. } | Question::Unblock | Question::Recover | Question::TrueGrit => {
            let card = played()?;
            t!("duel-effect", source = card_name(table, card), effect = effect(table.content.card(card).effect?))
        }
    })
}

/// One part of a side's firepower.
pub fn share(table: &Table, share: Share) -> Phrase {
    if let Share::Card(placed) = share { card_name(table, placed.card) } else { t!(format!("share-{}", key_of(share))) }
}

/// Where a share that is no card comes from, and how long it lasts.
pub fn share_about(share: Share) -> Phrase {
    if let Share::Card(_) = share { t!("role-firepower-about") } else { t!(format!("share-{}-about", key_of(share))) }
}

/// What an attack did, where [`forecast`] says what it would do.
pub fn verdict(attack: Attack) -> Phrase {
    t!(format!("verdict-{}", key_of(attack)))
}

pub fn forecast(attack: Attack) -> Phrase {
    t!(format!("forecast-{}", key_of(attack)))
}

pub fn ending(ending: Ending) -> Phrase {
    t!(format!("ending-{}", key_of(ending)))
}

/// The message of a choice that is a button.
pub fn button_key(table: &Table, choice: Choice) -> &'static str {
    match choice {
        Choice::Dynamite if table.marker.field == Marker::MINE => "collapse",
        Choice::Dynamite => "dynamite",
        Choice::Gatling => "gatling",
        Choice::Enter => "stay-on",
        Choice::Skip => "move-on",
        _ => "end-turn",
    }
}

fn describe(table: &Table, choice: Choice) -> Phrase {
    match choice {
        Choice::Poker(card) => poker_name(table, card),
        Choice::Hand(card) if table.asked.is_some_and(|prompt| prompt.question != Question::Turn) => {
            t!("choice-discard", card = card_name(table, card))
        }
        Choice::Hand(card) | Choice::Discards(card) => card_name(table, card),
        Choice::Table(placed) => card_name(table, placed.card),
        Choice::Guardian(guardian) => guardian_name(table, guardian),
        button => t!(button_key(table, button)),
    }
}

pub fn source(table: &Table, source: Source) -> Phrase {
    match source {
        Source::Card(card) => card_name(table, card),
        Source::Bonus(card) => poker_name(table, card),
        Source::Arrival(guardian) | Source::Death(guardian) => guardian_name(table, guardian),
    }
}

pub fn narrate(table: &Table, event: Event) -> Option<Line> {
    let (card, guardian) = (|card| card_name(table, card), |guardian| guardian_name(table, guardian));
    let heading = |text| Some(Line { text, tone: Tone::Heading, about: None });
    let text = match event {
        Event::TurnBegan { side } => return heading(t!("duel-turn", who = side_name(side))),
        Event::Ended(how) => return heading(ending(how)),
        Event::PokerLaid { side, .. } => t!("duel-laid", who = side_name(side)),
        Event::Showdown(showdown) => {
            let [first, second] = Side::BOTH.map(|side| poker_name(table, showdown.cards[side]));
            let result =
                showdown.winner.map_or(t!("duel-hand-tied"), |side| t!("duel-hand-won", who = side_name(side)));
            t!("duel-showdown", first = first, second = second, result = result)
        }
        Event::PokerWon { side, by_toss } => {
            t!(if by_toss { "duel-poker-tossed" } else { "duel-poker-won" }, who = side_name(side))
        }
        Event::Advanced { to } => t!("duel-advanced", field = field_name(table, to.field), space = to.space + 1),
        Event::Lingered => t!("duel-lingered"),
        Event::Recruited { guardian: who } => t!("duel-recruited", who = guardian(who)),
        Event::Reshuffled { side } => t!("log-reshuffled", who = side_name(side)),
        Event::Played { card: played } => t!("duel-played", who = side_name(played.side()), card = card(played)),
        Event::Discarded { card: lost, why: Outlay::Raided } => t!("duel-raided", card = card(lost)),
        Event::Discarded { card: paid, .. } => t!("duel-paid", card = card(paid)),
        Event::Triggered { source: from, effect: what } => {
            t!("duel-effect", source = source(table, from), effect = effect(what))
        }
        Event::Removed { placed, why: Removal::MadeRoom } => t!("duel-made-room", card = card(placed.card)),
        Event::Removed { placed, .. } => t!("duel-removed", card = card(placed.card)),
        Event::BanditSpared { card: spared } => t!("duel-spared", who = card(spared)),
        Event::GuardianSpared { guardian: who, .. } => t!("duel-spared", who = guardian(who)),
        Event::Regrouped { placed } => t!("duel-regrouped", card = card(placed.card)),
        Event::Recovered { card: back } => t!("duel-recovered", card = card(back)),
        Event::GritGained { guardian: who } => t!("duel-grit", who = guardian(who)),
        Event::Blasted(Blast::Bridge) => t!("duel-bridge"),
        Event::Blasted(Blast::Tunnels) => t!("duel-tunnels"),
        Event::GatlingFired { .. } => t!("duel-gatling"),
        Event::Attacked { firepower, result } => {
            t!(format!("duel-attack-{}", key_of(result)), attack = firepower.mapache, defence = firepower.guardians)
        }
        Event::Killed { guardian: who, .. } => t!("duel-killed", who = guardian(who)),
        Event::ArmyNeared { tokens } => t!("duel-army-neared", n = table.army.saturating_sub(tokens)),
        Event::ArmyDelayed { tokens } => t!("duel-army-delayed", n = table.army.saturating_add(tokens)),
        // The effect's own line has said these, or the table shows them.
        Event::Asked(_)
        | Event::Drew { .. }
        | Event::Deployed { .. }
        | Event::Spent { .. }
        | Event::TokensAdded { .. }
        | Event::Surged { .. }
        | Event::TruceCalled
        | Event::MarkerHeld => return None,
    };
    Some(Line { text, tone: Tone::Plain, about: subject(event) })
}
