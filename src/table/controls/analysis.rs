//! The panel beside a replay: the odds, and what `legend` makes of the choice that comes next.

use bevy_egui::egui::{Rect, vec2};
use host::{Analysis, Candidate, Verdict};
use wording::{Phrase, t};

use super::chart::Chart;
use crate::{
    table::{
        messages::{Requests, TableRequest},
        playback::Playback,
        seats::Seats,
        staged::Staged,
    },
    ui::{Canvas, Layout, REST, Style, size::*, square, theme::*},
};

const CHART: f32 = 64.0;
const FACE: f32 = 28.0;
const FIGURE: f32 = 20.0;
const CANDIDATE: f32 = 44.0;
const CHANCE: f32 = 52.0;
/// Five lines.
const WHY: f32 = 100.0;
const PRINT: Style = Style::BODY.colour(INK);

/// Returns what pressing the focused choice would do.
pub fn show<G: Staged>(
    ui: &mut Canvas,
    panel: Rect,
    analysis: Option<&Analysis>,
    (playback, seats): (&Playback<G>, &Seats),
    requests: &mut Requests,
) -> Option<Phrase> {
    ui.tile("ui/paper", panel, 0.0);
    ui.outline(panel, 0.0, 2.0, INK);
    let sheet = panel.shrink(GAP);
    let Some(analysis) = analysis else {
        ui.write(sheet, PRINT.centre(), t!("analysis-unfinished"));
        return None;
    };
    let [chart, faces, advice] = sheet.rows([CHART, FACE + FIGURE, REST], TIGHT);
    let step = analysis.starts().partition_point(|&start| start < playback.shown());
    if let Some(step) = odds(ui, [chart, faces], analysis, step, seats) {
        requests.write(TableRequest::Jump(analysis.starts()[step]));
    }
    if step + 1 >= analysis.starts().len() {
        ui.write(advice, PRINT.centre().colour(SEPIA), t!("analysis-no-choice"));
    } else if let Some(verdict) = analysis.verdict(step) {
        let is_next = analysis.starts()[step] <= playback.stop_after(playback.shown());
        let heading = t!(if is_next { "analysis-chose" } else { "analysis-later" }, who = verdict.seat);
        return choices(ui, advice, heading, (verdict, step), requests);
    } else {
        ui.write(advice, PRINT.centre().colour(SEPIA), t!("hint-thinking"));
    }
    None
}

/// Returns the choice that the chart was clicked or dragged to.
fn odds(ui: &mut Canvas, [rect, faces]: [Rect; 2], analysis: &Analysis, step: usize, seats: &Seats) -> Option<usize> {
    let chart = Chart { rect, chances: analysis.chances(), steps: analysis.starts().len() };
    ui.painter.rect_filled(rect, 0.0, FADED);
    for (cell, seat) in faces.cells(seats.chairs.len(), REST, 0.0).zip(seats.all()) {
        let (character, [face, figure]) = (&seats.chair(seat).character, cell.rows([FACE, REST], 0.0));
        if !chart.chances.is_empty() {
            chart.paint_band(ui, seat.index(), character.colour, 1.0);
        }
        ui.character(character, square(face.center(), FACE));
        if let Some(chances) = chart.chances.get(step) {
            ui.write(
                figure.expand2(vec2(TIGHT, 0.0)),
                Style::BOLD.centre().colour(INK),
                Phrase::percent(chances[seat.index()]),
            );
        }
    }
    ui.outline(rect, 0.0, 2.0, INK);
    let now = rect.lerp_inside(vec2(step as f32 / (chart.steps - 1).max(1) as f32, 0.5));
    ui.fill(Rect::from_center_size(now, vec2(TIGHT + 2.0, CHART + ROUND)), 2.0, LIGHT, INK);
    ui.take_drag("odds-chart", rect).map(|at| chart.step_at(at))
}

fn choices(
    ui: &mut Canvas,
    room: Rect,
    heading: Phrase,
    (verdict, step): (&Verdict, usize),
    requests: &mut Requests,
) -> Option<Phrase> {
    let rows = (((room.height() - LINE - WHY) / (CANDIDATE + TIGHT)) as usize).clamp(1, verdict.candidates.len());
    let [top, list, why] = room.rows([LINE, rows as f32 * (CANDIDATE + TIGHT), REST], 0.0);
    ui.write(top, Style::BOLD.size(19.0).colour(RED).may_cut(), heading);
    if let Some((best, reason)) = verdict.candidates.first().zip(verdict.why.clone()) {
        ui.write(why, PRINT.top().may_cut(), t!("analysis-why", choice = best.words.clone(), why = reason));
    }
    // What was played is always listed, in the last row if it ranks no higher.
    let mut listed: Vec<&Candidate> = verdict.candidates.iter().take(rows).collect();
    if let Some(chosen) = verdict.candidates.iter().skip(rows).find(|candidate| candidate.chosen) {
        listed[rows - 1] = chosen;
    }
    let mut help = None;
    for ((rect, candidate), row) in list.lines(CANDIDATE, TIGHT).zip(listed).zip(0u8..) {
        let (touch, ink) = ui.plate(("candidate", row), rect);
        let [mark, words, chance, _] = rect.columns([ICON + TIGHT, REST, CHANCE, ROUND], 0.0);
        if candidate.chosen {
            ui.icon("check", mark.center(), MARGIN, ink);
        }
        ui.write(words, Style::BODY.size(19.0).colour(ink).may_cut(), candidate.words.clone());
        ui.write(chance, Style::BOLD.size(19.0).right().colour(ink), Phrase::percent(candidate.chance));
        let key = if candidate.chosen { "analysis-played" } else { "analysis-try" };
        help = help.or(touch.focused.then(|| t!(key, choice = candidate.words.clone())));
        requests.write_batch(touch.pressed.map(|_| TableRequest::TryLine { step, candidate: candidate.index }));
    }
    help
}
