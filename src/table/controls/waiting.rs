//! What lies over the tray until the called player presses: the curtain, or a page of coaching.

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::Rect;
use wording::t;

use super::bands::TRAY;
use crate::{
    input::Device,
    settings::Control,
    table::{call::Call, coach::Coach, curtain::Curtain, seats::Seats},
    ui::{Canvas, Layout, REST, Style, size::*, theme::*},
};

const SIGN: (f32, f32) = (900.0, 116.0);
const PORTRAIT: f32 = 96.0;
const LAMP: f32 = 64.0;
const CONFIRM: (f32, f32) = (236.0, 52.0);
const GLYPH: f32 = 80.0;

pub fn curtain(mut canvas: ResMut<Canvas>, mut curtain: ResMut<Curtain>, call: Res<Call>, seats: Res<Seats>) {
    let (Call::Curtain(seat), ui) = (*call, &mut *canvas) else { return };
    let cloth = ui.screen.foot(TRAY);
    ui.tile("ui/curtain", cloth, 0.0);
    ui.painter.hline(cloth.x_range(), cloth.top(), (3.0, BRASS));
    let sign = cloth.middle(SIGN.0, SIGN.1);
    ui.paper(sign);
    let [portrait, words, button, _] = sign.shrink(GAP).columns([PORTRAIT, REST, CONFIRM.0, 0.0], MARGIN);
    let [heading, text] = words.rows([REST, REST], 0.0);
    ui.character(&seats.chair(seat).character, portrait);
    ui.write(heading, Style::TITLE.colour(RED), t!("curtain-title", who = seat));
    ui.write(text, Style::BODY.size(19.0).colour(INK), t!("curtain-text"));
    if confirm_button(ui, seats.glyphs_of(seat, ui), button, "curtain-lift") {
        curtain.lifted = Some(seat);
        ui.sound("curtain");
    }
}

pub fn coach_page(mut canvas: ResMut<Canvas>, mut coach: ResMut<Coach>, call: Res<Call>, seats: Res<Seats>) {
    let (Call::Page(seat), Some(page), ui) = (*call, coach.page.clone(), &mut *canvas) else { return };
    let sheet = ui.screen.foot(TRAY).middle(PAGE - 2.0 * MARGIN, TRAY - 2.0 * GAP);
    ui.paper(sheet);
    let [lamp, text, button, _] = sheet.shrink(GAP).columns([LAMP, REST, CONFIRM.0, 0.0], MARGIN);
    ui.badge("hint", lamp.center(), LAMP, BRASS);
    ui.write(text, Style::BODY.size(22.0).colour(INK), coach.say(&page));
    if confirm_button(ui, seats.glyphs_of(seat, ui), button, "go-on") {
        coach.pages_read.insert(page);
    }
}

fn confirm_button(ui: &mut Canvas, device: Device, room: Rect, key: &'static str) -> bool {
    let rect = room.middle(REST, CONFIRM.1);
    let (touch, ink) = ui.plate(key, rect);
    ui.prefer_last();
    let [glyph, label] = rect.shrink(TIGHT).columns([GLYPH, REST], 0.0);
    ui.glyph(glyph.center(), device, Control::Confirm);
    ui.write(label, Style::BOLD.size(20.0).centre().colour(ink), t!(key));
    touch.pressed.is_some()
}
