use serde::{Deserialize, Serialize};

/// What a coach has to say about one question. Pages and tasks are message names, or a mission's own texts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Coaching<C> {
    /// Each is shown once a game, before the question opens.
    pub pages: Vec<String>,
    pub task: Option<String>,
    /// The one choice allowed. Bots make it too.
    pub only: Option<C>,
}

impl<C> Coaching<C> {
    pub fn pages(pages: &[&str]) -> Coaching<C> {
        Coaching { pages: pages.iter().map(|&page| page.to_owned()).collect(), task: None, only: None }
    }
}

impl<C> Default for Coaching<C> {
    fn default() -> Coaching<C> {
        Coaching::pages(&[])
    }
}
