use std::collections::HashSet;

use bevy::prelude::Resource;
use wording::Phrase;

/// What the coach is saying now, as message names.
#[derive(Resource, Default)]
pub struct Coach {
    pub page: Option<String>,
    pub task: Option<String>,
    pub(super) pages_read: HashSet<String>,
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
