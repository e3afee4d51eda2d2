//! Where everything lies on the duel's table.

use bevy::math;
use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};
use malpaso_rules::{BySide, Side};

use super::act::Place;
use crate::{
    table::{
        AnalysisBoard, Seats,
        controls::bands::{self, TOP_BAR, TRAY},
    },
    ui::{Canvas, Layout, REST, size::*},
};

/// In the stage's own units: what every screen shows of it.
const STAGE: Vec2 = vec2(1280.0, 340.0);
const BOARD: f32 = 132.0;
const PROMPT: f32 = 38.0;
const ANALYSIS: f32 = 320.0;
const PLATE: f32 = 76.0;
const MIDDLE: f32 = 256.0;
const INSET: f32 = 6.0;
const CLOSE_UP: Vec2 = vec2(244.0, 256.0);
const GOALS: Vec2 = vec2(300.0, 90.0);
const PILE: f32 = 58.0;
/// A card that lies on a pile.
const PILED: Vec2 = vec2(24.0, 30.0);

pub struct Regions {
    pub(super) top: Rect,
    pub(super) scene: Rect,
    /// Under the scene: both ledgers, and the balance between them.
    pub(super) board: Rect,
    pub(super) prompt: Rect,
    pub(super) tray: Rect,
    /// Beside the scene and the board. It has no width unless a replay's analysis is open.
    pub(super) analysis: Rect,
}

impl Regions {
    pub fn of(ui: &Canvas, seats: &Seats, board: &AnalysisBoard) -> Regions {
        // A replay's controls take the foot of the tray, so that nothing above it moves.
        let [top, middle, prompt, tray] = ui.screen.rows([TOP_BAR, REST, PROMPT, TRAY], 0.0);
        let [analysis, room] =
            middle.columns([if seats.is_replay() && !board.closed { ANALYSIS } else { 0.0 }, REST], 0.0);
        let [scene, board] = room.rows([REST, BOARD], 0.0);
        Regions { top, scene, board, prompt, tray: tray.intersect(bands::room(ui, seats)), analysis }
    }

    /// In the sky under the Guardians' plate. Nothing else is drawn there, so a mission's goals can stay in sight.
    pub fn goals(&self) -> Rect {
        Rect::from_min_size(self.plate(Side::Guardians).left_bottom() + vec2(0.0, TIGHT), GOALS)
    }

    /// The Guardians' part of a band, its middle, and Mapache's part.
    fn thirds(band: Rect) -> [Rect; 3] {
        band.middle(band.width().min(PAGE), REST).shrink2(vec2(INSET, 0.0)).columns([REST, MIDDLE, REST], INSET)
    }

    fn part_of(band: Rect, side: Side) -> Rect {
        Regions::thirds(band)[if side == Side::Guardians { 0 } else { 2 }]
    }

    fn plates(&self) -> Rect {
        self.scene.shrink2(vec2(0.0, INSET)).head(PLATE)
    }

    pub(super) fn plate(&self, side: Side) -> Rect {
        Regions::part_of(self.plates(), side)
    }

    /// The sizes of a side's hand, deck and discards.
    pub(super) fn piles(&self, side: Side) -> [Rect; 3] {
        self.plate(side).shrink(TIGHT).head(LINE).right_end(3.0 * PILE).columns([REST; 3], 0.0)
    }

    pub(super) fn lead(&self) -> Rect {
        Regions::thirds(self.plates())[1].head(2.0 * LINE)
    }

    fn sums(&self) -> Rect {
        self.board.with_min_y(self.board.top() + 2.0).shrink2(vec2(0.0, TIGHT - 1.0))
    }

    pub(super) fn ledgers(&self) -> BySide<Rect> {
        BySide::from_fn(|side| Regions::part_of(self.sums(), side))
    }

    pub(super) fn balance(&self) -> Rect {
        Regions::thirds(self.sums())[1]
    }

    /// Between the lines, where nobody stands.
    pub(super) fn close_up(&self) -> Rect {
        self.scene.shrink(GAP).foot(CLOSE_UP.y).middle(CLOSE_UP.x, REST)
    }

    /// Points to a unit of the stage.
    pub(super) fn scale(&self) -> f32 {
        (self.scene.size() / STAGE).min_elem()
    }

    pub(super) fn project(&self, at: math::Vec2) -> Pos2 {
        self.scene.center_bottom() + vec2(at.x, -at.y) * self.scale()
    }

    pub(super) fn find(&self, place: Place) -> Rect {
        let pile = |side, index: usize| Rect::from_center_size(self.piles(side)[index].left_end(ICON).center(), PILED);
        match place {
            Place::Hand(side) => pile(side, 0),
            Place::Deck(side) => pile(side, 1),
            Place::Discards(side) => pile(side, 2),
            Place::CloseUp => self.close_up(),
            Place::Ledger(side) => Rect::from_center_size(self.ledgers()[side].center(), PILED * 2.0),
        }
    }
}
