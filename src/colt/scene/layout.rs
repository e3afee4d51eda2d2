//! Where things stand, in the art's units. The rail is y=0, and the locomotive's rear is x=0.

use bevy::math::{Rect, Vec2};
use colt_rules::{Board, Car, Loot, Space, Token};

use super::Who;

pub const CAR: f32 = 240.0;
pub const LOCOMOTIVE: f32 = 400.0;
pub const FLOOR: f32 = 40.0;
pub const ROOF: f32 = 176.0;
pub const FIGURE: f32 = 112.0;
/// From a figure's feet.
pub const CHEST: Vec2 = Vec2::new(0.0, 56.0);
pub const HEAD: Vec2 = Vec2::new(0.0, 100.0);
pub const CHIMNEY: Vec2 = Vec2::new(338.0, 218.0);
pub const TOKEN: f32 = 36.0;
/// With more than this in a space, each kind is shown once, with its number.
const MOST_TOKENS: usize = 7;

pub fn left(car: Car) -> f32 {
    -CAR * car.index() as f32
}

pub fn level(space: Space) -> f32 {
    if space.roof { ROOF } else { FLOOR }
}

/// The room that figures have in a space.
pub fn room(space: Space) -> Rect {
    let (from, to) = if space.car == Car::LOCOMOTIVE { (14.0, 194.0) } else { (16.0, 230.0) };
    Rect::new(left(space.car) + from, level(space), left(space.car) + to, level(space) + 120.0)
}

pub fn ladder(space: Space) -> Vec2 {
    Vec2::new(left(space.car) + 26.0, level(space))
}

/// The left and right ends of the whole train.
pub fn extent(board: &Board) -> (f32, f32) {
    (left(board.caboose()), LOCOMOTIVE)
}

pub fn space_of(board: &Board, who: Who) -> Space {
    match who {
        Who::Bandit(bandit) => board.rider(bandit).space,
        Who::Marshal => board.marshal().inside(),
    }
}

/// Where a figure's feet rest, and which way it faces: 1 is forward.
pub fn rest(board: &Board, who: Who) -> (Vec2, f32) {
    let space = space_of(board, who);
    let (room, company) = (room(space), board.bandits_in(space));
    let middle = Vec2::new(room.center().x, level(space));
    let Who::Bandit(bandit) = who else { return (middle, if space.car == board.caboose() { 1.0 } else { -1.0 }) };
    // For the moment that they share his car, they keep their distance.
    if space == board.marshal().inside() {
        let place = company.iter().position(|other| other == bandit).unwrap_or(0) as f32;
        return (Vec2::new(room.min.x + 24.0 + place * 14.0, middle.y), 1.0);
    }
    let (count, place) = (company.len() as f32, company.iter().position(|other| other == bandit).unwrap_or(0) as f32);
    let pitch = ((room.width() - 40.0) / (count - 1.0).max(1.0)).min(64.0);
    let offset = (place - (count - 1.0) / 2.0) * pitch;
    let facing = if offset > 1.0 || offset.abs() <= 1.0 && space.car == Car::LOCOMOTIVE { -1.0 } else { 1.0 };
    (middle + Vec2::X * offset, facing)
}

/// A heap too large to count by eye.
pub fn is_heap(loot: Loot) -> bool {
    loot.tokens().count() > MOST_TOKENS
}

/// The middle of where a space's loot lies: on the ground below, or along the eaves.
pub fn tray(space: Space) -> Vec2 {
    Vec2::new(room(space).center().x, if space.roof { ROOF - 6.0 } else { -42.0 })
}

/// Where the `nth` token of a kind lies.
pub fn token_place(loot: Loot, space: Space, token: Token, nth: u8) -> Vec2 {
    let (place, count, pitch) = if is_heap(loot) {
        (loot.kinds().position(|kind| kind == token).unwrap_or(0), loot.kinds().count(), 74.0)
    } else {
        (loot.tokens().take_while(|&kind| kind < token).count() + usize::from(nth), loot.tokens().count(), 29.0)
    };
    tray(space)
        + Vec2::X * ((place as f32 - (count.max(1) - 1) as f32 / 2.0) * pitch - if is_heap(loot) { 16.0 } else { 0.0 })
}
