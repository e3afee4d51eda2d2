//! Who is listening, and what each of them may hear. No event leaves the host except through [`witnessed`].

use std::sync::mpsc;

use tabletop::{Record, Seat, Viewer};

use crate::{hosted::Hosted, mail::ClientId, news::News};

struct Listener<G: Hosted> {
    /// `None` once the client has gone.
    line: Option<mpsc::Sender<Vec<News<G>>>>,
    /// A guest's.
    seats: Vec<Seat>,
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

    pub fn admit(&mut self, seats: &[Seat]) -> (ClientId, mpsc::Receiver<Vec<News<G>>>) {
        let (line, feed) = mpsc::channel();
        // The newest guest in a seat wins it.
        seats.iter().for_each(|&seat| self.vacate(seat));
        let listener = Listener { line: Some(line), seats: seats.to_vec(), views: Vec::new(), unsent: Vec::new() };
        // Guests may come and go without end, so a place that nobody needs is used again.
        let is_spare = |&place: &usize| self.0[place].line.is_none() && self.0[place].seats.is_empty();
        let place = (ClientId::OWNER.0 + 1..self.0.len()).find(is_spare).unwrap_or(self.0.len());
        self.0.splice(place..self.0.len().min(place + 1), [listener]);
        (ClientId(place), feed)
    }

    /// Takes a seat, and its feed, from whoever has it.
    pub fn vacate(&mut self, seat: Seat) {
        for listener in &mut self.0 {
            listener.seats.retain(|&held| held != seat);
            let ended = listener.views.extract_if(.., |(viewer, _)| *viewer == Viewer::Seat(seat));
            listener.unsent.extend(ended.map(|_| News::Withdrawn(seat)));
        }
    }

    pub fn clients(&self) -> impl Iterator<Item = ClientId> + use<G> {
        (0..self.0.len()).map(ClientId)
    }

    /// Who answers for a seat while a person plays it.
    pub fn holder(&self, seat: Seat) -> ClientId {
        self.0.iter().position(|listener| listener.seats.contains(&seat)).map_or(ClientId::OWNER, ClientId)
    }

    /// Starts a viewer's feed, unless the client has it already.
    pub fn begin(&mut self, client: ClientId, viewer: Viewer, record: &Record<G>) {
        let listener = &mut self.0[client.0];
        if listener.line.is_some() && listener.views.iter().all(|(known, _)| *known != viewer) {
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
            let news = std::mem::take(&mut listener.unsent);
            if listener.line.as_ref().is_none_or(|line| line.send(news).is_err()) {
                (listener.line, listener.views) = (None, Vec::new());
            }
        }
    }
}
