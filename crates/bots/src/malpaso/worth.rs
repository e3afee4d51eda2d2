//! What cards are worth, where 1 is about an average card. It is all read from what is printed on them.

use malpaso_rules::{Card, CardSpec, Effect, Role, Side, Table};

use super::road;

const LIFE: f32 = 1.6;
const ARMY_TOKEN: f32 = 0.9;
/// A card given up as a cost is one of the worst in the hand.
const SPARE_CARD: f32 = 0.75;
const FIREPOWER: f32 = 0.55;

/// What a card is worth keeping for, apart from its kegs or bullets.
pub fn in_hand(spec: &CardSpec) -> f32 {
    let amount = f32::from(spec.effect.and_then(Effect::amount).unwrap_or(1));
    let each = match spec.effect {
        None => 0.0,
        Some(Effect::Kill(_) | Effect::Recruit(_) | Effect::TrueGrit) => 2.0,
        Some(Effect::HastenArmy(_) | Effect::DelayArmy(_)) => 0.7 * ARMY_TOKEN,
        Some(Effect::Truce) => 2.0,
        Some(Effect::Hurry) => 1.4,
        Some(Effect::Regroup | Effect::Recover) => 1.1,
        Some(Effect::Draw(_) | Effect::Raid(_) | Effect::Scatter(_)) => 0.7,
        Some(Effect::Tokens(_)) => FIREPOWER,
        Some(Effect::Shoot(_) | Effect::Gang(_) | Effect::Outnumbered(_) | Effect::Linger) => 0.4,
        Some(Effect::Surge(_) | Effect::Tough | Effect::Unblock) => 0.3,
    };
    let printed = FIREPOWER * f32::from(spec.firepower().unwrap_or(0)) + amount * each;
    (printed - SPARE_CARD * f32::from(spec.cost.cards())).max(0.65)
}

/// The firepower by which playing a card now would move the two totals its side's way.
pub fn swing(table: &Table, card: Card) -> f32 {
    let (spec, side, front) = (table.content.card(card), card.side(), table.front());
    let count = |side| front.fighters(side).count();
    let printed = |card| table.content.card(card).firepower().unwrap_or(0);
    let takes_slot = side == Side::Guardians && spec.role != Role::OneShot;
    let extra = match spec.effect {
        Some(Effect::Tokens(extra) | Effect::Surge(extra)) => extra,
        Some(Effect::Gang(extra)) if count(side) >= 2 => extra,
        Some(Effect::Outnumbered(extra)) if count(side.rival()) > count(side) + 1 => extra,
        Some(Effect::Shoot(up_to)) => {
            table.marks(side, up_to).filter(|mark| !mark.grit).map(|mark| printed(mark.card)).max().unwrap_or(0)
        }
        Some(Effect::Scatter(shots)) => {
            table.weakest(side.rival()).map_or(0, |mark| printed(mark.card)) * shots.min(count(side.rival()) as u8)
        }
        Some(Effect::Regroup) if !takes_slot || front.slots.remaining_capacity() >= 2 => {
            table.straggler(side).map_or(0, |straggler| printed(straggler.card))
        }
        _ => 0,
    };
    let displaced = match takes_slot && front.slots.is_full() {
        true => front.fighters(side).map(|own| table.card_firepower(own.card)).min().unwrap_or(0),
        false => 0,
    };
    f32::from(printed(card)) + f32::from(extra) - f32::from(displaced)
}

/// What playing a card now would bring besides firepower. `margin` is [`road::margin`].
pub fn perk(table: &Table, card: Card, margin: f32) -> f32 {
    let (spec, side) = (table.content.card(card), card.side());
    let holding = if margin >= 2.0 { 1.0 } else { (margin / 2.0).max(-1.0) };
    let longer_stay = 0.25 * LIFE * if side == Side::Guardians { holding - 0.5 } else { -holding };
    let blocking = if spec.role == Role::Blocker { 0.15 * (road::stay(table) - 1.0) } else { 0.0 };
    let effect = match spec.effect.filter(|&effect| table.would_act(side, effect)) {
        Some(Effect::Draw(cards)) => 1.9 * f32::from(cards),
        Some(Effect::Raid(cards)) => 1.4 * f32::from(cards.min(table.camps[side.rival()].hand)),
        Some(Effect::Recover) => table.recoverable(side).map(|c| in_hand(table.content.card(c))).fold(0.0, f32::max),
        Some(Effect::Kill(lives)) if margin >= 0.0 && !table.blood_drawn => LIFE * f32::from(lives) + army_token(table),
        Some(Effect::Kill(lives) | Effect::Recruit(lives)) => LIFE * f32::from(lives),
        Some(Effect::TrueGrit) => LIFE,
        Some(Effect::HastenArmy(tokens)) if tokens >= table.army => 10.0 * LIFE,
        Some(Effect::HastenArmy(tokens) | Effect::DelayArmy(tokens)) => army_token(table) * f32::from(tokens),
        Some(Effect::Truce) if margin <= 0.0 => LIFE,
        Some(Effect::Linger) => longer_stay,
        Some(Effect::Hurry) if side == Side::Guardians => LIFE * (0.6 - 0.4 * holding),
        Some(Effect::Hurry) => -longer_stay,
        Some(Effect::Unblock) => 0.3 * road::stay(table),
        _ => 0.0,
    };
    blocking + effect
}

/// A token matters only while the Army could still come in time.
pub fn army_token(table: &Table) -> f32 {
    ARMY_TOKEN * (2.6 - 2.4 * f32::from(table.army) / road::Road::ahead(table).attacks).clamp(0.0, 2.5)
}
