//! The secret side of loot: what each purse on the train is worth.

use rand::RngExt;
use serde::{Deserialize, Serialize};
use tabletop::Dice;

use crate::{Deed, Holder, Money, Token};

/// Holders are kept as numbers in a row of their own, so that finding someone's purses takes no branches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<(Holder, Money)>", into = "Vec<(Holder, Money)>")]
pub struct Purses {
    /// 0 where there is no purse.
    holders: [u8; Purses::CAPACITY.next_power_of_two()],
    values: [Money; Purses::CAPACITY],
    len: u8,
}

impl TryFrom<Vec<(Holder, Money)>> for Purses {
    type Error = &'static str;

    fn try_from(listed: Vec<(Holder, Money)>) -> Result<Purses, Self::Error> {
        if listed.len() > Purses::CAPACITY {
            return Err("there are more purses than any box holds");
        }
        let mut purses = Purses::default();
        listed.into_iter().for_each(|(holder, value)| purses.add(holder, value));
        Ok(purses)
    }
}

impl From<Purses> for Vec<(Holder, Money)> {
    fn from(purses: Purses) -> Self {
        purses.iter().collect()
    }
}

impl Purses {
    /// The box's purses, and ransoms on top.
    pub const CAPACITY: usize = 30;

    /// # Panics
    /// Beyond [`Purses::CAPACITY`].
    #[inline]
    pub fn add(&mut self, holder: Holder, value: Money) {
        let index = usize::from(self.len);
        (self.holders[index], self.values[index], self.len) = (holder.number(), value, self.len + 1);
    }

    #[inline]
    pub fn of(&self, holder: Holder) -> impl Iterator<Item = Money> + Clone {
        self.holders.iter().zip(self.values).filter(move |&(&at, _)| at == holder.number()).map(|(_, value)| value)
    }

    /// The sum of [`Purses::of`].
    #[inline]
    pub(crate) fn worth(&self, holder: Holder) -> u32 {
        let number = holder.number();
        self.holders.iter().zip(&self.values).map(|(&at, &value)| u32::from(at == number) * u32::from(value)).sum()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Holder, Money)> + Clone {
        self.holders.into_iter().map(Holder::numbered).zip(self.values).take(self.len.into())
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
        let (number, mut held) = (from.number(), 0u32);
        for (index, &at) in self.holders.iter().enumerate() {
            held |= u32::from(at == number) << index;
        }
        let (all, count) = (held, held.count_ones() as usize);
        let indexes = std::iter::from_fn(|| {
            let next = (held != 0).then(|| held.trailing_zeros() as usize);
            held &= held.wrapping_sub(1);
            next
        });
        let index = match to {
            Holder::Away => indexes.min_by_key(|&index| self.values[index]),
            _ => Some(nth_bit(all, dice.random_range(..count))),
        };
        let index = index.expect("the board counts a purse there");
        self.holders[index] = to.number();
        self.values[index]
    }
}

/// Where the set bit with `n` others below it is. Few hold more than four purses, and those take no branch.
#[inline(always)]
fn nth_bit(mut bits: u32, n: usize) -> usize {
    for passed in 0..3 {
        bits &= bits - u32::from(passed < n);
    }
    (3..n).for_each(|_| bits &= bits - 1);
    bits.trailing_zeros() as usize
}
