//! How the bots judge Colt Express.

mod forecast;
mod thumb;

use colt_rules::{Choice, Colt};
use tabletop::{Dice, Game, Seat};

use crate::{Budget, Chances, Judged, Mind};

impl Judged for Colt {
    const BUDGET: Budget = Budget { gunslinger: 60, legend: 400, advice: 200, chances: 100 };

    #[inline(never)]
    fn mind() -> Mind<Colt> {
        Mind::new()
    }

    fn rule_of_thumb(&self, choices: &[Choice], dice: &mut Dice) -> Choice {
        thumb::choose(self, choices, thumb::OUTLAW, dice)
    }

    fn careless(&self, choices: &[Choice], dice: &mut Dice) -> Choice {
        thumb::choose(self, choices, thumb::GREENHORN, dice)
    }

    fn far_enough(&self, start: &Colt) -> bool {
        self.round() > start.round().max(1)
    }

    fn estimate(&self) -> Chances {
        let spread = 250.0 * (self.rounds().len() + 2 - self.round()) as f32;
        let mut chances = Chances::default();
        for seat in Seat::all(self.seats()) {
            chances[seat.index()] = (thumb::standing(self.table(), &self.table().board, seat) as f32 / spread).exp();
        }
        let sum: f32 = chances.iter().sum();
        chances.map(|chance| chance / sum)
    }

    fn lead(&self, seat: Seat) -> f32 {
        let rivals = Seat::all(self.seats()).filter(|&rival| rival != seat);
        (self.score(seat) as f32 - rivals.map(|rival| self.score(rival)).max().unwrap_or(0) as f32) / 1000.0
    }
}
