//! One player's cards.

use serde::{Deserialize, Serialize};
use tabletop::Dice;

use crate::{Bandit, Cards};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub hand: Cards,
    pub deck: Cards,
    /// Only expert decks have discards, or a known top.
    pub discards: Cards,
    pub bullets_on_top: u8,
    /// A gang's choice, until all have chosen.
    pub in_caboose: Option<Bandit>,
}

impl Player {
    /// Draws what there is, up to `count`.
    #[inline(always)]
    pub(crate) fn draw(&mut self, count: u8, dice: &mut Dice) -> Cards {
        if self.bullets_on_top == 0 {
            let drawn = self.deck.draw(count, dice);
            self.hand = self.hand.plus(drawn);
            return drawn;
        }
        std::hint::cold_path();
        let top = Cards::of_bullets(count.min(self.bullets_on_top));
        self.bullets_on_top -= top.bullets();
        self.deck.remove(top);
        let drawn = top.plus(self.deck.draw(count - top.bullets(), dice));
        self.hand = self.hand.plus(drawn);
        drawn
    }
}
