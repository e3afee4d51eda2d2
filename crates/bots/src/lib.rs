//! Computer players: one search for any [`tabletop::Game`], and each game's own judgement behind [`Judged`].
//!
//! Everything here starts from a view, so no bot can learn a secret, and counts its effort in rollouts,
//! so the same dice give the same answer however fast the machine is.

mod colt;
mod judged;
mod levels;
mod malpaso;
mod mind;
mod net;
mod pursuit;
mod reason;
mod reference;
mod rivals;
mod search;
mod trial;

pub use colt::{Whereabouts, train_colt, whereabouts};
pub use judged::{Budget, Chances, Judged};
pub use malpaso::upper_hand;
pub use mind::{Mind, advise, chances, choose, choose_in_character, counsel};
pub use pursuit::{Objective, pursue};
pub use reason::{Counsel, Gist, Reason};
pub use search::Advice;
