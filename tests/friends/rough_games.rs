//! Whole six-seat games between four computers, over bad links.

use std::{
    collections::BTreeMap,
    net::Ipv6Addr,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    thread,
    time::{Duration, Instant},
};

use colt_express::party::{Failure, Standing, Wish};
use colt_rules::{Choice, Colt, Decks, Event, Options, Setup};
use distant::Relay;
use host::{News, Opening, Request};
use rand::{RngExt, seq::IndexedRandom};
use tabletop::{Bot, Dice, Notes, Outcome, Sitter, Viewer, Witnessed};
use tokio::runtime::Handle;

use super::{
    bad_link::{BadLink, DELAY},
    bare::{BareGuest, BareHost, loopback, network},
};

const GAMES: u64 = 100;
/// They mostly wait. That takes some thousands of open files, which `scripts/test` allows.
const AT_ONCE: u64 = 50;
/// So that their handshakes do not all come at once.
const BETWEEN_TABLES: Duration = Duration::from_millis(300);
const FRAME: Duration = Duration::from_millis(16);
/// With no choice made.
const STALLED: Duration = Duration::from_secs(120);
/// QUIC rides out the first. The second ends the line, and the guest has to call again.
const CUTS: [Duration; 2] = [Duration::from_secs(2), Duration::from_secs(8)];

/// What one computer's screen has been told, and what its players have chosen.
#[derive(Default)]
struct Screen {
    events: Vec<Event>,
    outcome: Option<Outcome>,
    /// By step.
    chosen: BTreeMap<usize, Choice>,
    answered_at: Option<Instant>,
    echoes: Vec<Duration>,
}

impl Screen {
    fn read(&mut self, news: Vec<News<Colt>>, dice: &mut Dice) -> Option<Request<Choice>> {
        let mut asked = None;
        for news in news {
            match news {
                News::Began { viewer: Viewer::Table, events, .. }
                | News::Happened { viewer: Viewer::Table, events } => {
                    self.events.extend(events);
                    self.echoes.extend(self.answered_at.take().map(|then| then.elapsed()));
                }
                News::Rewound => panic!("a choice was lost"),
                News::Asked(question) => asked = Some(question),
                News::Ended(outcome) => (self.outcome, asked) = (Some(outcome), None),
                _ => {}
            }
        }
        let question = asked?;
        let choice = *question.choices.choose(dice)?;
        assert_eq!(self.chosen.insert(question.step, choice), None, "a player was asked the same thing twice");
        self.answered_at = Some(Instant::now());
        Some(Request::Answer { question: question.number, choice })
    }
}

#[derive(Default)]
struct Report {
    bytes: Vec<u64>,
    echoes: Vec<Duration>,
    /// Lines that went down.
    losses: usize,
}

/// The host has a seat and a bot, one guest has two players, and two have one.
fn play(seed: u64, runtime: &Handle) -> Report {
    let (mut host, mut dice) = (BareHost::<Colt>::open(&loopback(), &[1, 2, 3, 4]), tabletop::dice(seed, 11));
    let mut invitation = host.party.invitation().unwrap();
    let links = [0, 1, 2].map(|guest| BadLink::to(invitation.address.direct[0], seed * 3 + guest, runtime));
    let mut call = |link: &BadLink| {
        invitation.address.direct = vec![link.address];
        BareGuest::<Colt>::join(&invitation, &network(Ipv6Addr::LOCALHOST.into(), Relay::NONE))
    };
    let (mut guests, mut has_second, mut moved) = (links.each_ref().map(&mut call), false, Instant::now());
    while !host.is_full() || guests.iter().any(|guest| guest.visit.lobby().is_none()) {
        assert!(moved.elapsed() < STALLED, "game {seed} never began");
        thread::sleep(FRAME);
        host.step();
        for guest in &mut guests {
            guest.step();
            // As a player would, whose first call was lost too often.
            if guest.visit.standing() == Standing::Ended(Failure::Unreachable) {
                guest.call_again();
            }
        }
        if guests.iter().all(|guest| guest.visit.lobby().is_some()) && !std::mem::replace(&mut has_second, true) {
            guests[0].visit.wish(Wish::Sit);
        }
    }
    let decks = if seed.is_multiple_of(4) { Decks::Expert } else { Decks::Standard };
    let setup = Setup { options: Options { decks, ..Options::usual(6) }, ..Setup::usual(6) };
    let players = Notes::of([Sitter::Human; 5].into_iter().chain([Sitter::Bot(Bot::Greenhorn)]));
    host.start(Opening::deal(setup, Some(seed), players).unwrap());

    // Each link is cut just as its guest gives one of their first answers, so that the answer is on its way.
    let cuts = [CUTS[1], CUTS[0], *CUTS.choose(&mut dice).unwrap()].map(|length| (dice.random_range(1..15), length));
    let (mut own, mut screens, mut report) = (Screen::default(), <[Screen; 3]>::default(), Report::default());
    while own.outcome.is_none() || screens.iter().any(|screen| screen.outcome.is_none()) {
        assert!(moved.elapsed() < STALLED, "game {seed} has stalled");
        thread::sleep(FRAME);
        let (news, before) = (host.step(), own.events.len());
        own.read(news, &mut dice).into_iter().for_each(|answer| host.send(answer));
        moved = if own.events.len() > before { Instant::now() } else { moved };
        for (((guest, screen), link), (answers, length)) in guests.iter_mut().zip(&mut screens).zip(&links).zip(cuts) {
            let was_up = guest.visit.standing() == Standing::Admitted;
            if let Some(answer) = screen.read(guest.step(), &mut dice) {
                if screen.chosen.len() == answers {
                    link.cut(length);
                }
                guest.send(answer);
            }
            assert!(!matches!(guest.visit.standing(), Standing::Ended(_)), "game {seed}: {:?}", guest.visit.standing());
            report.losses += usize::from(was_up && guest.visit.standing() == Standing::Lost);
        }
    }

    let record = host.host().record();
    let mut decided = BTreeMap::new();
    for screen in screens.iter().chain([&own]) {
        assert_eq!(
            (&screen.outcome, &screen.events),
            (&own.outcome, &Witnessed::of(&record, Viewer::Table).events),
            "game {seed}"
        );
        decided.extend(&screen.chosen);
    }
    let by_people = record.steps().iter().enumerate().filter(|(_, step)| step.seat.index() < 5);
    assert_eq!(decided, by_people.map(|(number, step)| (number, step.choice)).collect(), "game {seed}");
    report.bytes.extend(links.iter().map(|link| link.bytes.load(Relaxed)));
    report.echoes.extend(screens.into_iter().flat_map(|screen| screen.echoes));
    // None of it went round the proxy.
    assert!(report.losses > 0 && report.echoes.iter().all(|&echo| echo >= DELAY), "game {seed}");
    report
}

/// With `--nocapture` it prints the figures in docs/friends.md.
#[test]
fn a_hundred_games_over_bad_links_neither_stall_nor_lose_a_choice() {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let (handle, next, (stop, stopped)) =
        (runtime.handle().clone(), AtomicU64::new(0), tokio::sync::oneshot::channel::<()>());
    thread::spawn(move || runtime.block_on(stopped));
    let games = || {
        std::iter::repeat_with(|| next.fetch_add(1, Relaxed))
            .take_while(|&seed| seed < GAMES)
            .map(|seed| play(seed, &handle))
            .collect::<Vec<_>>()
    };
    let reports: Vec<Report> = thread::scope(|scope| {
        let tables: Vec<_> =
            (0..AT_ONCE).map(|_| scope.spawn(games)).inspect(|_| thread::sleep(BETWEEN_TABLES)).collect();
        tables.into_iter().flat_map(|table| table.join().unwrap()).collect()
    });
    drop(stop);
    assert_eq!(reports.len() as u64, GAMES);

    let mut echoes: Vec<_> = reports.iter().flat_map(|report| &report.echoes).collect();
    echoes.sort();
    let (bytes, losses): (u64, usize) =
        (reports.iter().flat_map(|report| &report.bytes).sum(), reports.iter().map(|report| report.losses).sum());
    let at = |percent: usize| echoes[(echoes.len() - 1) * percent / 100].as_millis();
    println!("{} kB a game for each guest; {losses} lines lost and made again", bytes / GAMES / 3 / 1000);
    println!(
        "{} answers, echoed after: median {} ms, 95th percentile {} ms, worst {} ms",
        echoes.len(),
        at(50),
        at(95),
        at(100)
    );
}
