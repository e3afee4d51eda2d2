//! The ways that a card can act, as bits, so that counting them or checking one takes no loop.

use crate::{Action, Aim, Bandit, Car, Choice, Loot, Token, choice::copy_list};

/// A bit for each car, kind of token or target. A punch has a byte for each target: a pair of bits for each thing
/// that it can knock loose, nothing first, and in each pair a bit for the car ahead and one for the car behind.
#[derive(Clone, Copy, Debug)]
pub(crate) struct AimSet {
    pub action: Action,
    /// The acting bandit's.
    pub car: Car,
    pub bits: u64,
}

impl AimSet {
    /// The bits of all the punches at one target. `cars` are those next to `car`.
    #[inline(always)]
    pub fn punches(target: Bandit, loot: Loot, car: Car, cars: u8) -> u64 {
        let ways = u64::from(u16::from(cars) << 1 >> car.0 & 1 | u16::from(cars) >> car.0 & 2);
        let drops = Token::ALL.map(|token| u64::from(loot.count(token) > 0) << (2 * token as u8 + 2));
        ((u64::from(loot.is_empty()) | drops[0] | drops[1] | drops[2]) * ways) << (8 * target.index())
    }

    /// Replaces `out` with these aims. All but a punch's lists are made in advance.
    #[inline(always)]
    pub fn list(self, out: &mut Vec<Choice>) {
        static LISTS: [[([Choice; 7], u8); 128]; 6] = {
            let (mut lists, mut index) = ([[([Choice::Pass; 7], 0); 128]; 6], 0);
            while index < 6 * 128 * 7 {
                let (action, bits, bit) = (Action::ALL[index / 7 / 128], index / 7 % 128, index % 7);
                let (aims, count) = &mut lists[action as usize][bits];
                if bits >> bit & 1 == 1 && !matches!(action, Action::Punch) {
                    aims[*count as usize] = Choice::Aim(aim_at(action, Car::LOCOMOTIVE, bit));
                    *count += 1;
                }
                index += 1;
            }
            lists
        };
        out.clear();
        if self.action == Action::Punch {
            return self.for_each(|aim| out.push(Choice::Aim(aim)));
        }
        copy_list(&LISTS[self.action as usize][self.bits as usize % 128], out);
    }

    #[inline(always)]
    pub fn has_several(self) -> bool {
        self.bits & self.bits.wrapping_sub(1) != 0
    }

    #[inline(always)]
    pub fn contains(self, aim: Aim) -> bool {
        let (action, bit) = match aim {
            Aim::Move(car) => (Action::Move, car.index()),
            Aim::Climb => (Action::Climb, 0),
            Aim::Marshal(car) => (Action::Marshal, car.index()),
            Aim::Rob(token) => (Action::Rob, token as usize),
            Aim::Fire(target) => (Action::Fire, target.index()),
            Aim::Punch { to, .. } if to.0.abs_diff(self.car.0) != 1 => return false,
            Aim::Punch { target, drop, to } => {
                let drop = drop.map_or(0, |token| token as usize + 1);
                (Action::Punch, 8 * target.index() + 2 * drop + usize::from(to > self.car))
            }
        };
        (action == self.action) & (self.bits >> bit & 1 == 1)
    }
}

impl Iterator for AimSet {
    type Item = Aim;

    #[inline(always)]
    fn next(&mut self) -> Option<Aim> {
        let bit = (self.bits != 0).then(|| self.bits.trailing_zeros() as usize)?;
        self.bits &= self.bits - 1;
        Some(aim_at(self.action, self.car, bit))
    }
}

#[inline(always)]
const fn aim_at(action: Action, car: Car, bit: usize) -> Aim {
    const DROPS: [Option<Token>; 4] = [None, Some(Token::Purse), Some(Token::Jewel), Some(Token::Strongbox)];
    match action {
        Action::Move => Aim::Move(Car(bit as u8)),
        Action::Climb => Aim::Climb,
        Action::Marshal => Aim::Marshal(Car(bit as u8)),
        Action::Rob => Aim::Rob(Token::ALL[if bit < 3 { bit } else { 2 }]),
        Action::Fire => Aim::Fire(Bandit::ALL[if bit < 6 { bit } else { 5 }]),
        Action::Punch => Aim::Punch {
            target: Bandit::ALL[bit / 8],
            drop: DROPS[bit / 2 % 4],
            to: Car(car.0 + 2 * (bit % 2) as u8 - 1),
        },
    }
}
