//! Typing a name or a seed, by keyboard or by pad.

use super::{Desk, Next, lobby::SeatPlan};
use crate::{
    input::{Command, Device, Listening, Typed},
    overlay::{Canvas, Style, columns, rows, theme::*, within},
    t,
};

pub struct Naming {
    /// Whose name it is; `None` for the seed.
    seat: Option<usize>,
    text: String,
    typist: Device,
}

impl Naming {
    pub fn name(seat: usize, name: &str, typist: Device) -> Naming {
        Naming { seat: Some(seat), text: name.to_owned(), typist }
    }

    pub fn seed(seed: Option<u64>, typist: Device) -> Naming {
        Naming { seat: None, text: seed.map(|seed| seed.to_string()).unwrap_or_default(), typist }
    }

    fn add(&mut self, letters: &str) {
        let longer = format!("{}{letters}", self.text);
        let fits = if self.seat.is_some() {
            longer.chars().count() <= SeatPlan::NAME_LENGTH
        } else {
            longer.parse::<u64>().is_ok()
        };
        if fits {
            self.text = longer;
        }
    }

    pub(super) fn show(&mut self, ui: &mut Canvas, desk: &mut Desk) -> Next {
        let keys: &[&str] = if self.seat.is_some() {
            &["ABCDEFGHIJ", "KLMNOPQRST", "UVWXYZÄÖÜÑ", "ÁÉÍÓÚß.-_ ", "1234567890"]
        } else {
            &["1234567890"]
        };
        let room = ui.dialog(
            680.0,
            250.0 + keys.len() as f32 * 52.0,
            t!(if self.seat.is_some() { "name-title" } else { "seed-title" }),
        );
        ui.listen_to(Some(self.typist).filter(|&typist| typist != Device::Keyboard && desk.input.is_connected(typist)));
        desk.input.listening = Listening::Typing;
        for typed in std::mem::take(&mut desk.input.typed) {
            match typed {
                Typed::Text(letters) => self.add(&letters),
                Typed::Erase => drop(self.text.pop()),
            }
        }
        let field = within(room, 80.0, 0.0, room.width() - 160.0, 52.0);
        ui.paper(field);
        ui.write(field, Style::BOLD.size(28.0).centre().colour(INK), format!("{}|", self.text));
        for (row, letters) in rows(within(room, 0.0, 70.0, room.width(), 44.0), 8.0).zip(keys) {
            for (rect, letter) in columns(row, 10, 52.0, 8.0).zip(letters.chars()) {
                // A name starts with a capital, so a pad needs no shift key.
                let shown: String = if self.text.is_empty() || self.text.ends_with(' ') {
                    letter.into()
                } else {
                    letter.to_lowercase().collect()
                };
                if ui.labelled(letter, rect, shown.clone().into()).is_some() {
                    self.add(&shown);
                }
            }
        }
        let foot: Vec<_> = columns(room.with_min_y(room.bottom() - 44.0), 3, 190.0, 14.0).collect();
        if ui.button(foot[0], "erase") | ui.take_own(Command::Look).is_some() {
            self.text.pop();
        }
        let cancelled = ui.button(foot[1], "cancel") | ui.take_own(Command::Back).is_some();
        let done = ui.button(foot[2], "done") | ui.take_own(Command::Pause).is_some();
        if self.typist == Device::Keyboard {
            ui.prefer_last();
        }
        match (desk.lobby.as_mut().filter(|_| done), self.seat) {
            (Some(lobby), Some(seat)) => lobby.seat_mut(seat).name = self.text.trim().to_owned(),
            (Some(lobby), None) => lobby.seed = self.text.parse().ok(),
            (None, _) => {}
        }
        Next::back_if(done || cancelled)
    }
}
