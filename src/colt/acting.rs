//! On the train, each figure acts in a manner of its own.

use super::who::Who;
use crate::acting::Manner;
pub use crate::acting::{Clip, Library, Motion, Part, Pose, hand, library, muzzle, rehearse_from};

impl From<Who> for Manner {
    fn from(who: Who) -> Manner {
        if let Who::Bandit(bandit) = who { Manner::Bandit(bandit) } else { Manner::Marshal }
    }
}
