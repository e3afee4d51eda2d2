//! The party as the screens see it.

use std::{
    io,
    net::IpAddr,
    thread::{self, JoinHandle},
    time::Duration,
};

use bevy::prelude::Resource;
use distant::Reach;
use tabletop::{MAX_SEATS, Seat};

use super::{
    emote::Emote,
    friends::{FriendDoor, Status},
    guest_list::{Away, GuestList, Visitor},
    hall::{Hall, Knock, Stage},
    network::Network,
    phones::PhoneDoor,
    roll::{Roll, Wish},
};

/// Long enough for a line that was cut to be given up, and made again.
const REPLAY_TIME: Duration = Duration::from_secs(20);

#[derive(Resource, Default)]
pub struct Party {
    pub(super) hall: Hall,
    pub(super) phones: Option<PhoneDoor>,
    pub(super) friends: Option<FriendDoor>,
    pub(super) status: Status,
    /// A door that is still saying goodbye, and holds its port meanwhile.
    closing: Option<JoinHandle<()>>,
}

impl Party {
    /// With the code and the port that the guest list has, if it has any.
    pub fn open(&mut self, away: Away, network: &Network, reach: &Reach) -> io::Result<()> {
        match away {
            _ if self.is_open(away) => {}
            Away::Phone => self.phones = Some(PhoneDoor::open(&mut self.hall.list, network)?),
            Away::Computer => {
                drop(self.closing.take().map(JoinHandle::join));
                self.friends = Some(FriendDoor::open(&mut self.hall.list, network, reach)?);
            }
        }
        Ok(())
    }

    /// Takes up a saved game's party, and opens each door that somebody may come back by.
    pub fn reopen(&mut self, list: GuestList, network: &Network, reach: &Reach) -> io::Result<()> {
        let has_phones = list.seats.iter().flatten().any(|visitor| visitor.away == Away::Phone);
        let doors = [(Away::Phone, has_phones), (Away::Computer, !list.computers.is_empty())];
        self.hall.list = list;
        let opened = doors.map(|(away, wanted)| if wanted { self.open(away, network, reach) } else { Ok(()) });
        opened.into_iter().collect()
    }

    pub fn is_open(&self, away: Away) -> bool {
        if away == Away::Phone { self.phones.is_some() } else { self.friends.is_some() }
    }

    /// Its code or its invitation is of no more use.
    pub fn shut(&mut self, away: Away) {
        let list = &mut self.hall.list;
        match away {
            Away::Phone => (self.phones, list.phones) = (None, None),
            Away::Computer => {
                (list.friends, list.clock, list.computers) = (None, None, Vec::new());
                // Its goodbyes take a round trip, which no frame should wait for.
                self.closing =
                    self.friends.take().map(|door| thread::spawn(move || drop(door))).or(self.closing.take());
            }
        }
    }

    pub fn close(&mut self) {
        [Away::Phone, Away::Computer].into_iter().for_each(|away| self.shut(away));
        (self.hall, self.status) = Default::default();
    }

    /// Reads what has come. Mail that the last frame had no use for is thrown away.
    pub fn listen(&mut self, seconds: f32) {
        let hall = &mut self.hall;
        (hall.errands, hall.emotes, hall.stirred) = Default::default();
        hall.wishes.retain(|_| matches!(hall.stage, Stage::Lobby(_)));
        self.phones.iter_mut().for_each(|door| door.listen(hall, seconds));
        self.friends.iter_mut().for_each(|door| door.listen(hall));
    }

    /// Sends each visitor whatever has changed for them.
    pub fn speak(&mut self) {
        self.phones.iter_mut().for_each(|door| door.speak(&self.hall));
        self.friends.iter_mut().for_each(|door| door.speak(&self.hall, &self.status));
    }

    /// Whether a visitor has pressed anything this frame.
    pub fn is_stirring(&self) -> bool {
        self.hall.stirred
    }

    pub fn visitor(&self, seat: Seat) -> Option<Visitor> {
        self.hall.list.seats[seat.index()]
    }

    /// For the host's own screen to have it.
    pub fn unseat(&mut self, seat: Seat) {
        self.hall.revision += u64::from(self.hall.list.seats[seat.index()].take().is_some());
    }

    /// The number of the visitor's line, while they have one.
    pub(super) fn line_of(&self, visitor: Visitor) -> Option<u64> {
        match visitor.away {
            Away::Phone => self.phones.as_ref()?.line_of(visitor),
            Away::Computer => self.friends.as_ref()?.line_of(visitor),
        }
    }

    pub fn is_present(&self, visitor: Visitor) -> bool {
        self.line_of(visitor).is_some()
    }

    /// Another computer has a seat, so this one's screen must hold nobody up.
    pub fn has_distant_players(&self) -> bool {
        self.hall.list.seats.iter().flatten().any(|visitor| visitor.away == Away::Computer)
    }

    /// A game has only just ended, and a player's line may have been down as it did.
    pub(super) fn owes_a_replay(&self) -> bool {
        self.friends.is_some()
            && self
                .hall
                .replay
                .as_ref()
                .is_some_and(|replay| !replay.owed_to.is_empty() && replay.ended.elapsed() < REPLAY_TIME)
    }

    pub fn status(&self) -> &Status {
        &self.status
    }

    pub fn take_wishes(&mut self) -> Vec<(Visitor, Vec<Wish>)> {
        std::mem::take(&mut self.hall.wishes)
    }

    /// Somebody has the name that they wished for.
    pub fn refuse_name(&mut self, visitor: Visitor) {
        self.phones.iter_mut().for_each(|door| door.refuse_name(visitor));
    }

    pub fn show_lobby(&mut self, roll: Roll, seats: [Option<Visitor>; MAX_SEATS]) {
        self.hall.revision += u64::from(std::mem::replace(&mut self.hall.list.seats, seats) != seats);
        self.hall.set_stage(Stage::Lobby(roll));
    }

    /// One at a time.
    pub fn knock(&self) -> Option<Knock> {
        self.phones.as_ref().and_then(PhoneDoor::knock).or_else(|| self.friends.as_ref()?.knock())
    }

    /// It counts only for whoever is still knocking.
    pub fn answer(&mut self, knock: &Knock, yes: bool) {
        match knock {
            _ if self.knock().as_ref() != Some(knock) => {}
            Knock::Phone { .. } => self.phones.iter_mut().for_each(|door| door.answer(&mut self.hall, yes)),
            Knock::Computer { .. } => self.friends.iter_mut().for_each(|door| door.answer(&mut self.hall, yes)),
        }
    }

    /// What the code on screen holds.
    pub fn phones_address(&self) -> Option<String> {
        self.phones.as_ref().map(PhoneDoor::address)
    }

    /// This computer's addresses. The first is the one that is given out.
    pub fn phones_hosts(&mut self) -> &mut [IpAddr] {
        self.phones.as_mut().map_or(&mut [], |door| &mut door.hosts)
    }

    /// No phone has got through for a while, so the screen should say what to check.
    pub fn phones_seem_blocked(&self) -> bool {
        self.phones.as_ref().is_some_and(PhoneDoor::seems_blocked)
    }

    /// `None` for a moment after the door opens, while a relay is found.
    pub fn invitation(&self) -> Option<distant::Invitation> {
        let keys = self.hall.list.friends.as_ref()?;
        Some(distant::Invitation::new(self.friends.as_ref()?.address()?.clone(), keys.password))
    }

    /// The old one stops working, and whoever came by it only to watch is shown out.
    pub fn renew_invitation(&mut self) {
        self.friends.iter_mut().for_each(|door| door.renew(&mut self.hall.list));
    }

    pub fn watchers(&self) -> usize {
        self.friends.as_ref().map_or(0, |door| door.visitors().filter(|&one| !self.hall.list.seats(one)).count())
    }

    /// The seconds for each choice, if they are limited.
    pub fn clock(&mut self) -> &mut Option<u16> {
        &mut self.hall.list.clock
    }

    pub fn emote(&mut self, seat: Seat, emote: Emote) {
        self.friends.iter_mut().for_each(|door| door.pass_on(seat, emote, None));
    }

    pub fn take_emotes(&mut self) -> Vec<(Seat, Emote)> {
        std::mem::take(&mut self.hall.emotes)
    }
}
