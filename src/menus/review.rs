//! After a game: how the chances swung, and a player's costliest decisions.

use bevy_egui::egui::{Rect, Shape, Stroke, pos2, vec2};
use tabletop::Viewer;

use super::Next;
use crate::{
    overlay::{Canvas, Style, at, cycled, rows, theme::*, within},
    t,
    table::{Request, Review, Session},
    text::Phrase,
};

pub(super) fn show(ui: &mut Canvas, session: &mut Session, review: &mut Review) -> Next {
    let room = ui.dialog(1200.0, 696.0, t!("review"));
    let (seat, mut next) = (review.seat, Next::Stay);
    match review.findings() {
        Err(done) => {
            ui.write(
                within(room, 0.0, 180.0, room.width(), 40.0),
                Style::BODY.size(22.0).centre(),
                t!("review-working"),
            );
            ui.progress(within(room, room.width() / 2.0 - 250.0, 236.0, 500.0, 24.0), done);
        }
        Ok(findings) if findings.chances.len() < 2 => {
            ui.write(room, Style::BODY.size(22.0).centre(), t!("older-rules"));
        }
        Ok(findings) => {
            let sheet = within(room, 0.0, 0.0, room.width(), 290.0);
            let marks: Vec<_> = findings.slips.iter().map(|slip| slip.step).collect();
            chart(ui, session, sheet, &findings.chances, &findings.rounds, (seat.index(), &marks));
            let heading = t!(if findings.slips.is_empty() { "review-flawless" } else { "review-slips" }, who = seat);
            ui.write(within(room, 0.0, 296.0, room.width(), 32.0), Style::BOLD.size(20.0).colour(BRASS), heading);
            for ((row, slip), number) in
                rows(within(room, 0.0, 334.0, room.width(), 56.0), 9.0).zip(&findings.slips).zip(1u8..)
            {
                let (touch, ink) = ui.plate(("slip", number), row);
                ui.tag(row.left_center() + vec2(24.0, 0.0), RED, number);
                let text = t!(
                    "review-slip",
                    when = slip.when.clone(),
                    chosen = slip.chosen.clone(),
                    better = slip.better.clone(),
                    cost = Phrase::percent(slip.cost)
                );
                ui.write(within(row, 50.0, 2.0, row.width() - 110.0, 52.0), Style::BODY.size(19.0).colour(ink), text);
                ui.icon("play", row.right_center() - vec2(28.0, 0.0), 22.0, ink);
                if touch.pressed.is_some() {
                    session.requests.push(Request::Watch(slip.step, Viewer::Seat(seat)));
                    next = Next::CloseAll;
                }
            }
        }
    }
    let step = ui
        .stepper("reviewed", within(room, room.width() - 354.0, room.height() - 42.0, 340.0, 42.0), None, seat.into())
        .1;
    if step != 0 {
        session.requests.push(Request::Review(cycled(&session.seats().collect::<Vec<_>>(), seat, step)));
        next = Next::Back;
    }
    let back = ui.back_button(room);
    ui.prefer_last();
    if back { Next::Back } else { next }
}

/// Stacked bands, one a player, each bearing its portrait so that colour is not needed to read it.
fn chart(
    ui: &mut Canvas,
    session: &Session,
    sheet: Rect,
    chances: &[Vec<f32>],
    rounds: &[usize],
    (reviewed, marks): (usize, &[usize]),
) {
    ui.paper(sheet);
    ui.write(within(sheet, 16.0, 4.0, sheet.width(), 26.0), Style::BOLD.colour(INK), t!("review-chart"));
    let plot = within(sheet, 230.0, 34.0, sheet.width() - 248.0, sheet.height() - 48.0);
    let x = |step: usize| plot.left() + plot.width() * step as f32 / (chances.len() - 1) as f32;
    // Neighbouring estimates are averaged, since each has its own noise; the result stays exact.
    let below = |step: usize, seat: usize| {
        let near = if step + 1 == chances.len() {
            &chances[step..]
        } else {
            &chances[step.saturating_sub(1)..(step + 2).min(chances.len() - 1)]
        };
        near.iter().map(|shares| shares[..seat].iter().sum::<f32>()).sum::<f32>() / near.len() as f32
    };
    let edge = |step: usize, seat: usize| pos2(x(step), plot.top() + plot.height() * below(step, seat));
    for (seat, character) in session.seats().zip(&session.characters) {
        let (index, mut band) = (seat.index(), bevy_egui::egui::Mesh::default());
        for step in 0..chances.len() {
            band.colored_vertex(edge(step, index), character.colour);
            band.colored_vertex(edge(step, index + 1), character.colour);
        }
        (0..band.vertices.len() as u32 - 2).for_each(|vertex| band.add_triangle(vertex, vertex + 1, vertex + 2));
        ui.painter.add(band);
        ui.painter.add(Shape::line((0..chances.len()).map(|step| edge(step, index)).collect(), Stroke::new(2.0, INK)));
        let label =
            pos2(plot.left() - 26.0, plot.top() + plot.height() * (index as f32 + 0.5) / session.chairs.len() as f32);
        ui.painter.line_segment([label, edge(0, index).lerp(edge(0, index + 1), 0.5)], (2.0, INK));
        ui.portrait(&character.portrait, label - vec2(6.0, 0.0), 38.0, character.colour);
        ui.write(at(sheet.left() + 10.0, label.y - 20.0, 162.0, 40.0), Style::BOLD.right().colour(INK), seat);
    }
    for &step in rounds {
        ui.painter.extend(Shape::dashed_line(
            &[pos2(x(step), plot.top()), pos2(x(step), plot.bottom())],
            Stroke::new(1.5, INK),
            5.0,
            4.0,
        ));
    }
    ui.outline(plot, 0.0, 2.0, INK);
    for (index, character) in session.characters.iter().enumerate() {
        let width = |step: usize| edge(step, index + 1).y - edge(step, index).y;
        let inner = chances.len() / 16..chances.len() - chances.len() / 16;
        if let Some(widest) = inner.max_by(|&a, &b| width(a).total_cmp(&width(b))).filter(|&step| width(step) > 30.0) {
            ui.portrait(
                &character.portrait,
                edge(widest, index).lerp(edge(widest, index + 1), 0.5),
                width(widest).min(44.0),
                character.colour,
            );
        }
    }
    for (&step, number) in marks.iter().zip(1u8..) {
        ui.tag(edge(step, reviewed).lerp(edge(step, reviewed + 1), 0.5), RED, number);
    }
}
