//! The screens that phones and distant friends bring, and the ways to reach them.

use bevy::{math::UVec2, prelude::NextState};
use colt_express::{
    frame::{Screen, Speed},
    harness::Harness,
    menus::{Lobby, OpenLobby},
    party::{Away, Emote, Network, Party, Visit},
    settings::{Control, Folders, Settings},
    table::{Seats, TableRequest},
};
use distant::Invitation;
use tabletop::{GameName, Seat, Sitter};

use super::{KEYS, answer, await_that, leave, phone::Phone, set_speed, tour::Stop};

pub const PHONE: (Sitter, Option<Away>) = (Sitter::Human, Some(Away::Phone));

pub fn open_door(game: &mut Harness) {
    let network = game.get::<Network>().clone();
    let reach = network.reach(game.get::<Settings>());
    game.world().resource_mut::<Party>().open(Away::Phone, &network, &reach).unwrap();
}

/// As `--seats` does. The phones are in the order of their seats.
pub fn phone_table(game: &mut Harness, name: GameName, seats: &[(Sitter, Option<Away>)], seed: u64) -> Vec<Phone> {
    open_door(game);
    game.world().insert_resource(Lobby::awaiting(name, seats, Some(seed)));
    NextState::set(&mut game.world().resource_mut(), Screen::Lobby);
    game.frames(3);
    let names =
        ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"].into_iter().take(seats.iter().filter(|&&seat| seat == PHONE).count());
    let mut phones: Vec<_> = names.map(|name| Phone::join(game, name, "en")).collect();
    phones.iter_mut().for_each(|phone| phone.wait(game, |phone| phone.screen()["kind"] == "table"));
    phones
}

pub fn open_lobby(game: &mut Harness, name: GameName, seed: u64) {
    game.send(OpenLobby { game: name, host: KEYS, seed: Some(seed) });
    game.frames(2);
}

/// Opens the lobby's invitation, and closes its dialog again.
pub fn invite(game: &mut Harness) -> Invitation {
    game.choose(KEYS, "invite");
    await_that(|| {
        game.frames(1);
        game.get::<Party>().invitation().is_some()
    });
    game.press(KEYS, Control::Back);
    game.get::<Party>().invitation().unwrap()
}

/// Types it into the title screen's dialog, and presses this button.
pub fn paste(guest: &mut Harness, invitation: &str, button: &'static str) {
    guest.choose(KEYS, "join");
    guest.key(bevy::input::keyboard::KeyCode::Digit0, true, Some(invitation));
    guest.key(bevy::input::keyboard::KeyCode::Digit0, false, None);
    guest.frames(2);
    guest.choose(KEYS, button);
}

/// Runs several computers until this is so.
#[track_caller]
pub fn together<const N: usize>(mut games: [&mut Harness; N], done: impl Fn(&[&mut Harness; N]) -> bool) {
    await_that(|| {
        games.iter_mut().for_each(|game| game.frames(1));
        done(&games)
    });
    games.iter_mut().for_each(|game| game.frames(3));
}

pub fn is_in_lobby(guest: &Harness) -> bool {
    **guest.get::<bevy::prelude::State<Screen>>() == Screen::Visiting && guest.find::<Lobby>().is_some()
}

pub fn is_seated(game: &Harness) -> bool {
    game.find::<Seats>().is_some()
}

/// Whether all of a guest's players are ready, as the host sees it.
pub fn is_ready(guest: &Harness) -> bool {
    let lobby = guest.get::<Visit>().lobby();
    lobby.is_some_and(|(roll, own)| own.iter().all(|seat| roll.seats[seat.index()].ready == Some(true)))
}

pub fn tour(game: &mut Harness, stop: Stop) {
    set_speed(game, Speed::Instant);
    game.settings().last_setup = Default::default();
    phones(game, stop);
    hosting(game, stop);
    visiting(game, stop);
}

fn phones(game: &mut Harness, stop: Stop) {
    open_lobby(game, GameName::Colt, 1);
    game.choose(KEYS, "phones");
    game.step(30.0);
    game.until(|game| game.get::<Party>().phones_seem_blocked());
    game.frames(2);
    stop(game, "company-phones-blocked");
    game.choose(KEYS, "phones");
    stop(game, "company-phones");
    game.press(KEYS, Control::Back);
    let (first, mut second) = (Phone::join(game, "Calamity", "en"), Phone::scan(game, "de"));
    second.press_in_lobby("0-belle", "Wyatt");
    second.wait(game, |phone| phone.screen()["name"] == "Wyatt");
    game.frames(8);
    stop(game, "company-lobby");
    for _ in 0..2 {
        game.choose(KEYS, "players");
    }
    stop(game, "company-lobby-6");
    second.press_in_lobby("ready", "Wyatt");
    second.wait(game, |phone| phone.screen()["ready"] == true);
    game.choose(KEYS, "start");
    let mut phones = [first, second];
    await_that(|| {
        game.frames(1);
        phones.iter_mut().for_each(Phone::listen);
        phones.iter().any(|phone| phone.is("turn")) || game.call().seat().is_some() && !answer(game)
    });
    game.frames(40);
    stop(game, "company-table");
    drop(phones);
    await_that(|| {
        game.frames(1);
        game.get::<Party>().status().absent.len() == 2
    });
    game.frames(2);
    stop(game, "company-dropped");
    game.press(KEYS, Control::Pause);
    game.choose(KEYS, "seats");
    stop(game, "company-seats");
    (0..2).for_each(|_| game.press(KEYS, Control::Back));
    let mut spare = Phone::scan(game, "es");
    spare.choose(game, "1");
    game.frames(3);
    stop(game, "company-knock");
    leave(game);
}

fn elsewhere(home: &tempfile::TempDir, beside: &Harness) -> Harness {
    let mut other = Harness::blind(home.path(), UVec2::new(1280, 720));
    set_speed(&mut other, Speed::Instant);
    other.world().insert_resource(beside.get::<Network>().clone());
    other
}

fn hosting(game: &mut Harness, stop: Stop) {
    game.choose(KEYS, "settings");
    game.choose(KEYS, "relay");
    game.choose(KEYS, "relay-own");
    stop(game, "company-relay");
    (0..2).for_each(|_| game.press(KEYS, Control::Back));
    open_lobby(game, GameName::Malpaso, 1);
    let invitation = invite(game);
    game.choose(KEYS, "invite");
    stop(game, "company-invitation");
    game.steer(KEYS, "turn-clock");
    game.press(KEYS, Control::Right);
    stop(game, "company-clock");
    game.press(KEYS, Control::Back);
    let home = tempfile::tempdir().unwrap();
    let mut settings = Settings::default();
    settings.guest_name = "Calamity".to_owned();
    let mut visit =
        Visit::uninvited(&invitation.address, false, (game.get(), &settings, &Folders::under(home.path()))).unwrap();
    visit.is_eager = true;
    let mut run = |game: &mut Harness, done: fn(&Harness, &Visit) -> bool| {
        await_that(|| {
            game.frames(1);
            visit.listen();
            done(game, &visit)
        });
        game.frames(3);
    };
    run(game, |game, _| game.get::<Party>().knock().is_some());
    stop(game, "company-knock-nearby");
    game.choose(KEYS, "knock-yes");
    run(game, |_, visit| visit.lobby().is_some_and(|(roll, _)| roll.seats.iter().all(|seat| seat.ready == Some(true))));
    game.choose(KEYS, "phones");
    stop(game, "company-lobby-duel");
    game.choose(KEYS, "start");
    while game.call().choosing().is_none() {
        answer(game);
        game.frames(3);
    }
    game.frames(40);
    stop(game, "company-duel-clock");
    leave(game);
}

fn visiting(game: &mut Harness, stop: Stop) {
    let home = tempfile::tempdir().unwrap();
    let mut host = elsewhere(&home, game);
    host.settings().last_setup.colt[0].name = "Annie".to_owned();
    open_lobby(&mut host, GameName::Colt, 1);
    let invitation = invite(&mut host).to_string();
    paste(game, &invitation[..60], "join-play");
    together([game, &mut host], |[game, _]| game.get::<colt_express::ui::Canvas>().spots().count() > 4);
    stop(game, "company-join");
    game.choose(KEYS, ("nearby", 0_usize));
    together([game, &mut host], |[_, host]| host.get::<Party>().knock().is_some());
    host.choose(KEYS, "knock-yes");
    together([game, &mut host], |[game, _]| is_in_lobby(game));
    stop(game, "company-visiting");
    game.choose(KEYS, "ready");
    together([game, &mut host], |[game, _]| is_ready(game));
    host.choose(KEYS, "start");
    together([game, &mut host], |[game, _]| is_seated(game));
    host.send(TableRequest::Emote(Emote::Howdy));
    host.send(TableRequest::SeatBot(Seat::new(1), tabletop::Bot::Outlaw));
    together([game, &mut host], |[game, _]| game.seats().lent().is_some());
    game.frames(40);
    stop(game, "company-guest");
    game.press(KEYS, Control::Pause);
    stop(game, "company-guest-menu");
    game.choose(KEYS, "emotes");
    stop(game, "company-emotes");
    leave(game);
}
