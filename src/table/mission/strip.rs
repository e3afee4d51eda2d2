//! The goal and the stars, always in sight.

use bevy::prelude::{Res, ResMut, Resource};
use bevy_egui::egui::{Rect, vec2};
use wording::{Phrase, t};

use super::goals::{Goals, condition_line, width};
use crate::{
    table::messages::{Requests, TableRequest},
    ui::{Canvas, Layout, REST, size::*, theme::*},
};

const TEXT: f32 = 18.0;
const RETRY: f32 = 30.0;
/// A room at least this wide takes the conditions side by side.
const WIDE: f32 = 800.0;

/// Where the game has left room for them.
#[derive(Resource, Default)]
pub struct GoalsRoom(pub Option<Rect>);

pub fn show(mut canvas: ResMut<Canvas>, goals: Res<Goals>, room: Res<GoalsRoom>, mut requests: Requests) {
    let (Some(room), ui) = (room.0, &mut *canvas) else { return };
    let wide = room.width() >= WIDE;
    let [list, retry] = room.shrink2(vec2(if wide { GAP } else { TIGHT }, 1.0)).columns([REST, RETRY], TIGHT);
    let places = if wide { side_by_side(ui, &goals, list) } else { stacked(ui, &goals, list) };
    let bottom = places.iter().map(|place| place.bottom() + TIGHT).fold(room.top() + BUTTON, f32::max);
    let [room, list, retry] = [room, list, retry].map(|rect| if wide { rect } else { rect.with_max_y(bottom) });
    ui.fill(room, if wide { 0.0 } else { ROUND }, WOOD, if wide { INK } else { EDGE });
    for (rect, condition) in places.into_iter().zip(goals.conditions()) {
        condition_line(ui, rect, condition, TEXT);
    }
    ui.explain(list, || {
        (goals.title.clone(), Phrase::list([t!("goals-about")].into_iter().chain(goals.outlook.clone()), "\n"))
    });

    let retry = retry.middle(RETRY, RETRY);
    let hovered = ui.explain(retry, || (t!("retry"), t!("retry-tip")));
    ui.fill(retry, ROUND, if hovered { BRASS } else { PLANK }, EDGE);
    ui.icon("retry", retry.center(), ICON - TIGHT, if hovered { INK } else { PAPER });
    requests.write_batch((goals.verdict.is_none() && ui.take_click(retry)).then_some(TableRequest::Retry));
}

/// Each gets a share by the length of its words, so that none wraps while there is room.
fn side_by_side(ui: &mut Canvas, goals: &Goals, row: Rect) -> Vec<Rect> {
    let widths: Vec<f32> = goals.conditions().map(|(standing, _)| width(ui, standing, TEXT) + HEADING).collect();
    let whole: f32 = widths.iter().sum();
    let (scale, mut left) = ((row.width() / whole).min(1.0), row.middle(whole.min(row.width()), REST).left());
    let place = |width: f32| {
        let rect = row.with_min_x(left).left_end(width * scale - GAP);
        left += width * scale;
        rect
    };
    widths.into_iter().map(place).collect()
}

/// A long one takes two lines, so the box may hang lower than its room.
fn stacked(ui: &mut Canvas, goals: &Goals, list: Rect) -> Vec<Rect> {
    let mut top = list.top() + TIGHT;
    let place = |(standing, _)| {
        let height = if width(ui, standing, SMALLEST_TEXT) > list.width() { BUTTON + 2.0 } else { ICON };
        top += height;
        list.with_min_y(top - height).head(height)
    };
    goals.conditions().map(place).collect()
}
