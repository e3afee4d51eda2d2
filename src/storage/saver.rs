//! All writing happens on one thread, in order, so that the picture never waits for the disk.

use std::{
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicUsize, Ordering},
        mpsc,
    },
    thread::{self, JoinHandle},
};

use bevy::prelude::Resource;
use tabletop::FileError;

type Chore = Box<dyn FnOnce() -> Result<(), FileError> + Send>;

#[derive(Resource)]
pub struct Saver {
    worker: Option<(mpsc::Sender<Chore>, JoinHandle<()>)>,
    waiting: Arc<AtomicUsize>,
    trouble: Arc<Mutex<Option<FileError>>>,
    reported: bool,
}

impl Default for Saver {
    fn default() -> Saver {
        let (sender, chores) = mpsc::channel::<Chore>();
        let (waiting, trouble) = (Arc::new(AtomicUsize::new(0)), Arc::new(Mutex::new(None)));
        let (left, first_error) = (waiting.clone(), trouble.clone());
        let worker = thread::spawn(move || {
            for chore in chores {
                if let Err(error) = chore() {
                    first_error.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(error);
                }
                left.fetch_sub(1, Ordering::SeqCst);
            }
        });
        Saver { worker: Some((sender, worker)), waiting, trouble, reported: false }
    }
}

impl Saver {
    pub fn run(&self, chore: impl FnOnce() -> Result<(), FileError> + Send + 'static) {
        self.waiting.fetch_add(1, Ordering::SeqCst);
        if self.worker.as_ref().is_none_or(|(sender, _)| sender.send(Box::new(chore)).is_err()) {
            self.waiting.fetch_sub(1, Ordering::SeqCst);
        }
    }

    pub fn is_idle(&self) -> bool {
        self.waiting.load(Ordering::SeqCst) == 0
    }

    /// The first failure, once. A full disk stays full, and play goes on.
    pub fn trouble(&mut self) -> Option<FileError> {
        let error = self.trouble.lock().unwrap_or_else(PoisonError::into_inner).take().filter(|_| !self.reported);
        self.reported |= error.is_some();
        error
    }

    /// Waits for what is being written, before the program ends.
    pub fn finish(&mut self) {
        if let Some((sender, worker)) = self.worker.take() {
            drop(sender);
            drop(worker.join());
        }
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        self.finish();
    }
}
