//! Fits the weights in `odds` to seeded games. Run it again whenever the cards or the rules of thumb change.

use malpaso_rules::{Malpaso, Setup, Side};
use rand::{RngExt, seq::IndexedRandom};
use tabletop::{Game, Silence, dice};

use super::odds::{self, FEATURES};
use crate::Judged;

const GAMES: u64 = 12_000;
/// Odd moves show the model positions that the rules of thumb would never reach.
const ODD_MOVES: f64 = 0.08;

type Weights = [f32; FEATURES];

/// A position's features, and whether the Guardians went on to win.
fn samples() -> Vec<(Weights, f32)> {
    let (mut samples, mut choices) = (Vec::new(), Vec::new());
    for seed in 0..GAMES {
        let (mut game, mut dice) = (Malpaso::deal(&Setup, Malpaso::content(), seed).unwrap(), dice(seed, 1));
        let (mut seen, mut round) = (Vec::new(), 0);
        game.begin(&mut Silence);
        while game.asked().is_some() {
            if game.table().round > round && odds::can_judge(game.table()) {
                round = game.table().round;
                seen.push(odds::features(&game));
            }
            game.choices(&mut choices);
            let odd = choices.choose(&mut dice).copied().filter(|_| dice.random_bool(ODD_MOVES));
            game.choose(odd.unwrap_or_else(|| game.rule_of_thumb(&choices, &mut dice)), &mut Silence).unwrap();
        }
        let won = game.outcome().unwrap().share(Side::Guardians.seat()) as f32;
        samples.extend(seen.into_iter().map(|features| (features, won)));
    }
    samples
}

/// One step of Newton's method on the log loss, with a slight pull towards 0.
fn improve(weights: &mut Weights, samples: &[(Weights, f32)]) {
    // The Hessian, with the gradient as its last column.
    let mut rows = [[0.0f64; FEATURES + 1]; FEATURES];
    for (index, row) in rows.iter_mut().enumerate() {
        (row[index], row[FEATURES]) = (1.0, weights[index].into());
    }
    for (features, won) in samples {
        let chance = odds::logistic(weights, features);
        for (row, feature) in rows.iter_mut().zip(features) {
            let curve = feature * chance * (1.0 - chance);
            row.iter_mut().zip(features).for_each(|(cell, other)| *cell += f64::from(curve * other));
            row[FEATURES] += f64::from(feature * (chance - won));
        }
    }
    for index in 0..FEATURES {
        let pivot = rows[index].map(|cell| cell / rows[index][index]);
        for row in &mut rows {
            let factor = row[index];
            row.iter_mut().zip(pivot).for_each(|(cell, pivot)| *cell -= factor * pivot);
        }
        rows[index] = pivot;
    }
    weights.iter_mut().zip(rows).for_each(|(weight, row)| *weight -= row[FEATURES] as f32);
}

#[test]
#[ignore = "prints weights rather than checking anything"]
fn refit() {
    let (samples, mut weights) = (samples(), [0.0; FEATURES]);
    (0..7).for_each(|_| improve(&mut weights, &samples));
    println!("const WEIGHTS: [f32; FEATURES] = {weights:.3?};");
}
