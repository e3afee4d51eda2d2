//! The missions that come with the game, and a player's own.

use std::{
    io,
    path::Path,
    sync::{Arc, LazyLock},
};

use colt_rules::{Bandit, Colt};
use include_dir::{Dir, include_dir};
use malpaso_rules::Malpaso;
use serde::Deserialize;
use tabletop::{FileError, Flaw, Format, GameName, read_text};

use crate::{Mission, Origin, Puzzle};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../assets/missions");

/// In the order of the map.
pub const CHAPTERS: [Bandit; 6] =
    [Bandit::Doc, Bandit::Belle, Bandit::Tuco, Bandit::Cheyenne, Bandit::Django, Bandit::Ghost];
/// How many missions make one.
pub const CHAPTER: usize = 6;
/// Malpaso's missions, of which the first few are lessons.
pub const DUELS: usize = 8;
pub const DUEL_LESSONS: usize = 2;

#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum AnyMission {
    Colt(Arc<Mission<Colt>>),
    Duel(Arc<Mission<Malpaso>>),
}

impl Origin {
    pub fn campaign() -> impl Iterator<Item = Origin> + Clone {
        CHAPTERS.into_iter().flat_map(|bandit| (1..=CHAPTER).map(move |number| Origin::Campaign(bandit, number)))
    }

    pub fn duels() -> impl Iterator<Item = Origin> + Clone {
        (1..=DUELS).map(Origin::Duel)
    }

    /// Those that come with the game as files.
    pub fn all() -> impl Iterator<Item = Origin> + Clone {
        [Origin::Tutorial].into_iter().chain(Origin::campaign()).chain(Origin::duels())
    }

    /// Such as `doc-1`, for those that come with the game as files.
    pub fn name(self) -> Option<String> {
        match self {
            Origin::Tutorial => Some("tutorial".to_owned()),
            Origin::Campaign(bandit, number) => Some(format!("{}-{number}", bandit.name())),
            Origin::Duel(number) => Some(format!("malpaso-{number}")),
            Origin::Daily(_) | Origin::Practice(_) | Origin::File => None,
        }
    }

    pub fn named(name: &str) -> Option<Origin> {
        Origin::all().find(|origin| origin.name().is_some_and(|own| own.eq_ignore_ascii_case(name.trim())))
    }

    /// What a player who has just succeeded would play next.
    pub fn next(self) -> Option<Origin> {
        match self {
            Origin::Tutorial => Origin::campaign().next(),
            Origin::Campaign(..) => Origin::campaign().skip_while(|&origin| origin != self).nth(1),
            Origin::Duel(number) => Origin::duels().nth(number),
            Origin::Daily(_) | Origin::Practice(_) | Origin::File => None,
        }
    }

    /// `None` for a player's own. Only a practice puzzle takes notice of the seed.
    pub fn mission(self, seed: u64) -> Option<AnyMission> {
        static READ: LazyLock<Vec<(Origin, AnyMission)>> =
            LazyLock::new(|| Origin::all().filter_map(|origin| Some((origin, origin.read()?))).collect());
        match self {
            Origin::Daily(date) => Some(AnyMission::Colt(Puzzle::daily(date).into())),
            Origin::Practice(level) => Some(AnyMission::Colt(Puzzle::practice(level, seed).into())),
            _ => READ.iter().find(|(origin, _)| *origin == self).map(|(_, mission)| mission.clone()),
        }
    }

    fn read(self) -> Option<AnyMission> {
        let folder = match self {
            Origin::Campaign(..) => "campaign/",
            Origin::Duel(_) => "malpaso/",
            _ => "",
        };
        let path = format!("{folder}{}.ron", self.name()?);
        let text = FILES.get_file(&path)?.contents_utf8()?;
        Some(AnyMission::read(text, self).unwrap_or_else(|flaw| panic!("{path}: {flaw}")))
    }
}

impl AnyMission {
    /// A player's own.
    pub fn open(path: &Path) -> Result<AnyMission, FileError> {
        AnyMission::from_text(&read_text(path)?).map_err(|flaw| flaw.in_file(path))
    }

    pub fn from_text(text: &str) -> Result<AnyMission, Flaw> {
        AnyMission::read(text, Origin::File)
    }

    /// One that comes with the game, or else the file at that path.
    pub fn find(name_or_path: &Path) -> Result<AnyMission, FileError> {
        let known = name_or_path.to_str().and_then(Origin::named).and_then(|origin| origin.mission(0));
        if known.is_none() && !name_or_path.exists() {
            let cause = "there is no such file, and the game's own missions are called tutorial, doc-1 to doc-6, the \
                same for each other bandit, and malpaso-1 to malpaso-8";
            return Err(Flaw::from(io::Error::new(io::ErrorKind::NotFound, cause)).in_file(name_or_path));
        }
        known.map_or_else(|| AnyMission::open(name_or_path), Ok)
    }

    fn read(text: &str, origin: Origin) -> Result<AnyMission, Flaw> {
        #[derive(Deserialize)]
        #[serde(rename = "Mission")]
        struct Header {
            #[serde(default)]
            game: GameName,
        }
        Ok(match Format::MISSION.read::<Header>(text)?.game {
            GameName::Colt => AnyMission::Colt(Mission::read(text, origin)?.into()),
            GameName::Malpaso => AnyMission::Duel(Mission::read(text, origin)?.into()),
        })
    }

    pub fn origin(&self) -> Origin {
        crate::with_mission!(self, |mission| mission.origin())
    }
}

/// `with_mission!(any, |mission| ...)` runs the same code for a mission of either game.
#[macro_export]
macro_rules! with_mission {
    ($any:expr, |$mission:ident| $body:expr) => {
        match $any {
            $crate::AnyMission::Colt($mission) => $body,
            $crate::AnyMission::Duel($mission) => $body,
            #[allow(unreachable_patterns, reason = "other crates must allow for a third game")]
            _ => unreachable!("there are two games"),
        }
    };
}
