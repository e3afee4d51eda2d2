//! The archive of puzzles, a month at a time.

use bevy::prelude::Resource;
use bevy_egui::egui::{Rect, vec2};
use jiff::{ToSpan, civil::Date};
use missions::{Progress, Puzzle};
use wording::{Phrase, t};

use crate::ui::{Canvas, Layout, REST, Style, size::*, theme::*};

const WEEKS: usize = 6;

/// How many months back the page is turned.
#[derive(Resource, Default)]
pub(super) struct Month(i32);

pub(super) fn show(ui: &mut Canvas, rect: Rect, progress: &Progress, today: Date, back: &mut Month) -> Option<Date> {
    ui.panel(rect);
    let [turner, names, days] = rect.shrink(MARGIN + TIGHT).rows([BUTTON, LINE, REST], TIGHT);
    let number = |date: Date| 12 * i32::from(date.year()) + i32::from(date.month());
    let first = today.first_of_month().saturating_sub(back.0.months());
    let month = t!("month-of", month = t!("month", number = first.month()), year = first.year().to_string());
    let step = ui.stepper("month", turner, Some(t!("puzzle-archive")), month).1;
    back.0 = (back.0 - step).clamp(0, (number(today) - number(Puzzle::FIRST)).max(0));
    for (cell, day) in names.cells(7, REST, TIGHT).zip(1_u8..) {
        ui.write(cell, Style::BODY.centre().colour(FADED), t!("weekday-short", number = day));
    }

    let weeks = days.lines((days.height() + TIGHT) / WEEKS as f32 - TIGHT, TIGHT).take(WEEKS);
    let cells =
        weeks.flat_map(|week| week.cells(7, REST, TIGHT)).skip(first.weekday().to_monday_zero_offset() as usize);
    let mut pressed = None;
    for (cell, date) in cells.zip(first.series(1.day()).take(first.days_in_month() as usize)) {
        let (number, tries) = (Phrase::from(date.day()), progress.tries(date));
        if !(Puzzle::FIRST..=today).contains(&date) {
            ui.write(cell, Style::BODY.size(19.0).centre().colour(FADED), number);
            continue;
        }
        let (touch, ink) = ui.plate(date, cell);
        ui.write(cell, Style::BOLD.size(19.0).centre().colour(ink), number);
        if date == today {
            ui.outline(cell, ROUND, 2.0, PAPER);
        }
        if tries.solved {
            let (icon, ground) = if tries.on_the_day { ("flame", RED) } else { ("check", GREEN) };
            ui.badge(icon, cell.right_top() + vec2(-GAP, GAP), ICON - 2.0, ground);
        }
        pressed = pressed.or(touch.pressed.map(|_| date));
    }
    pressed
}
