//! This computer as another's guest.

use std::{
    io, thread,
    time::{Duration, Instant},
};

use bevy::prelude::Resource;
use distant::{Address, Caller, Event, Invitation, Line};
use tabletop::{GameName, MAX_SEATS, Seat};

use super::{
    known,
    messages::{Failure, Hello, Sitting, Status, ToGuest, ToHost, Versions, encode},
    sittings::{Sittings, Tidings},
};
use crate::{
    input::Device,
    party::{
        emote::Emote,
        network::Network,
        roll::{Roll, Wish},
    },
    settings::{Folders, SeatPlan, Settings},
};

/// For a first answer.
const PATIENCE: Duration = Duration::from_secs(8);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Calling,
    /// The host is being asked.
    Knocking,
    Admitted,
    /// It goes on calling, and the seats are kept.
    Lost,
    /// The same, since the host may continue its save.
    HostLeft,
    Ended(Failure),
}

#[derive(Resource)]
pub struct Visit {
    /// Of this computer's players, in the order of their seats.
    pub devices: Vec<Device>,
    /// Its players are ready without being asked.
    pub is_eager: bool,
    hello: Hello,
    began: Instant,
    standing: Standing,
    lobby: Option<(Roll, Vec<Seat>)>,
    pub(super) sittings: Sittings,
    status: Status,
    emotes: Vec<(Seat, Emote)>,
    /// Before the caller, so that it is hung up before the calls stop.
    line: Option<Line>,
    caller: Option<Caller>,
}

impl Visit {
    pub fn invited(
        invitation: &Invitation,
        only_watching: bool,
        home: (&Network, &Settings, &Folders),
    ) -> io::Result<Visit> {
        Visit::start(&invitation.address, Some(invitation), only_watching, home)
    }

    /// To a table on this network, whose host will be asked.
    pub fn uninvited(host: &Address, only_watching: bool, home: (&Network, &Settings, &Folders)) -> io::Result<Visit> {
        Visit::start(host, None, only_watching, home)
    }

    pub fn last_invitation(folders: &Folders) -> Option<String> {
        known::last_invitation(&folders.visits())
    }

    fn start(
        host: &Address,
        invitation: Option<&Invitation>,
        only_watching: bool,
        (network, settings, folders): (&Network, &Settings, &Folders),
    ) -> io::Result<Visit> {
        let token = known::token_for(&folders.visits(), host.host(), invitation.map(Invitation::to_string));
        let password = invitation.map(|invitation| invitation.password);
        let name = SeatPlan::as_name(&settings.guest_name);
        let (lobby, sittings, status, emotes) = Default::default();
        Ok(Visit {
            devices: Vec::new(),
            is_eager: false,
            hello: Hello { versions: Versions::OURS, token, password, name, only_watching },
            began: Instant::now(),
            standing: Standing::Calling,
            lobby,
            sittings,
            status,
            emotes,
            line: None,
            caller: Some(Caller::start(host, &network.reach(settings), network.doorbell())?),
        })
    }

    pub fn standing(&self) -> Standing {
        self.standing
    }

    /// With this computer's own seats. `None` once a game has begun.
    pub fn lobby(&self) -> Option<&(Roll, Vec<Seat>)> {
        self.lobby.as_ref()
    }

    /// Once for each such game: whether this computer was there as it began.
    pub fn take_new_game(&mut self, game: GameName) -> Option<bool> {
        let new = self.sittings.latest().filter(|latest| !latest.is_on_screen && latest.sitting.game == game)?;
        Some(new.is_from_the_start).inspect(|_| self.sittings.show_latest())
    }

    pub fn devices_by_seat(&self) -> Vec<Option<Device>> {
        let player = |seat| self.seats().iter().position(|&own| own == seat);
        let device = |player: usize| self.devices.get(player).or(self.devices.first()).copied().unwrap_or_default();
        Seat::all(MAX_SEATS).map(|seat| player(seat).map(device)).collect()
    }

    pub fn seats(&self) -> &[Seat] {
        self.sittings.on_screen().map_or(&[], |game| &game.sitting.yours)
    }

    /// The game on screen has come whole, so a host that goes now takes nothing with it.
    pub fn is_over(&self) -> bool {
        self.sittings.on_screen().is_some_and(|game| game.is_over)
    }

    pub fn status(&self) -> &Status {
        &self.status
    }

    pub fn take_emotes(&mut self) -> Vec<(Seat, Emote)> {
        std::mem::take(&mut self.emotes)
    }

    pub fn wish(&self, wish: Wish) {
        self.say(&ToHost::Wish(wish));
    }

    pub fn emote(&self, seat: Seat, emote: Emote) {
        self.say(&ToHost::Emote(seat, emote));
    }

    pub fn ask_seats_back(&self) {
        self.say(&ToHost::SeatBack);
    }

    /// What is said while the line is down is lost. Answers are given again when the question is.
    pub(super) fn say(&self, message: &ToHost) {
        self.line.iter().for_each(|line| _ = line.send(encode(message)));
    }

    /// Gives up its seats in a lobby. In a game they are kept.
    pub fn leave(mut self) {
        self.say(&ToHost::Leave);
        self.end(Failure::Closed);
    }

    pub(super) fn end(&mut self, why: Failure) {
        (self.standing, self.line) = (Standing::Ended(why), None);
        // Its goodbyes take a round trip, which no frame should wait for.
        drop(self.caller.take().map(|caller| thread::spawn(move || drop(caller))));
    }

    pub fn listen(&mut self) {
        self.emotes.clear();
        for Event { line, message, .. } in self.caller.iter_mut().flat_map(Caller::events).collect::<Vec<_>>() {
            let heard = match message {
                _ if self.caller.is_none() => return,
                Some(message) => serde_json::from_slice(&message)
                    .map_or(Err(Failure::Nonsense), |said| self.hear(said, message.len())),
                None => {
                    // One who has been let in is not turned away for having no seat.
                    self.hello.only_watching |= self.sittings.latest().is_some();
                    self.line.insert(line).send(encode(&self.hello));
                    Ok(())
                }
            };
            heard.err().into_iter().for_each(|why| self.end(why));
        }
        let is_down = self.line.as_ref().is_none_or(|line| !line.is_up());
        match self.standing {
            Standing::Calling if self.began.elapsed() > PATIENCE => self.end(Failure::Unreachable),
            Standing::Knocking if is_down => self.end(Failure::Unreachable),
            Standing::Admitted if is_down => self.standing = Standing::Lost,
            _ => {}
        }
    }

    fn hear(&mut self, message: ToGuest, bytes: usize) -> Result<(), Failure> {
        match message {
            ToGuest::Versions(theirs) if theirs > Versions::OURS => return Err(Failure::WeAreOlder),
            ToGuest::Versions(_) => return Err(Failure::HostIsOlder),
            ToGuest::Refused(why) => return Err(why),
            ToGuest::Knocking => self.standing = Standing::Knocking,
            ToGuest::Lobby(roll, yours) => {
                let is_sound =
                    roll.is_sound() && is_a_set(&yours, roll.seats.len()) && self.sittings.latest().is_none();
                let (roll, yours) = is_sound.then_some((roll, yours)).ok_or(Failure::Nonsense)?;
                if self.is_eager && yours.iter().any(|seat| roll.seats[seat.index()].ready == Some(false)) {
                    self.wish(Wish::Ready(true));
                }
                (self.lobby, self.standing) = (Some((roll, yours)), Standing::Admitted);
            }
            ToGuest::Table(sitting, news) => self.sit(sitting, Tidings::Afresh(news))?,
            ToGuest::Over(sitting, replay) => {
                self.say(&ToHost::Received(sitting.number));
                self.sit(sitting, Tidings::Replay(replay))?;
            }
            ToGuest::News(news) => self.sittings.go_on(news, bytes).ok_or(Failure::Nonsense)?,
            ToGuest::Status(status) if status.absent.len() <= MAX_SEATS => self.status = status,
            ToGuest::Status(_) => return Err(Failure::Nonsense),
            ToGuest::Emote(seat, emote) => self.emotes.push((seat, emote)),
            ToGuest::Closed if self.sittings.latest().is_none_or(|game| game.is_over) => return Err(Failure::Closed),
            ToGuest::Closed => self.standing = Standing::HostLeft,
        }
        Ok(())
    }

    fn sit(&mut self, sitting: Sitting, tidings: Tidings) -> Result<(), Failure> {
        let was_in_lobby = self.lobby.take().is_some();
        self.standing = Standing::Admitted;
        let is_sound = is_a_set(&sitting.yours, MAX_SEATS);
        is_sound.then(|| self.sittings.begin(sitting, tidings, was_in_lobby)).flatten().ok_or(Failure::Nonsense)
    }
}

fn is_a_set(seats: &[Seat], of: usize) -> bool {
    seats.is_sorted_by(|one, next| one < next) && seats.iter().all(|seat| seat.index() < of)
}
