//! The phones that are connected: who may do what.

use std::{
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    time::{Duration, Instant},
};

use phones::{Event, Line, Server};
use wording::Language;

use super::{
    files,
    guesses::{self, Guesses},
    layout::SEAT_BACK,
    lobby, notices,
    page::{FromPhone, Mood, Screen, TableScreen},
    session::{Session, on_offer},
    voice::Voice,
};
use crate::party::{
    guest_list::{Away, GuestList, PhoneKeys, Token, Visitor},
    hall::{Errand, Hall, Knock},
    network::Network,
    roll::Wish,
};

/// The same every time if it can be, so that old tabs find their way back.
const USUAL_PORT: u16 = 1899;
/// Seconds without a single phone, after which something is probably in their way.
const SUSPICIOUS: f32 = 25.0;
/// After the big screen has said no, so that nobody can keep a dialog over the game.
const BETWEEN_KNOCKS: Duration = Duration::from_secs(10);

pub(in crate::party) struct PhoneDoor {
    pub hosts: Vec<IpAddr>,
    code: String,
    guesses: Guesses,
    /// `None` once any phone has got through.
    unheard_for: Option<f32>,
    last_refusal: Option<Instant>,
    /// Before the server, so that they are hung up before it stops.
    sessions: Vec<Session>,
    server: Server,
}

impl PhoneDoor {
    pub fn open(list: &mut GuestList, network: &Network) -> io::Result<PhoneDoor> {
        let listen = network.listen.unwrap_or((Ipv4Addr::UNSPECIFIED, 0).into());
        let start = |port| Server::start((listen.ip(), port).into(), files::at, network.doorbell());
        let last = list.phones.as_ref().map(|keys| keys.port);
        let mut preferred = last.into_iter().chain(network.listen.is_none().then_some(USUAL_PORT));
        let again = if listen.port() == 0 { preferred.find_map(|port| start(port).ok()) } else { None };
        let server = again.map_or_else(|| start(listen.port()), Ok)?;
        let mut hosts = vec![listen.ip()];
        if listen.ip().is_unspecified() {
            hosts = phones::addresses().into_iter().map(IpAddr::from).collect();
            hosts.extend(hosts.is_empty().then_some(IpAddr::from(Ipv4Addr::LOCALHOST)));
        }
        let code = list.phones.take().map_or_else(guesses::new_code, |keys| keys.code);
        list.phones = Some(PhoneKeys { code: code.clone(), port: server.address().port() });
        // Reading every language takes some frames' time, which is better spent now than in a game.
        Voice::new(Language::default(), Vec::new());
        let (guesses, sessions) = (Guesses::default(), Vec::new());
        Ok(PhoneDoor { hosts, code, guesses, unheard_for: Some(0.0), last_refusal: None, sessions, server })
    }

    pub fn address(&self) -> String {
        format!("http://{}/{}", SocketAddr::new(self.hosts[0], self.server.address().port()), self.code)
    }

    pub fn seems_blocked(&self) -> bool {
        self.unheard_for.is_some_and(|seconds| seconds > SUSPICIOUS)
    }

    fn session_of(&self, visitor: Visitor) -> Option<&Session> {
        self.sessions.iter().find(|session| session.visitor == Some(visitor))
    }

    fn change(&mut self, visitor: Visitor, change: impl FnOnce(&mut Session)) {
        if let Some(session) = self.sessions.iter_mut().find(|session| session.visitor == Some(visitor)) {
            session.revision = None;
            change(session);
        }
    }

    pub fn line_of(&self, visitor: Visitor) -> Option<u64> {
        self.session_of(visitor).map(|session| session.number)
    }

    pub(super) fn language_of(&self, visitor: Visitor) -> Option<Language> {
        self.session_of(visitor).map(|session| session.language)
    }

    pub fn refuse_name(&mut self, visitor: Visitor) {
        self.change(visitor, |session| session.is_name_taken = true);
    }

    pub(super) fn show_hand(&mut self, visitor: Visitor, hand: TableScreen) {
        self.change(visitor, |session| session.hand = Some(hand));
    }

    pub(super) fn show_clock(&mut self, visitor: Visitor, left: Option<u16>) {
        if self.session_of(visitor).and_then(|session| session.hand.as_ref()).is_some_and(|hand| hand.clock != left) {
            self.change(visitor, |session| session.hand.iter_mut().for_each(|hand| hand.clock = left));
        }
    }

    pub fn forget_hands(&mut self) {
        self.sessions.iter_mut().for_each(|session| (session.hand, session.wanted) = (None, None));
    }

    pub fn listen(&mut self, hall: &mut Hall, seconds: f32) {
        self.unheard_for = self.unheard_for.map(|before| before + seconds);
        self.sessions.retain(|session| session.line.is_up());
        for Event { line, text, .. } in self.server.events() {
            let known = self.sessions.iter().position(|session| session.line == line);
            match (serde_json::from_str(&text), known) {
                (Ok(FromPhone::Hello { code, token, languages }), None) => {
                    self.greet(hall, line, &code, token.and_then(|token| token.parse().ok()), languages)
                }
                (Ok(FromPhone::Press { ask, key, name }), Some(index)) if self.sessions[index].barred.is_none() => {
                    hall.stirred = true;
                    self.take_press(hall, index, ask, key, name);
                }
                _ => line.refuse(),
            }
        }
    }

    fn greet(&mut self, hall: &mut Hall, line: Line, code: &str, token: Option<Token>, languages: Vec<String>) {
        let visitor = token.map(|token| Visitor { token, away: Away::Phone }).filter(|&one| hall.list.seats(one));
        let barred = visitor.map_or_else(|| self.guesses.check(line.phone(), code, &self.code).err(), |_| None);
        let older = self.sessions.extract_if(.., |session| visitor.is_some() && session.visitor == visitor);
        older.for_each(|session| session.line.replace());
        self.unheard_for = None;
        self.sessions.push(Session {
            line,
            number: hall.next_line(),
            language: Language::among(languages),
            barred,
            visitor,
            is_name_taken: false,
            wanted: None,
            was_refused: false,
            hand: None,
            revision: None,
            sent: String::new(),
        });
    }

    fn take_press(&mut self, hall: &mut Hall, index: usize, ask: String, key: String, name: Option<String>) {
        let session = &mut self.sessions[index];
        // The lobby may not yet have seated a phone that presses twice in a frame.
        let is_seated = |&one: &Visitor| hall.list.seats(one) || hall.wishes.iter().any(|(wisher, _)| *wisher == one);
        let seated = session.visitor.filter(is_seated);
        (session.revision, session.is_name_taken) = (None, false);
        match (seated, ask.as_str()) {
            (Some(visitor), lobby::ASK) => hall.wishes.push((visitor, lobby::wishes(&key, name))),
            (None, lobby::ASK) if key != lobby::LEAVE && hall.book(Away::Phone) => {
                hall.wishes.push((session.give_token(), [vec![Wish::Sit], lobby::wishes(&key, name)].concat()));
            }
            (Some(visitor), SEAT_BACK) => hall.errands.push((visitor, Errand::SeatBack)),
            (Some(visitor), _) => hall.errands.push((visitor, Errand::Press { ask, key })),
            (None, notices::SEATS) => session.wanted = on_offer(hall).find(|seat| seat.index().to_string() == key),
            (None, _) => {}
        }
    }

    pub fn knock(&self) -> Option<Knock> {
        let is_time = self.last_refusal.is_none_or(|when| when.elapsed() > BETWEEN_KNOCKS);
        let knock = |session: &Session| Some(Knock::Phone { seat: session.wanted?, number: session.number });
        self.sessions.iter().find_map(knock).filter(|_| is_time)
    }

    pub fn answer(&mut self, hall: &mut Hall, yes: bool) {
        let Some(session) = self.sessions.iter_mut().find(|session| session.wanted.is_some()) else { return };
        (session.was_refused, session.hand, hall.revision) = (!yes, None, hall.revision + 1);
        match session.wanted.take() {
            Some(seat) if yes => hall.list.seats[seat.index()] = Some(session.give_token()),
            _ => self.last_refusal = Some(Instant::now()),
        }
    }

    pub fn speak(&mut self, hall: &Hall) {
        self.sessions.retain_mut(|session| {
            let is_fresh = session.revision.replace(hall.revision) == Some(hall.revision);
            let screen = if is_fresh { None } else { session.screen(hall) };
            screen.is_none_or(|screen| session.show(&screen))
        });
    }
}

/// A phone keeps its final scores. Any other is told why the game has gone quiet.
impl Drop for PhoneDoor {
    fn drop(&mut self) {
        for session in &mut self.sessions {
            let scores = session.hand.take().filter(|hand| hand.mood == Mood::Over);
            session.show(&Screen::Table(scores.unwrap_or_else(|| notices::notice(&session.voice(), "phone-closed"))));
        }
    }
}
