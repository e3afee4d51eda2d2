//! Typing a name or a seed, by keyboard or by pad.

use bevy_egui::egui::{Rect, vec2};
use wording::t;

use super::field;
use crate::{
    input::{Device, Input, Listening},
    settings::{Control, SeatPlan},
    ui::{Canvas, Layout, REST, Style, size::*, theme::*},
};

const LETTERS: &[&str] = &["ABCDEFGHIJ", "KLMNOPQRST", "UVWXYZÄÖÜÑ", "ÁÉÍÓÚß.-_ ", "1234567890"];
const DIGITS: &[&str] = &["1234567890"];
const WIDTH: f32 = 608.0;
const FIELD: (f32, f32) = (448.0, 52.0);
const KEY_WIDTH: f32 = 52.0;
const TYPE_SIZE: f32 = 28.0;

enum Subject {
    /// With the names that are in use.
    Name {
        seat: usize,
        taken: Vec<String>,
    },
    Seed,
}

pub struct Naming {
    subject: Subject,
    text: String,
    typist: Device,
    /// The text was set by something other than the field, whose caret must go to its end.
    replaced: bool,
}

pub(super) enum Typed {
    Name { seat: usize, name: String },
    Seed(Option<u64>),
    Cancelled,
}

/// Whether a reader of the log would take two names for one.
pub(super) fn look_alike(one: &str, other: &str) -> bool {
    let plain = |name: &str| name.to_lowercase().split_whitespace().collect::<String>();
    !plain(one).is_empty() && plain(one) == plain(other)
}

impl Naming {
    pub(super) fn name(seat: usize, name: &str, taken: Vec<String>, typist: Device) -> Naming {
        Naming { subject: Subject::Name { seat, taken }, text: name.to_owned(), typist, replaced: true }
    }

    pub(super) fn seed(seed: Option<u64>, typist: Device) -> Naming {
        let text = seed.map(|seed| seed.to_string()).unwrap_or_default();
        Naming { subject: Subject::Seed, text, typist, replaced: true }
    }

    /// Keeps what it can of an edit. A number too large for a seed is refused whole.
    fn edit(&mut self, text: &str) {
        let kept: String = match self.subject {
            Subject::Name { .. } => SeatPlan::as_name(text),
            Subject::Seed => text.chars().filter(char::is_ascii_digit).collect(),
        };
        if !matches!(self.subject, Subject::Seed) || kept.is_empty() || kept.parse::<u64>().is_ok() {
            self.text = kept;
        }
    }

    /// `None` if the name is somebody else's.
    fn result(&self) -> Option<Typed> {
        match &self.subject {
            Subject::Name { taken, .. } if taken.iter().any(|name| look_alike(name, &self.text)) => None,
            Subject::Name { seat, .. } => Some(Typed::Name { seat: *seat, name: self.text.trim().to_owned() }),
            Subject::Seed => Some(Typed::Seed(self.text.parse().ok())),
        }
    }

    pub(super) fn show(&mut self, ui: &mut Canvas, input: &mut Input) -> Option<Typed> {
        let (title, keys) = match self.subject {
            Subject::Name { .. } => ("name-title", LETTERS),
            Subject::Seed => ("seed-title", DIGITS),
        };
        let heights = [FIELD.1, HEADING, keys.len() as f32 * (BUTTON + GAP) + GAP, BUTTON];
        let [field, warning, keyboard, foot] =
            ui.dialog_round(WIDTH, heights.iter().sum(), t!(title)).rows(heights, 0.0);
        ui.listen_to(Some(self.typist).filter(|&typist| typist != Device::Keyboard && input.is_connected(typist)));
        input.listening = Listening::Typing;
        let typed =
            field::show(ui, field.middle(FIELD.0, REST), TYPE_SIZE, &self.text, std::mem::take(&mut self.replaced));
        self.edit(&typed);
        self.keyboard(ui, keyboard, keys);

        let [erase, cancel, done] = foot.shrink2(vec2(GAP, 0.0)).columns([REST; 3], MARGIN);
        if ui.button(erase, "erase") | ui.take_each_own(Control::Look).is_some() {
            ui.let_last_repeat();
            self.replaced |= self.text.pop().is_some();
        }
        let cancelled = ui.button(cancel, "cancel") | ui.take_own(Control::Back).is_some();
        let done = ui.button(done, "done") | ui.take_own(Control::Pause).is_some();
        if self.typist == Device::Keyboard {
            ui.prefer_last();
        }
        let result = self.result();
        if result.is_none() {
            ui.write(warning, Style::BOLD.centre().colour(LIGHT), t!("name-taken"));
            if done {
                ui.sound("refuse");
            }
        }
        if cancelled { Some(Typed::Cancelled) } else { result.filter(|_| done) }
    }

    fn keyboard(&mut self, ui: &mut Canvas, room: Rect, keys: &[&str]) {
        // A name starts with a capital, so a pad needs no shift key.
        let capitals = self.text.is_empty() || self.text.ends_with(' ');
        for (row, letters) in room.lines(BUTTON, GAP).zip(keys) {
            for (rect, letter) in row.cells(letters.chars().count(), KEY_WIDTH, GAP).zip(letters.chars()) {
                let shown: String = if capitals { letter.into() } else { letter.to_lowercase().collect() };
                let pressed = match letter {
                    ' ' => ui.icon_button(letter, rect, "space", false).pressed,
                    _ => ui.labelled(letter, rect, shown.clone().into()),
                };
                if pressed.is_some() {
                    ui.let_last_repeat();
                    self.edit(&format!("{}{shown}", self.text));
                    self.replaced = true;
                }
            }
        }
    }
}
