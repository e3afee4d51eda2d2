//! One phone's WebSocket.

use std::{net::IpAddr, sync::Arc, time::Duration};

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use tokio::{
    sync::mpsc,
    time::{Instant, timeout, timeout_at},
};

/// A locked phone drops its socket without a word, so both ends send this.
const BEAT: &str = ".";
/// A phone that says nothing for this long, or takes nothing, loses its line.
const PATIENCE: Duration = Duration::from_secs(6);
const MOST_A_SECOND: u32 = 60;
const MOST_UNSENT: usize = 64;
/// The close code that tells a tab not to call again.
pub(crate) const REPLACED: u16 = 4001;

/// The game's end of a line. Dropping every copy hangs up, once all that was sent has gone.
#[derive(Clone, Debug)]
pub struct Line {
    outbox: mpsc::Sender<Message>,
    phone: IpAddr,
}

impl PartialEq for Line {
    fn eq(&self, other: &Line) -> bool {
        self.outbox.same_channel(&other.outbox)
    }
}

impl Line {
    pub fn phone(&self) -> IpAddr {
        self.phone
    }

    /// Never waits. `false` if the line is down, or the phone is too far behind.
    pub fn send(&self, text: &str) -> bool {
        self.outbox.try_send(Message::text(text)).is_ok()
    }

    /// Tells the tab that a newer one has its seat.
    pub fn replace(&self) {
        self.close(REPLACED);
    }

    /// For a phone that has said something that no page would.
    pub fn refuse(&self) {
        self.close(close_code::POLICY);
    }

    pub fn is_up(&self) -> bool {
        !self.outbox.is_closed()
    }

    fn close(&self, code: u16) {
        drop(self.outbox.try_send(closing(code)));
    }
}

/// Something that a phone has said.
#[derive(Debug)]
#[non_exhaustive]
pub struct Event {
    pub line: Line,
    pub text: String,
}

/// The way to the game, which every line shares.
#[derive(Clone)]
pub(crate) struct Inbox {
    pub events: mpsc::Sender<Event>,
    pub wake: Arc<dyn Fn() + Send + Sync>,
}

fn closing(code: u16) -> Message {
    Message::Close(Some(CloseFrame { code, reason: "".into() }))
}

pub(crate) async fn keep(mut socket: WebSocket, phone: IpAddr, inbox: Inbox) {
    let (outbox, mut unsent) = mpsc::channel(MOST_UNSENT);
    // The first thing said hands the line to the game, and from then on it lasts as long as the game wants it.
    let (mut first, line) = (Some(outbox.clone()), outbox.downgrade());
    drop(outbox);
    let (mut heard, mut second, mut count) = (Instant::now(), Instant::now(), 0);
    loop {
        let reply = tokio::select! {
            biased;
            message = unsent.recv() => message.unwrap_or_else(|| closing(close_code::AWAY)),
            said = timeout_at(heard + PATIENCE, socket.recv()) => {
                heard = Instant::now();
                (second, count) = if heard - second < Duration::from_secs(1) { (second, count + 1) } else { (heard, 1) };
                match said {
                    _ if count > MOST_A_SECOND => closing(close_code::POLICY),
                    Ok(Some(Ok(Message::Text(text)))) if text == BEAT => Message::text(BEAT),
                    Ok(Some(Ok(Message::Text(text)))) => {
                        let Some(outbox) = first.take().or_else(|| line.upgrade()) else { continue };
                        drop(inbox.events.send(Event { line: Line { outbox, phone }, text: text.to_string() }).await);
                        (inbox.wake)();
                        continue;
                    }
                    Ok(Some(Ok(Message::Ping(_) | Message::Pong(_)))) => continue,
                    Ok(Some(Ok(Message::Binary(_)) | Err(_))) => closing(close_code::POLICY),
                    Ok(Some(Ok(Message::Close(_))) | None) | Err(_) => return,
                }
            }
        };
        let is_last = matches!(reply, Message::Close(_));
        if !matches!(timeout(PATIENCE, socket.send(reply)).await, Ok(Ok(()))) || is_last {
            return;
        }
    }
}
