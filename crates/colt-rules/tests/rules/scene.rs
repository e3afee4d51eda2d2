//! Setting small scenes.

use colt_rules::*;

pub const NOTHING: Loot = Loot::new(0, 0, 0);
pub const PURSE: Loot = Loot::new(1, 0, 0);
pub const JEWEL: Loot = Loot::new(0, 1, 0);

pub fn inside(car: u8) -> Space {
    Car::new(car).inside()
}

pub fn roof(car: u8) -> Space {
    Car::new(car).roof()
}

/// A board being described: four wagons, the Marshal in the locomotive, powers on, and no loot.
#[derive(Clone)]
pub struct Scene {
    pub caboose: u8,
    pub marshal: u8,
    pub neutral_bullets: u8,
    pub powers: bool,
    pub riders: Vec<(Bandit, Rider)>,
    pub floor: Vec<(Space, Loot)>,
}

pub fn scene(bandits: &[(Bandit, Space)]) -> Scene {
    let riders = bandits.iter().map(|&(bandit, space)| (bandit, Rider { space, ammo: AMMO, wounds: 0, loot: NOTHING }));
    Scene { caboose: 4, marshal: 0, neutral_bullets: 13, powers: true, riders: riders.collect(), floor: Vec::new() }
}

impl Scene {
    pub fn lying(mut self, space: Space, loot: Loot) -> Scene {
        self.floor.push((space, loot));
        self
    }

    pub fn holding(mut self, bandit: Bandit, loot: Loot) -> Scene {
        self.rider(bandit).loot = loot;
        self
    }

    pub fn rider(&mut self, bandit: Bandit) -> &mut Rider {
        &mut self.riders.iter_mut().find(|rider| rider.0 == bandit).unwrap().1
    }

    pub fn try_board(self) -> Result<Board, String> {
        let (caboose, marshal) = (Car::new(self.caboose), Car::new(self.marshal));
        Board::new(caboose, marshal, self.neutral_bullets, self.powers, self.riders, self.floor)
    }

    pub fn board(self) -> Board {
        self.try_board().unwrap()
    }
}

/// Resolves a card by an aim that it must have.
pub fn act(board: &mut Board, by: Bandit, aim: Aim) -> Vec<Deed> {
    let action = Action::ALL.into_iter().find(|&action| board.aims(by, action).contains(&aim)).expect("a legal aim");
    let mut deeds = Vec::new();
    board.resolve(by, action, Some(aim), &mut |deed| deeds.push(deed));
    deeds
}

pub fn assert_misses(before: Board, by: Bandit, action: Action, why: Miss) {
    let (mut board, mut deeds) = (before, Vec::new());
    assert_eq!(board.aims(by, action)[..], []);
    board.resolve(by, action, None, &mut |deed| deeds.push(deed));
    assert_eq!((deeds, board), (vec![Deed::Missed { bandit: by, why }], before));
}

pub fn assert_targets(board: Board, by: Bandit, targets: &[Bandit]) {
    assert_eq!(board.aims(by, Action::Fire).to_vec(), set(targets).iter().map(Aim::Fire).collect::<Vec<_>>());
}

pub fn punch(target: Bandit, drop: Option<Token>, to: u8) -> Aim {
    Aim::Punch { target, drop, to: Car::new(to) }
}

pub fn set(bandits: &[Bandit]) -> Bandits {
    bandits.iter().copied().collect()
}

pub fn moved(bandit: Bandit, to: Space, way: Way) -> Deed {
    Deed::Moved { bandit, to, way }
}

pub fn handed(token: Token, from: Holder, to: Holder) -> Deed {
    Deed::Loot { token, from, to, value: None }
}

/// What follows when these bandits find themselves inside a car with the Marshal.
pub fn meeting(bandits: &[Bandit], car: u8) -> Vec<Deed> {
    let bandits = set(bandits);
    let flights = bandits.iter().map(|bandit| moved(bandit, roof(car), Way::Fled));
    [Deed::Caught { bandits }, Deed::Wounded { bandits, by: Shooter::Marshal }].into_iter().chain(flights).collect()
}
