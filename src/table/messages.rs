//! What the table is asked, and what it asks of others.

use std::any::Any;

use bevy::prelude::*;
use host::{AnyOpening, Review};
use missions::Origin;
use tabletop::{Bot, Game, GameName, Outcome, Seat, Viewer};
use wording::Phrase;

use super::tally::Tally;
use crate::{
    input::Device,
    party::{Away, Emote},
};

/// Replaces whatever is on screen with this game.
#[derive(Message)]
pub struct SitDown {
    pub(super) venue: Venue,
    /// By seat. A person who is left without one is asked to claim their seat.
    pub devices: Vec<Option<Device>>,
    /// By seat, for those that are not played at this computer.
    pub(super) away: Vec<Option<Away>>,
    pub(super) tally: Tally,
    /// A replay stands still after this many events, showing what this viewer knew.
    pub(super) paused_at: Option<(usize, Viewer)>,
    /// A game that is under way is shown from after this many events, and not from the present.
    pub(super) shown_from: Option<usize>,
    pub(super) way_back: WayBack,
    pub(super) is_retry: bool,
}

pub(super) enum Venue {
    Here(AnyOpening),
    /// Another computer hosts it. The box has that game's `Relayed` and `HostLink`.
    Elsewhere(GameName, Box<dyn Any + Send + Sync>),
}

/// The replay that this game branched from, as it was left.
#[derive(Resource, Default)]
pub struct WayBack(pub(super) Option<Box<SitDown>>);

impl SitDown {
    pub fn new(opening: impl Into<AnyOpening>, devices: Vec<Option<Device>>) -> SitDown {
        SitDown::at(Venue::Here(opening.into()), devices)
    }

    pub(super) fn at(venue: Venue, devices: Vec<Option<Device>>) -> SitDown {
        let (away, tally, way_back) = default();
        SitDown { venue, away, devices, tally, paused_at: None, shown_from: None, way_back, is_retry: false }
    }

    /// Its lone player takes the device that was last used.
    pub fn at_mission(origin: Origin) -> Option<SitDown> {
        origin.mission(rand::random()).map(|mission| SitDown::new(AnyOpening::attempt(mission, None), Vec::new()))
    }
}

/// The choice of the player being asked.
#[derive(Message)]
pub struct Answer<G: Game>(pub G::Choice);

#[derive(Message, Clone, Debug, PartialEq)]
pub enum TableRequest {
    Hint,
    /// The asked player wants the curtain for a choice that does not need it.
    LookInPrivate,
    /// Move the focus over things that explain themselves.
    LookAround,
    Hurry,
    Skip,
    Remark(Phrase),
    TakeBack,
    SeatPerson(Seat, Device),
    SeatBot(Seat, Bot),
    /// From the bot that has it, to its player elsewhere.
    GiveBack(Seat),
    /// A guest wants its own seats back from the bots.
    SeatBack,
    Emote(Emote),
    Rematch,
    /// The same mission again, without its story.
    Retry,
    Attempt(Origin),
    Review(Seat),
    /// Open the replay, standing still after this many events.
    Watch {
        events: usize,
        viewer: Viewer,
    },
    /// From a replay, start a new game at the point shown.
    PlayOn,
    /// The same, with this choice of the game made another way.
    TryLine {
        step: usize,
        candidate: usize,
    },
    /// From such a game, which is then thrown away.
    BackToReplay,
    /// A replay stands still after this many events.
    Jump(usize),
    /// Or as soon as it can after this event.
    JumpPast(usize),
    /// For the final scores, if the replay was opened from them.
    CloseReplay,
    Leave,
    Quit,
    /// A way of leaving, though the game could not be saved.
    Regardless(Box<TableRequest>),
}

pub type Requests<'w> = MessageWriter<'w, TableRequest>;

/// The table opens no menu itself.
#[derive(Message)]
pub enum MenuWanted {
    Pause,
    Log,
    Rules,
    Story,
    Emotes,
    NetworkTrouble(Phrase),
    /// This person's seat has no device. It is sent for as long as that lasts.
    Claim(Seat),
    Review(Review),
    /// This request would lose what could not be saved, for this reason.
    Unsaved(TableRequest, Phrase),
    /// After a lesson, opened by this device.
    Lobby(Device),
}

/// A round of this game is to be saved as a GIF.
#[derive(Message)]
pub struct GifWanted;

/// The final scores of a game, not a mission, have come on screen.
#[derive(Message)]
pub struct GameOver(pub Outcome);
