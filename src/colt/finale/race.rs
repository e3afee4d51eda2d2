//! The totals as a race: a lane for each seat, with its face at the front.

use bevy_egui::egui::{Pos2, Rect, lerp, pos2, vec2};
use colt_rules::Colt;
use tabletop::Seat;

use super::{
    bands::LANE,
    count::{bump, total_shown},
};
use crate::{
    table::Shown,
    ui::{Canvas, Layout, size::*, square, theme::*},
};

const FACE: f32 = 32.0;
/// The track is this many dollars long until somebody nears its end. Its length never hints at the totals to come.
const SHORTEST: f32 = 2500.0;
const MILESTONE: u32 = 500;

pub(super) struct Race {
    board: Rect,
    totals: Vec<u32>,
}

impl Race {
    pub fn new(board: Rect, shown: &Shown<Colt>) -> Race {
        Race { board, totals: shown.seats.all().map(|seat| total_shown(shown, seat)).collect() }
    }

    fn best(&self) -> u32 {
        self.totals.iter().copied().max().unwrap_or(0)
    }

    fn track(&self) -> Rect {
        self.board.shrink2(vec2(FACE, GAP))
    }

    fn along(&self, dollars: u32) -> f32 {
        lerp(self.track().x_range(), dollars as f32 / (self.best() as f32 * 1.04).max(SHORTEST))
    }

    /// Where a seat's face is.
    pub fn front(&self, seat: Seat) -> Pos2 {
        pos2(self.along(self.totals[seat.index()]), self.track().top() + (seat.index() as f32 + 0.5) * LANE)
    }

    pub fn show(&self, ui: &mut Canvas, shown: &Shown<Colt>) {
        ui.shadow(self.board, 12);
        ui.tile("ui/wood", self.board, ROUND);
        ui.outline(self.board, ROUND, 2.0, INK);
        let milestones = (0..).map(|count| self.along(count * MILESTONE));
        for x in milestones.take_while(|&x| x <= self.track().right() + 1.0) {
            ui.painter.vline(x, self.track().y_range(), (1.5, EDGE));
        }
        for (seat, lane) in shown.seats.all().zip(self.track().lines(LANE, 0.0)) {
            let bar = lane.with_max_x(self.front(seat).x).shrink2(vec2(0.0, 3.0));
            ui.fill(bar, TIGHT, shown.seats.chair(seat).character.colour, PAPER);
        }
        let mut from_behind: Vec<_> = shown.seats.all().collect();
        from_behind.sort_by_key(|seat| self.totals[seat.index()]);
        for seat in from_behind {
            let face = square(self.front(seat), FACE * (1.0 + 0.3 * bump(shown, seat)));
            if self.totals[seat.index()] == self.best() && self.best() > 0 {
                ui.painter.circle(face.center(), face.width() / 2.0 + TIGHT, LIGHT, (1.5, INK));
            }
            ui.character(&shown.seats.chair(seat).character, face);
        }
    }
}
