use bevy::prelude::*;
use tabletop::GameName;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Title,
    Lobby,
    /// The lobby of another computer.
    Visiting,
    Missions(Book),
    /// Entered afresh for every game, so that nothing outlives the one before.
    Table(GameName),
}

/// A collection of missions to choose from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Book {
    Campaign,
    Puzzles,
    Duels,
}

/// Whatever is on screen waits under an open menu.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Pause {
    #[default]
    Running,
    Paused,
}
