use std::path::{Path, PathBuf};

use bevy::prelude::Resource;
use host::GameFolders;
use missions::ProgressFile;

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

    pub fn games(&self) -> GameFolders {
        GameFolders::under(&self.data)
    }

    pub fn progress(&self) -> ProgressFile {
        ProgressFile::in_folder(&self.data)
    }

    pub fn visits(&self) -> PathBuf {
        self.data.join("visits.ron")
    }

    pub fn gifs(&self) -> PathBuf {
        self.data.join("gifs")
    }

    pub fn crashes(&self) -> PathBuf {
        self.data.join("crashes")
    }
}
