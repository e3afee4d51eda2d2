use bevy_egui::egui::{Pos2, Rect};
use malpaso_rules::{Choice, Malpaso};
use wording::Phrase;

use crate::{
    table::{Asking, Shown},
    ui::{Canvas, size::*, theme::*},
};

/// The open question, for every part of the table to offer its things to.
pub struct Offers<'a> {
    asking: &'a Asking<Malpaso>,
    pub choices: &'a [Choice],
    /// What has the focus: its name, and what it does.
    pub about: Option<(Phrase, Phrase)>,
    pub focus: Option<Rect>,
    pub chosen: Option<Choice>,
}

impl<'a> Offers<'a> {
    pub fn of(shown: &'a Shown<Malpaso>) -> Offers<'a> {
        let choices = if shown.choosing().is_some() { shown.asking.choices() } else { &[] };
        Offers { asking: &shown.asking, choices, about: None, focus: None, chosen: None }
    }

    /// Lights `rect` and lets it be chosen, if `choice` is open. Returns whether it has the focus.
    pub fn offer(
        &mut self,
        ui: &mut Canvas,
        choice: Choice,
        rect: Rect,
        about: impl FnOnce() -> (Phrase, Phrase),
    ) -> bool {
        if !self.choices.contains(&choice) || ui.is_looking() {
            ui.explain(rect, about);
            return false;
        }
        let touch = ui.spot((self.asking.step(), choice, rect.left() as i32), rect);
        if self.asking.suggested() == Some(choice) {
            ui.prefer_last();
        }
        let radius = if matches!(choice, Choice::Guardian(_)) { rect.width() / 2.0 } else { ROUND };
        if touch.focused {
            ui.halo(rect, radius);
            self.focus = Some(rect);
            self.about = Some(about());
        } else if matches!(choice, Choice::Table(_) | Choice::Guardian(_)) {
            ui.outline(rect.expand(TIGHT), radius + TIGHT, 3.0, BRASS);
        }
        self.chosen = self.chosen.or(touch.pressed.map(|_| choice));
        touch.focused
    }

    /// The hint's estimate, on top of whatever was drawn for `choice`.
    pub fn advise(&self, ui: &mut Canvas, choice: Choice, centre: Pos2) {
        if let Some(chance) = self.asking.chance(|advised| advised == choice) {
            ui.tag(centre, if self.asking.suggested() == Some(choice) { BRASS } else { INK }, Phrase::percent(chance));
        }
    }
}
