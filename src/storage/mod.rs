//! What we keep on disk: settings, saves, replays and results.

mod results;
mod saver;
mod saves;
mod settings;

use std::path::{Path, PathBuf};

use bevy::prelude::Resource;

pub use results::{GameResult, SeatResult};
pub use saver::Saver;
pub use saves::{Slot, files_in, load_or_fall_back};
pub use settings::{Settings, Speed};

#[derive(Resource, Clone, Debug)]
pub struct Folders {
    config: PathBuf,
    data: PathBuf,
}

impl Folders {
    /// The platform's usual ones, or a temporary one for a user with no home.
    pub fn usual() -> Folders {
        match directories::ProjectDirs::from("", "", "colt-express") {
            Some(dirs) => Folders { config: dirs.config_dir().to_owned(), data: dirs.data_dir().to_owned() },
            None => Folders::under(&std::env::temp_dir().join("colt-express")),
        }
    }

    pub fn under(root: &Path) -> Folders {
        Folders { config: root.to_owned(), data: root.to_owned() }
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.ron")
    }

    pub fn saves(&self) -> PathBuf {
        self.data.join("saves")
    }

    pub fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }

    pub fn results(&self) -> PathBuf {
        self.data.join("results")
    }

    pub fn crashes(&self) -> PathBuf {
        self.data.join("crashes")
    }
}
