use std::{
    sync::{Mutex, PoisonError, Weak, mpsc},
    time::Duration,
};

use crate::{
    hosted::Hosted,
    mail::{ClientId, Mail, Postbox, Work},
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

    /// The same, but waiting this long if nothing has come.
    pub fn news_within(&self, patience: Duration) -> Vec<News<G>> {
        let first = self.feed.lock().unwrap_or_else(PoisonError::into_inner).recv_timeout(patience);
        first.into_iter().flatten().chain(self.news()).collect()
    }
}

/// Stands in for a host that is on another computer: a screen has the [`Client`], and the network this.
pub struct Pipe<G: Hosted> {
    mail: Mutex<mpsc::Receiver<(Mail<G::Choice>, Option<Work>)>>,
    line: mpsc::Sender<Vec<News<G>>>,
}

impl<G: Hosted> Pipe<G> {
    pub fn open() -> (Pipe<G>, Client<G>) {
        let ((letters, mail), (line, feed)) = (mpsc::channel(), mpsc::channel());
        let client = Client { id: ClientId::OWNER, postbox: Postbox { letters, work: Weak::new() }, feed: feed.into() };
        (Pipe { mail: mail.into(), line }, client)
    }

    /// What the client has sent since the last call.
    pub fn requests(&self) -> Vec<Request<G::Choice>> {
        let request = |(mail, _)| if let Mail::Request(_, request) = mail { Some(request) } else { None };
        self.mail.lock().unwrap_or_else(PoisonError::into_inner).try_iter().filter_map(request).collect()
    }

    pub fn tell(&self, news: Vec<News<G>>) {
        drop(self.line.send(news));
    }
}
