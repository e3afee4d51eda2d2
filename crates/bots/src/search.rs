//! Trying each choice in the same imagined worlds, and playing on until the game can be judged.

use rand::{SeedableRng, seq::IndexedRandom};
use serde::{Deserialize, Serialize};
use tabletop::{Dice, Seat, Silence, Sink, Temper, Witnessed};

use crate::{Chances, Counsel, Judged, rivals::Styles, trial::Trial};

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

/// All that a seat has to go by.
pub(crate) struct Knowledge<'a, G: Judged> {
    pub view: &'a G::View,
    pub content: &'a G::Content,
    pub past: Option<&'a Witnessed<G>>,
}

impl<G: Judged> Knowledge<'_, G> {
    fn styles(&self) -> Styles {
        self.past.map(|past| G::size_up(past, self.content)).unwrap_or_default()
    }
}

pub(crate) fn advise<G: Judged>(known: Knowledge<G>, dice: &mut Dice) -> Vec<Advice<G::Choice>> {
    let styles = known.styles();
    rank(&known, &mut G::worlds_among(known.view, known.content, &styles, Dice::from_rng(dice)), &styles, dice)
}

pub(crate) fn counsel<G: Judged>(
    known: Knowledge<G>,
    instead_of: Option<G::Choice>,
    dice: &mut Dice,
) -> Counsel<G::Choice> {
    let styles = known.styles();
    let mut worlds = G::worlds_among(known.view, known.content, &styles, Dice::from_rng(dice));
    let advice = rank(&known, &mut worlds, &styles, dice);
    let reason = advice.split_first().and_then(|(best, rest)| {
        let other = rest.iter().find(|other| Some(other.choice) == instead_of).or(rest.first())?;
        G::reason([best.choice, other.choice], &mut worlds, &styles, dice)
    });
    Counsel { advice, reason }
}

fn rank<G: Judged>(
    known: &Knowledge<G>,
    worlds: &mut impl FnMut(&mut Dice) -> G,
    styles: &Styles,
    dice: &mut Dice,
) -> Vec<Advice<G::Choice>> {
    let (world, mut choices) = (G::imagine(known.view, known.content, dice), Vec::new());
    let Some(seat) = world.asked() else { return Vec::new() };
    world.choices(&mut choices);
    let mut trials = Trial::of(&choices);
    trials.iter_mut().for_each(|trial| trial.taste = world.taste(Temper::Cool, trial.choice));
    try_out(&mut trials, seat, G::BUDGET.advice, worlds, styles, dice);
    // In a game that is as good as won or lost the chances differ by noise, and the sensible choice should lead.
    trials.sort_by(|a, b| b.merit().total_cmp(&a.merit()));
    trials.sort_by_cached_key(|trial| G::is_futile(known.view, known.content, trial.choice));
    // Nothing is shown as likelier to win than the choice that is advised.
    let ceiling = trials[0].chance();
    let mut advice: Vec<_> =
        trials.iter().map(|trial| Advice { choice: trial.choice, chance: trial.chance().min(ceiling) }).collect();
    advice.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    advice
}

pub(crate) fn chances<G: Judged>(Knowledge { view, content, .. }: Knowledge<G>, dice: &mut Dice) -> Vec<f32> {
    let mut totals = vec![0.0; G::imagine(view, content, dice).seats()];
    let (mut worlds, mut choices) = (G::worlds(view, content, Dice::from_rng(dice)), Vec::new());
    for _ in 0..G::BUDGET.chances {
        let start = worlds(dice);
        let mut world = start.clone();
        roll_out(&mut world, &start, G::rollout_policy(None), &mut choices, &mut Silence, dice);
        totals.iter_mut().zip(judge(&world)).for_each(|(total, chance)| *total += chance);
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
    temper: Temper,
    known: Knowledge<G>,
    dice: &mut Dice,
) -> G::Choice {
    if let [only] = *choices {
        return only;
    }
    let (seat, styles) = (world.asked().expect("a bot chooses only when it is asked"), &known.styles());
    let mut worlds = G::worlds_among(known.view, known.content, styles, Dice::from_rng(dice));
    let mut trials = Trial::of(choices);
    if world.calls_for_bluff() {
        try_out(&mut trials, seat, rollouts.div_ceil(choices.len()), &mut worlds, styles, dice);
        let drawn = trials.choose_weighted(dice, |trial| (trial.chance() / BLUFF_SPREAD).exp());
        return drawn.expect("every weight is positive").choice;
    }
    for (trial, leaning) in trials.iter_mut().zip(world.leanings(choices)) {
        (trial.leaning, trial.taste) = (leaning, world.taste(temper, trial.choice));
    }
    let heats = choices.len().next_power_of_two().ilog2() as usize;
    while trials.len() > 1 {
        let (mut left, survivors) = (rollouts.div_ceil(heats * trials.len()), trials.len().div_ceil(2));
        while left > 0 && trials.len() > 1 {
            try_out(&mut trials, seat, left.min(LAP), &mut worlds, styles, dice);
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
    styles: &Styles,
    dice: &mut Dice,
) {
    let mut choices = Vec::new();
    for _ in 0..each {
        let (start, luck) = (worlds(dice), Dice::from_rng(dice));
        for trial in &mut *trials {
            let mut world = start.clone();
            world.choose(trial.choice, &mut Silence).expect("a seat's choices follow from its view");
            let policy = G::policy_among(Some(seat), styles);
            roll_out(&mut world, &start, policy, &mut choices, &mut Silence, &mut luck.clone());
            trial.note(judge(&world)[seat.index()], world.lead(seat));
        }
    }
}

pub(crate) fn roll_out<G: Judged>(
    world: &mut G,
    start: &G,
    mut policy: impl FnMut(&G, &[G::Choice], &mut Dice) -> G::Choice,
    choices: &mut Vec<G::Choice>,
    events: &mut impl Sink<G::Event>,
    dice: &mut Dice,
) {
    while world.asked().is_some() && !world.far_enough(start) {
        world.choices(choices);
        let choice = if let [only] = choices[..] { only } else { policy(world, choices, dice) };
        world.choose(choice, events).expect("an offered choice is legal");
    }
}

fn judge<G: Judged>(world: &G) -> Chances {
    match world.outcome() {
        Some(outcome) => std::array::from_fn(|seat| outcome.share(Seat::new(seat)) as f32),
        None => world.estimate(),
    }
}
