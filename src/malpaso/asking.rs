use bevy_egui::egui::{Pos2, Rect};
use malpaso_rules::{Choice, Malpaso};

use crate::{
    overlay::{Canvas, theme::*},
    table::Play,
    text::Phrase,
};

/// The open question, for every part of the table to offer its things to.
pub struct Asking<'a> {
    pub play: &'a Play<Malpaso>,
    pub choices: Vec<Choice>,
    /// What has the focus: its name, and what it does.
    pub about: Option<(Phrase, Phrase)>,
    pub focus: Option<Rect>,
    pub chosen: Option<Choice>,
}

impl Asking<'_> {
    /// Lights `rect` and lets it be chosen, if `choice` is open. Returns whether it has the focus.
    pub fn offer(
        &mut self,
        ui: &mut Canvas,
        choice: Choice,
        rect: Rect,
        radius: f32,
        about: impl FnOnce() -> (Phrase, Phrase),
    ) -> bool {
        if !self.choices.contains(&choice) || ui.is_looking() {
            ui.explain(rect, about);
            return false;
        }
        let touch = ui.spot((self.play.step(), choice, rect.left() as i32), rect);
        if self.play.suggested() == Some(choice) {
            ui.prefer_last();
        }
        if touch.focused {
            ui.halo(rect, radius);
            self.focus = Some(rect);
            self.about = Some(about());
        } else if matches!(choice, Choice::Table(_) | Choice::Guardian(_)) {
            ui.outline(rect.expand(4.0), radius + 4.0, 3.0, BRASS);
        }
        self.chosen = self.chosen.or(touch.pressed.map(|_| choice));
        touch.focused
    }

    /// The hint's estimate, on top of whatever was drawn for `choice`.
    pub fn advise(&self, ui: &mut Canvas, choice: Choice, centre: Pos2) {
        if let Some(chance) = self.play.chance(|advised| advised == choice) {
            ui.tag(centre, if self.play.suggested() == Some(choice) { BRASS } else { INK }, Phrase::percent(chance));
        }
    }
}
