//! Where the cards of a hand lie.

use bevy_egui::egui::{Rect, Vec2, pos2, vec2};
use colt_rules::{Card, Cards};

use crate::ui::{Layout, REST, size::*};

pub const CARD: Vec2 = vec2(98.0, 124.0);
/// How much of a card shows when there is room: one of a new kind, a second copy, and a bullet.
const OPEN: f32 = 92.0;
const COPY: f32 = 17.0;
const BULLETS: f32 = 40.0;
/// Radians for each point from the middle, and the most that a card leans.
const CURVE: f32 = 1.0 / 2100.0;
const MOST_LEAN: f32 = 0.11;
/// How far below the middle ones the outermost cards lie.
const DROOP: f32 = 8.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Held {
    Bullets(u8),
    /// The lower of two alike.
    Copy(Card),
    Card(Card),
}

#[derive(Clone, Copy)]
pub struct Place {
    pub held: Held,
    pub rect: Rect,
    pub lean: f32,
    /// How much of it, from the left, the next card leaves uncovered.
    pub showing: f32,
    /// What to point at for it and its copy. No two of these overlap.
    pub strip: Rect,
}

/// From the bottom of the fan to its top. Cards to be sorted through lie `flat`, as on a table. The others make
/// way for one that is `drawn_out`.
pub fn spread(room: Rect, cards: Cards, flat: bool, drawn_out: Option<Card>) -> Vec<Place> {
    let copies = |card| (1..cards.count(card)).map(move |_| Held::Copy(card)).chain([Held::Card(card)]);
    let bullets = (cards.bullets() > 0).then_some(Held::Bullets(cards.bullets()));
    let held: Vec<Held> = bullets.into_iter().chain(cards.kinds().flat_map(copies)).collect();
    let Some((_, covered)) = held.split_last() else { return Vec::new() };
    let fixed = |held: &Held| match held {
        Held::Bullets(_) => Some(BULLETS),
        Held::Copy(_) => Some(COPY),
        Held::Card(card) => (drawn_out == Some(*card)).then_some(CARD.x + GAP),
    };
    let spare = room.width() - 2.0 * GAP - CARD.x - covered.iter().filter_map(fixed).sum::<f32>();
    let sharers = covered.iter().filter(|held| fixed(held).is_none()).count().max(1);
    let open = (spare / sharers as f32).min(if flat { CARD.x + GAP } else { OPEN });
    let width = CARD.x + covered.iter().map(|held| fixed(held).unwrap_or(open)).sum::<f32>();

    let mut left = room.center().x - width / 2.0;
    let place = |(index, &held): (usize, &Held)| {
        let pitch = if index == covered.len() { CARD.x } else { fixed(&held).unwrap_or(open) };
        let lean =
            if flat { 0.0 } else { ((left + CARD.x / 2.0 - room.center().x) * CURVE).clamp(-MOST_LEAN, MOST_LEAN) };
        let top = room.center().y - CARD.y / 2.0 + DROOP * (lean / MOST_LEAN).powi(2);
        let copies = if let Held::Card(card) = held { f32::from(cards.count(card) - 1) } else { 0.0 };
        let strip = room.with_min_x(left - COPY * copies).with_max_x(left + pitch - 1.0).middle(REST, CARD.y);
        let rect = Rect::from_min_size(pos2(left, top).round(), CARD);
        left += pitch;
        Place { held, rect, lean, showing: pitch.min(CARD.x), strip }
    };
    held.iter().enumerate().map(place).collect()
}
