//! What a client can ask of the host.

use serde::{Deserialize, Serialize};
use tabletop::{Seat, Sitter};

/// `question` is always the number of the [`crate::Question`] that is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Request<C> {
    Answer {
        question: u64,
        choice: C,
    },
    /// Marks the game as assisted.
    Hint {
        question: u64,
    },
    /// Whether the host's own screen has caught up and is not paused. A bot answers only then.
    Ready {
        question: u64,
        ready: bool,
    },
    /// A person's time is up, so a bot makes this one choice for them.
    StandIn {
        question: u64,
    },
    /// Undoes the last choice of the game's only person, and all since.
    TakeBack,
    Reseat {
        seat: Seat,
        sitter: Sitter,
    },
}

/// Why a request changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    #[error("that question is no longer open")]
    Stale,
    #[error("that is for somebody else to say")]
    Foreign,
    #[error("the rules do not allow that")]
    Illegal,
    #[error("the lesson calls for another choice")]
    Coached,
    #[error("that cannot be done in this game now")]
    Unavailable,
}
