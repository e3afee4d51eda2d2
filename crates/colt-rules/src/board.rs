//! The train as everyone sees it.

use serde::{Deserialize, Serialize};
use tabletop::Mismatch;

use crate::{Bandit, Bandits, Car, Deed, Holder, Loot, Space, Token, occupants::Occupants};

pub const AMMO: u8 = 6;
pub(crate) const STRONGBOXES: usize = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[repr(align(8))] // One machine word to copy.
pub struct Rider {
    pub space: Space,
    pub ammo: u8,
    /// Bullets received, from anyone.
    pub wounds: u8,
    pub loot: Loot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Board {
    caboose: Car,
    marshal: Car,
    neutral_bullets: u8,
    powers: bool,
    aboard: Bandits,
    riders: [Rider; 6],
    floor: [Loot; Space::COUNT],
    pub(crate) occupants: Occupants,
}

/// In files, less what can be worked out.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Board")]
struct Stored {
    caboose: Car,
    marshal: Car,
    neutral_bullets: u8,
    powers: bool,
    aboard: Bandits,
    riders: [Rider; 6],
    floor: [Loot; Space::COUNT],
}

impl From<Stored> for Board {
    fn from(Stored { caboose, marshal, neutral_bullets, powers, aboard, riders, floor }: Stored) -> Board {
        let mut occupants = Occupants::default();
        aboard.iter().for_each(|bandit| occupants.toggle(bandit, riders[bandit.index()].space));
        Board { caboose, marshal, neutral_bullets, powers, aboard, riders, floor, occupants }
    }
}

impl From<Board> for Stored {
    fn from(Board { caboose, marshal, neutral_bullets, powers, aboard, riders, floor, .. }: Board) -> Stored {
        Stored { caboose, marshal, neutral_bullets, powers, aboard, riders, floor }
    }
}

impl Board {
    /// A position, if it could stand on a table.
    pub fn new(
        caboose: Car,
        marshal: Car,
        neutral_bullets: u8,
        powers: bool,
        riders: impl IntoIterator<Item = (Bandit, Rider)>,
        floor: impl IntoIterator<Item = (Space, Loot)>,
    ) -> Result<Board, String> {
        let board = Board::laid_out(caboose, marshal, neutral_bullets, powers, riders, floor)?;
        board.check().map(|()| board)
    }

    /// [`Board::new`], for a deal, which needs no checking.
    #[inline]
    pub(crate) fn laid_out(
        caboose: Car,
        marshal: Car,
        neutral_bullets: u8,
        powers: bool,
        riders: impl IntoIterator<Item = (Bandit, Rider)>,
        floor: impl IntoIterator<Item = (Space, Loot)>,
    ) -> Result<Board, String> {
        let mut board = Board {
            caboose,
            marshal,
            neutral_bullets,
            powers,
            aboard: Bandits::default(),
            riders: Default::default(),
            floor: Default::default(),
            occupants: Occupants::default(),
        };
        for (bandit, rider) in riders {
            if board.aboard.contains(bandit) {
                return Err(format!("{} is on the train twice", bandit.name()));
            }
            board.aboard = board.aboard.with(bandit);
            board.riders[bandit.index()] = rider;
            board.occupants.toggle(bandit, rider.space);
        }
        for (space, loot) in floor {
            for token in Token::ALL {
                let count = board.floor[space.index()].count_mut(token);
                *count = count.saturating_add(loot.count(token));
            }
        }
        Ok(board)
    }

    pub(crate) fn check(&self) -> Result<(), String> {
        if self.caboose == Car::LOCOMOTIVE {
            return Err("a train has at least one wagon".to_owned());
        }
        if self.marshal > self.caboose {
            return Err("the Marshal is off the train".to_owned());
        }
        if self.floor[self.caboose.roof().index() + 1..].iter().any(|loot| !loot.is_empty()) {
            return Err("some loot is off the train".to_owned());
        }
        for bandit in self.aboard.iter() {
            let fault = match self.rider(bandit) {
                rider if rider.space.car > self.caboose => "is off the train",
                rider if rider.space == self.marshal.inside() => "is inside with the Marshal",
                rider if rider.ammo > AMMO => "has more than six bullets",
                _ => continue,
            };
            return Err(format!("{} {fault}", bandit.name()));
        }
        if self.total(Token::Strongbox) > STRONGBOXES {
            Err("there are only two strongboxes".to_owned())
        } else {
            Ok(())
        }
    }

    #[inline]
    pub fn caboose(&self) -> Car {
        self.caboose
    }

    #[inline]
    pub fn marshal(&self) -> Car {
        self.marshal
    }

    #[inline]
    pub fn neutral_bullets(&self) -> u8 {
        self.neutral_bullets
    }

    #[inline]
    pub fn powers(&self) -> bool {
        self.powers
    }

    #[inline]
    pub fn aboard(&self) -> Bandits {
        self.aboard
    }

    #[inline]
    pub fn rider(&self, bandit: Bandit) -> Rider {
        self.riders[bandit.index()]
    }

    #[inline]
    pub fn floor(&self, space: Space) -> Loot {
        self.floor[space.index()]
    }

    /// From the locomotive's inside to the caboose's roof.
    pub fn spaces(&self) -> impl Iterator<Item = Space> + Clone + use<> {
        (0..=self.caboose.0).map(Car).flat_map(|car| [car.inside(), car.roof()])
    }

    #[inline]
    pub fn bandits_in(&self, space: Space) -> Bandits {
        self.occupants.of(space)
    }

    #[inline]
    pub fn bandits_where(&self, test: impl Fn(Space) -> bool) -> Bandits {
        self.aboard.those(|bandit| test(self.rider(bandit).space))
    }

    /// How many of a token are on the train, held or not.
    pub fn total(&self, token: Token) -> usize {
        let held = self.aboard.iter().map(|bandit| self.rider(bandit).loot);
        held.chain(self.floor).map(|loot| usize::from(loot.count(token))).sum()
    }

    /// The car `steps` toward the caboose, or forward if negative.
    #[inline]
    pub(crate) fn car_beyond(&self, car: Car, steps: i8) -> Option<Car> {
        car.0.checked_add_signed(steps).map(Car).filter(|&car| car <= self.caboose)
    }

    /// The only way that a board changes, for the rules and for those who watch them.
    #[inline(always)]
    pub(crate) fn follow(&mut self, deed: Deed) -> Result<(), Mismatch> {
        let less = |count: &mut u8, by: usize| count.checked_sub(by as u8).map(|left| *count = left).ok_or(Mismatch);
        let one_more = |count: &mut u8| *count = count.saturating_add(1);
        match deed {
            Deed::Moved { to: Space { car, .. }, .. } | Deed::MarshalMoved { to: car } if car > self.caboose => {
                return Err(Mismatch);
            }
            Deed::Moved { bandit, .. } if !self.aboard.contains(bandit) => return Err(Mismatch),
            Deed::Moved { bandit, to, .. } => {
                self.occupants.toggle(bandit, std::mem::replace(&mut self.riders[bandit.index()].space, to));
                self.occupants.toggle(bandit, to);
            }
            Deed::MarshalMoved { to } => self.marshal = to,
            Deed::Shot { by, target } => {
                less(&mut self.riders[by.index()].ammo, 1)?;
                one_more(&mut self.riders[target.index()].wounds);
            }
            Deed::Loot { token, from, to, .. } => {
                self.loot_mut(from).map_or(Ok(()), |loot| less(loot.count_mut(token), 1))?;
                if let Some(loot) = self.loot_mut(to) {
                    one_more(loot.count_mut(token));
                }
            }
            Deed::Wounded { bandits, .. } => {
                less(&mut self.neutral_bullets, bandits.len())?;
                bandits.iter().for_each(|bandit| one_more(&mut self.riders[bandit.index()].wounds));
            }
            Deed::Spared { .. } => self.neutral_bullets = 0,
            Deed::Caught { .. } | Deed::Punched { .. } | Deed::Power(_) | Deed::Missed { .. } => {}
        }
        Ok(())
    }

    #[inline(always)]
    fn loot_mut(&mut self, holder: Holder) -> Option<&mut Loot> {
        match holder {
            Holder::Bandit(bandit) => Some(&mut self.riders[bandit.index()].loot),
            Holder::Floor(space) => Some(&mut self.floor[space.index()]),
            Holder::Away => None,
        }
    }

    /// Does a deed that the rules have decided on.
    #[inline(always)]
    pub(crate) fn enact(&mut self, deed: Deed, tell: &mut impl FnMut(Deed)) {
        self.follow(deed).expect("the rules do only what the board allows");
        tell(deed);
    }
}
