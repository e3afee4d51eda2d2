//! Who is in each space, kept beside the riders so that the rules need never search for anybody.

use crate::{Bandit, Bandits, Space};

/// The insides and the roofs, each with a byte of [`Bandits`] for every car.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Occupants([u64; 2]);

const fn shift(space: Space) -> u32 {
    8 * space.car.0 as u32
}

impl Occupants {
    /// Puts a bandit into a space, or takes them out of it.
    #[inline(always)]
    pub fn toggle(&mut self, bandit: Bandit, space: Space) {
        self.0[usize::from(space.roof)] ^= 1 << bandit.index() << shift(space);
    }

    #[inline(always)]
    pub fn of(self, space: Space) -> Bandits {
        Bandits::from_bits((self.0[usize::from(space.roof)] >> shift(space)) as u8)
    }

    /// In the cars on either side, at the same level.
    #[inline(always)]
    pub fn next_to(self, space: Space) -> Bandits {
        let level = self.0[usize::from(space.roof)];
        Bandits::from_bits((level << 8 >> shift(space) | level >> 8 >> shift(space)) as u8)
    }

    /// In the nearest car each way that has anybody at this level.
    #[inline(always)]
    pub fn nearest_to(self, space: Space) -> Bandits {
        let level = self.0[usize::from(space.roof)];
        let (ahead, behind) = (level & !(u64::MAX << shift(space)), level >> 8 >> shift(space));
        Bandits::from_bits((ahead >> ((ahead | 1).ilog2() & 56) | behind >> (behind.trailing_zeros() & 56)) as u8)
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::Car;

    #[test]
    fn the_bits_agree_with_a_search_of_the_train() {
        let mut dice = tabletop::dice(0, 0);
        for _ in 0..2_000 {
            let mut any_space = || Space { car: Car(dice.random_range(0..7)), roof: dice.random() };
            let (places, from, mut occupants) = (Bandit::ALL.map(|_| any_space()), any_space(), Occupants::default());
            Bandit::ALL.into_iter().zip(places).for_each(|(bandit, space)| occupants.toggle(bandit, space));
            let in_car = |car: u8| -> Bandits {
                Bandit::ALL
                    .into_iter()
                    .filter(|bandit| places[bandit.index()] == Space { car: Car(car), ..from })
                    .collect()
            };
            let (ahead, behind) = ((0..from.car.0).rev().map(in_car), (from.car.0 + 1..7).map(in_car));
            let next = ahead.clone().take(1).chain(behind.clone().take(1));
            let taken = |car: &Bandits| !car.is_empty();
            let nearest = ahead.filter(taken).take(1).chain(behind.filter(taken).take(1));
            assert_eq!(occupants.of(from), in_car(from.car.0));
            assert_eq!(occupants.next_to(from), next.flat_map(Bandits::iter).collect());
            assert_eq!(occupants.nearest_to(from), nearest.flat_map(Bandits::iter).collect());
        }
    }
}
