//! A game as one viewer has seen it.

use crate::{Game, Record, Viewer};

/// It holds nothing that the viewer may not know.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Witnessed<G: Game> {
    pub dealt: G::View,
    pub events: Vec<G::Event>,
    /// After the last of the events.
    pub view: G::View,
}

impl<G: Game> Witnessed<G> {
    /// The game up to its last event.
    pub fn of(record: &Record<G>, viewer: Viewer) -> Witnessed<G> {
        Witnessed::before_step(record, viewer, record.steps().len())
    }

    /// The game as it stood after this many choices.
    pub fn before_step(record: &Record<G>, viewer: Viewer, step: usize) -> Witnessed<G> {
        let dealt = record.opening().view(viewer);
        let mut witnessed = Witnessed { view: dealt.clone(), dealt, events: Vec::new() };
        witnessed.extend(record.prologue());
        record.steps().iter().take(step).for_each(|step| witnessed.extend(&step.events));
        witnessed
    }

    /// Adds the game's next events, less what the viewer may not know of them.
    ///
    /// # Panics
    /// If they do not follow from those before.
    pub fn extend(&mut self, events: &[G::Event]) {
        for event in events {
            let seen = G::witness(&self.view, event);
            G::follow(&mut self.view, &seen).expect("a record's events have been checked");
            self.events.push(seen);
        }
    }
}
