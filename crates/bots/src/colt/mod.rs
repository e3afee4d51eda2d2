//! How the bots judge Colt Express.

mod experience;
mod features;
mod forecast;
mod guess;
mod heuristic;
mod policy;
mod shared_features;
mod standing;
mod train;
mod weights;
mod whereabouts;

use colt_rules::{Choice, Colt, Content, View};
use tabletop::{Dice, Game, Seat};

use self::{
    policy::{OWN_SHARPNESS, Policy, RIVALS_SHARPNESS},
    weights::SHIPPED,
};
pub use self::{
    train::train_colt,
    whereabouts::{Whereabouts, whereabouts},
};
use crate::{
    Budget, Chances, Judged, Mind,
    net::{draw, softmax},
};

impl Judged for Colt {
    const BUDGET: Budget = Budget { gunslinger: 8, legend: 4000, advice: 400, chances: 150 };

    #[inline(never)]
    fn mind() -> Mind<Colt> {
        Mind::new()
    }

    fn rule_of_thumb(&self, choices: &[Choice], dice: &mut Dice) -> Choice {
        heuristic::choose(self, choices, heuristic::OUTLAW, dice)
    }

    fn careless(&self, choices: &[Choice], dice: &mut Dice) -> Choice {
        heuristic::choose(self, choices, heuristic::GREENHORN, dice)
    }

    fn rollout_policy(thinker: Option<Seat>) -> impl FnMut(&Colt, &[Choice], &mut Dice) -> Choice {
        let mut policy = Policy::new(&SHIPPED);
        move |world, choices, dice| {
            let mut shares = policy.scores(world, choices, &mut ());
            let sharpness = if world.asked() == thinker { OWN_SHARPNESS } else { RIVALS_SHARPNESS };
            shares.iter_mut().for_each(|score| *score *= sharpness);
            softmax(&mut shares);
            choices[draw(&shares, dice)]
        }
    }

    fn leanings(&self, choices: &[Choice]) -> Vec<f32> {
        Policy::new(&SHIPPED).scores(self, choices, &mut ()).to_vec()
    }

    fn worlds(view: &View, content: &Content, dice: Dice) -> impl FnMut(&mut Dice) -> Colt {
        guess::worlds(view, content, dice)
    }

    fn far_enough(&self, start: &Colt) -> bool {
        self.round() > start.round().max(1)
    }

    fn estimate(&self) -> Chances {
        let mut chances = standing::standings(&SHIPPED, self, features::rounds_left(self) + 1, |_, _, _| {});
        softmax(&mut chances);
        std::array::from_fn(|seat| chances.get(seat).copied().unwrap_or(0.0))
    }

    fn lead(&self, seat: Seat) -> f32 {
        let rivals = Seat::all(self.seats()).filter(|&rival| rival != seat);
        (self.score(seat) as f32 - rivals.map(|rival| self.score(rival)).max().unwrap_or(0) as f32) / 1000.0
    }
}
