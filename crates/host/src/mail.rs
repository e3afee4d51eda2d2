//! How anything reaches the host's thread, and how to tell when it has nothing left to do.

use std::sync::{Arc, Weak, mpsc};

use bots::Counsel;

use crate::{request::Request, threads};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ClientId(pub usize);

impl ClientId {
    /// The screen of the computer that hosts.
    pub const OWNER: ClientId = ClientId(0);
}

pub(crate) enum Mail<C> {
    Request(ClientId, Request<C>),
    Decided {
        question: u64,
        choice: C,
    },
    Advised {
        question: u64,
        counsel: Counsel<C>,
    },
    /// The owner has sent an errand by the other channel.
    Visit,
    /// Nothing but a reason to save, if a save is due.
    Knock,
    Leave,
    /// The game is not worth keeping, so its save goes.
    Abandon,
    GuestList(String),
}

/// Held by each letter and each thinker, so that counting its holders counts the work outstanding.
pub(crate) type Work = Arc<()>;

pub(crate) struct Postbox<C> {
    pub letters: mpsc::Sender<(Mail<C>, Option<Work>)>,
    pub work: Weak<()>,
}

impl<C> Clone for Postbox<C> {
    fn clone(&self) -> Postbox<C> {
        Postbox { letters: self.letters.clone(), work: self.work.clone() }
    }
}

impl<C: Send + 'static> Postbox<C> {
    pub fn send(&self, mail: Mail<C>) {
        // Once the host has left, there is nobody to tell.
        drop(self.letters.send((mail, self.work.upgrade())));
    }

    /// Thinks on another thread, so that the host still answers, and can leave without waiting.
    pub fn send_later(&self, think: impl FnOnce() -> Mail<C> + Send + 'static) {
        let (postbox, work) = (self.clone(), self.work.upgrade());
        threads::spawn(move || {
            postbox.send(think());
            drop(work);
        });
    }
}
