use std::hint::select_unpredictable;

use serde::{Deserialize, Serialize};

use crate::{Bandit, Car, Space};

/// Dollars.
pub type Money = u16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Token {
    Purse,
    Jewel,
    Strongbox,
}

impl Token {
    pub const ALL: [Token; 3] = [Token::Purse, Token::Jewel, Token::Strongbox];

    pub const fn name(self) -> &'static str {
        ["purse", "jewel", "strongbox"][self as usize]
    }
}

/// How many tokens of each kind. The purses' values are secret, and kept elsewhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Loot(u8, u8, u8);

impl Loot {
    pub const fn new(purses: u8, jewels: u8, strongboxes: u8) -> Loot {
        Loot(purses, jewels, strongboxes)
    }

    #[inline]
    pub const fn count(self, token: Token) -> u8 {
        [self.0, self.1, self.2][token as usize]
    }

    #[inline]
    pub fn count_mut(&mut self, token: Token) -> &mut u8 {
        let dear = select_unpredictable(token == Token::Jewel, &mut self.1, &mut self.2);
        select_unpredictable(token == Token::Purse, &mut self.0, dear)
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 | self.1 | self.2 == 0
    }

    /// A bit for each kind of token that is here.
    #[inline]
    pub(crate) fn kind_bits(self) -> u8 {
        u8::from(self.0 > 0) | u8::from(self.1 > 0) << 1 | u8::from(self.2 > 0) << 2
    }

    /// Each kind of token that is here.
    #[inline]
    pub fn kinds(self) -> impl Iterator<Item = Token> + Clone {
        let mut left = self.kind_bits();
        std::iter::from_fn(move || {
            let next = Token::ALL.get(left.trailing_zeros() as usize).copied();
            left &= left.wrapping_sub(1);
            next
        })
    }

    pub fn tokens(self) -> impl Iterator<Item = Token> + Clone {
        Token::ALL.into_iter().flat_map(move |token| std::iter::repeat_n(token, self.count(token).into()))
    }
}

/// Where a token is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Holder {
    Bandit(Bandit),
    Floor(Space),
    /// Off the train.
    #[default]
    Away,
}

impl Holder {
    /// Different for every holder, and never 0.
    #[inline]
    pub(crate) const fn number(self) -> u8 {
        match self {
            Holder::Away => 1,
            Holder::Bandit(bandit) => 2 + bandit.index() as u8,
            Holder::Floor(space) => 8 + space.index() as u8,
        }
    }

    pub(crate) const fn numbered(number: u8) -> Holder {
        match number {
            0 | 1 => Holder::Away,
            2..8 => Holder::Bandit(Bandit::ALL[number as usize - 2]),
            _ => Holder::Floor(Space { car: Car::new((number - 8) / 2), roof: number % 2 == 1 }),
        }
    }
}
