use serde::{Deserialize, Serialize};

pub const MAX_WAGONS: u8 = 6;

/// A wagon or the locomotive, counted from the front.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Car(pub(crate) u8);

impl Car {
    pub const LOCOMOTIVE: Car = Car(0);

    /// # Panics
    /// If no train is that long.
    #[inline]
    pub const fn new(index: u8) -> Car {
        assert!(index <= MAX_WAGONS);
        Car(index)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub const fn inside(self) -> Space {
        Space { car: self, roof: false }
    }

    #[inline]
    pub const fn roof(self) -> Space {
        Space { car: self, roof: true }
    }
}

impl TryFrom<u8> for Car {
    type Error = String;

    fn try_from(index: u8) -> Result<Car, String> {
        if index <= MAX_WAGONS { Ok(Car(index)) } else { Err(format!("there is no car {index}")) }
    }
}

impl From<Car> for u8 {
    fn from(car: Car) -> u8 {
        car.0
    }
}

/// The inside or the roof of a car.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Space {
    pub car: Car,
    pub roof: bool,
}

impl Space {
    pub(crate) const COUNT: usize = 2 * (MAX_WAGONS as usize + 1);

    #[inline]
    pub const fn index(self) -> usize {
        self.car.index() * 2 + self.roof as usize
    }

    #[inline]
    #[must_use]
    pub const fn other_level(self) -> Space {
        Space { roof: !self.roof, ..self }
    }

    /// The same level of another car.
    #[inline]
    #[must_use]
    pub const fn along(self, car: Car) -> Space {
        Space { car, ..self }
    }
}
