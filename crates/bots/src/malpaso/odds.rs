//! The Guardians' chance of winning as their turn begins: a logistic model, which `refit` fits.

use malpaso_rules::{CardSpec, Malpaso, Marker, Prompt, Question, Side, Table};

use super::{
    road::{self, Road},
    worth,
};

pub const FEATURES: usize = 20;
const WEIGHTS: [f32; FEATURES] = [
    -0.723, 1.531, -1.501, 1.972, 1.112, -1.770, 0.187, 1.086, 0.780, 0.670, -0.961, 0.189, -0.179, 0.485, 0.033,
    0.006, -0.016, 1.710, 0.434, 0.210,
];

/// The model knows only positions in which the Guardians are about to play their cards.
pub fn can_judge(table: &Table) -> bool {
    table.asked == Some(Prompt { side: Side::Guardians, question: Question::Turn })
}

pub fn guardians_chance(game: &Malpaso) -> f32 {
    logistic(&WEIGHTS, &features(game))
}

pub fn logistic<const N: usize>(weights: &[f32; N], features: &[f32; N]) -> f32 {
    1.0 / (1.0 + (-weights.iter().zip(features).map(|(weight, feature)| weight * feature).sum::<f32>()).exp())
}

pub fn features(game: &Malpaso) -> [f32; FEATURES] {
    let table = game.table();
    features_of(table, |side, measure| {
        game.hand(side).cards.iter().map(|&card| measure(table.content.card(card))).sum()
    })
}

/// `held` sums a measure over a side's hand.
pub fn features_of(table: &Table, held: impl Fn(Side, fn(&CardSpec) -> f32) -> f32) -> [f32; FEATURES] {
    let road = Road::ahead(table);
    let hand = |side| held(side, worth::in_hand);
    let icons = |side| held(side, |spec| f32::from(spec.icons));
    let straggler = |side| table.straggler(side).and_then(|one| table.content.card(one.card).firepower()).unwrap_or(0);
    let (stay, margin, army) = (road::stay(table), road::margin(table), f32::from(table.army));
    let (lives, front) = (road::lives(table), table.front());
    let in_mine = f32::from(u8::from(table.marker.field == Marker::MINE));
    let certainty = certainty(&road);
    [
        1.0,
        lives,
        (4.0 - lives).max(0.0),
        road.recruits,
        road.detours,
        road.attacks,
        road.cover,
        (road.attacks - army).max(0.0),
        (0.6 * road.attacks - army).max(0.0),
        hand(Side::Guardians),
        hand(Side::Mapache),
        icons(Side::Guardians).min(6.0),
        icons(Side::Mapache),
        margin.clamp(-5.0, 5.0),
        margin.clamp(-5.0, 5.0) * (stay - 1.0),
        front.slots.remaining_capacity() as f32 * stay,
        f32::from(straggler(Side::Mapache)) - f32::from(straggler(Side::Guardians)),
        f32::from(u8::from(table.truce)),
        in_mine * front.bandits.len() as f32,
        in_mine * (lives - icons(Side::Mapache)),
    ]
    .map(|feature| feature * certainty)
}

/// The more of the game is left, the less any lead decides it.
pub fn certainty(road: &Road) -> f32 {
    (road.attacks + 2.0).sqrt().recip()
}
