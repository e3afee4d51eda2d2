//! The game so far, in words.

use bevy_egui::egui::{Rect, vec2};
use wording::{Line, Tone, t};

use super::menu::Next;
use crate::{
    settings::Control,
    table::{Log, Requests, TableRequest},
    ui::{Canvas, Character, Layout, REST, Style, size::*, theme::*},
};

const SIZE: (f32, f32) = (900.0, 690.0);
const PORTRAIT: f32 = 32.0;
const COLUMNS: [f32; 2] = [PORTRAIT, REST];
const LINE_GAP: f32 = 3.0;
const SCROLL_BAR: f32 = 40.0;
const SLIDER: (f32, f32) = (12.0, 36.0);
const LINES_A_PRESS: f32 = 4.0;
const LINES_A_NOTCH: f32 = 2.0;

/// `scroll` is how many of the latest lines are out of sight below. A replay goes to the line that is clicked.
pub(super) fn show(ui: &mut Canvas, log: &Log, scroll: &mut f32, mut replay: Option<&mut Requests>) -> Next {
    let room = ui.dialog(SIZE.0, SIZE.1, t!("log"));
    let [sheet, _] = room.rows([REST, BUTTON], GAP);
    ui.paper(sheet);
    let [page, bar] = sheet.shrink(GAP).columns([REST, SCROLL_BAR], GAP);
    let lines: Vec<_> = log.lines().collect();
    let furthest = lines.len() - fitting(ui, page, lines.iter().copied()).len();
    scroll_bar(ui, bar, scroll, furthest as f32);

    let mut rest = page;
    let in_sight = fitting(ui, page, lines.iter().copied().rev().skip(*scroll as usize));
    let events = log.whole().skip(lines.len() - *scroll as usize - in_sight.len()).map(|(event, _)| event);
    for ((line, height), event) in in_sight.into_iter().rev().zip(events) {
        write_line(ui, rest.head(height), line);
        if let Some(requests) = replay.as_mut().filter(|_| ui.take_click(rest.head(height))) {
            requests.write(TableRequest::JumpPast(event));
            return Next::CloseAll;
        }
        rest.min.y += height + LINE_GAP;
    }
    Next::back_if(ui.back_button(room) | ui.take(Control::Log).is_some())
}

fn style(line: &Line) -> Style {
    match line.tone {
        Tone::Heading => Style::BOLD.size(20.0).colour(RED),
        Tone::Planning => Style::BODY.colour(SEPIA),
        _ => Style::BODY.colour(INK),
    }
}

/// As many of these lines as fill the page, each with its height.
fn fitting<'a>(ui: &mut Canvas, page: Rect, lines: impl Iterator<Item = &'a Line>) -> Vec<(&'a Line, f32)> {
    let [_, words] = page.columns(COLUMNS, GAP);
    let mut left = page.height();
    let measured =
        lines.map(|line| (line, (ui.measure(&line.text, style(line), words.width()).y + TIGHT).max(PORTRAIT)));
    measured
        .take_while(|(_, height)| {
            left -= height + LINE_GAP;
            left >= -LINE_GAP
        })
        .collect()
}

fn write_line(ui: &mut Canvas, row: Rect, line: &Line) {
    let [face, words] = row.columns(COLUMNS, GAP);
    if line.tone == Tone::Heading {
        ui.painter.hline(row.x_range(), row.bottom() - 1.0, (1.5, RED));
    }
    if let Some(character) = line.about.map(|id| Character::of(vec![id])) {
        let wash = PAPER.lerp_to_gamma(character.colour, if line.tone == Tone::Planning { 0.1 } else { 0.24 });
        ui.painter.rect_filled(row, PORTRAIT / 2.0, wash);
        ui.character(&character, face);
    }
    ui.write(words, style(line), line.text.clone());
}

fn scroll_bar(ui: &mut Canvas, bar: Rect, scroll: &mut f32, furthest: f32) {
    let [up, track, down] = bar.rows([SCROLL_BAR, REST, SCROLL_BAR], 0.0);
    let mut back = -ui.take_wheel() * LINES_A_NOTCH;
    for (control, lines, button) in [(Control::Up, LINES_A_PRESS, up), (Control::Down, -LINES_A_PRESS, down)] {
        if ui.take(control).is_some() | ui.take_each_click(button) {
            back += lines;
        }
        if furthest > 0.0 {
            ui.glyph(button.center(), ui.latest, control);
        }
    }
    *scroll = (*scroll + back).clamp(0.0, furthest);
    if furthest > 0.0 {
        ui.fill(track.middle(ROUND, REST), TIGHT, FADED, FADED);
        let raised = (track.height() - SLIDER.1) * *scroll / furthest;
        ui.fill(track.middle(SLIDER.0, REST).foot(SLIDER.1).translate(vec2(0.0, -raised)), TIGHT, SEPIA, INK);
    }
}
