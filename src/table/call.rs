use bevy::prelude::Resource;
use tabletop::Seat;

/// What the screen is waiting for.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Call {
    /// The playback, a bot or the host.
    #[default]
    Nobody,
    /// For the coach's page to be read.
    Page(Seat),
    Curtain(Seat),
    Choice(Seat),
    Over,
}

impl Call {
    pub fn seat(self) -> Option<Seat> {
        match self {
            Call::Page(seat) | Call::Curtain(seat) | Call::Choice(seat) => Some(seat),
            Call::Nobody | Call::Over => None,
        }
    }

    /// The seat whose choice is open, if any is.
    pub fn choosing(self) -> Option<Seat> {
        self.seat().filter(|&seat| self == Call::Choice(seat))
    }
}
