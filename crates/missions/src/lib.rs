//! Missions as data. A [`Mission`] lays out a start for either game's own rules, and says what the player must do.

mod attempt;
mod coaching;
pub mod colt;
pub mod duel;
mod file;
mod game;
mod gauge;
mod library;
mod mission;
mod prizes;
mod progress;
mod puzzle;
mod speaker;

pub use attempt::{Solution, Star};
pub use coaching::Coaching;
pub use game::{Layout, MissionGame, Written};
pub use gauge::{Gauge, Status};
pub use library::{AnyMission, CHAPTER, CHAPTERS, DUEL_LESSONS, DUELS};
pub use mission::{Mission, Origin, Standing, Standings, Stars};
pub use prizes::{PRIZES, Prize, PrizeKind};
pub use progress::{Progress, ProgressFile, Tries};
pub use puzzle::{Level, Proof, Puzzle, Slot, date_name};
pub use speaker::Speaker;
