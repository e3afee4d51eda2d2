//! The review's chart of the chances. Each band bears its portrait, so that colour is not needed to read it.

use bevy_egui::egui::{Rect, Shape, Stroke, pos2, vec2};
use host::Findings;
use tabletop::Seat;
use wording::t;

use crate::{
    table::{Seats, controls::Chart},
    ui::{Canvas, Character, Layout, REST, Style, size::*, square, theme::*},
};

const NAMES_WIDTH: f32 = 156.0;
const PORTRAIT: f32 = 38.0;
/// A band that is never this wide has its portrait only beside the chart.
const NARROWEST_WITH_PORTRAIT: f32 = 30.0;

/// Where the band is widest, clear of both ends.
fn paint_portrait(ui: &mut Canvas, plot: &Chart, band: usize, character: &Character) {
    let width = |step: usize| plot.edge(step, band + 1).y - plot.edge(step, band).y;
    let end = plot.steps / 16;
    let widest = (end..plot.steps - end).max_by(|&a, &b| width(a).total_cmp(&width(b)));
    if let Some(step) = widest.filter(|&step| width(step) > NARROWEST_WITH_PORTRAIT) {
        ui.character(character, square(plot.middle(step, band), width(step).min(BUTTON)));
    }
}

/// Returns the choice that was clicked on.
pub(super) fn show(ui: &mut Canvas, sheet: Rect, seats: &Seats, findings: &Findings, reviewed: Seat) -> Option<usize> {
    ui.paper(sheet);
    let [heading, body, _] = sheet.shrink2(vec2(GAP + TIGHT, TIGHT)).rows([LINE, REST, TIGHT], TIGHT);
    ui.write(heading, Style::BOLD.colour(INK), t!("review-chart"));
    let [legend, rect] = body.columns([NAMES_WIDTH + GAP + PORTRAIT, REST], GAP + TIGHT);
    let plot =
        Chart { rect, chances: findings.chances.iter().map(Vec::as_slice).collect(), steps: findings.chances.len() };
    for (row, seat) in legend.lines(legend.height() / seats.chairs.len() as f32, 0.0).zip(seats.all()) {
        let (character, [name, face]) = (&seats.chair(seat).character, row.columns([REST, PORTRAIT], GAP));
        plot.paint_band(ui, seat.index(), character.colour, 2.0);
        ui.painter.line_segment([face.center(), plot.middle(0, seat.index())], (2.0, INK));
        ui.character(character, face);
        ui.write(name, Style::BOLD.right().colour(INK), seat);
    }
    for &step in &findings.rounds {
        let top = plot.edge(step, 0);
        ui.painter.extend(Shape::dashed_line(&[top, pos2(top.x, rect.bottom())], Stroke::new(1.5, INK), 5.0, 4.0));
    }
    ui.outline(rect, 0.0, 2.0, INK);
    for (band, chair) in seats.chairs.iter().enumerate() {
        paint_portrait(ui, &plot, band, &chair.character);
    }
    for (mistake, number) in findings.mistakes.iter().zip(1u8..) {
        ui.tag(plot.middle(mistake.step, reviewed.index()), RED, number);
    }
    ui.take_drag("review-chart", rect).map(|at| plot.step_at(at))
}
