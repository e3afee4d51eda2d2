//! Slow work on a thread of its own, so that the picture never stalls.

use std::thread::{self, JoinHandle};

/// Dropping a job abandons its result.
pub struct Job<T>(Option<JoinHandle<T>>);

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Job<T> {
        Job(Some(thread::spawn(work)))
    }

    pub fn is_running(&self) -> bool {
        self.0.as_ref().is_some_and(|thread| !thread.is_finished())
    }

    /// The result, once, when it is ready.
    pub fn poll(&mut self) -> Option<T> {
        let finished = self.0.take_if(|thread| thread.is_finished())?;
        Some(finished.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    }
}
