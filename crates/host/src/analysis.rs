//! The odds throughout a finished game, and advice on whichever choice is being looked at, worked out in the background.

use std::sync::{
    Arc, OnceLock,
    atomic::{AtomicUsize, Ordering},
    mpsc::{self, TryRecvError},
};

use tabletop::Record;

use crate::{
    hosted::Hosted,
    threads,
    verdict::{self, Verdict},
};

struct Notebook {
    /// Before each choice and at the end.
    chances: Vec<OnceLock<Vec<f32>>>,
    verdicts: Vec<OnceLock<Verdict>>,
    /// The choice that was last asked about.
    wanted: AtomicUsize,
}

/// Dropping it stops the work.
pub struct Analysis {
    starts: Vec<usize>,
    notebook: Arc<Notebook>,
    bell: mpsc::Sender<()>,
}

impl Analysis {
    pub(crate) fn start<G: Hosted>(record: Record<G>) -> Analysis {
        let (starts, (bell, rings)) = (verdict::starts(&record), mpsc::channel());
        let notebook = Arc::new(Notebook {
            chances: vec![OnceLock::new(); starts.len()],
            verdicts: vec![OnceLock::new(); record.steps().len()],
            wanted: usize::MAX.into(),
        });
        let shared = notebook.clone();
        threads::spawn(move || work(&record, &shared, &rings));
        Analysis { starts, notebook, bell }
    }

    /// How many events come before each choice, and lastly how many there are.
    pub fn starts(&self) -> &[usize] {
        &self.starts
    }

    /// Each seat's chance of winning at each of the [`Analysis::starts`], as far as they have been worked out.
    pub fn chances(&self) -> Vec<&[f32]> {
        self.notebook.chances.iter().map_while(|chances| Some(chances.get()?.as_slice())).collect()
    }

    /// Never waits. A verdict that is not ready is the next thing worked on.
    pub fn verdict(&self, step: usize) -> Option<&Verdict> {
        let verdict = self.notebook.verdicts.get(step)?.get();
        if verdict.is_none() && self.notebook.wanted.swap(step, Ordering::Relaxed) != step {
            _ = self.bell.send(());
        }
        verdict
    }

    pub fn is_working(&self) -> bool {
        self.notebook.owed().is_some() || self.notebook.chances.last().is_some_and(|last| last.get().is_none())
    }
}

impl Notebook {
    fn owed(&self) -> Option<usize> {
        let wanted = self.wanted.load(Ordering::Relaxed);
        self.verdicts.get(wanted).filter(|verdict| verdict.get().is_none()).map(|_| wanted)
    }
}

fn work<G: Hosted>(record: &Record<G>, notebook: &Notebook, rings: &mpsc::Receiver<()>) {
    let before = record.positions().into_iter().flatten().map(|(position, _)| position);
    let positions: Vec<G> = before.chain([record.position().clone()]).collect();
    let mut uncharted = positions.iter().enumerate();
    while rings.try_recv() != Err(TryRecvError::Disconnected) {
        let owed = notebook.owed();
        if let Some(step) = owed {
            notebook.verdicts[step].get_or_init(|| verdict::verdict(record, &positions[step], step));
        }
        // A few at a time, so that a replay in full flow, which wants a new verdict at every card, still gets its chart.
        let charted = uncharted.by_ref().take(8).map(|(step, position)| {
            notebook.chances[step].get_or_init(|| verdict::chances(record, position, step));
        });
        if charted.count() == 0 && notebook.owed().is_none() && rings.recv().is_err() {
            return;
        }
    }
}
