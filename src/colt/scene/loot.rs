//! Loot tokens. Each is an entity, whether it lies on the train or in a pocket.

use bevy::prelude::*;
use colt_rules::{Colt, Holder, Token};

use super::{Set, depth, layout};
use crate::{art::Picture, colt::film::Act, ease, table::Play};

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct LootToken {
    pub token: Token,
    pub holder: Holder,
    /// Its place among its holder's tokens of this kind.
    nth: u8,
}

/// Hands each token that has left its holder to one who has gained one, and makes or unmakes the rest.
pub fn count(mut commands: Commands, set: Res<Set>, mut tokens: Query<(Entity, &mut LootToken)>) {
    let board = &set.table.board;
    let held = board.aboard().iter().map(|bandit| (Holder::Bandit(bandit), board.rider(bandit).loot));
    let holders = held.chain(board.spaces().map(|space| (Holder::Floor(space), board.floor(space))));
    let mut wanted: Vec<_> = holders
        .flat_map(|(holder, loot)| {
            loot.kinds().flat_map(move |token| (0..loot.count(token)).map(move |nth| LootToken { token, holder, nth }))
        })
        .collect();
    let mut spare = Vec::new();
    for (entity, token) in &mut tokens {
        match wanted.iter().position(|other| *other == *token) {
            Some(index) => drop(wanted.swap_remove(index)),
            None => spare.push((entity, token)),
        }
    }
    for (entity, mut token) in spare {
        match wanted.iter().position(|other| other.token == token.token) {
            Some(index) => *token = wanted.swap_remove(index),
            None => commands.entity(entity).despawn(),
        }
    }
    for token in wanted {
        let size = Transform::from_scale(Vec3::splat(layout::TOKEN / 40.0));
        commands.spawn((token, Picture::new(format!("loot/{}", token.token.name())), size));
    }
}

pub fn arrange(
    set: Res<Set>,
    time: Res<Time>,
    play: Option<Res<Play<Colt>>>,
    mut tokens: Query<(Ref<LootToken>, &mut Transform, &mut Visibility)>,
) {
    for (token, mut transform, mut visibility) in &mut tokens {
        let Holder::Floor(space) = token.holder else {
            visibility.set_if_neq(Visibility::Hidden);
            continue;
        };
        let loot = set.table.board.floor(space);
        let taken = |(beat, now): (&crate::table::Beat<Act>, f32)| {
            beat.cues.iter().any(|cue| {
                cue.at <= now && matches!(cue.act, Act::Lift(kind, from) if (kind, from) == (token.token, space))
            })
        };
        let lifted =
            token.nth + 1 == loot.count(token.token) && play.as_ref().and_then(|play| play.beat()).is_some_and(taken);
        visibility.set_if_neq(if lifted || play.is_none() { Visibility::Hidden } else { Visibility::Visible });
        let place = layout::token_place(loot, space, token.token, token.nth)
            .extend(depth::LOOT + f32::from(token.nth) * 0.01 + token.token as u8 as f32);
        let step = if set.cut || token.is_changed() { 1.0 } else { ease::approach(12.0, time.delta_secs()) };
        transform.translation = transform.translation.lerp(place, step);
    }
}
