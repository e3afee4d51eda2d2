//! The parts of the tray that a hand lies in.

use bevy_egui::egui::{Rect, vec2};

use crate::ui::{Layout, REST, size::*};

const WIDEST: f32 = 1500.0;
const WORDS: f32 = 312.0;
const LAST_PLACE: f32 = 92.0;
const SIDE: f32 = 276.0;
const QUESTION: f32 = 24.0;

#[derive(Clone, Copy)]
pub struct Tray {
    /// At the left: who is asked what, what Confirm will do, and what that means.
    pub question: Rect,
    pub confirm: Rect,
    pub about: Rect,
    pub cards: Rect,
    /// For Draw or Pass.
    pub last_place: Rect,
    /// At the right, a row each.
    pub deck: Rect,
    /// Expert decks have discards, and gangs covering fire.
    pub variant: Rect,
    pub ghost: Rect,
    pub help: Rect,
}

impl Tray {
    pub fn within(band: Rect) -> Tray {
        let room = band.middle(band.width().min(WIDEST) - 2.0 * GAP, REST);
        let [words, cards, last_place, side] = room.columns([WORDS, REST, LAST_PLACE, SIDE], GAP);
        let [question, confirm, about] = words.rows([QUESTION, LINE, REST], 1.0);
        let [deck, variant, ghost, help] = side.shrink2(vec2(0.0, TIGHT)).rows([REST; 4], 0.0);
        Tray { question, confirm, about, cards, last_place, deck, variant, ghost, help }
    }

    pub fn words(&self) -> Rect {
        self.question.union(self.about)
    }

    /// All the room for things to choose among.
    pub fn middle(&self) -> Rect {
        self.cards.union(self.last_place)
    }
}
