//! Fits the weights in `odds` and `lead` to seeded games. Run it again whenever the cards or the rules of thumb change.

use malpaso_rules::{Malpaso, Setup, Side};
use rand::{RngExt, seq::IndexedRandom};
use tabletop::{Game, Silence, dice};

use super::{lead, odds};
use crate::Judged;

const GAMES: u64 = 12_000;
/// Odd moves show the model positions that the rules of thumb would never reach.
const ODD_MOVES: f64 = 0.08;

/// A position's features, and whether the Guardians went on to win. `sample` is told if the round has none yet.
fn samples<const N: usize>(sample: impl Fn(&Malpaso, bool) -> Option<[f32; N]>) -> Vec<([f32; N], f32)> {
    let (mut samples, mut choices) = (Vec::new(), Vec::new());
    for seed in 0..GAMES {
        let (mut game, mut dice) = (Malpaso::deal(&Setup, Malpaso::content(), seed).unwrap(), dice(seed, 1));
        let (mut seen, mut round) = (Vec::new(), 0);
        game.begin(&mut Silence);
        while game.asked().is_some() {
            if let Some(features) = sample(&game, game.table().round > round) {
                round = game.table().round;
                seen.push(features);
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
fn improve<const N: usize>(weights: &mut [f32; N], samples: &[([f32; N], f32)]) {
    // The Hessian, with the gradient as its last column.
    let mut rows = vec![vec![0.0f64; N + 1]; N];
    for (index, row) in rows.iter_mut().enumerate() {
        (row[index], row[N]) = (1.0, weights[index].into());
    }
    for (features, won) in samples {
        let chance = odds::logistic(weights, features);
        for (row, feature) in rows.iter_mut().zip(features) {
            let curve = feature * chance * (1.0 - chance);
            row.iter_mut().zip(features).for_each(|(cell, other)| *cell += f64::from(curve * other));
            row[N] += f64::from(feature * (chance - won));
        }
    }
    for index in 0..N {
        let pivot: Vec<_> = rows[index].iter().map(|cell| cell / rows[index][index]).collect();
        for row in &mut rows {
            let factor = row[index];
            row.iter_mut().zip(&pivot).for_each(|(cell, pivot)| *cell -= factor * pivot);
        }
        rows[index] = pivot;
    }
    weights.iter_mut().zip(rows).for_each(|(weight, row)| *weight -= row[N] as f32);
}

fn fit<const N: usize>(file: &str, sample: impl Fn(&Malpaso, bool) -> Option<[f32; N]>) {
    let (samples, mut weights) = (samples(sample), [0.0; N]);
    (0..7).for_each(|_| improve(&mut weights, &samples));
    println!("{file}: const WEIGHTS: [f32; FEATURES] = {weights:.3?};");
}

#[test]
#[ignore = "prints weights rather than checking anything"]
fn refit() {
    fit("odds.rs", |game, is_first| (is_first && odds::can_judge(game.table())).then(|| odds::features(game)));
    fit("lead.rs", |game, _| (game.table().round > 0).then(|| lead::features(game.table())));
}
