use std::collections::HashSet;

use bevy::prelude::Resource;
use wording::{Phrase, t};

/// What the coach is saying now.
#[derive(Resource, Default)]
pub struct Coach {
    pub page: Option<String>,
    pub task: Option<String>,
    /// A page that the playback is waiting at.
    pub(super) aside: Option<String>,
    /// Its pages are a player's own text, and not the names of messages.
    pub(super) is_plain: bool,
    pub(super) pages_read: HashSet<String>,
}

impl Coach {
    pub(super) fn say(&self, text: &str) -> Phrase {
        if self.is_plain { text.to_owned().into() } else { t!(text.to_owned()) }
    }

    /// Why the player should do the task, and not what they tried.
    pub(super) fn insist(&self) -> Option<Phrase> {
        self.task.as_ref().filter(|_| !self.is_plain).map(|task| t!(format!("{task}-why")))
    }
}

/// A passing remark, and its seconds left.
#[derive(Resource, Default)]
pub struct Remark(pub Option<(Phrase, f32)>);

impl Remark {
    const SECONDS: f32 = 5.0;

    pub(super) fn make(&mut self, phrase: Phrase) {
        self.0 = Some((phrase, Remark::SECONDS));
    }
}
