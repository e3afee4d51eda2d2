//! The game in words, as far as it has been seen.

use bevy::prelude::Resource;
use tabletop::Viewer;
use wording::{Line, Tone};

pub(super) struct Entry {
    /// The number of the event that it tells of.
    pub event: usize,
    pub line: Line,
    /// It starts a new caption, rather than add to the last.
    pub opens: bool,
}

#[derive(Resource)]
pub struct Log {
    pub(super) by_viewer: Vec<(Viewer, Vec<Entry>)>,
    pub(super) audience: Viewer,
    /// How many events have been seen.
    pub(super) told: usize,
    pub(super) forgets_planning: bool,
}

impl Default for Log {
    fn default() -> Log {
        Log { by_viewer: Vec::new(), audience: Viewer::Table, told: 0, forgets_planning: false }
    }
}

impl Log {
    fn entries(&self) -> &[Entry] {
        let own = self.by_viewer.iter().find(|(viewer, _)| *viewer == self.audience);
        own.map_or(&[], |(_, entries)| &entries[..entries.partition_point(|entry| entry.event < self.told)])
    }

    pub fn lines(&self) -> impl DoubleEndedIterator<Item = &Line> + Clone {
        let lines = self.entries().iter().map(|entry| &entry.line);
        lines.filter(|line| !(self.forgets_planning && line.tone == Tone::Planning))
    }

    /// For a replay: the whole game, each line with the number of its event.
    pub fn whole(&self) -> impl DoubleEndedIterator<Item = (usize, &Line)> + Clone {
        let own = self.by_viewer.iter().filter(|(viewer, _)| *viewer == self.audience);
        own.flat_map(|(_, entries)| entries).map(|entry| (entry.event, &entry.line))
    }

    /// The lines of the latest play or card. They grow as it is acted out.
    pub fn caption(&self) -> impl DoubleEndedIterator<Item = &Line> + Clone {
        let entries = self.entries();
        entries[entries.iter().rposition(|entry| entry.opens).unwrap_or(0)..].iter().map(|entry| &entry.line)
    }
}
