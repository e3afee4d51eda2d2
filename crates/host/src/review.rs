//! Working out, in the background, how a game swung and where a player lost most.

use std::sync::{
    Arc, OnceLock, Weak,
    atomic::{AtomicUsize, Ordering},
};

use tabletop::{Record, Seat};
use wording::Phrase;

use crate::{
    hosted::{Hosted, Mark},
    threads,
    verdict::{self, Verdict},
};

/// Below this, a difference is within the noise of the estimate.
const NOTICEABLE: f32 = 0.015;
const MISTAKES: usize = 3;

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Mistake {
    /// Which choice of the game it was, and how many events came before it.
    pub step: usize,
    pub events: usize,
    pub when: Phrase,
    pub chosen: Phrase,
    pub better: Phrase,
    pub why: Option<Phrase>,
    pub cost: f32,
}

#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Findings {
    /// Before each choice and at the end, by seat. Empty for a game of older rules.
    pub chances: Vec<Vec<f32>>,
    /// How many events come before each of those moments.
    pub starts: Vec<usize>,
    /// The choices at which rounds begin.
    pub rounds: Vec<usize>,
    /// The costliest first.
    pub mistakes: Vec<Mistake>,
}

#[derive(Default)]
struct Progress {
    done: AtomicUsize,
    findings: OnceLock<Findings>,
}

/// Dropping it stops the work.
pub struct Review {
    seat: Seat,
    total: usize,
    progress: Arc<Progress>,
}

impl Review {
    pub(crate) fn start<G: Hosted>(record: Record<G>, seat: Seat) -> Review {
        let review = Review { seat, total: record.steps().len(), progress: Arc::default() };
        let progress = Arc::downgrade(&review.progress);
        threads::spawn(move || {
            let findings = examine(&record, seat, &progress)?;
            progress.upgrade()?.findings.set(findings).ok()
        });
        review
    }

    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// The findings, or how far along they are, from 0 to 1.
    pub fn findings(&self) -> Result<&Findings, f32> {
        let done = self.progress.done.load(Ordering::Relaxed);
        self.progress.findings.get().ok_or(done as f32 / self.total.max(1) as f32)
    }
}

/// `None` once nobody is waiting for it.
fn examine<G: Hosted>(record: &Record<G>, seat: Seat, progress: &Weak<Progress>) -> Option<Findings> {
    let mut findings = Findings { starts: verdict::starts(record), ..Findings::default() };
    let Some(positions) = record.positions() else { return Some(findings) };
    for (step, (position, made)) in positions.enumerate() {
        findings.chances.push(verdict::chances(record, &position, step));
        if made.events.iter().any(|event| G::mark(event) == Some(Mark::Round)) {
            findings.rounds.push(step + 1);
        }
        if made.seat == seat {
            let Verdict { when, candidates, why, .. } = verdict::verdict(record, &position, step);
            if let Some((best, chosen)) = candidates.first().zip(candidates.iter().find(|candidate| candidate.chosen)) {
                let (chosen, better, cost) = (chosen.words.clone(), best.words.clone(), best.chance - chosen.chance);
                findings.mistakes.push(Mistake {
                    step,
                    events: findings.starts[step],
                    when,
                    chosen,
                    better,
                    why,
                    cost,
                });
            }
        }
        progress.upgrade()?.done.fetch_add(1, Ordering::Relaxed);
    }
    findings.chances.push(verdict::chances(record, record.position(), record.steps().len()));
    findings.mistakes.retain(|mistake| mistake.cost >= NOTICEABLE);
    findings.mistakes.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    findings.mistakes.truncate(MISTAKES);
    Some(findings)
}
