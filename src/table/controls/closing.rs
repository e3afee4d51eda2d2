//! What can be done once a game is over.

use bevy_egui::egui::Rect;
use host::Purpose;
use tabletop::Viewer;
use wording::t;

use crate::{
    table::{
        messages::{Requests, TableRequest},
        seats::Seats,
    },
    ui::{Canvas, Layout, size::*},
};

const WIDEST: f32 = 250.0;

#[derive(Clone, Copy)]
enum Closing {
    Rematch,
    Review,
    Replay,
    BackToReplay,
    Title,
}

const AFTER_A_GAME: &[(Closing, &str)] = &[
    (Closing::Rematch, "rematch"),
    (Closing::Review, "review"),
    (Closing::Replay, "watch-replay"),
    (Closing::Title, "to-title"),
];
const AFTER_A_SIDELINE: &[(Closing, &str)] = &[
    (Closing::BackToReplay, "back-to-replay"),
    (Closing::Review, "review"),
    (Closing::Replay, "watch-replay"),
    (Closing::Title, "to-title"),
];

/// The first button leads on.
pub fn closing_buttons(ui: &mut Canvas, seats: &Seats, requests: &mut Requests, row: Rect) {
    let buttons = match seats.purpose {
        // Its verdict has the buttons.
        Purpose::Mission => &[],
        _ if seats.is_sideline => AFTER_A_SIDELINE,
        _ => AFTER_A_GAME,
    };
    for (rect, &(button, key)) in row.cells(buttons.len(), WIDEST, MARGIN).zip(buttons) {
        let Some(device) = ui.labelled(key, rect, t!(key)) else { continue };
        let own = seats.locals().find(|&seat| seats.chair(seat).device == Some(device)).or(seats.reviewed());
        requests.write(match button {
            Closing::Rematch => TableRequest::Rematch,
            Closing::Review => TableRequest::Review(own.unwrap_or_default()),
            Closing::Replay => TableRequest::Watch { events: 0, viewer: Viewer::Everyone },
            Closing::BackToReplay => TableRequest::BackToReplay,
            Closing::Title => TableRequest::Leave,
        });
    }
}
