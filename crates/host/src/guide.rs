//! A guide to a first game, which says a word on each thing as it comes up.

use std::collections::HashSet;

use missions::Coaching;
use tabletop::{Game, Record, Viewer};

/// Given the asked seat's view.
pub type Guide<G> = fn(&<G as Game>::View) -> Coaching<<G as Game>::Choice>;

/// The pages that came before the choices that people have made.
pub(crate) fn pages_so_far<G: Game>(guide: Guide<G>, record: &Record<G>) -> HashSet<String> {
    let by_people =
        record.positions().into_iter().flatten().filter(|(_, step)| record.notes.people.contains(&step.seat));
    by_people.flat_map(|(position, step)| guide(&position.view(Viewer::Seat(step.seat))).pages).collect()
}
