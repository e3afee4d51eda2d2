//! The secret side of loot: what each purse on the train is worth.

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use tabletop::Dice;

use crate::{Deed, Holder, Money, Token};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Purses(tinyvec::ArrayVec<[(Holder, Money); Purses::CAPACITY]>);

impl Purses {
    /// The box's purses, and ransoms on top.
    pub const CAPACITY: usize = 30;

    /// # Panics
    /// Beyond [`Purses::CAPACITY`].
    pub fn add(&mut self, holder: Holder, value: Money) {
        self.0.push((holder, value));
    }

    #[inline]
    pub fn of(&self, holder: Holder) -> impl Iterator<Item = Money> + Clone {
        self.iter().filter(move |&(at, _)| at.number() == holder.number()).map(|(_, value)| value)
    }

    /// The sum of [`Purses::of`], without a branch for each purse.
    #[inline]
    pub(crate) fn worth(&self, holder: Holder) -> u32 {
        self.iter().map(|(at, value)| u32::from(at.number() == holder.number()) * u32::from(value)).sum()
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (Holder, Money)> + Clone {
        self.0.iter().copied()
    }

    /// If a board's deed moves a purse, decides which one and adds its value to the deed.
    #[inline(always)]
    pub fn settle(&mut self, deed: Deed, ransom: Money, dice: &mut Dice) -> Deed {
        match deed {
            Deed::Loot { token: Token::Purse, from, to, .. } => {
                Deed::Loot { token: Token::Purse, from, to, value: Some(self.shift(from, to, ransom, dice)) }
            }
            _ => deed,
        }
    }

    /// A purse from off the train is a ransom, one that leaves it is the cheapest, and any other is taken blind.
    fn shift(&mut self, from: Holder, to: Holder, ransom: Money, dice: &mut Dice) -> Money {
        if from == Holder::Away {
            self.add(to, ransom);
            return ransom;
        }
        // Listed without a branch, as nothing can predict which purses lie together.
        let (mut held, mut count) = ([0; Purses::CAPACITY], 0);
        for (index, &(at, _)) in (0u8..).zip(&self.0) {
            held[count] = index;
            count += usize::from(at.number() == from.number());
        }
        let index = if to == Holder::Away {
            held[..count].iter().min_by_key(|&&index| self.0[usize::from(index)].1)
        } else {
            held[..count].choose(dice)
        };
        let purse = &mut self.0[usize::from(*index.expect("the board counts a purse there"))];
        purse.0 = to;
        purse.1
    }
}
