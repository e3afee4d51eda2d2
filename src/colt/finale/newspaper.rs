//! The next day's front page.

use std::f32::consts::TAU;

use bevy_egui::egui::{Rect, emath::TSTransform, vec2};
use colt_rules::{Colt, Stage, View};
use tabletop::Viewer;
use wording::{
    Phrase,
    colt::{money, winners},
    t,
};

use super::{standings, story, turning_points::TurningPoint};
use crate::{
    colt::hud::tilted,
    table::{Shown, TableRequest},
    timeline::ease,
    ui::{Canvas, Layout, REST, Style, size::*, square, theme::*},
};

/// The button that puts the newspaper down also picks it up, so the focus stays on it.
pub(super) const PUT_DOWN: &str = "news-put-down";
const LARGEST: (f32, f32) = (1240.0, 660.0);
const MASTHEAD: f32 = 58.0;
const ENGINE: f32 = 132.0;
/// The boxes at each end of the masthead.
const EAR: f32 = 230.0;
const HEADLINE: f32 = 56.0;
const STANDINGS: f32 = 320.0;
const TURNS: f32 = 1.5;

pub(super) enum Reader {
    PutsItDown,
    WantsGif,
    Watches(TableRequest),
}

/// As in the old films. `t` runs from 0 to 1.
pub(super) fn spin_in(ui: &mut Canvas, shown: &Shown<Colt>, stories: &[TurningPoint], room: Rect, t: f32) {
    let (layer, pivot, nearness) = (ui.painter.layer_id(), room.center(), ease::out(t).max(0.02));
    let first = ui.context.graphics_mut(|graphics| graphics.entry(layer).next_idx());
    tilted(ui, pivot, (nearness - 1.0) * TURNS * TAU, |ui| _ = show(ui, shown, stories, room));
    ui.context.graphics_mut(|graphics| {
        let shapes = graphics.entry(layer);
        shapes.transform_range(
            first,
            shapes.next_idx(),
            TSTransform::new(pivot.to_vec2() * (1.0 - nearness), nearness),
        );
    });
}

pub(super) fn show(ui: &mut Canvas, shown: &Shown<Colt>, stories: &[TurningPoint], room: Rect) -> Option<Reader> {
    let (over, landed) = (shown.coming_view(), shown.table_view().stage == Stage::Over);
    let sheet = room.middle(LARGEST.0, LARGEST.1.min(room.height() - GAP - TIGHT));
    ui.shadow(sheet, 24);
    ui.tile("ui/newsprint", sheet, 2.0);
    ui.outline(sheet, 2.0, 1.5, INK);
    let [masthead, upper_rule, headline, deck, lower_rule, body] =
        sheet.shrink2(vec2(MARGIN, GAP)).rows([MASTHEAD, GAP, HEADLINE, LINE, GAP + TIGHT, REST], 0.0);
    let [left_ear, name, right_ear] = masthead.columns([EAR, REST, EAR], GAP);
    name_plate(ui, name);
    rule(ui, upper_rule.middle(REST, 4.0));
    rule(ui, lower_rule.middle(REST, 1.5));
    let won = over.standings().into_iter().filter(|standing| standing.winner).map(|standing| standing.seat);
    ui.write(headline, Style::TITLE.size(46.0).centre().colour(RED).may_cut(), winners(won));
    ui.write(deck, Style::BOLD.size(20.0).centre().colour(INK).may_cut(), summary(over));

    let mut reader = None;
    let [news, table] = body.columns([REST, STANDINGS], MARGIN + TIGHT);
    let columns = stories.iter().zip(news.cells(stories.len(), REST, MARGIN + TIGHT));
    let height = columns.clone().map(|(point, column)| story::picture_height(ui, point, column)).fold(REST, f32::min);
    for (point, column) in columns {
        rule(ui, column.right_end(1.0).translate(vec2((MARGIN + TIGHT) / 2.0, 0.0)));
        let picture = story::show(ui, point, column, height);
        if landed && watch_button(ui, point, picture) {
            reader = Some(Reader::Watches(TableRequest::Watch { events: point.event, viewer: Viewer::Everyone }));
        }
    }
    if stories.is_empty() {
        ui.write(news, Style::BODY.size(24.0).centre().colour(INK), t!("news-none"));
    }
    standings::show(ui, shown, table);
    if landed && ear(ui, left_ear, PUT_DOWN, "eye") {
        reader = Some(Reader::PutsItDown);
    }
    if landed && ear(ui, right_ear, "gif-save", "camera") {
        reader = Some(Reader::WantsGif);
    }
    reader
}

fn rule(ui: &Canvas, rect: Rect) {
    ui.painter.rect_filled(rect, 0.0, INK);
}

fn name_plate(ui: &mut Canvas, rect: Rect) {
    let [left, name, right] = rect.columns([ENGINE, REST, ENGINE], GAP);
    let (left, right) = (left.middle(REST, ENGINE * 0.35), right.middle(REST, ENGINE * 0.35));
    ui.picture("ui/masthead", left);
    ui.picture("ui/masthead", Rect { min: right.right_top(), max: right.left_bottom() });
    ui.write(name, Style::TITLE.size(40.0).centre().colour(INK), t!("news-name"));
}

fn summary(over: &View) -> Phrase {
    let standings = over.standings();
    let best = standings.first().map_or(0, |standing| standing.total);
    match standings.iter().find(|standing| !standing.winner) {
        None => t!("news-shared", money = money(best)),
        Some(next) if next.total == best => t!("news-by-wounds", money = money(best), who = next.seat),
        Some(next) => t!("news-by-margin", money = money(best), margin = money(best - next.total), who = next.seat),
    }
}

fn ear(ui: &mut Canvas, room: Rect, key: &'static str, icon: &str) -> bool {
    let rect = room.middle(REST, BUTTON);
    let (touch, ink) = ui.plate(key, rect);
    let [picture, words] = rect.shrink2(vec2(GAP, 0.0)).columns([ICON, REST], TIGHT);
    ui.icon(icon, picture.center(), ICON, ink);
    ui.write(words, Style::BOLD.size(19.0).centre().colour(ink), t!(key));
    touch.pressed.is_some()
}

fn watch_button(ui: &mut Canvas, point: &TurningPoint, picture: Rect) -> bool {
    let touch = ui.spot(("story", point.event), picture);
    if touch.focused {
        ui.halo(picture, 0.0);
    }
    let badge = square(picture.right_top() + vec2(-ICON, ICON), HEADING);
    ui.badge("play", badge.center(), badge.width(), if touch.focused { BRASS } else { INK });
    ui.explain(badge, || (t!("replay"), t!("news-watch")));
    touch.pressed.inspect(|_| ui.sound("confirm")).is_some()
}
