//! After a game: how the chances swung, and a player's costliest decisions.

use bevy_egui::egui::{Rect, vec2};
use host::{Mistake, Review};
use tabletop::Viewer;
use wording::{Phrase, t};

use super::{menu::Next, review_chart};
use crate::{
    table::{Requests, Seats, TableRequest},
    ui::{Canvas, Layout, REST, Style, cycled, size::*, theme::*},
};

const SIZE: (f32, f32) = (1200.0, 696.0);
const CHART: f32 = 250.0;
const ROW: f32 = 70.0;
const PROGRESS_WIDTH: f32 = 500.0;
const STEPPER_WIDTH: f32 = 340.0;

pub(super) fn show(ui: &mut Canvas, seats: &Seats, review: &Review, requests: &mut Requests) -> Next {
    let room = ui.dialog(SIZE.0, SIZE.1, t!("review"));
    let [body, foot] = room.rows([REST, BUTTON], GAP);
    let (seat, mut next, large) = (review.seat(), Next::Stay, Style::BODY.size(22.0).centre());
    match review.findings() {
        Err(done) => {
            let [_, words, bar, _] = body.rows([REST, BUTTON, LINE, REST], GAP);
            ui.write(words, large, t!("review-working"));
            ui.progress(bar.middle(PROGRESS_WIDTH, REST), done);
        }
        Ok(findings) if findings.chances.len() < 2 => _ = ui.write(body, large, t!("older-rules")),
        Ok(findings) => {
            let [chart, heading, list] = body.rows([CHART, HEADING, REST], TIGHT);
            let mut wanted = review_chart::show(ui, chart, seats, findings, seat).map(|step| findings.starts[step]);
            let verdict = if findings.mistakes.is_empty() { "review-flawless" } else { "review-slips" };
            ui.write(heading, Style::BOLD.size(20.0).colour(BRASS), t!(verdict, who = seat));
            for ((row, mistake), number) in list.lines(ROW, GAP).zip(&findings.mistakes).zip(1u8..) {
                if mistake_button(ui, row, number, mistake) {
                    wanted = Some(mistake.events);
                }
            }
            if let Some(events) = wanted {
                requests.write(TableRequest::Watch { events, viewer: Viewer::Seat(seat) });
                next = Next::CloseAll;
            }
        }
    }
    let stepper = foot.shrink2(vec2(MARGIN, 0.0)).right_end(STEPPER_WIDTH);
    let step = ui.stepper("reviewed", stepper, None, seat.into()).1;
    if step != 0 {
        requests.write(TableRequest::Review(cycled(&seats.all().collect::<Vec<_>>(), seat, step)));
    }
    let back = ui.back_button(room);
    ui.prefer_last();
    if back { Next::Back } else { next }
}

fn mistake_button(ui: &mut Canvas, row: Rect, number: u8, mistake: &Mistake) -> bool {
    let (touch, ink) = ui.plate(("slip", number), row);
    let [tag, words, play] = row.columns([ROW, REST, ROW], 0.0);
    ui.tag(tag.center(), RED, number);
    let Mistake { when, chosen, better, why, cost, .. } = mistake.clone();
    let why = why.map(|why| t!("analysis-why", choice = better.clone(), why = why));
    let text = t!("review-slip", when = when, chosen = chosen, better = better, cost = Phrase::percent(cost));
    ui.write(words, Style::BODY.size(19.0).colour(ink), Phrase::list([text].into_iter().chain(why), "\n"));
    ui.icon("play", play.center(), ICON, ink);
    touch.pressed.is_some()
}
