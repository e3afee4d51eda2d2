//! Trying each choice in the same imagined worlds, and playing on until the game can be judged.

use rand::{SeedableRng, seq::IndexedRandom};
use serde::{Deserialize, Serialize};
use tabletop::{Dice, Seat, Silence};

use crate::{Chances, Judged, trial::Trial};

/// Rollouts of each choice between looks at whether it is still worth trying.
const LAP: usize = 16;
/// A bluff that is this much less likely to win is made e times less often.
const BLUFF_SPREAD: f32 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice<C> {
    pub choice: C,
    /// Of winning the game, from 0 to 1.
    pub chance: f32,
}

pub(crate) fn advise<G: Judged>(view: &G::View, content: &G::Content, dice: &mut Dice) -> Vec<Advice<G::Choice>> {
    let (world, mut choices) = (G::imagine(view, content, dice), Vec::new());
    let Some(seat) = world.asked() else { return Vec::new() };
    world.choices(&mut choices);
    let mut trials = Trial::of(&choices);
    try_out(&mut trials, seat, G::BUDGET.advice, &mut G::worlds(view, content, Dice::from_rng(dice)), dice);
    trials.sort_by(|a, b| b.chance().total_cmp(&a.chance()).then(b.merit().total_cmp(&a.merit())));
    trials.iter().map(|trial| Advice { choice: trial.choice, chance: trial.chance() }).collect()
}

pub(crate) fn chances<G: Judged>(view: &G::View, content: &G::Content, dice: &mut Dice) -> Vec<f32> {
    let mut totals = vec![0.0; G::imagine(view, content, dice).seats()];
    let (mut worlds, mut choices) = (G::worlds(view, content, Dice::from_rng(dice)), Vec::new());
    for _ in 0..G::BUDGET.chances {
        let start = worlds(dice);
        let chances = roll_out(&mut start.clone(), &start, None, &mut choices, dice);
        totals.iter_mut().zip(chances).for_each(|(total, chance)| *total += chance);
    }
    let sum: f32 = totals.iter().sum();
    totals.iter().map(|total| total / sum).collect()
}

/// Sequential halving: each heat gets an equal part of the rollouts, and drops the worse half of the choices.
/// Choices that fall clearly behind are dropped at once, so an easy decision uses little of its budget.
pub(crate) fn best<G: Judged>(
    world: &G,
    choices: &[G::Choice],
    rollouts: usize,
    view: &G::View,
    content: &G::Content,
    dice: &mut Dice,
) -> G::Choice {
    let seat = world.asked().expect("a bot chooses only when it is asked");
    let (mut trials, mut worlds) = (Trial::of(choices), G::worlds(view, content, Dice::from_rng(dice)));
    if world.calls_for_bluff() {
        try_out(&mut trials, seat, rollouts.div_ceil(choices.len()), &mut worlds, dice);
        let drawn = trials.choose_weighted(dice, |trial| (trial.chance() / BLUFF_SPREAD).exp());
        return drawn.expect("every weight is positive").choice;
    }
    trials.iter_mut().zip(world.leanings(choices)).for_each(|(trial, leaning)| trial.leaning = leaning);
    let heats = choices.len().next_power_of_two().ilog2() as usize;
    while trials.len() > 1 {
        let (mut left, survivors) = (rollouts.div_ceil(heats * trials.len()), trials.len().div_ceil(2));
        while left > 0 && trials.len() > 1 {
            try_out(&mut trials, seat, left.min(LAP), &mut worlds, dice);
            left -= left.min(LAP);
            trials.sort_by(|a, b| b.merit().total_cmp(&a.merit()));
            let leader = trials.remove(0);
            trials.retain(|trial| trial.may_beat(&leader));
            trials.insert(0, leader);
        }
        trials.truncate(survivors);
    }
    trials[0].choice
}

/// Every choice meets the same worlds and the same dice, so luck largely cancels out of their differences.
fn try_out<G: Judged>(
    trials: &mut [Trial<G::Choice>],
    seat: Seat,
    each: usize,
    worlds: &mut impl FnMut(&mut Dice) -> G,
    dice: &mut Dice,
) {
    let mut choices = Vec::new();
    for _ in 0..each {
        let (start, luck) = (worlds(dice), Dice::from_rng(dice));
        for trial in &mut *trials {
            let mut world = start.clone();
            world.choose(trial.choice, &mut Silence).expect("a seat's choices follow from its view");
            let chances = roll_out(&mut world, &start, Some(seat), &mut choices, &mut luck.clone());
            trial.note(chances[seat.index()], world.lead(seat));
        }
    }
}

fn roll_out<G: Judged>(
    world: &mut G,
    start: &G,
    thinker: Option<Seat>,
    choices: &mut Vec<G::Choice>,
    dice: &mut Dice,
) -> Chances {
    let mut policy = G::rollout_policy(thinker);
    while world.asked().is_some() && !world.far_enough(start) {
        world.choices(choices);
        let choice = if let [only] = choices[..] { only } else { policy(world, choices, dice) };
        world.choose(choice, &mut Silence).expect("an offered choice is legal");
    }
    match world.outcome() {
        Some(outcome) => std::array::from_fn(|seat| outcome.share(Seat::new(seat)) as f32),
        None => world.estimate(),
    }
}
