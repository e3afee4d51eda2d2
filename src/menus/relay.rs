//! Choosing the relay, before anything has touched the network.

use distant::Relay;
use wording::t;

use super::field;
use crate::{
    input::{Input, Listening},
    settings::Settings,
    ui::{Canvas, Layout, REST, Style, size::*, theme::*},
};

const WIDTH: f32 = 760.0;
const ROWS: [f32; 5] = [130.0, 3.0 * BUTTON + 2.0 * TIGHT, 48.0, LINE, BUTTON];
const LONGEST: usize = 200;

pub struct RelayChoice {
    /// `None` for one of the player's own.
    usual: Option<Relay>,
    address: String,
    is_new: bool,
}

impl RelayChoice {
    pub fn of(settings: &Settings) -> RelayChoice {
        let usual = [Relay::PUBLIC, Relay::NONE].into_iter().find(|usual| *usual == settings.relay);
        let address = if usual.is_some() { "https://".to_owned() } else { settings.relay.to_string() };
        RelayChoice { usual, address, is_new: true }
    }

    /// Returns whether it has been closed.
    pub(super) fn show(&mut self, ui: &mut Canvas, input: &mut Input, settings: &mut Settings) -> bool {
        let room = ui.dialog_round(WIDTH, ROWS.iter().sum::<f32>() + 4.0 * GAP, t!("relay"));
        let [about, kinds, address, warning, foot] = room.rows(ROWS, GAP);
        ui.write(about, Style::BODY.size(19.0), t!("relay-about"));
        let choices = [(Some(Relay::PUBLIC), "relay-public"), (Some(Relay::NONE), "relay-none"), (None, "relay-own")];
        for (rect, (usual, key)) in kinds.lines(BUTTON, TIGHT).zip(choices) {
            if ui.tick_box(rect, key, &mut (self.usual == usual)).pressed.is_some() {
                self.usual = usual;
            }
        }
        if self.usual.is_none() {
            input.listening = Listening::Form;
            let typed = field::show(ui, address, 21.0, &self.address, std::mem::take(&mut self.is_new));
            self.address = typed.chars().take(LONGEST).collect();
        }
        let relay = self.usual.clone().or_else(|| self.address.parse().ok());
        if relay.is_none() {
            ui.write(warning, Style::BOLD.centre().colour(LIGHT), t!("relay-bad"));
        }
        let [_, done, cancel] = foot.columns([REST, BUTTON_WIDTH, REST], MARGIN);
        let (cancelled, done) = (ui.button(cancel, "cancel"), ui.button(done, "done"));
        ui.prefer_last();
        match relay.filter(|_| done) {
            Some(relay) => settings.relay = relay,
            None => return cancelled | ui.went_back(),
        }
        true
    }
}
