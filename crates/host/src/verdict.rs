//! What `legend` makes of one moment of a finished game. The dice go by the step, so every screen gives the same figures.

use tabletop::{Dice, Record, Seat, Viewer, Witnessed};
use wording::Phrase;

use crate::hosted::Hosted;

/// One of the choices that there were.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Candidate {
    pub words: Phrase,
    pub chance: f32,
    pub chosen: bool,
    /// Its place among the choices, as the rules list them.
    pub index: usize,
}

/// Judged on what the player knew then, not on how it turned out.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Verdict {
    pub seat: Seat,
    pub when: Phrase,
    /// Best first.
    pub candidates: Vec<Candidate>,
    /// Why the best beats what was chosen, or else the runner-up.
    pub why: Option<Phrase>,
}

fn dice<G: Hosted>(record: &Record<G>, step: usize) -> Dice {
    tabletop::dice(!record.seed(), step as u64)
}

/// `position` is the one before choice number `step`.
pub(crate) fn verdict<G: Hosted>(record: &Record<G>, position: &G, step: usize) -> Verdict {
    let (made, mut choices) = (&record.steps()[step], Vec::new());
    let seen = Witnessed::before_step(record, Viewer::Seat(made.seat), step);
    let counsel = bots::counsel(&seen, record.content(), Some(made.choice), &mut dice(record, step));
    position.choices(&mut choices);
    let candidate = |advice: &bots::Advice<G::Choice>| Candidate {
        words: G::describe(&seen.view, advice.choice),
        chance: advice.chance,
        chosen: advice.choice == made.choice,
        index: choices.iter().position(|&choice| choice == advice.choice).expect("advice is of the choices"),
    };
    Verdict {
        seat: made.seat,
        when: G::progress(&seen.view),
        candidates: counsel.advice.iter().map(candidate).collect(),
        why: G::why(counsel.reason).filter(|_| choices.len() > 1),
    }
}

/// By seat, with every secret known.
pub(crate) fn chances<G: Hosted>(record: &Record<G>, position: &G, step: usize) -> Vec<f32> {
    bots::chances::<G>(&position.view(Viewer::Everyone), record.content(), &mut dice(record, step))
}

/// How many events come before each choice, and lastly how many there are.
pub(crate) fn starts<G: Hosted>(record: &Record<G>) -> Vec<usize> {
    let lengths = [record.prologue().len()].into_iter().chain(record.steps().iter().map(|step| step.events.len()));
    let running_total = |sum: &mut usize, length| {
        *sum += length;
        Some(*sum)
    };
    lengths.scan(0, running_total).collect()
}
