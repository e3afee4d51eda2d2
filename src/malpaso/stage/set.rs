//! The scenery: a backdrop, and what stands about in front of it.

use bevy::math::Vec2;
use bevy_egui::egui::{self, Color32, Rect, vec2};
use malpaso_rules::{Ending, Malpaso, Marker, Side, Table};

use crate::{
    malpaso::{
        act::Act,
        card::{self, SIGN},
        cast::{POSTS, SHELTER},
        face::{Sign, Subject},
        offers::Offers,
        props::{self, Prop},
        regions::Regions,
    },
    table::Playback,
    ui::{Canvas, Layout, REST, square, theme::*},
};

const BACKDROP: egui::Vec2 = vec2(1280.0, 440.0);
/// The foot of the bridge's picture, which puts its deck level with the middle rank.
const BRIDGE: Vec2 = Vec2::new(0.0, -46.0);
const BANDITS_SHELTERS: [Vec2; 2] = [Vec2::new(232.0, 58.0), Vec2::new(204.0, 6.0)];
const GRAVEYARD: Vec2 = Vec2::new(-612.0, 92.0);
const GRAVE_PITCH: f32 = 25.0;
const LOCK: Vec2 = Vec2::new(0.0, 30.0);
const LAMP: Vec2 = Vec2::new(0.0, 256.0);
const POKER_TABLE: Vec2 = Vec2::new(0.0, 2.0);

/// A prop that stands on its foot.
pub struct Piece {
    prop: Prop,
    pub foot: Vec2,
    /// -1 mirrors it.
    facing: f32,
    opacity: f32,
}

impl Piece {
    fn new(prop: Prop, foot: Vec2) -> Piece {
        Piece { prop, foot, facing: 1.0, opacity: 1.0 }
    }

    pub fn shifted(self, by: Vec2) -> Piece {
        Piece { foot: self.foot + by, ..self }
    }

    pub fn show(&self, ui: &mut Canvas, regions: &Regions) {
        let (foot, size) = (regions.project(self.foot), self.prop.size * regions.scale());
        let half = size.x / 2.0 * self.facing;
        let rect = Rect { min: foot - vec2(half, size.y), max: foot + vec2(half, 0.0) };
        ui.turned(self.prop.picture, rect, 0.0, veil(Color32::WHITE, self.opacity));
    }
}

/// `shift` is in the stage's units.
pub fn backdrop(ui: &mut Canvas, playback: &Playback<Malpaso>, table: &Table, regions: &Regions, shift: f32) {
    let scene = regions.scene.translate(vec2(shift * regions.scale(), 0.0));
    let is_gorge = table.marker.field == Marker::BRIDGE;
    let picture = match table.ending {
        _ if table.poker.winner.is_none() => "malpaso/battlefields/card-room".to_owned(),
        Some(Ending::Escaped) => "malpaso/battlefields/daybreak".to_owned(),
        _ if is_gorge => "malpaso/battlefields/gorge".to_owned(),
        _ => format!("malpaso/battlefields/{}", table.battlefield().id),
    };
    // Its foot stays on the stage's, whatever is lost of the sky.
    let size = BACKDROP * (scene.size() / BACKDROP).max_elem();
    ui.clipped(scene, |ui| ui.picture(&picture, scene.foot(size.y).middle(size.x, REST)));
    if is_gorge && table.poker.winner.is_some() {
        let is_down = table.bridge_down || playback.begun().any(|cue| matches!(cue.act, Act::Wreck));
        let bridge = Piece::new(if is_down { props::BROKEN_BRIDGE } else { props::BRIDGE }, BRIDGE);
        for piece in [bridge, Piece::new(props::RIM, Vec2::ZERO)] {
            ui.clipped(scene, |ui| piece.shifted(Vec2::X * shift).show(ui, regions));
        }
    }
}

pub fn pieces(playback: &Playback<Malpaso>, table: &Table, clock: f32) -> Vec<Piece> {
    if table.poker.winner.is_none() {
        return vec![Piece::new(props::LAMP, LAMP), Piece::new(props::POKER_TABLE, POKER_TABLE)];
    }
    if table.ending == Some(Ending::Escaped) {
        return Vec::new();
    }
    let [near, far] = props::shelters(&table.battlefield().id);
    let grave = |number: usize| {
        Piece::new(props::GRAVE, GRAVEYARD + Vec2::new(GRAVE_PITCH * number as f32, (number % 2 * 6) as f32))
    };
    let mut pieces: Vec<_> = (0..table.fallen.len()).map(grave).collect();
    for (slot, post) in POSTS.into_iter().enumerate() {
        let held = table.front().slots.get(slot).map(|placed| placed.card);
        let id = held.map_or("", |card| &table.content.card(card).id);
        // A blocker stands where the defender would.
        let blocks = held.is_some_and(|card| card.side() == Side::Mapache);
        pieces.push(Piece::new(props::of_card(id).unwrap_or(near), if blocks { post } else { post + SHELTER }));
        match id {
            "" if table.ending.is_none() => pieces.push(Piece { opacity: 0.4, ..Piece::new(props::NOBODY, post) }),
            "burning-cart" => pieces.push(Piece::new(props::FIRE, post + Vec2::Y * (16.0 + 2.0 * (clock * 9.0).sin()))),
            _ => {}
        }
    }
    pieces.push(Piece::new(far, BANDITS_SHELTERS[0]));
    if table.marker.field == Marker::MINE {
        let rattle = playback.acts().find_map(|(act, t)| matches!(act, Act::Gatling).then(|| 3.0 * (t * 90.0).sin()));
        let foot = BANDITS_SHELTERS[1] + Vec2::X * (rattle.unwrap_or(0.0) - 24.0);
        pieces.push(Piece { facing: -1.0, ..Piece::new(props::GATLING, foot) });
    } else {
        pieces.push(Piece::new(far, BANDITS_SHELTERS[1]));
    }
    pieces.extend(table.truce.then(|| Piece::new(props::WHITE_FLAG, Vec2::new(-186.0, 84.0))));
    pieces.extend(
        (table.ending == Some(Ending::ArmyArrived)).then(|| Piece::new(props::ARMY_FLAG, Vec2::new(90.0, 76.0))),
    );
    pieces
}

/// Nobody stands for a blocker, so its lock is what there is to point at.
pub fn mark_blockers(ui: &mut Canvas, table: &Table, offers: &mut Offers, regions: &Regions) {
    for (&placed, post) in table.front().slots.iter().zip(POSTS).filter(|(held, _)| held.card.side() == Side::Mapache) {
        let lock = square(regions.project(post + LOCK), SIGN);
        card::sign(ui, lock.center(), SIGN, Sign::Blocker);
        if offers.offer_again(ui, Subject::Fielded(placed), lock) {
            ui.pointer_at(lock.center_top());
        }
    }
}
