//! Stars, solved puzzles and what is worn, and the file that keeps them.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use tabletop::{FileError, Flaw, Format, read_text, write_atomically};
use wording::{Phrase, t};

use crate::{DUEL_LESSONS, Level, Origin, PRIZES, Prize, PrizeKind, Stars};

/// At one day's puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Tries {
    /// Before it was first solved.
    pub failed: u32,
    pub solved: bool,
    /// Only these count towards a streak.
    pub on_the_day: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    format: u32,
    /// By the mission's name. Each may be from a different attempt.
    stars: BTreeMap<String, Stars>,
    /// By the date, as `2026-12-31`.
    puzzles: BTreeMap<String, Tries>,
    /// How many have been solved, by level.
    practice: [u32; 7],
    hat: Option<String>,
    livery: Option<String>,
}

impl Default for Progress {
    fn default() -> Progress {
        let (stars, puzzles, practice, hat, livery) = Default::default();
        Progress { format: Format::PROGRESS.version(), stars, puzzles, practice, hat, livery }
    }
}

impl Progress {
    pub fn stars(&self, origin: Origin) -> Stars {
        origin.name().and_then(|name| self.stars.get(&name).copied()).unwrap_or_default()
    }

    pub fn count_stars(&self, origins: impl Iterator<Item = Origin>) -> usize {
        origins.flat_map(|origin| self.stars(origin)).filter(|&earned| earned).count()
    }

    /// The first of each chapter is open, and each other once the one before it is done. So are Malpaso's challenges,
    /// from the first.
    pub fn is_open(&self, origin: Origin) -> bool {
        let before = match origin {
            Origin::Campaign(bandit, number) if number > 1 => Origin::Campaign(bandit, number - 1),
            Origin::Duel(number) if number > DUEL_LESSONS + 1 => Origin::Duel(number - 1),
            _ => return true,
        };
        self.stars(before)[0] || self.stars(origin)[0]
    }

    pub fn tries(&self, date: Date) -> Tries {
        self.puzzles.get(&date.to_string()).copied().unwrap_or_default()
    }

    pub fn practised(&self, level: Level) -> u32 {
        self.practice[level.index()]
    }

    /// Days in a row on which the day's puzzle was solved. Today's may still be to do.
    pub fn streak(&self, today: Date) -> usize {
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        let counts = |day: &Date| self.tries(*day).on_the_day;
        days.skip(usize::from(!counts(&today))).take_while(counts).count()
    }

    pub fn best_streak(&self) -> usize {
        let days = self.puzzles.iter().filter(|(_, tries)| tries.on_the_day).filter_map(|(day, _)| day.parse().ok());
        let ends = days.filter(|day: &Date| !day.tomorrow().is_ok_and(|next| self.tries(next).on_the_day));
        ends.map(|day| self.streak(day)).max().unwrap_or(0)
    }

    /// How a solved puzzle went, and nothing of how it is solved.
    pub fn share_line(&self, date: Date, today: Date) -> Phrase {
        const MOST_MARKS: u32 = 9;
        let failed = self.tries(date).failed;
        let marks = "\u{1f4a5}".repeat(failed.min(MOST_MARKS) as usize) + "\u{1f4b0}";
        let line = t!(
            "puzzle-line",
            date = date.to_string(),
            level = Level::of(date).number(),
            marks = marks,
            tries = failed.saturating_add(1)
        );
        let streak = self.streak(today);
        Phrase::list([line].into_iter().chain((streak > 1).then(|| t!("streak", count = streak))), " · ")
    }

    pub fn has(&self, prize: Prize) -> bool {
        self.count_stars(Origin::campaign()) >= prize.stars
    }

    pub fn worn(&self, kind: PrizeKind) -> Option<Prize> {
        let id = if kind == PrizeKind::Hat { &self.hat } else { &self.livery };
        PRIZES.into_iter().find(|prize| prize.kind == kind && Some(prize.id) == id.as_deref() && self.has(*prize))
    }

    /// Puts it on, or takes it off again.
    pub fn toggle(&mut self, prize: Prize) {
        let id = (self.worn(prize.kind) != Some(prize)).then(|| prize.id.to_owned());
        *if prize.kind == PrizeKind::Hat { &mut self.hat } else { &mut self.livery } = id;
    }

    /// Takes note of an attempt that has been decided.
    pub fn note(&mut self, origin: Origin, earned: Stars, today: Date) {
        match (origin, origin.name()) {
            (Origin::Daily(date), _) => {
                let tries = self.puzzles.entry(date.to_string()).or_default();
                tries.solved |= earned[0];
                tries.on_the_day |= earned[0] && date == today;
                tries.failed = tries.failed.saturating_add((!tries.solved).into());
            }
            (Origin::Practice(level), _) => {
                self.practice[level.index()] = self.practised(level).saturating_add(earned[0].into());
            }
            (_, Some(name)) if earned[0] => {
                self.stars.entry(name).or_default().iter_mut().zip(earned).for_each(|(had, new)| *had |= new);
            }
            _ => {}
        }
    }
}

/// `progress.ron`, and a backup that is written after it with the same text.
#[derive(Clone, Debug)]
pub struct ProgressFile {
    path: PathBuf,
}

impl ProgressFile {
    pub fn in_folder(folder: &Path) -> ProgressFile {
        ProgressFile { path: folder.join("progress.ron") }
    }

    fn beside(&self, suffix: &str) -> PathBuf {
        self.path.with_extension(format!("ron.{suffix}"))
    }

    /// The progress, and what was wrong with each file that had to be passed over. One that cannot be opened, or is a
    /// newer release's, is an error, so that it is never written over.
    pub fn load(&self) -> Result<(Progress, Vec<FileError>), FileError> {
        let mut damage = Vec::new();
        for path in [self.path.clone(), self.beside("bak")].iter().filter(|path| path.exists()) {
            match read(path) {
                Ok(progress) => return Ok((progress, damage)),
                Err(error) if matches!(error.flaw, Flaw::Newer | Flaw::Io(_)) => return Err(error),
                Err(error) => damage.push(error),
            }
        }
        Ok((Progress::default(), damage))
    }

    /// Reads the file afresh, so that what another window has earned is kept. A damaged file is set aside.
    pub fn change(&self, change: impl FnOnce(&mut Progress)) -> Result<Progress, FileError> {
        let (mut progress, damage) = self.load()?;
        for FileError { path, .. } in damage {
            let free = (1..).map(|number| self.beside(&format!("damaged-{number}"))).find(|path| !path.exists());
            let aside = free.expect("some name is free");
            fs::rename(&path, aside).map_err(|error| Flaw::from(error).in_file(&path))?;
        }
        change(&mut progress);
        let style = ron::ser::PrettyConfig::new().depth_limit(2);
        let text = ron::ser::to_string_pretty(&progress, style).expect("progress is plain data");
        write_atomically(&self.path, &text)?;
        // The change is saved, and a caller who was told otherwise would make it twice. The next save tries again.
        write_atomically(&self.beside("bak"), &text).ok();
        Ok(progress)
    }
}

fn read(path: &Path) -> Result<Progress, FileError> {
    Format::PROGRESS.read(&read_text(path)?).map_err(|flaw| flaw.in_file(path))
}
