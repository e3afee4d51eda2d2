//! A coach at the table, for lessons and introductions.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use tabletop::{Game, Record, Viewer};

/// What a coach has to say about one question. Pages and tasks are message names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Coaching<C> {
    /// Each is shown once a game, before the question opens.
    pub pages: Vec<String>,
    pub task: Option<String>,
    /// The one choice allowed. Bots make it too.
    pub only: Option<C>,
}

/// Given the asked seat's view and how many choices have been made.
pub type Guide<G> = fn(&<G as Game>::View, usize) -> Coaching<<G as Game>::Choice>;

/// The pages that came before the choices that people have made.
pub(crate) fn pages_so_far<G: Game>(guide: Guide<G>, record: &Record<G>) -> HashSet<String> {
    let steps = record.positions().into_iter().flatten().enumerate();
    let by_people = steps.filter(|(_, (_, step))| record.notes.people.contains(&step.seat));
    by_people.flat_map(|(made, (position, step))| guide(&position.view(Viewer::Seat(step.seat)), made).pages).collect()
}

impl<C> Coaching<C> {
    pub fn pages(pages: &[&str]) -> Coaching<C> {
        Coaching { pages: pages.iter().map(|&page| page.to_owned()).collect(), task: None, only: None }
    }

    #[must_use]
    pub fn task(self, task: &str) -> Coaching<C> {
        Coaching { task: Some(task.to_owned()), ..self }
    }

    #[must_use]
    pub fn only(self, choice: C) -> Coaching<C> {
        Coaching { only: Some(choice), ..self }
    }
}

impl<C> Default for Coaching<C> {
    fn default() -> Coaching<C> {
        Coaching::pages(&[])
    }
}
