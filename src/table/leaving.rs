//! No game is left unsaved without asking.

use bevy::{prelude::*, window::WindowEvent};
use wording::t;

use super::{
    link::HostLink,
    messages::{MenuWanted, Requests, TableRequest},
    seats::Seats,
    staged::Staged,
};
use crate::settings::FileTrouble;

/// Saves once more before any request that ends this host, and holds the request back if that fails.
pub fn admit<G: Staged>(request: &TableRequest, link: &HostLink<G>) -> Result<TableRequest, MenuWanted> {
    use TableRequest::*;
    match request {
        Regardless(request) => Ok((**request).clone()),
        Leave | Quit | Rematch | Watch { .. } | CloseReplay | PlayOn | TryLine { .. } => match link.save() {
            Ok(()) => Ok(request.clone()),
            Err(error) => Err(MenuWanted::Unsaved(request.clone(), FileTrouble::new(t!("unsaved-text"), &error).0)),
        },
        _ => Ok(request.clone()),
    }
}

pub fn close_window(
    mut events: MessageReader<WindowEvent>,
    seats: Option<Res<Seats>>,
    (mut requests, mut exit): (Requests, MessageWriter<AppExit>),
) {
    if events.read().filter(|event| matches!(event, WindowEvent::WindowCloseRequested(_))).count() == 0 {
        return;
    }
    if seats.is_some() {
        requests.write(TableRequest::Quit);
    } else {
        exit.write(AppExit::Success);
    }
}
