//! The server's thread, and the game's handle on it.

use std::{
    io,
    net::{self, SocketAddr},
    sync::Arc,
    thread::{self, JoinHandle},
    time::Duration,
};

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::TcpListener,
    sync::{mpsc, oneshot},
    time::{sleep, timeout},
};

use crate::{
    gate::{Ends, Gate},
    line::{Event, Inbox},
    routes::{self, Site},
};

const MOST_UNREAD: usize = 64;
const LONGEST_REQUEST: usize = 16 * 1024;
const REQUEST_TIME: Duration = Duration::from_secs(5);
/// Of a connection that has not become a line.
const LONGEST_VISIT: Duration = Duration::from_secs(30);
const LAST_WORDS: Duration = Duration::from_millis(300);

/// What is served at a path.
pub type Files = fn(&str) -> Option<&'static [u8]>;

/// Dropping it stops the server. Lines that were dropped before it get their last words first.
pub struct Server {
    address: SocketAddr,
    events: mpsc::Receiver<Event>,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Server {
    /// `wake` is called on the server's thread whenever there is a new event.
    pub fn start(address: SocketAddr, files: Files, wake: impl Fn() + Send + Sync + 'static) -> io::Result<Server> {
        let listener = net::TcpListener::bind(address)?;
        listener.set_nonblocking(true)?;
        let address = listener.local_addr()?;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let listener = runtime.block_on(async { TcpListener::from_std(listener) })?;
        let ((sender, events), (stop, stopped)) = (mpsc::channel(MOST_UNREAD), oneshot::channel());
        let (open, mut all_closed) = mpsc::channel(1);
        let site = Site {
            files,
            packed: Arc::default(),
            inbox: Inbox { events: sender, wake: Arc::new(wake) },
            open: open.downgrade(),
        };
        let serve = async move {
            tokio::select! {
                () = accept(listener, routes::router(site)) => {}
                _ = stopped => drop(open),
            }
            timeout(LAST_WORDS, all_closed.recv()).await.ok();
        };
        let thread = thread::Builder::new().name("phones".to_owned()).spawn(move || runtime.block_on(serve))?;
        Ok(Server { address, events, running: Some((stop, thread)) })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Never waits, and gives a bounded number, however fast they come.
    pub fn events(&mut self) -> Vec<Event> {
        std::iter::from_fn(|| self.events.try_recv().ok()).take(MOST_UNREAD).collect()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            drop(thread.join());
        }
    }
}

/// axum's own loop has no limit on connections, or on how slowly a request may come.
async fn accept(listener: TcpListener, router: Router) {
    let mut gate = Gate::default();
    loop {
        let Ok((stream, phone)) = listener.accept().await else {
            // Out of file handles, perhaps, which passes.
            sleep(Duration::from_millis(100)).await;
            continue;
        };
        let Some(pass) = stream.local_addr().ok().and_then(|here| gate.admit(Ends { phone: phone.ip(), here })) else {
            continue;
        };
        stream.set_nodelay(true).ok();
        let service = TowerToHyperService::new(router.clone().layer(Extension(pass)));
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(REQUEST_TIME).max_buf_size(LONGEST_REQUEST);
        tokio::spawn(timeout(LONGEST_VISIT, http.serve_connection(TokioIo::new(stream), service).with_upgrades()));
    }
}
