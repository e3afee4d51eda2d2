//! A distant host's game, told to this screen as a host of its own would tell it. A lost line leaves no mark on it.

use bevy::prelude::Resource;
use host::{Client, GameFolders, Host, Hosted, News, Opening, Pipe, Request};
use tabletop::{Seat, Viewer};

use super::{
    messages::{Failure, ToHost, pack},
    sittings::{Sent, Tidings},
    vetting::{self, Rehearsal, Told},
    visit::Visit,
};

#[derive(Resource)]
pub struct Relayed<G: Hosted> {
    number: u32,
    pipe: Pipe<G>,
    told: Told<G>,
    /// The step that was last answered, and how. It is kept until the host has played it.
    answered: Option<(usize, G::Choice)>,
    rehearse: Rehearsal<G>,
}

impl<G: Hosted> Relayed<G> {
    /// For the game that [`Visit::take_new_game`] has named.
    pub fn new(visit: &Visit, rehearse: Rehearsal<G>) -> (Relayed<G>, Client<G>) {
        let ((pipe, client), number) = (Pipe::open(), visit.sittings.on_screen().map_or(0, |game| game.sitting.number));
        (Relayed { number, pipe, told: Told::default(), answered: None, rehearse }, client)
    }

    /// The screen has been told enough to set its table.
    pub fn has_begun(&self) -> bool {
        !self.told.feeds.is_empty()
    }

    pub fn pass_requests_on(&mut self, visit: &Visit) {
        for request in self.pipe.requests() {
            if let (Request::Answer { question, choice }, Some(open)) = (request, &self.told.question) {
                self.answered = (question == open.number).then_some((open.step, choice)).or(self.answered);
            }
            visit.say(&ToHost::Request(self.number, pack(&request)));
        }
    }

    /// At the end it returns a host of the finished game, which files it, and has its replay and its review.
    pub fn pass_news_on(&mut self, visit: &mut Visit, folders: &GameFolders) -> Option<Host<G>> {
        self.pass_requests_on(visit);
        let mut keeper = None;
        while let Some(tidings) = visit.sittings.on_screen_mut().and_then(Sent::read) {
            match self.vet(tidings, visit.seats(), folders) {
                Some((told, host)) => {
                    self.tell(told, visit);
                    keeper = host;
                }
                None => {
                    visit.end(Failure::Nonsense);
                    break;
                }
            }
        }
        keeper
    }

    fn vet(&self, tidings: Tidings, yours: &[Seat], folders: &GameFolders) -> Option<(Told<G>, Option<Host<G>>)> {
        let (before, rehearse) = (&self.told, self.rehearse);
        vetting::apart(|| {
            let (before, news) = match tidings {
                Tidings::Afresh(news) => (Told::default(), news),
                Tidings::More(news) => (before.clone(), news),
                Tidings::Replay(text) => {
                    let (host, _) = Host::start(Opening::<G>::received(&text, folders).ok()?, folders);
                    let news = host.invite_to(yours).news();
                    return Some((Told::default().and(news, yours, rehearse)?, Some(host)));
                }
            };
            // A game ends only by its replay, which the rules have played through.
            let told = before.and(serde_json::from_value(news).ok()?, yours, rehearse)?;
            told.outcome.is_none().then_some((told, None))
        })
        .filter(|(told, _)| before.feeds.first().is_none_or(|table| table.dealt == told.feeds[0].dealt))
    }

    /// Tells the screen only what differs from what it knows.
    fn tell(&mut self, told: Told<G>, visit: &Visit) {
        let mut before = std::mem::replace(&mut self.told, told);
        let (now, mut news) = (&self.told, Vec::new());
        let of = |told: &Told<G>, viewer: Viewer| told.feeds.iter().position(|feed| feed.viewer == viewer);
        let goes_on = before.feeds.iter().all(|old| {
            of(now, old.viewer)
                .map(|place| &now.feeds[place])
                .is_none_or(|new| new.dealt == old.dealt && new.events.starts_with(&old.events))
        });
        if !goes_on {
            before.feeds.clear();
            news.push(News::Rewound);
        }
        for old in &before.feeds {
            if let (Viewer::Seat(seat), None) = (old.viewer, of(now, old.viewer)) {
                news.push(News::Withdrawn(seat));
            }
        }
        let has_moved = before.feeds.first().is_none_or(|table| table.events.len() != now.feeds[0].events.len());
        for new in &now.feeds {
            let (viewer, known) = (new.viewer, of(&before, new.viewer).map(|place| before.feeds[place].events.len()));
            news.extend(match known {
                None => Some(News::Began { viewer, view: new.dealt.clone(), events: new.events.clone() }),
                Some(known) => has_moved.then(|| News::Happened { viewer, events: new.events[known..].to_vec() }),
            });
        }
        news.extend((before.seating != now.seating).then(|| News::Seated(now.seating.clone())));
        news.extend(now.outcome.clone().map(News::Ended));

        if let Some(mut question) = now.question.clone() {
            let is_open =
                |&(step, choice): &(usize, G::Choice)| step == question.step && question.choices.contains(&choice);
            let was_answered = self.answered.is_some();
            self.answered = self.answered.filter(|answered| !has_moved && is_open(answered));
            question.can_take_back = false;
            if let Some((_, choice)) = self.answered {
                // The answer went down with a line, or crossed a new number on its way. Twice does no harm.
                let again = Request::Answer { question: question.number, choice };
                visit.say(&ToHost::Request(self.number, pack(&again)));
            } else if was_answered || has_moved || before.question != now.question {
                news.push(News::Asked(question.clone()));
            }
            let counsel = self.told.counsel.take();
            news.extend(counsel.map(|counsel| News::Advised { question: question.number, counsel }));
        }
        self.pipe.tell(news);
    }
}
