//! Who is ahead at any question, from what both sides can see: a second logistic model, which `refit` fits too.

use malpaso_rules::{Attack, CardSpec, Question, Side, Table};

use super::{odds, road::Road};

pub const FEATURES: usize = odds::FEATURES + 9;
const WEIGHTS: [f32; FEATURES] = [
    0.494, 1.667, -1.809, 2.499, 1.053, -2.042, 0.251, 1.072, 0.789, 0.081, -1.098, 2.135, -0.248, 0.553, 0.010,
    -0.010, 0.001, 1.384, 0.039, -0.088, 2.274, -0.657, 0.009, 0.121, 1.316, 2.804, 0.704, -1.180, -0.025,
];

/// The Guardians' chance of winning, roughly and at once. Every hand counts as that many average cards.
pub fn upper_hand(table: &Table) -> f32 {
    match table.ending {
        Some(ending) => f32::from(ending.winner() == Side::Guardians),
        None => odds::logistic(&WEIGHTS, &features(table)),
    }
}

/// Those of the odds, and then how far the round has got.
pub fn features(table: &Table) -> [f32; FEATURES] {
    let held = |side, measure: fn(&CardSpec) -> f32| {
        let deck = &table.content.decks[side];
        let sum =
            |measure: fn(&CardSpec) -> f32| deck.iter().map(|spec| f32::from(spec.copies) * measure(spec)).sum::<f32>();
        f32::from(table.camps[side].hand) * sum(measure) / sum(|_| 1.0)
    };
    let question = table.asked.map(|prompt| prompt.question);
    let (is_hit, would_kill) = (matches!(question, Some(Question::Victim { .. })), table.forecast() == Attack::Kills);
    let attacks_next = table.active == Side::Mapache && !is_hit;
    let is_playing = |side| table.playing.is_some() && table.active == side;
    let round = [
        f32::from(attacks_next),
        f32::from(attacks_next && would_kill),
        f32::from(attacks_next && table.blood_drawn),
        f32::from(table.active == Side::Guardians && would_kill),
        f32::from(is_hit),
        f32::from(question == Some(Question::OptionalSpace)),
        f32::from(is_playing(Side::Guardians)),
        f32::from(is_playing(Side::Mapache)),
        f32::from(table.gatling_kills),
    ];
    let (odds, certainty) = (odds::features_of(table, held), odds::certainty(&Road::ahead(table)));
    std::array::from_fn(|index| odds.get(index).copied().unwrap_or_else(|| round[index - odds.len()] * certainty))
}
