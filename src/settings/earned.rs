//! The stars, puzzles and prizes that the player has earned, kept in step with their file.

use bevy::prelude::*;
use jiff::civil::Date;
use missions::{Origin, Prize, Progress, ProgressFile, Stars};
use wording::t;

use super::{folders::Folders, trouble::FileTrouble};

#[derive(Clone, Copy, Debug)]
pub enum Change {
    /// An attempt has been decided, on this day.
    Attempt(Origin, Stars, Date),
    Wear(Prize),
}

#[derive(Resource, Deref)]
pub struct Earned {
    #[deref]
    progress: Progress,
    file: ProgressFile,
    /// They are tried again with the next.
    unsaved: Vec<Change>,
}

/// The player's own date, unless a test has fixed it.
#[derive(Resource, Default)]
pub struct Today(pub Option<Date>);

impl Today {
    pub fn date(&self) -> Date {
        self.0.unwrap_or_else(|| jiff::Zoned::now().date())
    }
}

impl Change {
    fn apply(self, progress: &mut Progress) {
        match self {
            Change::Attempt(origin, stars, today) => progress.note(origin, stars, today),
            Change::Wear(prize) => progress.toggle(prize),
        }
    }
}

impl Earned {
    /// It holds for this run even if it cannot be saved.
    pub fn make(&mut self, change: Change) -> Option<FileTrouble> {
        change.apply(&mut self.progress);
        self.unsaved.push(change);
        match self.file.change(|saved| self.unsaved.iter().for_each(|change| change.apply(saved))) {
            Ok(saved) => (self.progress, self.unsaved) = (saved, Vec::new()),
            Err(error) => return (self.unsaved.len() == 1).then(|| FileTrouble::new(t!("progress-unsaved"), &error)),
        }
        None
    }
}

pub fn plugin(app: &mut App) {
    let file = app.world().resource::<Folders>().progress();
    let (progress, trouble) = match file.load() {
        Ok((progress, damage)) => {
            let upshot = if progress == Progress::default() { "progress-lost" } else { "progress-backup" };
            (progress, damage.first().map(|error| FileTrouble::new(t!(upshot), error)))
        }
        Err(error) => (Progress::default(), Some(FileTrouble::new(t!("progress-unread"), &error))),
    };
    app.insert_resource(Earned { progress, file, unsaved: Vec::new() }).init_resource::<Today>();
    app.world_mut().write_message_batch(trouble);
}
