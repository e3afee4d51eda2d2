//! The host's thread, and its owner's handle on it.

use std::{
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{self, Ordering},
        mpsc::{self, RecvTimeoutError},
    },
    thread::JoinHandle,
    time::Duration,
};

use tabletop::{FileError, Record, Seat, Viewer};

use crate::{
    analysis::Analysis,
    client::Client,
    files::{GameFolders, archive::Archive, slot::Slot},
    hosted::Hosted,
    mail::{Mail, Postbox, Work},
    opening::{Opening, Purpose},
    referee::Referee,
    request::Refusal,
    review::Review,
    threads,
};

/// How soon a failed save is tried again, if no choice comes first.
const RETRY: Duration = Duration::from_secs(2);

type Errand<G> = Box<dyn FnOnce(&mut Referee<G>) + Send>;
type SaveTrouble = Arc<Mutex<Option<Arc<FileError>>>>;

/// Dropping it ends the game. That waits for the last save, but never for a bot.
pub struct Host<G: Hosted> {
    postbox: Postbox<G::Choice>,
    errands: mpsc::Sender<Errand<G>>,
    work: Work,
    trouble: SaveTrouble,
    thread: Option<JoinHandle<()>>,
}

impl<G: Hosted> Host<G> {
    /// The client is the host's own screen, and its first news is there already. It answers for every person
    /// whose seat no guest has.
    pub fn start(opening: Opening<G>, folders: &GameFolders) -> (Host<G>, Client<G>) {
        let Opening { record, purpose, guide, mission, slot, resumed, guest_list } = opening;
        let ((letters, mail), (errands, errands_due)) = (mpsc::channel(), mpsc::channel());
        let (work, trouble) = (Work::default(), SaveTrouble::default());
        let postbox = Postbox { letters, work: Arc::downgrade(&work) };
        let mut referee = Referee::new(record, purpose, guide, mission, postbox.clone());
        // A game that is over has been filed already; one that has not begun is not worth a line in the list.
        referee.changed =
            resumed && (referee.record.position().asked().is_some() || slot.as_ref().is_some_and(Slot::is_copy));
        let (id, feed) = referee.admit(None).expect("anyone may watch");
        referee.audience.deliver();
        postbox.send(Mail::Knock);

        let archive = (purpose == Purpose::Game).then(|| Archive::new(folders.clone(), slot, guest_list));
        let reported = trouble.clone();
        let thread = threads::spawn(move || serve(referee, archive, &mail, &errands_due, &reported));
        let client = Client { id, postbox: postbox.clone(), feed: feed.into() };
        (Host { postbox, errands, work, trouble, thread: Some(thread) }, client)
    }

    /// A client for somebody else's screen: a person's seat, or with `None` the table's view alone.
    pub fn invite(&self, seat: Option<Seat>) -> Result<Client<G>, Refusal> {
        let (id, feed) = self.visit(move |referee| referee.admit(seat).inspect(|_| referee.audience.deliver()))?;
        Ok(Client { id, postbox: self.postbox.clone(), feed: feed.into() })
    }

    /// The same for a screen with any number of seats. It takes them from whoever had them.
    pub fn invite_to(&self, seats: &[Seat]) -> Client<G> {
        let seats = seats.to_vec();
        let (id, feed) = self.visit(move |referee| {
            let received = referee.receive(&seats);
            referee.audience.deliver();
            received
        });
        Client { id, postbox: self.postbox.clone(), feed: feed.into() }
    }

    /// Gives a guest's seat back to the host's own screen.
    pub fn recall(&self, seat: Seat) {
        self.visit(move |referee| referee.recall(seat));
    }

    /// Keeps this text beside the save, for [`Opening::guest_list`]. It goes into no replay.
    pub fn keep_guest_list(&self, text: String) {
        self.postbox.send(Mail::GuestList(text));
    }

    /// The record, for [`Opening::received`]. `None` until the game is over, since it holds every secret.
    pub fn to_send(&self) -> Option<String> {
        self.visit(|referee| referee.record.position().outcome().map(|_| referee.record.to_text()))
    }

    /// Every request has been dealt with and saved, and nobody is thinking.
    pub fn is_idle(&self) -> bool {
        let idle = Arc::strong_count(&self.work) == 1;
        atomic::fence(Ordering::Acquire);
        idle
    }

    /// Why the game on disk is behind, for as long as it is. The host keeps trying.
    pub fn unsaved(&self) -> Option<Arc<FileError>> {
        self.trouble.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Waits until everything requested so far is on disk, or has failed once more.
    pub fn save(&self) -> Result<(), Arc<FileError>> {
        // A save follows each letter, so the second visit comes after the first one's.
        (0..2).for_each(|_| self.visit(|_| ()));
        self.unsaved().map_or(Ok(()), Err)
    }

    /// The same players and set-up, with a new deal.
    pub fn rematch(&self) -> Opening<G> {
        self.visit(|referee| Opening::rematch(&referee.record))
    }

    pub fn replay(&self) -> Opening<G> {
        Opening::replay(self.record())
    }

    /// This game where it stands, as when its replay is closed.
    pub fn resume(&self) -> Opening<G> {
        Opening::resume(self.record())
    }

    /// A new game from this many events into this one, in the seat being watched. `None` under older rules.
    pub fn play_on(&self, events: usize, watching: Viewer) -> Option<Opening<G>> {
        Opening::play_on(&self.record(), events, watching)
    }

    /// `None` until the game is over, since the chances would tell of secrets.
    pub fn review(&self, seat: Seat) -> Option<Review> {
        let record = self.record();
        record.position().outcome().map(|_| Review::start(record, seat))
    }

    /// `None` until the game is over, like the review, and under older rules.
    pub fn analysis(&self) -> Option<Analysis> {
        let record = self.record();
        (record.position().outcome().is_some() && record.positions().is_some()).then(|| Analysis::start(record))
    }

    /// A new game, in which choice number `step` of this one goes to the [`crate::Candidate`] of this `index`. Whoever
    /// makes it is the only person.
    pub fn try_line(&self, step: usize, index: usize) -> Option<Opening<G>> {
        Opening::try_line(&self.record(), step, index)
    }

    /// Deletes the save, and makes no more. A game that is over stays among the replays.
    pub fn abandon(&self) {
        self.postbox.send(Mail::Abandon);
    }

    /// A copy of the true game, secrets and all, for tests and tools. No screen should ask.
    pub fn record(&self) -> Record<G> {
        self.visit(|referee| referee.record.clone())
    }

    fn visit<T: Send + 'static>(&self, errand: impl FnOnce(&mut Referee<G>) -> T + Send + 'static) -> T {
        let (reply, result) = mpsc::channel();
        drop(self.errands.send(Box::new(move |referee| drop(reply.send(errand(referee))))));
        self.postbox.send(Mail::Visit);
        result.recv().expect("the host's thread lives as long as its handle")
    }
}

impl<G: Hosted> Drop for Host<G> {
    fn drop(&mut self) {
        self.postbox.send(Mail::Leave);
        drop(self.thread.take().map(JoinHandle::join));
    }
}

/// News goes out before the save, so no screen waits for the disk. The next request does, so a crash costs one choice.
fn serve<G: Hosted>(
    mut referee: Referee<G>,
    mut archive: Option<Archive>,
    mail: &mpsc::Receiver<(Mail<G::Choice>, Option<Work>)>,
    errands: &mpsc::Receiver<Errand<G>>,
    trouble: &SaveTrouble,
) {
    loop {
        let next = if referee.changed { mail.recv_timeout(RETRY) } else { mail.recv().map_err(Into::into) };
        let (letter, _work) = match next {
            Ok(letter) => letter,
            Err(RecvTimeoutError::Timeout) => (Mail::Knock, None),
            Err(RecvTimeoutError::Disconnected) => return,
        };
        let leaving = matches!(letter, Mail::Leave);
        match letter {
            Mail::Visit => errands.try_recv().into_iter().for_each(|errand| errand(&mut referee)),
            Mail::Abandon => archive.take().into_iter().for_each(Archive::discard),
            // Guests must find their seats again even if no choice has been made yet.
            Mail::GuestList(text) => {
                archive.iter_mut().for_each(|archive| archive.set_guest_list(text.clone()));
                referee.changed |= referee.record.position().asked().is_some();
            }
            letter => referee.read(letter),
        }
        referee.audience.deliver();
        if referee.changed {
            let failure = archive.as_mut().and_then(|archive| archive.keep(&referee.record).err());
            referee.changed = failure.is_some();
            *trouble.lock().unwrap_or_else(PoisonError::into_inner) = failure.map(Arc::new);
        }
        if leaving {
            return;
        }
    }
}
