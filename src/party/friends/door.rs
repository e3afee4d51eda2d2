//! The computers that are connected to this host: who gets in, and what they may ask.

use std::{
    io,
    time::{Duration, Instant},
};

use distant::{Address, Crier, Door, Event, Line, Reach};
use tabletop::Seat;

use super::{
    messages::{Failure, Greeting, Hello, Notice, Status, ToGuest, ToHost, Versions, encode},
    session::Session,
};
use crate::{
    party::{
        emote::Emote,
        guest_list::{Away, FriendKeys, GuestList, Visitor},
        hall::{Errand, Hall, Knock, Stage},
        network::Network,
        roll::Wish,
    },
    settings::SeatPlan,
};

const MOST_WATCHERS: usize = 10;
const MOST_KNOCKING: usize = 5;
const BETWEEN_EMOTES: Duration = Duration::from_secs(2);
const BETWEEN_CRIES: Duration = Duration::from_secs(1);
/// After the host has said no, so that nobody can keep a dialog over the lobby.
const BETWEEN_KNOCKS: Duration = Duration::from_secs(10);

pub(in crate::party) struct FriendDoor {
    /// `None` on a network that takes no broadcast, where an invitation still works.
    crier: Option<Crier>,
    last_cry: Option<Instant>,
    last_refusal: Option<Instant>,
    /// Before the door, so that they are hung up before it closes.
    sessions: Vec<Session>,
    door: Door,
}

impl FriendDoor {
    pub fn open(list: &mut GuestList, network: &Network, reach: &Reach) -> io::Result<FriendDoor> {
        let fresh = || FriendKeys { key: rand::random(), password: rand::random(), port: 0, address: None };
        let keys = list.friends.clone().unwrap_or_else(fresh);
        let before = keys.address.as_ref().map(|address| (keys.port, address));
        let door = Door::open(keys.key, before, reach, network.doorbell())?;
        list.friends = Some(FriendKeys { port: door.port(), ..keys });
        let crier = Crier::new(reach, network.nearby_port).ok();
        Ok(FriendDoor { crier, last_cry: None, last_refusal: None, sessions: Vec::new(), door })
    }

    pub fn address(&self) -> Option<&Address> {
        self.door.address()
    }

    fn admitted(&self) -> impl Iterator<Item = &Session> {
        self.sessions.iter().filter(|session| session.waiting.is_none())
    }

    pub fn visitors(&self) -> impl Iterator<Item = Visitor> {
        self.admitted().map(|session| session.visitor)
    }

    pub fn line_of(&self, visitor: Visitor) -> Option<u64> {
        self.admitted().find(|session| session.visitor == visitor).map(|session| session.number)
    }

    pub(super) fn tell(&mut self, line: u64, message: &ToGuest) {
        self.sessions.retain(|session| session.number != line || session.tell(message));
    }

    pub fn listen(&mut self, hall: &mut Hall) {
        if let Some(keys) = hall.list.friends.as_mut().filter(|keys| keys.address.is_none()) {
            keys.address = self.door.address().cloned();
        }
        for Event { line, message, .. } in self.door.events() {
            let message = message.unwrap_or_default();
            match self.sessions.iter().position(|session| session.line == line) {
                None => self.greet(hall, line, &message),
                Some(index) => match serde_json::from_slice(&message) {
                    Ok(message) if self.sessions[index].waiting.is_none() => self.hear(hall, index, message),
                    _ => drop(self.sessions.remove(index)),
                },
            }
        }
        self.sessions.retain(|session| session.line.is_up());
    }

    fn greet(&mut self, hall: &mut Hall, line: Line, message: &[u8]) {
        let refuse = |why| _ = line.send(encode(&ToGuest::Refused(why)));
        if serde_json::from_slice(message).is_ok_and(|Greeting { versions }| versions != Versions::OURS) {
            line.send(encode(&ToGuest::Versions(Versions::OURS)));
            return;
        }
        let Some(hello) = serde_json::from_slice(message).ok().filter(|hello: &Hello| SeatPlan::is_name(&hello.name))
        else {
            return;
        };
        let visitor = Visitor { token: hello.token, away: Away::Computer };
        let older = self.sessions.extract_if(.., |session| session.visitor == visitor);
        older.for_each(|session| _ = session.tell(&ToGuest::Refused(Failure::Replaced)));
        let is_invited = hall.list.friends.as_ref().is_some_and(|keys| hello.password == Some(keys.password));
        let waiting = match hello.password {
            _ if is_invited || hall.list.computers.contains(&visitor.token) => match self.admit(hall, &hello) {
                Ok(()) => None,
                Err(why) => return refuse(why),
            },
            Some(_) => return refuse(Failure::WrongInvitation),
            None if !matches!(hall.stage, Stage::Lobby(_)) => return refuse(Failure::Begun),
            None if self.sessions.len() - self.admitted().count() >= MOST_KNOCKING => return refuse(Failure::Crowded),
            None => {
                line.send(encode(&ToGuest::Knocking));
                Some(hello)
            }
        };
        let (number, status) = (hall.next_line(), Status::default());
        let session = Session { line, number, visitor, waiting, revision: None, status, last_emote: None };
        // The rematch has begun without it, and it has yet to see the last game end.
        let is_owed = hall.replay.as_ref().is_some_and(|replay| replay.owed_to.contains(&visitor));
        session
            .replay(hall)
            .filter(|_| is_owed && hall.stage != Stage::Over)
            .inspect(|replay| _ = session.tell(replay));
        self.sessions.push(session);
    }

    fn admit(&self, hall: &mut Hall, hello: &Hello) -> Result<(), Failure> {
        let visitor = Visitor { token: hello.token, away: Away::Computer };
        let is_known = hall.list.computers.contains(&visitor.token);
        let watchers = self.visitors().filter(|&one| !hall.list.seats(one)).count();
        if !hall.list.seats(visitor) {
            let is_booked = !hello.only_watching && hall.book(Away::Computer);
            match hall.stage {
                Stage::Over if !is_known => return Err(Failure::UsedUp),
                _ if is_booked => {
                    hall.wishes.push((visitor, vec![Wish::Sit, Wish::Name { player: 0, name: hello.name.clone() }]))
                }
                Stage::Lobby(_) if !hello.only_watching => return Err(Failure::Full),
                _ if !hello.only_watching => return Err(Failure::Begun),
                _ if watchers >= MOST_WATCHERS => return Err(Failure::Crowded),
                _ => {}
            }
        }
        if !is_known {
            // Watchers who have gone can come again by the invitation, so the list need not grow without end.
            let GuestList { seats, computers, .. } = &mut hall.list;
            let stays = || seats.iter().flatten().copied().chain(self.visitors());
            computers.retain(|&token| stays().any(|one| one.token == token));
            computers.push(visitor.token);
        }
        Ok(())
    }

    fn hear(&mut self, hall: &mut Hall, index: usize, message: ToHost) {
        let session = &mut self.sessions[index];
        let visitor = session.visitor;
        hall.stirred = true;
        match message {
            ToHost::Wish(wish) => hall.wishes.push((visitor, vec![wish])),
            ToHost::Request(game, request) if game == hall.list.game => {
                hall.errands.push((visitor, Errand::Request(request)))
            }
            ToHost::Request(..) => {}
            ToHost::SeatBack => hall.errands.push((visitor, Errand::SeatBack)),
            ToHost::Received(game) => {
                let replays = hall.replay.iter_mut().filter(|replay| replay.number == game);
                replays.for_each(|replay| replay.owed_to.retain(|&owed| owed != visitor));
            }
            ToHost::Emote(seat, emote) => {
                let is_time = session.last_emote.is_none_or(|when| when.elapsed() > BETWEEN_EMOTES);
                if is_time && hall.list.seats[seat.index()] == Some(visitor) {
                    session.last_emote = Some(Instant::now());
                    hall.emotes.push((seat, emote));
                    self.pass_on(seat, emote, Some(visitor));
                }
            }
            ToHost::Leave => {
                hall.wishes.push((visitor, vec![Wish::Stand { player: 0 }; hall.list.seats_of(visitor).len()]));
                self.sessions.remove(index);
            }
        }
    }

    pub fn pass_on(&mut self, seat: Seat, emote: Emote, from: Option<Visitor>) {
        let others = self.admitted().filter(|session| Some(session.visitor) != from);
        others.for_each(|session| _ = session.tell(&ToGuest::Emote(seat, emote)));
    }

    pub fn knock(&self) -> Option<Knock> {
        let knock = |session: &Session| {
            Some(Knock::Computer { name: session.waiting.as_ref()?.name.clone(), number: session.number })
        };
        self.sessions
            .iter()
            .find_map(knock)
            .filter(|_| self.last_refusal.is_none_or(|when| when.elapsed() > BETWEEN_KNOCKS))
    }

    pub fn answer(&mut self, hall: &mut Hall, yes: bool) {
        let Some(index) = self.sessions.iter().position(|session| session.waiting.is_some()) else { return };
        let hello = self.sessions[index].waiting.clone().filter(|_| yes);
        match hello.ok_or(Failure::Declined).and_then(|hello| self.admit(hall, &hello)) {
            Ok(()) => self.sessions[index].waiting = None,
            Err(why) => _ = self.sessions.remove(index).tell(&ToGuest::Refused(why)),
        }
        self.last_refusal = (!yes).then(Instant::now);
    }

    pub fn renew(&mut self, list: &mut GuestList) {
        list.friends.iter_mut().for_each(|keys| keys.password = rand::random());
        let seated: Vec<_> = list.seats.iter().flatten().map(|visitor| visitor.token).collect();
        list.computers.retain(|token| seated.contains(token));
        let unseated = self.sessions.extract_if(.., |session| !seated.contains(&session.visitor.token));
        unseated.for_each(|session| _ = session.tell(&ToGuest::Refused(Failure::WrongInvitation)));
    }

    pub fn speak(&mut self, hall: &Hall, status: &Status) {
        let is_late = |session: &mut Session| session.waiting.is_some() && !matches!(hall.stage, Stage::Lobby(_));
        self.sessions.extract_if(.., is_late).for_each(|session| _ = session.tell(&ToGuest::Refused(Failure::Begun)));
        self.sessions.retain_mut(|session| session.waiting.is_some() || session.bring_up_to_date(hall, status));
        self.cry(hall);
    }

    /// Only a lobby is announced.
    fn cry(&mut self, hall: &Hall) {
        let (Stage::Lobby(roll), Some(crier), Some(address)) = (&hall.stage, &self.crier, self.door.address()) else {
            return;
        };
        if self.last_cry.is_none_or(|when| when.elapsed() > BETWEEN_CRIES) {
            self.last_cry = Some(Instant::now());
            let own = roll.seats.iter().filter(|seat| seat.away != Some(Away::Computer));
            let name = own.map(|seat| seat.plan.name.clone()).find(|name| !name.is_empty()).unwrap_or_default();
            let (port, room) = (self.door.port(), roll.room_for(Away::Computer));
            crier.cry(&encode(&Notice { address: address.clone(), port, game: roll.game, name, room }));
        }
    }
}

impl Drop for FriendDoor {
    fn drop(&mut self) {
        self.sessions.iter().for_each(|session| _ = session.tell(&ToGuest::Closed));
    }
}
