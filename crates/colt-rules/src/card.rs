use std::hint::select_unpredictable;

use rand::Rng;
use serde::{Deserialize, Serialize};
use tabletop::Dice;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Action {
    Move,
    Climb,
    Fire,
    Rob,
    Punch,
    Marshal,
}

impl Action {
    pub const ALL: [Action; 6] =
        [Action::Move, Action::Climb, Action::Fire, Action::Rob, Action::Punch, Action::Marshal];

    pub const fn name(self) -> &'static str {
        ["move", "climb", "fire", "rob", "punch", "marshal"][self as usize]
    }
}

/// An action card. Only a gang has the partner's five.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Card {
    #[default]
    Move,
    Climb,
    Fire,
    Rob,
    Punch,
    Marshal,
    PartnerMove,
    PartnerClimb,
    PartnerFire,
    PartnerRob,
    PartnerPunch,
}

impl Card {
    pub const ALL: [Card; 11] = {
        use Card::*;
        [Move, Climb, Fire, Rob, Punch, Marshal, PartnerMove, PartnerClimb, PartnerFire, PartnerRob, PartnerPunch]
    };

    /// A gang has one Marshal card, whichever bandit asks for it.
    pub const fn of(action: Action, partners: bool) -> Card {
        Card::ALL[action as usize + if partners && !matches!(action, Action::Marshal) { 6 } else { 0 }]
    }

    #[inline]
    pub const fn action(self) -> Action {
        use Action::*;
        // A static, or the table would be built afresh at every call.
        static ACTIONS: [Action; 11] = [Move, Climb, Fire, Rob, Punch, Marshal, Move, Climb, Fire, Rob, Punch];
        ACTIONS[self as usize]
    }

    #[inline]
    pub const fn is_partners(self) -> bool {
        self as usize > 5
    }
}

/// A hand, deck or discard pile. It has no order: a draw picks at random, so there is no order to leak.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Listed", into = "Listed")]
pub struct Cards {
    /// A bit for each card held at least once, and one for each held twice.
    once: u16,
    twice: u16,
    bullets: u8,
}

impl Cards {
    pub(crate) const SOLO_DECK: Cards = Cards { once: 0b11_1111, twice: 0b1111, bullets: 0 };
    pub(crate) const GANG_DECK: Cards = Cards { once: 0b111_1111_1111, twice: 0, bullets: 0 };

    pub const fn of_bullets(bullets: u8) -> Cards {
        Cards { once: 0, twice: 0, bullets }
    }

    #[inline]
    pub const fn of(card: Card) -> Cards {
        Cards { once: 1 << card as usize, twice: 0, bullets: 0 }
    }

    #[inline]
    pub const fn count(self, card: Card) -> u8 {
        ((self.once >> card as usize & 1) + (self.twice >> card as usize & 1)) as u8
    }

    #[inline]
    pub const fn contains(self, card: Card) -> bool {
        self.once >> card as usize & 1 == 1
    }

    #[inline]
    pub const fn bullets(self) -> u8 {
        self.bullets
    }

    #[inline]
    #[must_use]
    pub const fn actions(self) -> Cards {
        Cards { bullets: 0, ..self }
    }

    /// A bit for each of the first six kinds of card, unless there is a partner's card too.
    #[inline]
    pub(crate) const fn lone_kinds(self) -> Option<usize> {
        if self.once <= Cards::SOLO_DECK.once { Some(self.once as usize) } else { None }
    }

    #[inline]
    pub const fn len(self) -> u8 {
        // `count_ones` is a long sum on processors that may lack the instruction.
        static ONES: [u8; 256] = {
            let (mut ones, mut byte) = ([0; 256], 0);
            while byte < 256 {
                ones[byte] = byte.count_ones() as u8;
                byte += 1;
            }
            ones
        };
        let [a, b, c, d] = self.bits().to_le_bytes();
        (ONES[a as usize] + ONES[b as usize] + ONES[c as usize] + ONES[d as usize]).saturating_add(self.bullets)
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.once == 0 && self.bullets == 0
    }

    /// Each action card held, once however many copies there are.
    #[inline]
    pub fn kinds(self) -> impl Iterator<Item = Card> + Clone {
        let mut left = self.once;
        std::iter::from_fn(move || {
            let next = Card::ALL.get(left.trailing_zeros() as usize).copied();
            left &= left.wrapping_sub(1);
            next
        })
    }

    /// Both together. No deck has a third copy of a card, so none is counted.
    #[inline]
    #[must_use]
    pub const fn plus(self, other: Cards) -> Cards {
        Cards {
            once: self.once | other.once,
            twice: self.twice | other.twice | (self.once & other.once),
            bullets: self.bullets.saturating_add(other.bullets),
        }
    }

    /// What is left without `other`, if all of it is here.
    #[inline]
    pub const fn minus(mut self, other: Cards) -> Option<Cards> {
        if other.bits() & !self.bits() != 0 || other.bullets > self.bullets {
            return None;
        }
        self.remove(other);
        Some(self)
    }

    /// Takes out `other`, all of which must be here.
    #[inline]
    pub(crate) const fn remove(&mut self, other: Cards) {
        self.once = (self.once & !other.once) | (self.twice & !other.twice);
        self.twice &= !other.once;
        self.bullets -= other.bullets;
    }

    /// Takes `count` cards at random, or all there are.
    #[inline(always)]
    pub fn draw(&mut self, count: u8, dice: &mut Dice) -> Cards {
        let whole = self.actions() == Cards::SOLO_DECK;
        let len = if whole { self.bullets.saturating_add(10) } else { self.len() };
        let (mut wanted, mut left) = (u64::from(count), u64::from(len));
        if wanted >= left {
            return std::mem::take(self);
        }
        let mut luck = dice.next_u64();
        // Each action card in turn is taken with the chance wanted / left, and bullets make up the rest. `luck` is a
        // fraction: times `left`, its whole part is a roll below `left`, and what remains serves for the next card.
        let mut takes = |is_card: bool| {
            let roll = u128::from(luck) * u128::from(left);
            let takes = is_card & (((roll >> 64) as u64) < wanted);
            (wanted, left, luck) = (wanted - u64::from(takes), left.wrapping_sub(1), roll as u64);
            takes
        };
        let (first, second) = if whole {
            // Most rounds are dealt from whole decks, whose ten cards need no looking for.
            let mut taken = 0;
            for card in 0..10 {
                taken |= u16::from(takes(true)) << card;
            }
            (taken & Cards::SOLO_DECK.once, taken >> 6)
        } else {
            let (mut waiting, mut taken) = (self.bits(), 0);
            // In sixes, as a loop of the exact length would mostly be mispredicted.
            loop {
                for _ in 0..6 {
                    let rest = waiting & waiting.wrapping_sub(1);
                    taken |= select_unpredictable(takes(waiting != 0), waiting ^ rest, 0);
                    waiting = rest;
                }
                if waiting == 0 {
                    break;
                }
            }
            (taken as u16, (taken >> 16) as u16)
        };
        let drawn = Cards { once: first | second, twice: first & second, bullets: wanted as u8 };
        self.remove(drawn);
        drawn
    }

    #[inline]
    const fn bits(self) -> u32 {
        self.once as u32 | (self.twice as u32) << 16
    }
}

impl FromIterator<Card> for Cards {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Cards {
        cards.into_iter().map(Cards::of).fold(Cards::default(), Cards::plus)
    }
}

/// In files: the action cards, and the number of bullets.
#[derive(Serialize, Deserialize)]
struct Listed(Vec<Card>, u8);

impl From<Cards> for Listed {
    fn from(cards: Cards) -> Listed {
        Listed(cards.kinds().flat_map(|card| vec![card; cards.count(card).into()]).collect(), cards.bullets)
    }
}

impl TryFrom<Listed> for Cards {
    type Error = &'static str;

    fn try_from(Listed(actions, bullets): Listed) -> Result<Cards, Self::Error> {
        let cards: Cards = actions.iter().copied().collect();
        if usize::from(cards.len()) == actions.len() {
            Ok(Cards { bullets, ..cards })
        } else {
            Err("no deck has three copies of a card")
        }
    }
}
