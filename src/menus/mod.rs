//! The title screen, the lobby, and the dialogs that open over anything.

mod company;
mod controls;
mod dialogs;
mod field;
mod files;
mod games;
mod joining;
mod lobby;
mod log;
mod menu;
mod missions;
mod naming;
mod notice;
mod pads;
mod pause;
mod rating_card;
mod relay;
mod review;
mod review_chart;
mod rulebooks;
mod rules;
mod seats;
mod settings;
mod statistics;
mod title;
mod trophies;
mod unsaved;
mod wanted;

use bevy::prelude::*;

pub use company::dialogs::VisitFailed;
pub use files::open_file;
pub use joining::cause as invitation_cause;
pub use lobby::{Lobby, OpenLobby};
pub use menu::{Menu, Menus};
pub use wanted::welcome;

pub fn plugin(app: &mut App) {
    app.init_resource::<Menus>().add_plugins((
        title::plugin,
        lobby::plugin,
        missions::plugin,
        dialogs::plugin,
        company::dialogs::plugin,
        wanted::plugin,
    ));
}
