//! How the bots judge Last Stand at Malpaso.

mod habits;
mod heuristic;
mod lead;
mod odds;
mod reasons;
#[cfg(test)]
mod refit;
mod road;
#[cfg(test)]
mod tests;
mod worth;

use malpaso_rules::{Choice, Ending, Malpaso, Marker, Question, Side};
use tabletop::{Dice, Seat};

pub use lead::upper_hand;

use crate::{Budget, Chances, Judged, Mind, Reason, rivals::Styles};

/// How many rounds a rollout lasts. With one, more rollouts gained less.
const HORIZON: u16 = 2;
/// The lives by which one side is clearly ahead.
const CLEAR_LEAD: f32 = 8.0;

impl Judged for Malpaso {
    const BUDGET: Budget = Budget { gunslinger: 32, legend: 400, advice: 100, chances: 200 };

    #[inline(never)]
    fn mind() -> Mind<Malpaso> {
        Mind::new()
    }

    fn rule_of_thumb(&self, choices: &[Choice], dice: &mut Dice) -> Choice {
        heuristic::choose(self, choices, &habits::OUTLAW, dice)
    }

    fn careless(&self, choices: &[Choice], dice: &mut Dice) -> Choice {
        heuristic::choose(self, choices, &habits::GREENHORN, dice)
    }

    fn reason(
        choices: [Choice; 2],
        worlds: &mut impl FnMut(&mut Dice) -> Malpaso,
        _: &Styles,
        dice: &mut Dice,
    ) -> Option<Reason> {
        reasons::reason(choices, worlds, dice)
    }

    fn far_enough(&self, start: &Malpaso) -> bool {
        // In the mine the end is near enough to play out, and the Gatling gun makes estimates poor.
        let table = self.table();
        table.round >= start.table().round.saturating_add(HORIZON)
            && odds::can_judge(table)
            && start.table().marker.field != Marker::MINE
    }

    fn estimate(&self) -> Chances {
        let (guardians, mut chances) = (odds::guardians_chance(self), Chances::default());
        chances[Side::Guardians.seat().index()] = guardians;
        chances[Side::Mapache.seat().index()] = 1.0 - guardians;
        chances
    }

    /// Lives in hand against the attacks still to be borne.
    fn lead(&self, seat: Seat) -> f32 {
        let table = self.table();
        let (lives, attacks) = (road::lives(table), road::Road::ahead(table).attacks);
        let guardians = match table.ending {
            Some(Ending::Overrun) => -CLEAR_LEAD - attacks,
            Some(_) => CLEAR_LEAD + lives,
            None => lives - attacks.min(table.army.into()),
        };
        (if seat == Side::Guardians.seat() { guardians } else { -guardians }) / CLEAR_LEAD
    }

    fn calls_for_bluff(&self) -> bool {
        self.table().asked.is_some_and(|prompt| prompt.question == Question::Poker)
    }
}
