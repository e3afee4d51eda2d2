//! Checking a host's news before any screen sees it.

use std::thread;

use bots::Counsel;
use host::{Hosted, News, Question, Seating};
use tabletop::{Outcome, Seat, Viewer};

use crate::settings::SeatPlan;

/// The name of the thread that tries news out. A panic there is a verdict, and no crash.
pub const THREAD_NAME: &str = "vetting";
/// Ten times as many as any game has had.
const MOST_EVENTS: usize = 20_000;
const MOST_PAGES: usize = 8;
const LONGEST_PAGE_NAME: usize = 64;

/// Stages these events from this view, as the screen will.
pub type Rehearsal<G> = fn(&<G as tabletop::Game>::View, &[<G as tabletop::Game>::Event]);

#[derive(Clone)]
pub(super) struct Feed<G: Hosted> {
    pub viewer: Viewer,
    pub dealt: G::View,
    pub events: Vec<G::Event>,
    latest: G::View,
}

/// All that a host has told of one game.
#[derive(Clone)]
pub(super) struct Told<G: Hosted> {
    /// The table's is first.
    pub feeds: Vec<Feed<G>>,
    pub seating: Seating,
    pub question: Option<Question<G::Choice>>,
    pub outcome: Option<Outcome>,
    /// For the question.
    pub counsel: Option<Counsel<G::Choice>>,
}

impl<G: Hosted> Default for Told<G> {
    fn default() -> Told<G> {
        Told { feeds: Vec::new(), seating: Seating::default(), question: None, outcome: None, counsel: None }
    }
}

fn ensure(holds: bool) -> Option<()> {
    holds.then_some(())
}

/// The rules and the film take it that views are whole. So the work is done where a broken one can do no harm.
pub(super) fn apart<T: Send>(work: impl FnOnce() -> Option<T> + Send) -> Option<T> {
    thread::scope(|scope| {
        thread::Builder::new().name(THREAD_NAME.to_owned()).spawn_scoped(scope, work).ok()?.join().ok()?
    })
}

impl<G: Hosted> Told<G> {
    /// `None` unless it is a game that the rules could have come to, as these seats would see it.
    pub fn and(mut self, news: Vec<News<G>>, yours: &[Seat], rehearse: Rehearsal<G>) -> Option<Told<G>> {
        let mut unstaged = self.feeds.first().map(|table| (table.latest.clone(), table.events.len()));
        for news in news {
            match news {
                News::Began { viewer, view, events } => {
                    let is_due = match viewer {
                        Viewer::Table => self.feeds.is_empty(),
                        Viewer::Seat(seat) => yours.contains(&seat) && !self.feeds.is_empty(),
                        Viewer::Everyone => false,
                    };
                    ensure(
                        is_due && self.feeds.iter().all(|feed| feed.viewer != viewer) && G::is_a_deal(&view, viewer),
                    )?;
                    unstaged.get_or_insert_with(|| (view.clone(), 0));
                    self.feeds.push(Feed { viewer, latest: view.clone(), dealt: view, events: Vec::new() });
                    self.feeds.last_mut()?.extend(events)?;
                }
                News::Happened { viewer, events } => {
                    self.feeds.iter_mut().find(|feed| feed.viewer == viewer)?.extend(events)?
                }
                News::Withdrawn(seat) => self.feeds.retain(|feed| feed.viewer != Viewer::Seat(seat)),
                News::Rewound => (self.feeds, unstaged) = (Vec::new(), None),
                News::Seated(seating) => self.seating = seating,
                News::Asked(question) => (self.question, self.counsel) = (Some(question), None),
                News::Advised { question, counsel } if self.question.as_ref()?.number == question => {
                    self.counsel = Some(counsel)
                }
                News::Ended(outcome) => (self.question, self.outcome) = (None, Some(outcome)),
                _ => {}
            }
        }
        let (view, from) = unstaged?;
        self.check_seating().and_then(|()| self.check_feeds(from)).and_then(|()| self.check_question())?;
        rehearse(&view, &self.feeds[0].events[from..]);
        Some(self)
    }

    fn check_seating(&self) -> Option<()> {
        let (Seating { players, tempers, people, .. }, seats) =
            (&self.seating, G::seats_in(&self.feeds.first()?.latest));
        ensure(players.len() == seats && tempers.len() == seats && people.len() <= seats)?;
        ensure(people.iter().all(|seat| seat.index() < seats))?;
        ensure(players.iter().all(|player| SeatPlan::is_name(&player.name)))
    }

    /// Every feed tells the same story, and ends in a position that has nothing lost or made up.
    fn check_feeds(&self, from: usize) -> Option<()> {
        let table = &self.feeds[0];
        for feed in &self.feeds {
            let public = feed.events.iter().skip(from).map(|event| G::witness(&table.latest, event));
            ensure(feed.events.len() == table.events.len() && public.eq(table.events[from..].iter().cloned()))?;
            let world = G::imagine(&feed.latest, G::content(), &mut tabletop::dice(0, 0));
            ensure(world.audit(G::content()).is_ok() && world.view(feed.viewer) == feed.latest)?;
            ensure(world.view(Viewer::Table) == table.latest && world.outcome() == self.outcome)?;
            ensure(world.asked() == self.question.as_ref().map(|question| question.seat))?;
        }
        Some(())
    }

    fn check_question(&self) -> Option<()> {
        let Some(Question { seat, step, privacy, choices, coaching, .. }) = &self.question else {
            return ensure(self.outcome.is_some());
        };
        // Every choice has at least one event.
        ensure(*step <= self.feeds[0].events.len())?;
        let mut legal = Vec::new();
        if let Some(own) = self.feeds.iter().find(|feed| feed.viewer == Viewer::Seat(*seat)) {
            G::imagine(&own.latest, G::content(), &mut tabletop::dice(0, 0)).choices(&mut legal);
        }
        ensure((choices.is_empty() || *choices == legal) && *privacy == G::privacy(&self.feeds[0].latest))?;
        let advised = self.counsel.iter().flat_map(|counsel| &counsel.advice).map(|advice| advice.choice);
        ensure(
            advised.clone().count() <= choices.len() && advised.chain(coaching.only).all(|one| choices.contains(&one)),
        )?;
        let mut pages = coaching.pages.iter().chain(&coaching.task);
        ensure(coaching.pages.len() <= MOST_PAGES && pages.all(|page| page.len() <= LONGEST_PAGE_NAME))
    }
}

impl<G: Hosted> Feed<G> {
    fn extend(&mut self, events: Vec<G::Event>) -> Option<()> {
        ensure(self.events.len() + events.len() <= MOST_EVENTS)?;
        for event in events {
            G::narrate(&self.latest, &event, false);
            G::follow(&mut self.latest, &event).ok()?;
            self.events.push(event);
        }
        Some(())
    }
}
