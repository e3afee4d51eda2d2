//! Stock effects. None of them holds up what follows.

use bevy::prelude::{Color, Vec2};
use colt_rules::Token;

use crate::colt::{
    act::{Act, Film},
    layout::HEAD,
    prop::{Path, Prop},
};

pub const GOLD: Color = Color::srgb(1.0, 0.88, 0.45);

pub fn loot_picture(token: Token) -> &'static str {
    ["loot/purse", "loot/jewel", "loot/strongbox"][token as usize]
}

pub fn prop(seconds: f32, prop: Prop) -> Film {
    Film::act(seconds, Act::Prop(prop)).aside()
}

pub fn shake(strength: f32) -> Film {
    Film::act(0.0, Act::Shake(strength))
}

/// A fan of small things from one point.
pub fn burst(picture: &'static str, from: Vec2, count: u8, reach: f32, size: f32) -> Film {
    Film::together((0..count).map(|index| {
        let angle = 0.35 + 2.45 * (f32::from(index) + 0.5) / f32::from(count);
        let to = from + Vec2::from_angle(angle) * reach * if index % 2 == 0 { 1.0 } else { 0.65 };
        prop(0.55, Prop::new(picture, from).to(to, Path::Burst).size(size * 0.5, size).spin(angle * 2.0 - 3.0).fading())
    }))
}

pub fn dust(feet: Vec2) -> Film {
    let puff = |side: f32| Prop::new("fx/dust", feet).to(feet + Vec2::new(side * 30.0, 12.0), Path::Burst);
    Film::together([-1.0, 1.0].map(|side| prop(0.45, puff(side).size(0.25, 0.7).fading())))
}

pub fn glow(seconds: f32, at: Vec2, size: f32) -> Film {
    prop(seconds, Prop::new("fx/glow", at).size(size * 0.5, size).tinted(GOLD).fading().behind_figures())
}

/// A mark beside the head of whoever stands here, such as a question.
pub fn over_head(seconds: f32, picture: &'static str, feet: Vec2, side: f32) -> Film {
    let above = feet + HEAD + Vec2::new(34.0 * side, 0.0);
    prop(seconds, Prop::new(picture, above).to(above + Vec2::Y * 14.0, Path::Burst).size(0.5, 1.0).fading())
}

/// A thought of what is lacking, crossed out.
pub fn lacking(seconds: f32, picture: &'static str, at: Vec2) -> Film {
    let layers = ["fx/thought", picture, "fx/crossed"];
    Film::staggered(0.04, layers.map(|picture| prop(seconds, Prop::new(picture, at).size(0.85, 1.05).fading()))).aside()
}

/// Shows which way somebody is going, so that even a still of it tells.
pub fn arrow(seconds: f32, from: Vec2, to: Vec2) -> Film {
    let way = (to - from).normalize_or(Vec2::X);
    let arrow = Prop::new("fx/arrow", from).to(to, Path::Straight).facing(way.to_angle());
    prop(seconds, arrow.size(0.4, 0.55).tinted(GOLD).fading())
}
