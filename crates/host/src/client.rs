use std::sync::{Mutex, PoisonError, mpsc};

use crate::{
    hosted::Hosted,
    mail::{ClientId, Mail, Postbox},
    news::News,
    request::Request,
};

/// One screen's line to the host.
pub struct Client<G: Hosted> {
    pub(crate) id: ClientId,
    pub(crate) postbox: Postbox<G::Choice>,
    pub(crate) feed: Mutex<mpsc::Receiver<Vec<News<G>>>>,
}

impl<G: Hosted> Client<G> {
    /// Never waits. A refusal comes back as news.
    pub fn send(&self, request: Request<G::Choice>) {
        self.postbox.send(Mail::Request(self.id, request));
    }

    /// What has come since the last call. It never stops between a choice's events and the next question.
    pub fn news(&self) -> Vec<News<G>> {
        self.feed.lock().unwrap_or_else(PoisonError::into_inner).try_iter().flatten().collect()
    }
}
