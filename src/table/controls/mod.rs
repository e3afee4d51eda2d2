//! What every table has on screen, whichever game it is.

mod analysis;
pub mod bands;
mod caption;
mod chart;
mod clock;
mod closing;
mod corner;
mod notes;
pub(super) mod replay;
mod shortcuts;
mod timeline;
mod unsaved;
mod waiting;

use bevy::prelude::*;

pub use caption::{caption, clauses, hint_prompt, latest_line, look_prompt};
pub use chart::Chart;
pub use closing::closing_buttons;
pub use corner::SideLog;
pub use notes::{NotesBand, NotesTop};

use super::seats::Seats;
use crate::ui::{Layer, Overlay};

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Shared;

pub fn plugin(app: &mut App) {
    // These come after the game's own screen, so they get the presses that it left.
    let over = (
        waiting::curtain,
        waiting::coach_page,
        notes::show,
        corner::show,
        clock::show,
        unsaved::mark,
        shortcuts::after_the_game,
    );
    app.init_resource::<NotesTop>().init_resource::<NotesBand>().init_resource::<SideLog>().add_systems(
        Overlay,
        (shortcuts::before_the_game.in_set(Layer::Shortcuts), over.chain().in_set(Layer::OverScreen).in_set(Shared))
            .run_if(resource_exists::<Seats>),
    );
}
