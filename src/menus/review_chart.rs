//! Everyone's chance of winning, as stacked bands. Each bears its portrait, so that colour is not needed to read it.

use bevy_egui::egui::{Mesh, Pos2, Rect, Shape, Stroke, pos2, vec2};
use host::Findings;
use tabletop::Seat;
use wording::t;

use crate::{
    table::Seats,
    ui::{Canvas, Character, Layout, REST, Style, size::*, square, theme::*},
};

const NAMES_WIDTH: f32 = 156.0;
const PORTRAIT: f32 = 38.0;
/// A band that is never this wide has its portrait only beside the chart.
const NARROWEST_WITH_PORTRAIT: f32 = 30.0;

struct Plot<'a> {
    rect: Rect,
    chances: &'a [Vec<f32>],
}

impl Plot<'_> {
    /// The upper edge of a band. Neighbouring estimates are averaged, since each has its own noise; the result stays
    /// exact.
    fn edge(&self, step: usize, band: usize) -> Pos2 {
        let last = self.chances.len() - 1;
        let near =
            &self.chances[if step == last { last..last + 1 } else { step.saturating_sub(1)..(step + 2).min(last) }];
        let above = near.iter().map(|shares| shares[..band].iter().sum::<f32>()).sum::<f32>() / near.len() as f32;
        self.rect.lerp_inside(vec2(step as f32 / last as f32, above))
    }

    fn middle(&self, step: usize, band: usize) -> Pos2 {
        self.edge(step, band).lerp(self.edge(step, band + 1), 0.5)
    }

    fn paint_band(&self, ui: &Canvas, band: usize, character: &Character) {
        let (steps, mut mesh) = (0..self.chances.len(), Mesh::default());
        for step in steps.clone() {
            mesh.colored_vertex(self.edge(step, band), character.colour);
            mesh.colored_vertex(self.edge(step, band + 1), character.colour);
        }
        (0..mesh.vertices.len() as u32 - 2).for_each(|vertex| mesh.add_triangle(vertex, vertex + 1, vertex + 2));
        ui.painter.add(mesh);
        ui.painter.add(Shape::line(steps.map(|step| self.edge(step, band)).collect(), Stroke::new(2.0, INK)));
    }

    /// Where the band is widest, clear of both ends.
    fn paint_portrait(&self, ui: &mut Canvas, band: usize, character: &Character) {
        let width = |step: usize| self.edge(step, band + 1).y - self.edge(step, band).y;
        let end = self.chances.len() / 16;
        let widest = (end..self.chances.len() - end).max_by(|&a, &b| width(a).total_cmp(&width(b)));
        if let Some(step) = widest.filter(|&step| width(step) > NARROWEST_WITH_PORTRAIT) {
            ui.character(character, square(self.middle(step, band), width(step).min(BUTTON)));
        }
    }
}

pub(super) fn show(ui: &mut Canvas, sheet: Rect, seats: &Seats, findings: &Findings, reviewed: Seat) {
    ui.paper(sheet);
    let [heading, body, _] = sheet.shrink2(vec2(GAP + TIGHT, TIGHT)).rows([LINE, REST, TIGHT], TIGHT);
    ui.write(heading, Style::BOLD.colour(INK), t!("review-chart"));
    let [legend, rect] = body.columns([NAMES_WIDTH + GAP + PORTRAIT, REST], GAP + TIGHT);
    let plot = Plot { rect, chances: &findings.chances };
    for (row, seat) in legend.lines(legend.height() / seats.chairs.len() as f32, 0.0).zip(seats.all()) {
        let (character, [name, face]) = (&seats.chair(seat).character, row.columns([REST, PORTRAIT], GAP));
        plot.paint_band(ui, seat.index(), character);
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
        plot.paint_portrait(ui, band, &chair.character);
    }
    for (mistake, number) in findings.mistakes.iter().zip(1u8..) {
        ui.tag(plot.middle(mistake.step, reviewed.index()), RED, number);
    }
}
