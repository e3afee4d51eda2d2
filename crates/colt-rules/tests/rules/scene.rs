//! Setting small scenes.

use colt_rules::*;

pub const NOTHING: Loot = Loot::new(0, 0, 0);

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

    pub fn try_board(self) -> Result<Board, String> {
        let (caboose, marshal) = (Car::new(self.caboose), Car::new(self.marshal));
        Board::new(caboose, marshal, self.neutral_bullets, self.powers, self.riders, self.floor)
    }

    pub fn board(self) -> Board {
        self.try_board().unwrap()
    }
}
