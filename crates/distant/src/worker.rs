//! The thread that an endpoint lives on.

use std::{
    io,
    thread::{self, JoinHandle},
    time::Duration,
};

use iroh::Endpoint;
use tokio::{
    runtime::{Builder, Runtime},
    sync::oneshot,
    task::JoinSet,
    time::timeout,
};

/// For lines that have been hung up to deliver the rest, and again for the endpoint to say goodbye.
const LAST_WORDS: Duration = Duration::from_millis(1500);

pub(crate) fn runtime() -> io::Result<Runtime> {
    Builder::new_current_thread().enable_all().build()
}

/// Dropping it ends the work, and waits for the thread.
pub(crate) struct Worker(Option<(oneshot::Sender<()>, JoinHandle<()>)>);

/// The lines that are up.
pub(crate) type Lines = JoinSet<Option<()>>;

impl Worker {
    pub fn start(
        runtime: Runtime,
        endpoint: Endpoint,
        work: impl AsyncFnOnce(&Endpoint, &mut Lines) + Send + 'static,
    ) -> io::Result<Worker> {
        let (stop, stopped) = oneshot::channel();
        let thread = thread::Builder::new().name("distant".to_owned()).spawn(move || {
            runtime.block_on(async move {
                let mut lines = Lines::new();
                tokio::select! {
                    () = work(&endpoint, &mut lines) => {}
                    _ = stopped => {}
                }
                timeout(LAST_WORDS, async { while lines.join_next().await.is_some() {} }).await.ok();
                timeout(LAST_WORDS, endpoint.close()).await.ok();
            });
            runtime.shutdown_background();
        })?;
        Ok(Worker(Some((stop, thread))))
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.0.take() {
            drop(stop);
            drop(thread.join());
        }
    }
}
