//! Working out, in the background, how a game swung and where a player lost most.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering},
};

use tabletop::{Record, Seat, Viewer, dice};

use super::{Mark, Tabled};
use crate::{job::Job, text::Phrase};

/// Below this, a difference is within the noise of the estimate.
const NOTICEABLE: f32 = 0.015;

pub struct Slip {
    /// Which choice of the game it was.
    pub step: usize,
    pub when: Phrase,
    pub chosen: Phrase,
    pub better: Phrase,
    pub cost: f32,
}

#[derive(Default)]
pub struct Findings {
    /// Before each choice and at the end, by seat. Empty for a game of older rules.
    pub chances: Vec<Vec<f32>>,
    /// The choices at which rounds begin.
    pub rounds: Vec<usize>,
    /// The costliest first.
    pub slips: Vec<Slip>,
}

pub struct Review {
    pub seat: Seat,
    job: Job<Findings>,
    findings: Option<Findings>,
    done: Arc<AtomicUsize>,
    total: usize,
}

impl Review {
    pub(super) fn start<G: Tabled>(record: &Record<G>, seat: Seat) -> Review {
        let (record, done) = (record.clone(), Arc::new(AtomicUsize::new(0)));
        let (total, counter) = (record.steps().len(), done.clone());
        Review { seat, job: Job::start(move || examine(&record, seat, &counter)), findings: None, done, total }
    }

    /// The findings, or how far along they are.
    pub fn findings(&mut self) -> Result<&Findings, f32> {
        self.findings = self.findings.take().or_else(|| self.job.poll());
        self.findings.as_ref().ok_or(self.done.load(Ordering::Relaxed) as f32 / self.total.max(1) as f32)
    }

    pub fn is_working(&self) -> bool {
        self.job.is_running()
    }
}

fn examine<G: Tabled>(record: &Record<G>, seat: Seat, done: &Arc<AtomicUsize>) -> Findings {
    let (mut findings, mut dice) = (Findings::default(), dice(record.seed(), u64::MAX));
    let Some(positions) = record.positions() else { return findings };
    // Once the review has been closed, nobody else holds the counter.
    for (index, (position, step)) in positions.enumerate().take_while(|_| Arc::strong_count(done) > 1) {
        findings.chances.push(bots::chances::<G>(&position.view(Viewer::Everyone), record.content(), &mut dice));
        if step.events.iter().any(|event| G::mark(event) == Some(Mark::Round)) {
            findings.rounds.push(index + 1);
        }
        if step.seat == seat {
            // Judged on what the player knew then, not on how it turned out.
            let view = position.view(Viewer::Seat(seat));
            let advice = bots::advise::<G>(&view, record.content(), &mut dice);
            if let (Some(best), Some(chosen)) =
                (advice.first(), advice.iter().find(|advice| advice.choice == step.choice))
            {
                let [chosen_words, better] = [chosen, best].map(|advice| G::describe(&view, advice.choice));
                findings.slips.push(Slip {
                    step: index,
                    when: G::progress(&view),
                    chosen: chosen_words,
                    better,
                    cost: best.chance - chosen.chance,
                });
            }
        }
        done.fetch_add(1, Ordering::Relaxed);
    }
    findings.chances.push(bots::chances::<G>(&record.position().view(Viewer::Everyone), record.content(), &mut dice));
    findings.slips.retain(|slip| slip.cost >= NOTICEABLE);
    findings.slips.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    findings.slips.truncate(3);
    findings
}
