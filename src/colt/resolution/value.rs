//! A theft pops its value large, where the screen's viewer may know it.

use bevy::prelude::{Res, ResMut, Vec2};
use bevy_egui::egui::{Rect, vec2};
use colt_rules::{Colt, Deed, Event, Holder, Token};
use wording::colt::money;

use crate::{
    colt::{act::Act, scene::Lens},
    table::Shown,
    timeline::ease,
    ui::{Canvas, Style, theme::LIGHT},
};

const ROOM: (f32, f32) = (240.0, 70.0);
const SIZE: f32 = 44.0;
/// In the scene's units from the hand: clear of the face, and rising.
const BESIDE: f32 = 40.0;
const RISE: f32 = 22.0;

pub fn pop(mut ui: ResMut<Canvas>, shown: Shown<Colt>, lens: Res<Lens>) {
    for (act, t) in shown.acts() {
        let &Act::Value { thief, token, at, toward } = act else { continue };
        let prices = shown.table_view().table.prices;
        let purse = || {
            shown.beat_events().iter().find_map(|event| match *event {
                Event::Deed(Deed::Loot { to: Holder::Bandit(taker), value, .. }) if taker == thief => value,
                _ => None,
            })
        };
        let value = match token {
            Token::Purse => purse(),
            Token::Jewel => Some(prices.jewel),
            Token::Strongbox => Some(prices.strongbox),
        };
        let Some(value) = value else { continue };
        let corner = lens.project(at + Vec2::new(BESIDE * toward, RISE * ease::out(t)));
        let rect = Rect::from_center_size(corner + vec2(ROOM.0 / 2.0 * toward, 0.0), ROOM.into());
        let style = Style::TITLE.size(SIZE).colour(LIGHT).outlined();
        ui.painter.set_opacity(ease::hold(t, 0.12));
        ui.write(rect, if toward < 0.0 { style.right() } else { style }, money(value.into()));
        ui.painter.set_opacity(1.0);
    }
}
