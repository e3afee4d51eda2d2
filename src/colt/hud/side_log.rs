//! The log beside the train, newest line last. Play goes on while it is open.

use bevy::prelude::{Local, Res, ResMut};
use bevy_egui::egui::{Rect, vec2};
use colt_rules::Colt;
use wording::{Line, Tone};

use super::bands::Bands;
use crate::{
    table::{Requests, Shown, TableRequest},
    ui::{Canvas, Character, Layout, REST, Style, size::*, theme::*},
};

const FACE: f32 = 28.0;
const SCROLL_BAR: f32 = 20.0;
const LINES_A_CLICK: f32 = 4.0;
/// However far back it is scrolled, this many lines stay.
const FEWEST_LINES: usize = 4;

#[derive(Default)]
pub struct Scroll {
    /// How many of the last lines are out of sight below.
    back: f32,
    /// How many lines had been told at the last frame, and how many were in sight.
    told: usize,
    in_sight: usize,
}

/// A replay lists the whole game, with what is still to come faint, and goes to the line that is clicked.
pub fn show(
    mut canvas: ResMut<Canvas>,
    shown: Shown<Colt>,
    bands: Res<Bands>,
    mut requests: Requests,
    mut scroll: Local<Scroll>,
) {
    let Some(panel) = bands.log else { return *scroll = Scroll::default() };
    let (ui, replay, told) = (&mut *canvas, shown.seats.is_replay(), shown.log.lines().count());
    ui.tile("ui/paper", panel, 0.0);
    ui.outline(panel, 0.0, 2.0, INK);
    let [sheet, bar] = panel.shrink(TIGHT + 2.0).columns([REST, SCROLL_BAR], 2.0);
    let lines: Vec<(usize, &Line)> =
        if replay { shown.log.whole().collect() } else { shown.log.lines().map(|line| (0, line)).collect() };
    let dragged = replay.then(|| ui.take_drag("side-log", sheet)).flatten();
    let last = lines.len().saturating_sub(scroll.back as usize);
    let out_of_sight = !(last.saturating_sub(scroll.in_sight) + 1..=last).contains(&told);
    if replay && std::mem::replace(&mut scroll.told, told) != told && out_of_sight && !ui.is_hovered(sheet) {
        scroll.back = (lines.len() - told).saturating_sub(FEWEST_LINES) as f32;
    }
    let furthest = lines.len().saturating_sub(FEWEST_LINES.max(if replay { scroll.in_sight } else { 0 })) as f32;
    scroll.back = (scroll.back + scroll_bar(ui, panel, bar, scroll.back / furthest.max(1.0))).clamp(0.0, furthest);

    let mut bottom = sheet.bottom();
    scroll.in_sight = 0;
    for (number, &(event, line)) in lines.iter().enumerate().rev().skip(scroll.back as usize) {
        let indent = if line.tone == Tone::Heading { 0.0 } else { FACE + TIGHT };
        let height = ui.measure(&line.text, style(line), sheet.width() - indent - 2.0 * TIGHT).y.max(FACE) + 2.0;
        if bottom - height < sheet.top() {
            break;
        }
        let row = sheet.with_max_y(bottom).foot(height);
        entry(ui, row, indent, line);
        if number >= told {
            ui.painter.rect_filled(row, 0.0, veil(PAPER, 0.45));
        } else if replay && number + 1 == told {
            ui.outline(row, TIGHT, 2.0, RED);
        }
        if dragged.is_some_and(|at| row.expand(1.0).y_range().contains(at.y)) {
            requests.write(TableRequest::JumpPast(event));
        }
        (bottom, scroll.in_sight) = (bottom - height - 2.0, scroll.in_sight + 1);
    }
}

fn style(line: &Line) -> Style {
    match line.tone {
        Tone::Heading => Style::BOLD.centre(),
        Tone::Planning => Style::BODY.colour(SEPIA),
        _ => Style::BODY.colour(INK),
    }
}

fn entry(ui: &mut Canvas, row: Rect, indent: f32, line: &Line) {
    let [face, text] = row.columns([indent, REST], 0.0);
    if line.tone == Tone::Heading {
        ui.painter.rect_filled(row, TIGHT, RED);
    } else if let Some(character) = line.about.map(|id| Character::of(vec![id])) {
        ui.painter.rect_filled(row, FACE / 2.0, PAPER.lerp_to_gamma(character.colour, 0.2));
        ui.character(&character, face.left_end(FACE));
    }
    ui.write(text.shrink2(vec2(TIGHT, 0.0)), style(line), line.text.clone());
}

/// Returns how many lines further back it was asked to go. A click on the log does not hurry the game.
fn scroll_bar(ui: &mut Canvas, panel: Rect, bar: Rect, share_back: f32) -> f32 {
    let [up, track, down] = bar.rows([SCROLL_BAR, REST, SCROLL_BAR], TIGHT);
    let mut lines = if ui.is_hovered(panel) { ui.take_wheel().round() } else { 0.0 };
    for (button, way) in [(up, 1.0), (down, -1.0)] {
        ui.turned("icons/play", button.shrink(2.0), -way * std::f32::consts::FRAC_PI_2, SEPIA);
        if ui.take_each_click(button.expand(TIGHT)) {
            lines += way * LINES_A_CLICK;
        }
    }
    ui.take_click(panel);
    let track = track.middle(TIGHT + 2.0, REST);
    ui.painter.rect_filled(track, 3.0, FADED);
    ui.painter.rect_filled(track.foot(LINE).translate(vec2(0.0, (LINE - track.height()) * share_back)), 3.0, SEPIA);
    lines
}
