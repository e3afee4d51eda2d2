//! What the policy learns from one round: make a choice more often if the round then went better than expected.

use std::ops::Range;

use colt_rules::{Bandit, Choice, Colt, Crew};
use tabletop::{Game, MAX_SEATS, Seat};

use super::{
    policy::{AIM_SCORE, CRITIC, Scores, Watcher, plan_output},
    weights::{AIM_WIDTH, PLAN_WIDTH, Weights},
};
use crate::net::{Hidden, Inputs};

/// How much the critic's errors count beside the policy's, in the hidden layer that they share.
const CRITIC_WEIGHT: f32 = 0.25;
/// How much of a later surprise is put down to the choice before; the rest would be mostly noise.
const HINDSIGHT: f32 = 0.8;

#[derive(Default)]
pub(super) struct Experience {
    /// The reward for each unit of entropy.
    pub entropy_bonus: f32,
    decisions: Vec<Decision>,
    plans: Vec<(Bandit, Inputs, Hidden<PLAN_WIDTH>)>,
    aims: Vec<(Inputs, Hidden<AIM_WIDTH>)>,
}

struct Decision {
    seat: Seat,
    crew: Crew,
    choices: Vec<Choice>,
    shares: Scores,
    made: usize,
    /// The seat's prospects beforehand.
    before: f32,
    plans: Range<usize>,
    aims: Range<usize>,
}

impl Watcher for Experience {
    fn planned(&mut self, by: Bandit, inputs: &Inputs, hidden: &Hidden<PLAN_WIDTH>) {
        self.plans.push((by, inputs.clone(), *hidden));
    }

    fn aimed(&mut self, inputs: &Inputs, hidden: &Hidden<AIM_WIDTH>) {
        self.aims.push((inputs.clone(), *hidden));
    }
}

impl Experience {
    /// Notes the decision whose scoring has just been watched.
    pub fn note(&mut self, game: &Colt, choices: &[Choice], shares: Scores, made: usize, before: f32) {
        let seat = game.asked().expect("somebody is asked");
        let (plans, aims) = self.decisions.last().map_or((0, 0), |last| (last.plans.end, last.aims.end));
        let (plans, aims, crew) = (plans..self.plans.len(), aims..self.aims.len(), game.table().crew(seat));
        self.decisions.push(Decision { seat, crew, choices: choices.to_vec(), shares, made, before, plans, aims });
    }

    /// Adds the round's decisions to `slopes`, given each seat's prospects after it, and forgets them.
    pub fn learn(&mut self, weights: &Weights, slopes: &mut Weights, after: impl Fn(Seat) -> f32) {
        // By seat: the prospects after the decision being learned from, working back from the round's end.
        let mut later_prospects = [None; MAX_SEATS];
        for decision in self.decisions.drain(..).rev() {
            let (plans, aims) = (&self.plans[decision.plans.clone()], &self.aims[decision.aims.clone()]);
            let of_plans = plans.iter().map(|(_, _, hidden)| weights.plan.output(hidden, CRITIC));
            let of_aims = aims
                .iter()
                .zip(&decision.shares)
                .map(|((_, hidden), share)| share * weights.aim.output(hidden, CRITIC));
            let expected = decision.before + of_plans.chain(of_aims).sum::<f32>();
            let later = later_prospects[decision.seat.index()].get_or_insert_with(|| after(decision.seat));
            let surprise = *later - expected;
            if !plans.is_empty() || !aims.is_empty() {
                *later = expected + HINDSIGHT * surprise;
            }
            let output_slopes = decision.output_slopes(surprise, self.entropy_bonus);
            for (by, inputs, hidden) in plans {
                let outputs = decision.choices.iter().map(|&choice| plan_output(choice, decision.crew, *by));
                let outputs =
                    outputs.zip(&output_slopes).filter_map(|(output, &output_slope)| Some((output?, output_slope)));
                weights.plan.backpropagate(
                    inputs,
                    hidden,
                    outputs.chain([(CRITIC, CRITIC_WEIGHT * surprise)]),
                    &mut slopes.plan,
                );
            }
            let aims = aims.iter().zip(output_slopes).zip(decision.shares);
            // An aim that is all but never taken has next to nothing to teach.
            for (((inputs, hidden), output_slope), share) in
                aims.filter(|&((_, slope), share)| share + slope.abs() > 0.004)
            {
                let outputs = [(AIM_SCORE, output_slope), (CRITIC, CRITIC_WEIGHT * share * surprise)];
                weights.aim.backpropagate(inputs, hidden, outputs, &mut slopes.aim);
            }
        }
        self.plans.clear();
        self.aims.clear();
    }
}

impl Decision {
    /// How each choice's score should move.
    fn output_slopes(&self, surprise: f32, entropy_bonus: f32) -> Scores {
        let logs: Scores = self.shares.iter().map(|share| share.ln()).collect();
        let entropy = -self.shares.iter().zip(&logs).map(|(share, log)| share * log).sum::<f32>();
        let output_slope = |(index, (share, log)): (usize, (&f32, f32))| {
            surprise * (f32::from(index == self.made) - share) - entropy_bonus * share * (log + entropy)
        };
        self.shares.iter().zip(logs).enumerate().map(output_slope).collect()
    }
}
