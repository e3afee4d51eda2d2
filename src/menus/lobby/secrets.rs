//! How several people at one screen keep their cards from one another.

use bevy_egui::egui::{Rect, vec2};
use tabletop::GameName;
use wording::{Phrase, t};

use super::seating::Lobby;
use crate::{
    party::Away,
    table::Curtain,
    ui::{Canvas, Layout, REST, Style, size::*, theme::*},
};

impl Lobby {
    /// Only Colt Express has a way but the curtain, and only several people need one.
    pub(super) fn has_choice_of_secrets(&self) -> bool {
        self.game == GameName::Colt && self.devices().count() + usize::from(self.has_phones()) > 1
    }

    fn has_phones(&self) -> bool {
        (0..self.seats().len()).any(|seat| self.away(seat) == Some(Away::Phone))
    }

    /// By default, when everyone has a pad of their own. It would show their hands to rivals whose own are hidden.
    pub(super) fn is_open_table(&self) -> bool {
        let own_pad = |device| Curtain::spares(device) && self.devices().filter(|&other| other == device).count() == 1;
        self.has_choice_of_secrets()
            && self.open_table.unwrap_or_else(|| self.devices().all(own_pad) && !self.has_phones())
    }

    fn would_gain_by_open_table(&self) -> bool {
        !self.is_open_table() && self.devices().any(Curtain::spares)
    }
}

/// What these people, with these devices, will get.
pub(super) fn outlook(lobby: &Lobby) -> Phrase {
    let (first, second) = match (lobby.game, lobby.has_choice_of_secrets(), lobby.is_open_table()) {
        (GameName::Malpaso, ..) => ("malpaso-about", (lobby.devices().count() > 1).then_some("duel-curtain")),
        (_, false, _) => ("colt-about", None),
        (_, _, false) if lobby.would_gain_by_open_table() => ("gets-private-hands", Some("pads-could-open")),
        (_, _, false) => ("gets-private-hands", Some("pads-would-help")),
        (_, _, true) if lobby.devices().all(Curtain::spares) => ("gets-open-table", Some("nobody-gets-curtain")),
        (_, _, true) => ("gets-open-table", Some("keyboard-gets-curtain")),
    };
    let between = if lobby.game == GameName::Colt { "\n" } else { " " };
    Phrase::list([first].into_iter().chain(second).map(|key| t!(key)), between)
}

/// The two ways, one above the other. Returns the key of the one that has the focus.
pub(super) fn choice(ui: &mut Canvas, lobby: &mut Lobby, rows: [Rect; 2]) -> Option<&'static str> {
    let mut focused = None;
    for (row, (open, key)) in rows.into_iter().zip([(false, "private-hands"), (true, "open-table")]) {
        let (touch, ink) = ui.plate(key, row);
        if touch.pressed.is_some() {
            lobby.open_table = Some(open);
        }
        let [dot, label] = row.columns([BUTTON, REST], 0.0);
        ui.painter.circle(dot.center(), ICON / 2.0 - 1.0, WOOD, (1.5, INK));
        if lobby.is_open_table() == open {
            ui.badge("check", dot.center(), ICON, PAPER);
        }
        ui.write(label, Style::BODY.size(19.0).colour(ink), t!(key));
        if open && lobby.would_gain_by_open_table() {
            let width = ui.measure(&t!("quicker"), Style::BOLD, REST).x;
            ui.tag(row.right_center() - vec2(width / 2.0 + GAP + TIGHT, 0.0), GREEN, t!("quicker"));
        }
        focused = focused.or(touch.focused.then_some(key));
    }
    focused
}
