//! The order in which the table's overlay is drawn.

use bevy::prelude::*;
use tabletop::GameName;

use crate::{
    frame::Screen,
    ui::{Layer, Overlay},
};

/// From back to front. They run only at this table.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum HudSet {
    /// Marks on the train.
    Under,
    /// On the wood, after the pile and the plates.
    Panels,
    /// What flies.
    Over,
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct AtTable;

pub fn plugin(app: &mut App) {
    app.configure_sets(Overlay, AtTable.in_set(Layer::Screen).run_if(in_state(Screen::Table(GameName::Colt))))
        .configure_sets(Overlay, (HudSet::Under, HudSet::Panels, HudSet::Over).chain().in_set(AtTable));
}
