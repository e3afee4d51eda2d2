//! A client that remembers what it is told, and a table to play at.

use std::{collections::HashMap, path::Path, time::Duration};

use bots::Advice;
use colt_rules::{Bandit, Colt, Setup};
use host::{Client, GameFolders, Host, Hosted, News, Opening, Question, Refusal, Request, Seating, files_in};
use rand::seq::IndexedRandom;
use tabletop::{Bot, Game, Notes, Outcome, Record, Seat, Sitter, Viewer};
use tempfile::TempDir;

pub const A: Seat = Seat::new(0);
pub const B: Seat = Seat::new(1);
pub const C: Seat = Seat::new(2);
pub const HUMAN: Sitter = Sitter::Human;
pub const OUTLAW: Sitter = Sitter::Bot(Bot::Outlaw);

pub struct Screen<G: Hosted> {
    pub client: Client<G>,
    /// All its news so far, as a pipe would carry it.
    pub received: Vec<String>,
    pub views: HashMap<Viewer, G::View>,
    pub seating: Seating,
    pub question: Option<Question<G::Choice>>,
    pub advice: Vec<Advice<G::Choice>>,
    pub outcome: Option<Outcome>,
    pub refusals: Vec<Refusal>,
}

impl<G: Hosted> Screen<G> {
    fn new(client: Client<G>) -> Screen<G> {
        let (received, views, seating, question, advice, outcome, refusals) = Default::default();
        Screen { client, received, views, seating, question, advice, outcome, refusals }
    }

    /// Only what survives being written down and read back is believed.
    fn listen(&mut self) {
        for sent in self.client.news() {
            let text = serde_json::to_string(&sent).unwrap();
            let news: News<G> = serde_json::from_str(&text).unwrap();
            assert_eq!(news, sent);
            self.received.push(text);
            match news {
                News::Began { viewer, view, events } => {
                    assert!(self.views.insert(viewer, view).is_none(), "{viewer:?}'s feed began twice");
                    self.follow(viewer, &events);
                }
                News::Happened { viewer, events } => self.follow(viewer, &events),
                News::Withdrawn(seat) => {
                    assert!(self.views.remove(&Viewer::Seat(seat)).is_some(), "no such feed began")
                }
                News::Rewound => self.views.clear(),
                News::Seated(seating) => self.seating = seating,
                News::Asked(question) => self.question = Some(question),
                News::Advised { counsel, .. } => self.advice = counsel.advice,
                News::Ended(outcome) => {
                    assert!(self.outcome.replace(outcome).is_none(), "the game ended twice");
                    self.question = None;
                }
                News::Refused(refusal) => self.refusals.push(refusal),
                other => panic!("{other:?} is not understood"),
            }
        }
    }

    fn follow(&mut self, viewer: Viewer, events: &[G::Event]) {
        let view = self.views.get_mut(&viewer).expect("a feed begins before anything happens in it");
        events.iter().for_each(|event| G::follow(view, event).unwrap());
    }
}

/// The host's own screen, among a [`Table`]'s.
pub const OWNER: usize = 0;

pub struct Table<G: Hosted> {
    pub host: Host<G>,
    pub screens: Vec<Screen<G>>,
}

impl<G: Hosted> Table<G> {
    pub fn open(opening: Opening<G>, home: &Path) -> Table<G> {
        let (host, client) = Host::start(opening, &GameFolders::under(home));
        let mut table = Table { host, screens: vec![Screen::new(client)] };
        table.settle();
        table
    }

    /// Returns which screen is the guest's.
    pub fn invite(&mut self, seat: Option<Seat>) -> usize {
        self.screens.push(Screen::new(self.host.invite(seat).unwrap()));
        self.settle();
        self.screens.len() - 1
    }

    pub fn settle(&mut self) {
        while !self.host.is_idle() {
            std::thread::sleep(Duration::from_micros(50));
        }
        self.screens.iter_mut().for_each(Screen::listen);
    }

    pub fn own(&self) -> &Screen<G> {
        &self.screens[OWNER]
    }

    pub fn question(&self) -> Question<G::Choice> {
        self.own().question.clone().expect("somebody is being asked")
    }

    pub fn send(&mut self, screen: usize, request: Request<G::Choice>) -> Result<(), Refusal> {
        self.screens[screen].client.send(request);
        self.settle();
        self.screens[screen].refusals.pop().map_or(Ok(()), Err)
    }

    /// The screen that has the choices, unless a bot is asked.
    pub fn answerer(&self) -> Option<usize> {
        self.screens.iter().position(|screen| screen.question.as_ref().is_some_and(|asked| !asked.choices.is_empty()))
    }

    pub fn answer(&mut self, choice: G::Choice) -> Result<(), Refusal> {
        self.send(self.answerer().unwrap_or(OWNER), Request::Answer { question: self.question().number, choice })
    }

    /// One more choice: a bot's own, or for a person one that depends only on how far the game has come.
    pub fn step(&mut self) {
        let Question { number: question, step, .. } = self.question();
        match self.answerer().and_then(|screen| self.screens[screen].question.clone()) {
            Some(asked) => self.answer(*asked.choices.choose(&mut tabletop::dice(0, step as u64)).unwrap()),
            None => self.send(OWNER, Request::Ready { question, ready: true }),
        }
        .unwrap();
        assert!(self.own().question.as_ref().is_none_or(|next| next.step == step + 1), "the game is stuck");
    }

    pub fn play_until(&mut self, stop: impl Fn(&Question<G::Choice>) -> bool) {
        while !stop(&self.question()) {
            self.step();
        }
    }

    pub fn finish(&mut self) -> Record<G> {
        while self.own().outcome.is_none() {
            self.step();
        }
        self.host.record()
    }

    #[track_caller]
    pub fn assert_views_are_true(&self) {
        let record = self.host.record();
        for (viewer, view) in self.screens.iter().flat_map(|screen| &screen.views) {
            assert_eq!(*view, record.position().view(*viewer));
        }
    }
}

pub fn home() -> TempDir {
    tempfile::tempdir().unwrap()
}

pub fn deal<G: Hosted>(sitters: &[Sitter], seed: u64) -> Opening<G> {
    Opening::deal(G::usual_setup(sitters.len()).unwrap(), Some(seed), Notes::of(sitters.iter().copied())).unwrap()
}

pub fn cast(bandits: &[Bandit]) -> Setup {
    Setup { bandits: bandits.iter().map(|&bandit| [Some(bandit), None]).collect(), ..Setup::usual(bandits.len()) }
}

pub fn choices<G: Game>(position: &G) -> Vec<G::Choice> {
    let mut choices = Vec::new();
    position.choices(&mut choices);
    choices
}

/// The first game of random choices that comes to a position that `stop` likes.
pub fn game_where<G: Game>(setup: &G::Setup, sitters: &[Sitter], stop: impl Fn(&G) -> bool) -> Record<G> {
    let play = |seed| {
        let notes = Notes::of(sitters.iter().copied());
        let mut record = Record::<G>::start(setup.clone(), G::content().clone(), seed, notes).unwrap();
        while !stop(record.position()) {
            let seat = record.position().asked()?;
            record.play(seat, *choices(record.position()).choose(&mut record.bot_dice()).unwrap()).unwrap();
        }
        Some(record)
    };
    (0..1_000).find_map(play).expect("some game gets there")
}

/// A person and two bots, some way into the game, with the person being asked.
pub fn under_way(home: &Path) -> Table<Colt> {
    let mut table = Table::open(deal::<Colt>(&[HUMAN, OUTLAW, OUTLAW], 1), home);
    table.play_until(|question| question.step > 5 && question.seat == A);
    table
}

/// How many saves, replays and results there are.
pub fn files(home: &Path) -> [usize; 3] {
    let folders = GameFolders::under(home);
    [folders.saves(), folders.replays(), folders.results()].map(|folder| files_in(&folder).len())
}

pub fn latest_save<G: Game>(home: &Path) -> Record<G> {
    Record::load(&files_in(&GameFolders::under(home).saves())[0]).unwrap()
}
