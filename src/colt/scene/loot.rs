//! Loot tokens. Each is an entity, whether it lies on the train, in a pocket, or is in the air between the two.

use bevy::prelude::*;
use colt_rules::{Holder, Loot, Space, Token};

use super::{
    journey::Journey,
    lens::Lens,
    light::Light,
    showing::{OnTrain, Showing},
};
use crate::{
    art::Picture,
    colt::layout::{self, TOKEN, depth},
};

/// The side of a token's picture.
const DRAWN: f32 = 40.0;
const OFFERED: f32 = 50.0;
const CLOSE_UP: f32 = 0.8;

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct LootToken {
    pub token: Token,
    pub holder: Holder,
    /// Its place among its holder's tokens of this kind.
    pub nth: u8,
}

/// It has come out to here, large, to be chosen.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Offered(pub Vec2);

impl LootToken {
    /// Among this loot, on this floor.
    pub fn area(&self, loot: Loot, space: Space) -> Rect {
        Rect::from_center_size(layout::token_place(loot, space, self.token, self.nth), Vec2::splat(TOKEN))
    }
}

impl Offered {
    pub fn area(&self) -> Rect {
        Rect::from_center_size(self.0, Vec2::splat(OFFERED))
    }
}

/// Hands each token that has left its holder to one who has gained one, and makes or removes any that come or go.
pub fn count(mut commands: Commands, showing: Res<Showing>, mut tokens: Query<(Entity, &mut LootToken)>) {
    let board = &showing.table.board;
    let held = board.aboard().iter().map(|bandit| (Holder::Bandit(bandit), board.rider(bandit).loot));
    let holders = held.chain(board.spaces().map(|space| (Holder::Floor(space), showing.floor(space))));
    let mut wanted: Vec<_> = holders
        .flat_map(|(holder, loot)| {
            loot.kinds().flat_map(move |token| (0..loot.count(token)).map(move |nth| LootToken { token, holder, nth }))
        })
        .collect();
    let mut in_the_air = Token::ALL.map(|kind| board.total(kind)).iter().sum::<usize>().saturating_sub(wanted.len());
    let mut spare = Vec::new();
    for (entity, token) in &mut tokens {
        match wanted.iter().position(|other| *other == *token) {
            Some(index) => _ = wanted.swap_remove(index),
            None => spare.push((entity, token)),
        }
    }
    for (entity, mut token) in spare {
        if let Some(gained) = wanted.iter().position(|other| other.token == token.token) {
            *token = wanted.swap_remove(gained);
        } else if in_the_air > 0 {
            in_the_air -= 1;
            token.set_if_neq(LootToken { holder: Holder::Away, ..*token });
        } else {
            commands.entity(entity).despawn();
        }
    }
    for token in wanted {
        commands.spawn((token, Picture::new(format!("loot/{}", token.token.name())), DespawnOnExit(OnTrain)));
    }
}

pub fn arrange(
    (showing, journey, light, lens, time): (Res<Showing>, Res<Journey>, Res<Light>, Res<Lens>, Res<Time>),
    mut tokens: Query<(Ref<LootToken>, Option<&Offered>, &mut Transform, &mut Sprite, &mut Visibility)>,
) {
    for (token, offered, mut transform, mut sprite, mut visibility) in &mut tokens {
        let lying =
            if let Holder::Floor(space) = token.holder { Some(token.area(showing.floor(space), space)) } else { None };
        let area = offered.map(Offered::area).or(lying);
        let appears = visibility.set_if_neq(if area.is_some() { Visibility::Inherited } else { Visibility::Hidden });
        let Some(area) = area else { continue };
        let rank = if offered.is_some() { 4.0 } else { f32::from(token.nth) * 0.01 + f32::from(token.token as u8) };
        let place = (area.center() + Vec2::Y * journey.sway(area.center().x)).extend(depth::LOOT + rank);
        // Large enough to count from afar, but in a close-up no bigger than a boot.
        let nearness = if offered.is_some() { 1.0 } else { 1.0.lerp(CLOSE_UP, (lens.scale - 1.0).clamp(0.0, 1.0)) };
        let size = Vec3::splat(area.width() / DRAWN * nearness);
        if appears || token.is_changed() {
            (transform.translation, transform.scale) = (place, size);
        }
        showing.ease(&mut transform.translation, place, 18.0, &time);
        showing.ease(&mut transform.scale, size, 18.0, &time);
        sprite.color = if offered.is_some() { Color::WHITE } else { light.at(area.center()) };
    }
}
