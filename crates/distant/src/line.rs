//! One connection, as messages that are each a length and then that many bytes.

use std::{
    sync::{Arc, OnceLock},
    time::Duration,
};

use iroh::endpoint::{Connection, RecvStream, SendStream};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    sync::mpsc,
    time::{Instant, sleep_until, timeout},
};

const MOST_UNSENT: usize = 512;
const MOST_BYTES_A_SECOND: usize = 2 << 20;
const MOST_UNREAD: usize = 64;
/// For the first message to come, and for each to be taken.
const PATIENCE: Duration = Duration::from_secs(20);

/// What one side will take of the other.
#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub longest: u32,
    /// The rest wait their turn in the sender's own buffers.
    pub most_a_second: u32,
}

/// The game's end of a line. Dropping every copy hangs up, once all that was sent has arrived.
#[derive(Clone, Debug)]
pub struct Line(mpsc::Sender<Vec<u8>>);

impl PartialEq for Line {
    fn eq(&self, other: &Line) -> bool {
        self.0.same_channel(&other.0)
    }
}

impl Line {
    /// Never waits. `false` if the line is down, or the other side is too far behind.
    pub fn send(&self, message: Vec<u8>) -> bool {
        self.0.try_send(message).is_ok()
    }

    pub fn is_up(&self) -> bool {
        !self.0.is_closed()
    }
}

#[derive(Debug)]
#[non_exhaustive]
pub struct Event {
    pub line: Line,
    /// `None` tells a caller of a new line, on which it must speak first.
    pub message: Option<Vec<u8>>,
}

/// The way to the game, which every line shares.
#[derive(Clone)]
pub(crate) struct Inbox {
    events: mpsc::Sender<Event>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

pub(crate) struct Unread(mpsc::Receiver<Event>);

impl Inbox {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> (Inbox, Unread) {
        let (events, unread) = mpsc::channel(MOST_UNREAD);
        (Inbox { events, wake: Arc::new(wake) }, Unread(unread))
    }

    async fn tell(&self, line: Line, message: Option<Vec<u8>>) {
        drop(self.events.send(Event { line, message }).await);
        (self.wake)();
    }
}

impl Unread {
    pub fn take(&mut self) -> Vec<Event> {
        std::iter::from_fn(|| self.0.try_recv().ok()).take(MOST_UNREAD).collect()
    }
}

/// Whether the game has a use for a line.
#[derive(Clone, Default)]
pub(crate) struct Wanted(Arc<OnceLock<mpsc::WeakSender<Vec<u8>>>>);

impl Wanted {
    pub fn is_so(&self) -> bool {
        self.0.get().is_some_and(|line| line.strong_count() > 0)
    }
}

/// Returns when the line is down. The first event hands it to the game, which keeps it for as long as it wants.
pub(crate) async fn keep(connection: Connection, limits: Limits, inbox: Inbox, wanted: Wanted) -> Option<()> {
    let (outbox, unsent) = mpsc::channel(MOST_UNSENT);
    let line = outbox.downgrade();
    let opening = async {
        if connection.side().is_client() {
            return connection.open_bi().await.ok().map(|(send, receive)| (send, receive, None));
        }
        let (send, mut receive) = connection.accept_bi().await.ok()?;
        let first = read(&mut receive, limits).await?;
        Some((send, receive, Some(first)))
    };
    let (send, mut receive, first) = timeout(PATIENCE, opening).await.ok()??;
    wanted.0.set(line.clone()).ok();
    inbox.tell(Line(outbox), first).await;
    let listen = async {
        loop {
            let next_second = Instant::now() + Duration::from_secs(1);
            let (mut count, mut bytes) = (0, 0);
            while count < limits.most_a_second && bytes < MOST_BYTES_A_SECOND {
                let message = read(&mut receive, limits).await?;
                (count, bytes) = (count + 1, bytes + message.len());
                if let Some(outbox) = line.upgrade() {
                    inbox.tell(Line(outbox), Some(message)).await;
                }
            }
            sleep_until(next_second).await;
        }
    };
    tokio::select! {
        ended = listen => ended,
        ended = speak(send, unsent) => ended,
    }
}

async fn read(stream: &mut RecvStream, limits: Limits) -> Option<Vec<u8>> {
    let length = stream.read_u32().await.ok().filter(|&length| length <= limits.longest)?;
    let mut message = vec![0; length as usize];
    stream.read_exact(&mut message).await.ok().map(|()| message)
}

async fn speak(mut stream: SendStream, mut unsent: mpsc::Receiver<Vec<u8>>) -> Option<()> {
    while let Some(message) = unsent.recv().await {
        let framed = [&(message.len() as u32).to_be_bytes()[..], &message].concat();
        timeout(PATIENCE, stream.write_all(&framed)).await.ok()?.ok()?;
    }
    stream.shutdown().await.ok()?;
    // Closing now would throw away what is still on its way. The other side closes once it has read to the end.
    tokio::time::sleep(PATIENCE).await;
    Some(())
}
