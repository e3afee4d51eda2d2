//! The train's conditions in words.

use colt_rules::{Token, Wagon};
use wording::{
    Phrase,
    colt::{money, name},
    t,
};

use super::{Condition, Place};

fn place(place: Place, wagons: &[Wagon]) -> Phrase {
    let car = |index: u8| usize::from(index).checked_sub(1).map_or("locomotive", |wagon| wagons[wagon].name());
    let at = |key: &'static str, index: u8| t!(key, car = t!(format!("goal-car-{}", car(index))));
    match place {
        Place::Inside(index) => at("goal-inside", index),
        Place::Roof(index) => at("goal-roof", index),
        Place::Car(index) => at("goal-either", index),
        Place::AnyRoof => t!("goal-any-roof"),
    }
}

pub(crate) fn wording(condition: Condition, wagons: &[Wagon]) -> Phrase {
    use Condition::*;
    let of = |key: &str, token: Token| format!("goal-{key}-{}", token.name());
    match condition {
        Richest => t!("goal-richest"),
        Money(dollars) => t!("goal-money", money = money(dollars)),
        Lead(dollars) => t!("goal-lead", money = money(dollars)),
        Beat(who) => t!("goal-beat", who = name(who)),
        Wins(who) => t!("goal-wins", who = name(who)),
        Gunslinger => t!("goal-gunslinger"),
        Hold(token, count) => t!(of("hold", token), count = count),
        Holds(who, token) => t!(of("holds", token), who = name(who)),
        Deny(who, token) => t!(of("deny", token), who = name(who)),
        Broke(who) => t!("goal-broke", who = name(who)),
        KeepLoot => t!("goal-keep-loot"),
        Shots(count) => t!("goal-shots", count = count),
        Shoot(who, count) => t!("goal-shoot", who = name(who), count = count),
        Punches(count) => t!("goal-punches", count = count),
        Wounds(most) => t!("goal-wounds", count = most),
        Shield(who, most) => t!("goal-shield", who = name(who), count = most),
        Wound(who, count) => t!("goal-wound", who = name(who), count = count),
        Herd(who) => t!("goal-herd", who = name(who)),
        HerdAny(count) => t!("goal-herd-any", count = count),
        Power(count) => t!("goal-power", count = count),
        NoMisses => t!("goal-no-misses"),
        NoDraws => t!("goal-no-draws"),
        Never(action) => t!("goal-never", card = t!(action.name())),
        EndAt(at) => t!("goal-end-at", place = place(at, wagons)),
        Leave(who, at) => t!("goal-leave", who = name(who), place = place(at, wagons)),
        Spoil(count) => t!("goal-spoil", count = count),
    }
}
