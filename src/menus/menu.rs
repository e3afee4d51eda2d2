//! The stack of open menus.

use bevy::prelude::Resource;
use host::Review;
use tabletop::{GameName, Seat};
use wording::Phrase;

use super::{files::LastGame, games::Games, naming::Naming, statistics::Statistics};
use crate::{input::Device, settings::Control, table::TableRequest};

pub enum Menu {
    /// A title and a text.
    Notice(Phrase, Phrase),
    TutorialOffer,
    Pause,
    Settings,
    /// With the control, and the kind of device, that is waiting for its new button.
    Controls(Option<(Control, Device)>),
    Pads,
    /// Open at this page.
    Rules(GameName, usize),
    /// Scrolled back this many lines.
    Log(f32),
    Seats,
    /// This person's seat has no device.
    Claim(Seat),
    /// Whether to go on with this request, though the game could not be saved for this reason.
    Unsaved(TableRequest, Phrase),
    Naming(Naming),
    Games(Games),
    Statistics(Statistics),
    Review(Review),
    /// A mission's, at this line.
    Story(usize),
    Wardrobe,
}

/// Where a menu leads after this frame.
pub(super) enum Next {
    Stay,
    Back,
    Open(Menu),
    CloseAll,
}

impl Next {
    pub fn back_if(back: bool) -> Next {
        if back { Next::Back } else { Next::Stay }
    }
}

/// Only the top menu shows, and the game waits under it.
#[derive(Resource, Default)]
pub struct Menus {
    pub(super) stack: Vec<Menu>,
    pub(super) last_game: LastGame,
}

impl Menus {
    pub fn depth(&self) -> usize {
        self.stack.len()
    }

    pub fn top(&self) -> Option<&Menu> {
        self.stack.last()
    }

    pub fn open(&mut self, menu: Menu) {
        self.stack.push(menu);
    }

    /// Something is being read or worked out for the top menu, or for the title screen.
    pub fn is_working(&self) -> bool {
        self.last_game.is_working()
            || match self.top() {
                Some(Menu::Games(games)) => games.is_working(),
                Some(Menu::Statistics(statistics)) => statistics.is_working(),
                Some(Menu::Review(review)) => review.findings().is_err(),
                _ => false,
            }
    }
}
