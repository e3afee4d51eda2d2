//! Today's puzzle and the streak, beside the archive and above endless practice.

use bevy::prelude::{Local, Res, ResMut};
use bevy_egui::egui::{Color32, Rect};
use jiff::civil::Date;
use missions::{Level, Origin};
use wording::{Phrase, t};

use super::{calendar, office::Office};
use crate::{
    settings::Today,
    ui::{Canvas, Layout, REST, Style, size::*, theme::*},
};

const PRACTICE: f32 = 124.0;
const CALENDAR: f32 = 560.0;
const PLAY: f32 = 64.0;

pub(super) fn show(
    (mut canvas, mut office, today): (ResMut<Canvas>, Office, Res<Today>),
    mut month: ResMut<calendar::Month>,
    mut copied: Local<Option<Date>>,
) {
    let (ui, today) = (&mut *canvas, today.date());
    let [_, room, _] = office.frame(ui, t!("daily-puzzle"));
    let [upper, practice] = room.rows([REST, PRACTICE], MARGIN);
    let [poster, archive] = upper.columns([REST, CALENDAR], MARGIN);
    show_today(ui, poster, &mut office, today, &mut copied);
    if let Some(date) = calendar::show(ui, archive, &office.earned, today, &mut month) {
        office.attempt(ui, Origin::Daily(date));
    }
    show_practice(ui, practice, &mut office);
}

fn show_today(ui: &mut Canvas, rect: Rect, office: &mut Office, today: Date, copied: &mut Option<Date>) {
    ui.paper(rect);
    let [date, picture, about, streak, buttons] =
        rect.shrink(MARGIN).rows([BUTTON, REST, 3.0 * LINE, BUTTON, PLAY], GAP);
    let solved = office.earned.tries(today).solved;
    ui.write(date, Style::TITLE.centre().colour(RED), missions::date_name(today));
    ui.cover("campaign/backdrop", picture, ROUND, Color32::WHITE);
    ui.tag(picture.head(BUTTON).center(), INK, t!("puzzle-level", level = Level::of(today).number()));
    ui.write(
        about,
        Style::BODY.size(19.0).centre().colour(INK),
        t!(if solved { "puzzle-done" } else { "puzzle-about" }),
    );
    let [flame, now, best] = streak.columns([BUTTON, REST, REST], GAP);
    let days = office.earned.streak(today);
    ui.icon("flame", flame.center(), HEADING, if days > 0 { RED } else { SEPIA });
    ui.write(now, Style::BOLD.size(21.0).colour(INK), t!("streak", count = days));
    ui.write(
        best,
        Style::BODY.size(19.0).right().colour(SEPIA),
        t!("streak-best", count = office.earned.best_streak()),
    );

    let mut cells = buttons.cells(1 + usize::from(solved), 1.5 * BUTTON_WIDTH, GAP);
    if let Some(cell) = cells.next() {
        let pressed = ui.labelled("puzzle-play", cell, t!(if solved { "puzzle-again" } else { "puzzle-play" }));
        ui.prefer_last();
        if pressed.is_some() {
            office.attempt(ui, Origin::Daily(today));
        }
    }
    let label = t!(if *copied == Some(today) { "puzzle-copied" } else { "puzzle-share" });
    if cells.next().and_then(|cell| ui.labelled("puzzle-share", cell, label)).is_some() {
        let line = ui.say(&office.earned.share_line(today, today));
        ui.context.copy_text(line);
        *copied = Some(today);
    }
}

fn show_practice(ui: &mut Canvas, rect: Rect, office: &mut Office) {
    let [heading, row] = rect.rows([HEADING, REST], TIGHT);
    ui.write(heading, Style::BOLD.size(21.0).outlined(), t!("puzzle-practice"));
    for (cell, level) in row.cells(Level::all().count(), REST, GAP).zip(Level::all()) {
        let (touch, ink) = ui.plate(("practice", level.number()), cell);
        let [name, solved] = cell.shrink(GAP).rows([REST, LINE], 0.0);
        ui.write(name, Style::TITLE.centre().colour(ink), Phrase::from(level.number()));
        ui.write(
            solved,
            Style::BODY.centre().colour(ink),
            t!("puzzle-solved-count", count = office.earned.practised(level)),
        );
        if touch.pressed.is_some() {
            office.attempt(ui, Origin::Practice(level));
        }
    }
}
