//! Drawing the duel's animations, over everything else.

use bevy_egui::egui::{Color32, Pos2, Rect, Stroke, Vec2, vec2};
use malpaso_rules::{Guardian, Malpaso, Placed, Side, Table};
use wording::{Phrase, malpaso as words};

use super::{
    act::{Act, Place},
    card::{self, CARD},
    regions::Regions,
};
use crate::{
    table::Playback,
    timeline::ease,
    ui::{Canvas, Layout, REST, Style, size::*, square, theme::*},
};

const CARD_ARC: f32 = 46.0;
const FLASH: Vec2 = vec2(64.0, 52.0);
const KEG: f32 = 96.0;
const KEG_ARC: f32 = 190.0;
const GATLING: Vec2 = vec2(330.0, 220.0);
/// From the middle of the bandits to where it fires, and from there to where it is wheeled in from.
const GATLING_POST: Vec2 = vec2(20.0, -30.0);
const GATLING_RUN: f32 = 520.0;
const CLOSE_UP: f32 = 150.0;
const SKULL: f32 = 52.0;
const BANNER: Vec2 = vec2(640.0, 84.0);

pub fn show(ui: &mut Canvas, playback: &Playback<Malpaso>, regions: &Regions) {
    let (table, coming) = (&playback.table_view().table, &playback.coming_view().table);
    let (before, after) = (|place| regions.find(place, table, coming), |place| regions.find(place, coming, table));
    let stage = square(regions.centre().center(), CLOSE_UP);
    for (act, t) in playback.acts() {
        match *act {
            Act::Card { card, from, to } => {
                let way = ease::smooth(if matches!(to, Place::Centre) { t / Act::PLAYED_AT } else { t });
                let rect = in_flight(before(from), after(to), way);
                match card {
                    Some(card) => card::show(ui, rect, table, Placed { card, grit: false }, true),
                    None => ui.card_back(rect),
                }
            }
            Act::Burst(picture, place, size) => burst(ui, picture, before(place).center(), size, t),
            Act::Shot(number, from, to) => {
                shot(ui, scatter(before(from), number, 2.4), scatter(before(to), number, 4.1), t)
            }
            Act::Keg => {
                let [from, to] = Side::BOTH.map(|side| before(Place::Line(side)).center());
                let keg = square(from.lerp(to, t) - vec2(0.0, KEG_ARC * ease::hop(t)), KEG);
                ui.turned("malpaso/keg", keg, t * 9.0, Color32::WHITE);
            }
            Act::Gatling => {
                let (away, rattle) = (GATLING_RUN * (1.0 - ease::hold(t, 0.18)), 3.0 * (t * 70.0).sin());
                let post = before(Place::Line(Side::Mapache)).center() + GATLING_POST + vec2(away + rattle, 0.0);
                ui.picture("malpaso/gatling", Rect::from_center_size(post, GATLING));
            }
            Act::Arrive(guardian) => {
                let rect = stage.lerp_towards(&after(Place::Guardian(guardian)), ease::smooth((t - 0.7) / 0.3));
                close_up(ui, table, guardian, rect, Color32::WHITE);
            }
            Act::Fall(guardian) => {
                ui.painter.set_opacity(1.0 - ease::smooth((t - 0.8) / 0.2));
                let rect = before(Place::Guardian(guardian)).lerp_towards(&stage, ease::out(t * 3.0));
                close_up(ui, table, guardian, rect, Color32::from_gray(255 - (150.0 * ease::smooth(t * 2.0)) as u8));
                if t > Act::DEAD_AT {
                    ui.badge("skull", stage.shrink(SKULL / 2.0).right_bottom(), SKULL, RED);
                }
            }
            Act::Banner(ref title, ref text) => {
                ui.painter.set_opacity(ease::hold(t, 0.14));
                banner(ui, regions, title.clone(), text.clone());
            }
            // The poker table, the battlefield and the top bar draw these themselves.
            Act::Lay(_) | Act::Showdown(..) | Act::Advance | Act::Ride => {}
        }
        ui.painter.set_opacity(1.0);
    }
}

/// A card that goes from pile to pile swells on the way, so that it can be seen.
fn in_flight(from: Rect, to: Rect, way: f32) -> Rect {
    let flat = from.lerp_towards(&to, way);
    let swell = if flat.width() < CARD.x * 0.5 { CARD * 0.45 * ease::hop(way) } else { Vec2::ZERO };
    Rect::from_center_size(flat.center() - vec2(0.0, CARD_ARC * ease::hop(way)), flat.size() + swell)
}

fn burst(ui: &mut Canvas, picture: &str, centre: Pos2, size: f32, t: f32) {
    let (rect, fade) = (square(centre, size * (0.35 + 0.65 * ease::out(t * 1.6))), 1.0 - t.powi(3));
    if picture.starts_with("icons") {
        ui.turned(picture, rect.expand(TIGHT + 1.0), 0.0, veil(INK, fade));
    }
    ui.turned(picture, rect, 0.0, veil(Color32::WHITE, fade));
}

/// A point of `rect` that looks random, and is the same for the same shot.
fn scatter(rect: Rect, number: u8, salt: f32) -> Pos2 {
    let angle = f32::from(number) * salt;
    rect.center() + rect.size() * 0.38 * vec2(angle.sin(), (angle * 1.7).cos() * 0.7)
}

fn shot(ui: &mut Canvas, from: Pos2, to: Pos2, t: f32) {
    let streak = [from.lerp(to, (t * 1.6 - 0.6).max(0.0)), from.lerp(to, (t * 1.8).min(1.0))];
    ui.painter.line_segment(streak, Stroke::new(6.0, veil(INK, 0.5)));
    ui.painter.line_segment(streak, Stroke::new(3.0, LIGHT));
    let (picture, place) = if t < 0.55 { ("fx/flash", from) } else { ("fx/spark", to) };
    ui.turned(picture, Rect::from_center_size(place, FLASH), (to - from).angle(), Color32::WHITE);
}

/// A guardian's portrait, named while it is large.
fn close_up(ui: &mut Canvas, table: &Table, guardian: Guardian, rect: Rect, tint: Color32) {
    ui.painter.circle(rect.center(), rect.width() / 2.0, PAPER * tint, (TIGHT, INK));
    ui.cover(&card::guardian_picture(table, guardian), rect, rect.width() / 2.0, tint);
    if rect.width() > CLOSE_UP - GAP {
        ui.tag(rect.center_top() - vec2(0.0, GAP + TIGHT), INK, words::guardian_name(table, guardian));
    }
}

fn banner(ui: &mut Canvas, regions: &Regions, title: Phrase, text: Option<Phrase>) {
    let column = regions.field.middle(BANNER.x, REST);
    let Some(text) = text else {
        let line = column.with_min_y(regions.battlefields().bottom()).head(BANNER.y);
        ui.write(line, Style::TITLE.size(44.0).centre().colour(PAPER).outlined(), title);
        return;
    };
    let sheet = column.shrink2(vec2(0.0, TIGHT)).head(BANNER.y);
    ui.paper(sheet);
    let [heading, body] = sheet.shrink2(vec2(GAP, TIGHT)).rows([HEADING, REST], 0.0);
    ui.write(heading, Style::TITLE.size(26.0).centre().colour(RED), title);
    ui.write(body, Style::BODY.size(20.0).centre().colour(INK), text);
}
