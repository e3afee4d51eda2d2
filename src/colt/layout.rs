//! Where things stand, in the art's units. The rail is y=0, and the locomotive's rear is x=0.

use bevy::math::{Rect, Vec2};
use colt_rules::{Board, Car, Loot, MAX_WAGONS, Space, Token};

use super::who::Who;

pub const CAR: f32 = 240.0;
pub const LOCOMOTIVE: f32 = 400.0;
pub const FLOOR: f32 = 40.0;
pub const ROOF: f32 = 176.0;
pub const FIGURE: f32 = 112.0;
pub const SHOULDERS: f32 = 50.0;
/// From a figure's feet.
pub const CHEST: Vec2 = Vec2::new(0.0, 56.0);
pub const HEAD: Vec2 = Vec2::new(0.0, 100.0);
pub const CHIMNEY: Vec2 = Vec2::new(338.0, 218.0);
pub const TOKEN: f32 = 33.0;
/// How much higher the feet are of those who stand further from the audience.
pub const UPSTAGE: f32 = 7.0;
/// With more than this in a space, each kind lies in a heap that bears its number.
const MOST_TOKENS: usize = 7;
/// More bandits than this in a space stand in two ranks.
const MOST_ABREAST: usize = 3;

/// Back to front.
pub mod depth {
    pub const SKY: f32 = 0.0;
    pub const FAR: f32 = 10.0;
    pub const TRACK: f32 = 20.0;
    pub const TRAIN: f32 = 30.0;
    pub const FIGURES: f32 = 40.0;
    pub const LOOT: f32 = 65.0;
    pub const PROPS: f32 = 70.0;
    pub const FOREGROUND: f32 = 80.0;
    pub const PLATFORM: f32 = 85.0;
    pub const VIGNETTE: f32 = 99.0;
}

pub fn left(car: Car) -> f32 {
    -CAR * car.index() as f32
}

/// The nearest car that the longest train has.
pub fn car_at(x: f32) -> Car {
    Car::new(((-x / CAR).ceil() as u8).min(MAX_WAGONS))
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
    Vec2::new(left(space.car) + 30.0, level(space))
}

/// The left and right ends of the whole train.
pub fn extent(board: &Board) -> (f32, f32) {
    (left(board.caboose()), LOCOMOTIVE)
}

/// From the rail to a hat on the roof.
pub fn whole_train(board: &Board) -> Rect {
    let (rear, front) = extent(board);
    Rect::new(rear - 8.0, -14.0, front + 8.0, ROOF + FIGURE + 14.0)
}

/// What a figure takes up, standing here.
pub fn body(feet: Vec2) -> Rect {
    Rect::from_corners(feet - Vec2::X * SHOULDERS / 2.0, feet + Vec2::new(SHOULDERS / 2.0, FIGURE))
}

/// Where a figure's feet rest, and which way it faces: 1 is forward.
pub fn rest(board: &Board, who: Who) -> (Vec2, f32) {
    let space = who.space(board);
    let (room, company) = (room(space), board.bandits_in(space));
    let middle = Vec2::new(room.center().x, level(space));
    let Who::Bandit(bandit) = who else { return (middle, if space.car == board.caboose() { 1.0 } else { -1.0 }) };
    let place = company.iter().position(|other| other == bandit).unwrap_or(0);
    // For the moment that they share his car, they keep their distance.
    if space == board.marshal().inside() {
        return (Vec2::new(room.min.x + 24.0 + place as f32 * 14.0, middle.y), 1.0);
    }
    let gaps = company.len() as f32 - 1.0;
    let offset = (place as f32 - gaps / 2.0) * ((room.width() - 44.0) / gaps.max(1.0)).min(70.0);
    let facing = if offset > 1.0 || offset.abs() <= 1.0 && space.car == Car::LOCOMOTIVE { -1.0 } else { 1.0 };
    let upstage = company.len() > MOST_ABREAST && place % 2 == 1;
    (middle + Vec2::new(offset, if upstage { UPSTAGE } else { 0.0 }), facing)
}

/// Too many to count by eye.
pub fn is_heap(loot: Loot) -> bool {
    loot.tokens().count() > MOST_TOKENS
}

/// Where the `nth` token of a kind lies: along the front edge of its floor or roof.
pub fn token_place(loot: Loot, space: Space, token: Token, nth: u8) -> Vec2 {
    let front = Vec2::new(room(space).center().x, level(space) + 6.0);
    let along =
        |place: usize, count: usize, pitch: f32| Vec2::X * (place as f32 - (count.max(1) - 1) as f32 / 2.0) * pitch;
    if is_heap(loot) {
        const HEAP: [(f32, f32); 6] = [(0.0, 0.0), (-13.0, 1.0), (13.0, 1.0), (-7.0, 11.0), (7.0, 11.0), (0.0, 20.0)];
        let kind = loot.kinds().position(|kind| kind == token).unwrap_or(0);
        return front + along(kind, loot.kinds().count(), 66.0) + Vec2::from(HEAP[usize::from(nth) % HEAP.len()]);
    }
    let (place, count) =
        (loot.tokens().take_while(|&kind| kind < token).count() + usize::from(nth), loot.tokens().count());
    // One or two lie to the side, clear of the boots of whoever stands in the middle.
    let aside =
        if count <= 2 { Vec2::X * (room(space).width() / 2.0 - 62.0 + 10.0 * count as f32) } else { Vec2::ZERO };
    front + aside + along(place, count, ((room(space).width() - TOKEN) / (count.max(2) - 1) as f32).min(TOKEN))
}

/// The token of a kind that is taken first, or was dropped last.
pub fn top_token(board: &Board, space: Space, token: Token) -> Vec2 {
    token_place(board.floor(space), space, token, board.floor(space).count(token).saturating_sub(1))
}
