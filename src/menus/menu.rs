//! The stack of open menus.

use bevy::prelude::Resource;
use host::Review;
use tabletop::{GameName, Seat};
use wording::{Phrase, t};

use super::{
    files::LastGame, games::Games, joining::Joining, naming::Naming, relay::RelayChoice, statistics::Statistics,
};
use crate::{input::Device, party::Knock, settings::Control, table::TableRequest, ui::Canvas};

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
    Phones,
    /// Whether it has been copied.
    Invitation(bool),
    Knock(Knock),
    Joining(Box<Joining>),
    Relay(RelayChoice),
    Emotes,
}

impl Menu {
    pub(super) fn network_trouble(why: Phrase) -> Menu {
        Menu::Notice(t!("network-trouble"), why)
    }
}

/// Where a menu leads after this frame.
pub(super) enum Next {
    Stay,
    Back,
    Open(Menu),
    Replace(Menu),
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

/// A menu opened this frame waits for the next, so that it does not take the press that opened it.
pub(super) fn ready<'a>(menus: &'a mut Menus, ui: &Canvas) -> Option<&'a mut Menu> {
    let settled = menus.depth() == ui.open_menus;
    menus.stack.last_mut().filter(|_| settled)
}

pub(super) fn follow(next: Next, menus: &mut Menus, ui: &mut Canvas) {
    match next {
        Next::Stay => {}
        Next::Back => {
            menus.stack.pop();
            ui.reset_focus();
        }
        Next::Open(menu) => menus.open(menu),
        Next::Replace(menu) => {
            menus.stack.pop();
            menus.open(menu);
        }
        Next::CloseAll => menus.stack.clear(),
    }
}
