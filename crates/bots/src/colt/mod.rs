//! How the bots judge Colt Express.

mod experience;
mod features;
mod forecast;
mod futility;
mod guess;
mod heuristic;
mod outlook;
mod policy;
mod reasons;
mod shared_features;
mod standing;
mod styles;
mod tempers;
mod train;
mod weights;
mod whereabouts;

use colt_rules::{Choice, Colt, Content, View};
use tabletop::{Dice, Game, Seat, Temper, Witnessed};

use self::{policy::Policy, tempers::Effect, weights::SHIPPED};
pub use self::{
    train::train_colt,
    whereabouts::{Whereabouts, whereabouts},
};
use crate::{
    Budget, Chances, Judged, Mind, Reason,
    net::{draw, softmax},
    rivals::{Care, Style, Styles},
};

/// A searcher expects to keep to its own best choices.
const OWN_STYLE: Style = {
    let care = Care { sharpness: 4.0, slips: 0.0 };
    Style { planning: care, aiming: care, fondness: [0.0; 7] }
};
/// The chance of winning that a searcher would give up for its temper's favourite choice.
const LIKING: f32 = 0.012;
/// And so as not to play a card that it expects to find nothing.
const PRIDE: f32 = 0.004;

impl Judged for Colt {
    const BUDGET: Budget = Budget { gunslinger: 8, legend: 1200, advice: 400, chances: 150 };

    #[inline(never)]
    fn mind() -> Mind<Colt> {
        Mind::new()
    }

    fn rule_of_thumb(&self, choices: &[Choice], dice: &mut Dice) -> Choice {
        self.at_a_glance(false, Temper::Cool, choices, dice)
    }

    fn careless(&self, choices: &[Choice], dice: &mut Dice) -> Choice {
        self.at_a_glance(true, Temper::Cool, choices, dice)
    }

    fn at_a_glance(&self, careless: bool, temper: Temper, choices: &[Choice], dice: &mut Dice) -> Choice {
        heuristic::choose(self, choices, if careless { heuristic::GREENHORN } else { heuristic::OUTLAW }, temper, dice)
    }

    fn taste(&self, temper: Temper, choice: Choice) -> f32 {
        let Some((effect, seat)) = Effect::of(self, choice).zip(self.asked()) else { return 0.0 };
        LIKING * effect.liking(self.table(), seat, temper) - PRIDE * f32::from(effect.misses)
    }

    fn is_futile(view: &View, content: &Content, choice: Choice) -> bool {
        futility::is_futile(view, content, choice)
    }

    fn size_up(past: &Witnessed<Colt>, content: &Content) -> Styles {
        styles::size_up(past, content)
    }

    fn rollout_policy(thinker: Option<Seat>) -> impl FnMut(&Colt, &[Choice], &mut Dice) -> Choice {
        policy_among(thinker, Styles::default())
    }

    fn policy_among(thinker: Option<Seat>, styles: &Styles) -> impl FnMut(&Colt, &[Choice], &mut Dice) -> Choice {
        policy_among(thinker, *styles)
    }

    fn leanings(&self, choices: &[Choice]) -> Vec<f32> {
        Policy::new(&SHIPPED).scores(self, choices, &mut ()).to_vec()
    }

    fn worlds(view: &View, content: &Content, dice: Dice) -> impl FnMut(&mut Dice) -> Colt {
        guess::worlds(view, content, &Styles::default(), dice)
    }

    fn worlds_among(view: &View, content: &Content, styles: &Styles, dice: Dice) -> impl FnMut(&mut Dice) -> Colt {
        guess::worlds(view, content, styles, dice)
    }

    fn reason(
        choices: [Choice; 2],
        worlds: &mut impl FnMut(&mut Dice) -> Colt,
        styles: &Styles,
        dice: &mut Dice,
    ) -> Option<Reason> {
        reasons::reason(choices, worlds, styles, dice)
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

fn policy_among(thinker: Option<Seat>, mut styles: Styles) -> impl FnMut(&Colt, &[Choice], &mut Dice) -> Choice {
    thinker.into_iter().for_each(|own| styles[own.index()] = OWN_STYLE);
    let mut policy = Policy::new(&SHIPPED);
    move |world, choices, dice| {
        let mut shares = policy.scores(world, choices, &mut ());
        styles[world.asked().unwrap_or_default().index()].shares(choices, &mut shares);
        choices[draw(&shares, dice)]
    }
}
