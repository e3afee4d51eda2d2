//! Drawing the duel's animations, over everything else.

use bevy_egui::egui::{Color32, Rect, Stroke, pos2, vec2};
use malpaso_rules::{Guardian, Malpaso, Placed, Side, Table};

use super::{
    card,
    film::Act,
    layout::{CARD, Layout, Spot},
    words,
};
use crate::{
    ease,
    overlay::{Canvas, Style, square, theme::*, within},
    table::Play,
};

pub fn show(ui: &mut Canvas, play: &Play<Malpaso>, layout: &Layout) {
    let (table, coming) = (&play.table_view().table, &play.coming_view().table);
    let (from_spot, to_spot) = (|spot| layout.find(spot, table, coming), |spot| layout.find(spot, coming, table));
    for (act, t) in play.acts() {
        match act {
            &Act::Card { card, from, to } => {
                // A played card arrives early and stays, to be read.
                let way = ease::smooth(if matches!(to, Spot::Centre) { t * 2.0 } else { t });
                let flat = from_spot(from).lerp_towards(&to_spot(to), way);
                let swell = if flat.width() < CARD.x * 0.5 { CARD * 0.45 * ease::hop(way) } else { vec2(0.0, 0.0) };
                let rect =
                    Rect::from_center_size(flat.center() - vec2(0.0, 46.0 * ease::hop(way)), flat.size() + swell);
                match card {
                    Some(card) => card::show(ui, rect, table, Placed { card, grit: false }, true),
                    None => ui.card_back(rect),
                }
            }
            &Act::Burst(picture, spot, size) => {
                let (rect, fade) =
                    (square(from_spot(spot).center(), size * (0.35 + 0.65 * ease::out(t * 1.6))), 1.0 - t.powi(3));
                if picture.starts_with("icons") {
                    ui.turned(picture, rect.expand(5.0), 0.0, veil(INK, fade));
                }
                ui.turned(picture, rect, 0.0, veil(Color32::WHITE, fade));
            }
            &Act::Shot(number, from, to) => {
                let scatter = |rect: Rect, salt: f32| {
                    rect.center()
                        + rect.size()
                            * 0.38
                            * vec2((f32::from(number) * salt).sin(), (f32::from(number) * salt * 1.7).cos() * 0.7)
                };
                let (from, to) = (scatter(from_spot(from), 2.4), scatter(from_spot(to), 4.1));
                let streak = [from.lerp(to, (t * 1.6 - 0.6).max(0.0)), from.lerp(to, (t * 1.8).min(1.0))];
                ui.painter.line_segment(streak, Stroke::new(6.0, veil(INK, 0.5)));
                ui.painter.line_segment(streak, Stroke::new(3.0, LIGHT));
                let (picture, place) = if t < 0.55 { ("fx/flash", from) } else { ("fx/spark", to) };
                ui.turned(
                    picture,
                    Rect::from_center_size(place, vec2(64.0, 52.0)),
                    (to - from).angle(),
                    Color32::WHITE,
                );
            }
            Act::Keg => {
                let [from, to] = Side::BOTH.map(|side| from_spot(Spot::Line(side)).center());
                ui.turned(
                    "malpaso/keg",
                    square(from.lerp(to, t) - vec2(0.0, 190.0 * ease::hop(t)), 96.0),
                    t * 9.0,
                    Color32::WHITE,
                );
            }
            Act::Gatling => {
                let post = from_spot(Spot::Line(Side::Mapache)).center()
                    + vec2(20.0 + 520.0 * (1.0 - ease::hold(t, 0.18)) + 3.0 * (t * 70.0).sin(), -30.0);
                ui.picture("malpaso/gatling", Rect::from_center_size(post, vec2(330.0, 220.0)));
            }
            &Act::Arrive(guardian) => close_up(
                ui,
                table,
                guardian,
                layout.centre().center(),
                to_spot(Spot::Guardian(guardian)),
                ease::smooth((t - 0.7) / 0.3),
                Color32::WHITE,
            ),
            &Act::Fall(guardian) => {
                ui.painter.set_opacity(1.0 - ease::smooth((t - 0.8) / 0.2));
                let grey = Color32::from_gray(255 - (150.0 * ease::smooth(t * 2.0)) as u8);
                close_up(
                    ui,
                    table,
                    guardian,
                    layout.centre().center(),
                    from_spot(Spot::Guardian(guardian)),
                    1.0 - ease::out(t * 3.0),
                    grey,
                );
                if t > 0.35 {
                    ui.badge("skull", layout.centre().center() + vec2(52.0, 44.0), 52.0, RED);
                }
                ui.painter.set_opacity(1.0);
            }
            Act::Banner(title, text) => {
                ui.painter.set_opacity(ease::hold(t, 0.14));
                let top =
                    pos2(layout.field.center().x - 320.0, layout.field.top() + if text.is_some() { 4.0 } else { 80.0 });
                if let Some(text) = text {
                    let sheet = Rect::from_min_size(top, vec2(640.0, 84.0));
                    ui.paper(sheet);
                    ui.write(
                        within(sheet, 12.0, 4.0, 616.0, 34.0),
                        Style::TITLE.size(26.0).centre().colour(RED),
                        title.clone(),
                    );
                    ui.write(
                        within(sheet, 12.0, 38.0, 616.0, 42.0),
                        Style::BODY.size(20.0).centre().colour(INK),
                        text.clone(),
                    );
                } else {
                    ui.write(
                        Rect::from_min_size(top, vec2(640.0, 70.0)),
                        Style::TITLE.size(44.0).centre().colour(PAPER).outlined(),
                        title.clone(),
                    );
                }
                ui.painter.set_opacity(1.0);
            }
            // The poker table and the battlefield draw these themselves.
            Act::Lay(_) | Act::Showdown(_) | Act::Advance | Act::Ride => {}
        }
    }
}

/// A guardian's portrait, large at `stage` when `home` is 0, and in its place in the row at 1.
fn close_up(
    ui: &mut Canvas,
    table: &Table,
    guardian: Guardian,
    stage: bevy_egui::egui::Pos2,
    place: Rect,
    home: f32,
    tint: Color32,
) {
    let rect = square(stage, 150.0).lerp_towards(&place, home);
    ui.painter.circle(rect.center(), rect.width() / 2.0, PAPER * tint, (4.0, INK));
    ui.cover(&format!("malpaso/guardians/{}", table.content.guardian(guardian).id), rect, rect.width() / 2.0, tint);
    if home < 0.1 {
        ui.tag(rect.center_top() - vec2(0.0, 14.0), INK, words::guardian_name(table, guardian));
    }
}
