//! A host and a guest with no screens: the same parts that the window drives, and nothing else.

use std::net::{IpAddr, Ipv4Addr};

use colt_express::{
    party::{Away, Company, Moment, Network, Party, Relayed, Roll, RollSeat, Visit, Visitor, Wish},
    settings::{Folders, SeatPlan, Settings},
    table::Staged,
};
use colt_rules::Options;
use distant::{Caller, Event, Invitation, Line, Relay};
use host::{Client, Host, News, Opening, Request};
use serde_json::{Value, json};
use tabletop::{GameName, MAX_SEATS};
use tempfile::TempDir;

use crate::support::await_that;

pub fn network(address: IpAddr, relay: Relay) -> Network {
    Network { listen: Some((address, 0).into()), relay: Some(relay), nearby_port: 9, ..Network::default() }
}

pub fn loopback() -> Network {
    network(Ipv4Addr::LOCALHOST.into(), Relay::NONE)
}

pub struct BareHost<G: Staged> {
    pub party: Party,
    pub table: Option<(Company<G>, Client<G>, Host<G>)>,
    /// The seats that guests can have, and who has them.
    pub seats: [Option<Visitor>; MAX_SEATS],
    open: Vec<usize>,
    home: TempDir,
}

impl<G: Staged> BareHost<G> {
    pub fn open(network: &Network, open: &[usize]) -> BareHost<G> {
        let mut party = Party::default();
        party.open(Away::Computer, network, &network.reach(&Settings::default())).unwrap();
        let mut host = BareHost {
            party,
            table: None,
            seats: [None; MAX_SEATS],
            open: open.to_vec(),
            home: tempfile::tempdir().unwrap(),
        };
        await_that(|| host.step().is_empty() && host.party.invitation().is_some());
        host
    }

    pub fn is_full(&self) -> bool {
        self.open.is_empty()
    }

    pub fn start(&mut self, opening: Opening<G>) {
        let (host, client) = Host::start(opening, &Folders::under(self.home.path()).games());
        self.table = Some((Company::new(&mut self.party, false), client, host));
    }

    pub fn host(&self) -> &Host<G> {
        &self.table.as_ref().unwrap().2
    }

    pub fn send(&self, request: Request<G::Choice>) {
        self.table.as_ref().unwrap().1.send(request);
    }

    /// One frame. Returns the news for the host's own screen.
    pub fn step(&mut self) -> Vec<News<G>> {
        self.party.listen(0.0);
        let mut news = Vec::new();
        if let Some((company, client, host)) = &mut self.table {
            company.take_errands(&mut self.party, client);
            company.attend(
                &mut self.party,
                host,
                client,
                Moment { shown: usize::MAX, is_caught_up: true, ..Moment::default() },
            );
            news = client.news();
            for news in &news {
                if let News::Asked(question) = news {
                    client.send(Request::Ready { question: question.number, ready: true });
                }
            }
        } else {
            for (visitor, _) in self.party.take_wishes().into_iter().filter(|(_, wishes)| wishes.contains(&Wish::Sit)) {
                if !self.open.is_empty() {
                    self.seats[self.open.remove(0)] = Some(visitor);
                }
            }
            let seats = vec![
                RollSeat { plan: SeatPlan::default(), away: None, ready: None };
                if G::NAME == GameName::Colt { MAX_SEATS } else { 2 }
            ];
            let roll = Roll {
                game: G::NAME,
                options: Options::usual(MAX_SEATS),
                seats,
                memory_rules: false,
                room: [0, self.open.len()],
                next: None,
            };
            self.party.show_lobby(roll, self.seats);
        }
        self.party.speak();
        news
    }
}

pub struct BareGuest<G: Staged> {
    pub visit: Visit,
    pub table: Option<(Relayed<G>, Client<G>)>,
    call: Box<dyn Fn() -> Visit>,
    home: TempDir,
}

impl<G: Staged> BareGuest<G> {
    pub fn join(invitation: &Invitation, network: &Network) -> BareGuest<G> {
        let (home, invitation, network) = (tempfile::tempdir().unwrap(), invitation.clone(), network.clone());
        let folders = Folders::under(home.path());
        let call = move || Visit::invited(&invitation, false, (&network, &Settings::default(), &folders)).unwrap();
        BareGuest { visit: call(), table: None, call: Box::new(call), home }
    }

    pub fn call_again(&mut self) {
        self.visit = (self.call)();
    }

    pub fn send(&mut self, request: Request<G::Choice>) {
        let (relayed, client) = self.table.as_mut().unwrap();
        client.send(request);
        relayed.pass_requests_on(&self.visit);
    }

    /// One frame. Returns the news for its screen.
    pub fn step(&mut self) -> Vec<News<G>> {
        self.visit.listen();
        if self.visit.take_new_game(G::NAME).is_some() {
            self.table = Some(Relayed::new(&self.visit, |_, _| ()));
        }
        let Some((relayed, client)) = &mut self.table else { return Vec::new() };
        relayed.pass_news_on(&mut self.visit, &Folders::under(self.home.path()).games());
        client.news()
    }
}

/// A guest that says what it likes, and keeps every byte that it is sent.
pub struct Wiretap {
    pub heard: Vec<Vec<u8>>,
    pub line: Option<Line>,
    pub hello: Value,
    /// How many lines it has had.
    pub calls: usize,
    caller: Caller,
}

impl Wiretap {
    pub fn call(invitation: &Invitation, token: u8) -> Wiretap {
        let hello = json!({
            "versions": {"protocol": 1, "colt": 1, "malpaso": 1},
            "token": format!("{token:032x}"), "password": invitation.password, "name": "", "only_watching": false,
        });
        let caller = Caller::start(&invitation.address, &loopback().reach(&Settings::default()), || ()).unwrap();
        Wiretap { heard: Vec::new(), line: None, hello, calls: 0, caller }
    }

    pub fn say(&self, message: &Value) {
        self.line.iter().for_each(|line| _ = line.send(message.to_string().into_bytes()));
    }

    pub fn listen(&mut self) {
        for Event { line, message, .. } in self.caller.events() {
            match message {
                Some(message) => self.heard.push(message),
                None => {
                    (self.line, self.calls) = (Some(line), self.calls + 1);
                    self.say(&self.hello);
                }
            }
        }
    }

    pub fn text(&self) -> String {
        String::from_utf8(self.heard.concat()).unwrap()
    }

    pub fn messages(&self) -> Vec<Value> {
        self.heard.iter().map(|bytes| serde_json::from_slice(bytes).unwrap()).collect()
    }

    /// The last question that it was sent.
    pub fn question(&self) -> Option<Value> {
        let batches = self.messages().into_iter().map(|said| said.get("News").unwrap_or(&said["Table"][1]).clone());
        let news = batches.filter_map(|batch| batch.as_array().cloned()).flatten();
        news.filter_map(|news| news.get("Asked").cloned()).next_back()
    }

    #[track_caller]
    pub fn wait<G: Staged>(&mut self, host: &mut BareHost<G>, done: impl Fn(&Wiretap, &BareHost<G>) -> bool) {
        await_that(|| {
            host.step();
            self.listen();
            done(self, host)
        });
    }
}
