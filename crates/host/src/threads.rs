use std::thread::{self, JoinHandle};

/// The name of every thread that the host starts, by which a panic hook can tell that the game cannot go on.
pub const THREAD_NAME: &str = "host";

pub(crate) fn spawn<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> JoinHandle<T> {
    thread::Builder::new().name(THREAD_NAME.to_owned()).spawn(work).expect("the system has a thread to spare")
}
