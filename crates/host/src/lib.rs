//! The host of a game, on a thread of its own. It alone holds the record: it runs the bots, saves, and gives each
//! [`Client`] a feed of [`News`] with only what that client may know.

mod analysis;
mod audience;
mod client;
mod files;
mod guide;
mod host;
mod hosted;
mod mail;
mod news;
mod opening;
mod rating;
mod referee;
mod request;
mod review;
mod threads;
mod verdict;

pub use analysis::Analysis;
pub use client::{Client, Pipe};
pub use files::{GameFolders, GameResult, SavedGame, SeatResult, Summary, cause_of, delete_game, files_in};
pub use guide::Guide;
pub use host::Host;
pub use hosted::{Hosted, Mark, Privacy};
pub use missions::Coaching;
pub use news::{News, Question, Seating};
pub use opening::{AnyOpening, Opening, Purpose};
pub use rating::Rating;
pub use request::{Refusal, Request};
pub use review::{Findings, Mistake, Review};
pub use threads::THREAD_NAME;
pub use verdict::{Candidate, Verdict};
