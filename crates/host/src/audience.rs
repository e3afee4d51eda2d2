//! Who is listening, and what each of them may hear. No event leaves the host except through [`witnessed`].

use std::sync::mpsc;

use tabletop::{Record, Seat, Viewer};

use crate::{hosted::Hosted, mail::ClientId, news::News};

struct Listener<G: Hosted> {
    line: mpsc::Sender<Vec<News<G>>>,
    /// The seat of a guest who has one.
    seat: Option<Seat>,
    /// Each viewer whose feed it gets, as far as it has been told.
    views: Vec<(Viewer, G::View)>,
    unsent: Vec<News<G>>,
}

/// By [`ClientId`].
pub(crate) struct Audience<G: Hosted>(Vec<Listener<G>>);

fn witnessed<'a, G: Hosted>(view: &mut G::View, events: impl IntoIterator<Item = &'a G::Event>) -> Vec<G::Event> {
    let witness = |event| {
        let seen = G::witness(view, event);
        G::follow(view, &seen).expect("a record's events have been checked");
        seen
    };
    events.into_iter().map(witness).collect()
}

impl<G: Hosted> Audience<G> {
    pub fn new() -> Audience<G> {
        Audience(Vec::new())
    }

    pub fn admit(&mut self, seat: Option<Seat>) -> (ClientId, mpsc::Receiver<Vec<News<G>>>) {
        let (line, feed) = mpsc::channel();
        // The newest guest in a seat wins it.
        for listener in self.0.iter_mut().filter(|_| seat.is_some()) {
            listener.seat.take_if(|held| Some(*held) == seat);
            listener.views.retain(|&(viewer, _)| Some(viewer) != seat.map(Viewer::Seat));
        }
        self.0.push(Listener { line, seat, views: Vec::new(), unsent: Vec::new() });
        (ClientId(self.0.len() - 1), feed)
    }

    pub fn clients(&self) -> impl Iterator<Item = ClientId> + use<G> {
        (0..self.0.len()).map(ClientId)
    }

    /// Who answers for a seat while a person plays it.
    pub fn holder(&self, seat: Seat) -> ClientId {
        self.0.iter().position(|listener| listener.seat == Some(seat)).map_or(ClientId::OWNER, ClientId)
    }

    /// Starts a viewer's feed, unless the client has it already.
    pub fn begin(&mut self, client: ClientId, viewer: Viewer, record: &Record<G>) {
        let listener = &mut self.0[client.0];
        if listener.views.iter().all(|(known, _)| *known != viewer) {
            let dealt = record.opening().view(viewer);
            let mut view = dealt.clone();
            let events = witnessed::<G>(&mut view, record.events());
            listener.unsent.push(News::Began { viewer, view: dealt, events });
            listener.views.push((viewer, view));
        }
    }

    /// Ends every feed, so that each can begin again.
    pub fn rewind(&mut self) {
        for listener in &mut self.0 {
            listener.views.clear();
            listener.unsent.push(News::Rewound);
        }
    }

    pub fn relate(&mut self, events: &[G::Event]) {
        for Listener { views, unsent, .. } in &mut self.0 {
            for (viewer, view) in views {
                unsent.push(News::Happened { viewer: *viewer, events: witnessed::<G>(view, events) });
            }
        }
    }

    pub fn tell(&mut self, client: ClientId, news: News<G>) {
        self.0[client.0].unsent.push(news);
    }

    pub fn tell_all(&mut self, news: &News<G>) {
        self.0.iter_mut().for_each(|listener| listener.unsent.push(news.clone()));
    }

    /// Sends each client's news in one piece.
    pub fn deliver(&mut self) {
        for listener in self.0.iter_mut().filter(|listener| !listener.unsent.is_empty()) {
            // A client that has gone keeps its seat, and misses nothing that a new one would not be told.
            drop(listener.line.send(std::mem::take(&mut listener.unsent)));
        }
    }
}
