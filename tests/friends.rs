//! Playing at several computers, each with its real systems, over real sockets on loopback.

use colt_express::{
    frame::Speed,
    harness::Harness,
    menus::{Menu, Menus},
    party::{Emote, Network, Party, Standing, Visit},
    settings::{Control, Folders},
    table::{Call, GifWanted, Presence, Staged, TableRequest, Tally},
};
use colt_rules::{Bandit, Colt, Decks};
use malpaso_rules::Malpaso;
use tabletop::{Bot, GameName, Seat, Viewer};
use tempfile::TempDir;
use wording::Language;

use crate::{
    assert_no_faults, assert_shows, fresh, launch, load,
    support::{company::*, *},
};

mod bad_link;
mod bare;
mod guards;
mod invitations;
mod rough_games;
mod secrets;

const GUEST: Seat = Seat::new(1);

fn join(host: &mut Harness, invitation: &str, button: &'static str) -> (Harness, TempDir) {
    let (mut guest, home) = fresh();
    paste(&mut guest, invitation, button);
    together([host, &mut guest], |[_, guest]| is_in_lobby(guest) || is_seated(guest));
    (guest, home)
}

fn begin(host: &mut Harness, guest: &mut Harness) {
    guest.choose(KEYS, "ready");
    together([host, guest], |[_, guest]| is_ready(guest));
    guest.press(KEYS, Control::Confirm);
    together([host, guest], |[_, guest]| is_ready(guest));
    host.choose(KEYS, "start");
    together([host, guest], |[_, guest]| is_seated(guest));
}

/// A host in the first seat, a guest in the second, and the invitation.
fn two_at(name: GameName) -> ([(Harness, TempDir); 2], String) {
    let (mut host, home) = fresh();
    host.settings().malpaso_introduced = true;
    open_lobby(&mut host, name, 1);
    let invitation = invite(&mut host).to_string();
    let mut guest = join(&mut host, &invitation, "join-play");
    begin(&mut host, &mut guest.0);
    ([(host, home), guest], invitation)
}

/// Whoever is called takes what is offered, until this is so.
#[track_caller]
fn play_until<const N: usize>(mut games: [&mut Harness; N], done: impl Fn(&[&mut Harness; N]) -> bool) {
    while !done(&games) {
        await_that(|| {
            games.iter_mut().for_each(|game| game.frames(1));
            done(&games) || games.iter().any(|game| game.call().seat().is_some())
        });
        if let Some(called) = games.iter().position(|game| game.call().seat().is_some()).filter(|_| !done(&games)) {
            let (seat, game) = (games[called].call().seat().unwrap(), &mut *games[called]);
            game.frames(2);
            game.press(game.seats().chair(seat).device.unwrap(), Control::Confirm);
        }
    }
}

fn play_out<const N: usize>(games: [&mut Harness; N]) {
    play_until(games, |games| games.iter().all(|game| game.call() == Call::Over));
}

fn steps<G: Staged>(host: &Harness) -> usize {
    host.record::<G>().steps().len()
}

#[test]
fn two_players_at_one_computer_and_a_watcher_see_a_whole_game_then_its_replay_and_a_rematch() {
    let (mut host, _home) = fresh();
    host.settings().last_setup.options.decks = Decks::Expert;
    open_lobby(&mut host, GameName::Colt, 4);
    assert_eq!(host.get::<Party>().invitation(), None);
    let invitation = invite(&mut host).to_string();
    let (mut guest, home) = join(&mut host, &format!("> \"{invitation}\" "), "join-play");
    guest.settings().language = Some(Language::German);
    set_speed(&mut guest, Speed::Quadruple);
    guest.choose(KEYS, ("bandit", 1_usize, 0_usize));
    let pad = guest.plug(XBOX);
    guest.press(pad, Control::Confirm);
    together([&mut host, &mut guest], |[_, guest]| guest.get::<Visit>().lobby().unwrap().1.len() == 2);
    let (mut watcher, _watchers_home) = join(&mut host, &invitation, "join-watch");
    begin(&mut host, &mut guest);
    together([&mut host, &mut watcher], |[_, watcher]| is_seated(watcher));
    assert_eq!(host.record::<Colt>().setup().bandits[1][0], Some(Bandit::Ghost));
    assert_eq!(
        guest.seats().chairs.iter().map(|chair| chair.device).collect::<Vec<_>>(),
        [None, Some(KEYS), Some(pad), None]
    );

    // The host is alone at its screen, and the guests are not.
    play_until([&mut host, &mut guest, &mut watcher], |[_, guest, _]| guest.call() == Call::Curtain(GUEST));
    assert_shows(&guest, "Runde 1 von 5");
    let viewers = [&mut host, &mut guest, &mut watcher].map(|game| game.shown::<Colt, _>(|shown| shown.viewer()));
    assert_eq!(viewers, [Viewer::Seat(Seat::new(0)), Viewer::Table, Viewer::Table]);
    play_out([&mut host, &mut guest, &mut watcher]);
    for game in [&guest, &watcher] {
        assert_eq!(
            (game.record::<Colt>().steps(), game.get::<Tally>()),
            (host.record::<Colt>().steps(), host.get::<Tally>())
        );
    }
    assert_eq!(host::files_in(&Folders::under(home.path()).games().replays()).len(), 1);
    guest.send(TableRequest::Review(GUEST));
    assert!(matches!(guest.get::<Menus>().top(), Some(Menu::Review(review)) if review.findings().is_ok()));
    guest.press(KEYS, Control::Back);
    guest.send(TableRequest::Rematch);
    together([&mut host, &mut guest], |[host, _]| host.text().contains("One more train?"));
    guest.send(TableRequest::Watch { events: 0, viewer: Viewer::Everyone });
    assert!(guest.seats().is_replay());
    host.send(TableRequest::Rematch);
    together([&mut host, &mut guest], |[_, guest]| !guest.seats().is_replay());
    play_until([&mut host, &mut guest], |[_, guest]| guest.call().seat().is_some());
    assert_eq!(guest.get::<Tally>().games, 1);
    [&host, &guest, &watcher].into_iter().for_each(assert_no_faults);
}

#[test]
fn a_duel_ends_the_same_on_both_screens_and_then_the_invitation_is_used_up() {
    let ([(mut host, _home), (mut guest, _guests_home)], invitation) = two_at(GameName::Malpaso);
    guest.send(TableRequest::Emote(Emote::Varmint));
    together([&mut host, &mut guest], |[host, _]| host.text().contains("Why, you varmint!"));
    play_out([&mut host, &mut guest]);
    assert_eq!(guest.record::<Malpaso>().steps(), host.record::<Malpaso>().steps());
    let (mut late, _lates_home) = fresh();
    paste(&mut late, &invitation, "join-watch");
    together([&mut host, &mut late], |[_, late]| late.text().contains("used up"));
    // The final scores outlast their host.
    leave(&mut host);
    together([&mut guest], |[guest]| matches!(guest.get::<Visit>().standing(), Standing::Ended(_)));
    assert_eq!((guest.call(), guest.get::<Menus>().depth()), (Call::Over, 0));
    [&host, &guest].into_iter().for_each(assert_no_faults);
}

#[test]
fn a_slow_guest_sees_its_own_ending_before_the_rematch_even_from_the_gif_booth() {
    let ([(mut host, _home), (mut guest, _guests_home)], _) = two_at(GameName::Colt);
    for games in 1..=2 {
        host.send(TableRequest::SeatBot(GUEST, Bot::Greenhorn));
        set_speed(&mut guest, if games == 1 { Speed::Quadruple } else { Speed::Instant });
        finish(&mut host);
        let outcome = host.get::<Tally>().outcome.clone();
        if games == 1 {
            together([&mut host, &mut guest], |[_, guest]| guest.get::<Visit>().is_over());
            host.send(TableRequest::Rematch);
        }
        together([&mut host, &mut guest], |[_, guest]| guest.call() == Call::Over);
        assert_eq!((guest.get::<Tally>().games, &guest.get::<Tally>().outcome), (games, &outcome));
        if games == 2 {
            guest.send(GifWanted);
            host.send(TableRequest::Rematch);
        }
        together([&mut host, &mut guest], |[_, guest]| !guest.get::<Visit>().is_over());
        assert_shows(&guest, "A bot has your seat");
        guest.send(TableRequest::Watch { events: 0, viewer: Viewer::Everyone });
        assert!(!guest.seats().is_replay());
    }
}

#[test]
fn the_hosts_menu_stops_nobody_else_and_a_guest_gets_hints() {
    let ([(mut host, _home), (mut guest, _guests_home)], _) = two_at(GameName::Colt);
    play_until([&mut host, &mut guest], |[_, guest]| guest.call() == Call::Choice(GUEST));
    host.press(KEYS, Control::Pause);
    guest.press(KEYS, Control::Hint);
    together([&mut host, &mut guest], |[_, guest]| guest.text().contains("Legend suggests"));
    host.choose(KEYS, "seats");
    assert_eq!(host.text().matches("Take this seat").count(), 3, "a friend's seat is not to be had");
    let before = steps::<Colt>(&host);
    guest.press(KEYS, Control::Confirm);
    together([&mut host, &mut guest], |[host, _]| steps::<Colt>(host) >= before + 3);
}

#[test]
fn a_bot_borrows_the_seat_of_a_guest_who_has_gone_and_the_invitation_brings_them_back() {
    let ([(mut host, _home), (mut guest, guests_home)], invitation) = two_at(GameName::Colt);
    play_until([&mut host, &mut guest], |[_, guest]| guest.call() == Call::Choice(GUEST));
    drop(guest);
    together([&mut host], |[host]| host.get::<Presence>().is_absent(GUEST));
    assert_shows(&host, "has dropped out");
    let (mut stranger, _strangers_home) = fresh();
    paste(&mut stranger, &invitation, "join-play");
    together([&mut host, &mut stranger], |[_, stranger]| stranger.text().contains("The table is full"));
    host.send(TableRequest::SeatBot(GUEST, Bot::Greenhorn));
    assert!((0..3).all(|_| answer(&mut host)));

    let mut guest = launch(&guests_home);
    guest.choose(KEYS, "join");
    guest.press(KEYS, Control::Confirm);
    together([&mut host, &mut guest], |[host, guest]| is_seated(guest) && host.seats().chair(GUEST).is_human());
    play_until([&mut host, &mut guest], |[_, guest]| guest.call() == Call::Choice(GUEST));
    // Lent while they are there, it stays lent until they ask.
    host.send(TableRequest::SeatBot(GUEST, Bot::Greenhorn));
    together([&mut host, &mut guest], |[_, guest]| guest.text().contains("A bot has your seat"));
    guest.send(TableRequest::SeatBack);
    together([&mut host, &mut guest], |[host, _]| host.seats().chair(GUEST).is_human());
    play_out([&mut host, &mut guest]);
}

#[test]
fn a_host_that_continues_its_save_gets_its_guests_back_with_the_choice_they_made_meanwhile() {
    let ([(mut host, home), (mut guest, _guests_home)], invitation) = two_at(GameName::Colt);
    play_until([&mut host, &mut guest], |[host, guest]| steps::<Colt>(host) > 8 && guest.call() == Call::Choice(GUEST));
    let (before, cuts) = (steps::<Colt>(&host), playback::<Colt>(&guest).cuts());
    drop(host);
    together([&mut guest], |[guest]| guest.text().contains("The host has left"));
    guest.press(KEYS, Control::Confirm);

    let mut host = launch(&home);
    load(&mut host, &host::files_in(&Folders::under(home.path()).games().saves())[0], &home);
    together([&mut host, &mut guest], |[host, _]| steps::<Colt>(host) > before);
    assert_eq!(host.get::<Party>().invitation().unwrap().to_string(), invitation);
    assert!(playback::<Colt>(&guest).cuts() >= cuts && !guest.text().contains("Taken back"));
    play_out([&mut host, &mut guest]);
}

#[test]
fn when_time_is_up_a_bot_makes_that_one_choice() {
    let ([(mut host, _home), (mut guest, _guests_home)], _) = two_at(GameName::Colt);
    play_until([&mut host, &mut guest], |[_, guest]| guest.call() == Call::Choice(GUEST));
    let before = steps::<Colt>(&host);
    host.frames(1000);
    *host.world().resource_mut::<Party>().clock() = Some(20);
    together([&mut host, &mut guest], |[_, guest]| guest.text().contains(": 19 s"));
    assert_eq!(steps::<Colt>(&host), before);
    host.frames(20 * 30);
    assert!(steps::<Colt>(&host) > before && host.seats().chair(GUEST).is_human());
    *host.world().resource_mut::<Party>().clock() = None;
    play_out([&mut host, &mut guest]);
}

#[test]
fn a_table_on_this_network_is_listed_and_its_host_decides() {
    let (mut host, _home) = fresh();
    host.settings().last_setup.colt[0].name = "Annie".to_owned();
    open_lobby(&mut host, GameName::Colt, 1);
    invite(&mut host);
    for (answer, is_in) in [("knock-yes", true), ("knock-no", false)] {
        let (mut guest, _home) = fresh();
        guest.world().insert_resource(host.get::<Network>().clone());
        guest.settings().guest_name = "Bo".to_owned();
        guest.choose(KEYS, "join");
        together([&mut host, &mut guest], |[_, guest]| guest.text().contains("Annie · Colt Express"));
        guest.choose(KEYS, ("nearby", 0_usize));
        together([&mut host, &mut guest], |[host, guest]| {
            host.text().contains("Bo, on this network") && guest.text().contains("being asked")
        });
        host.choose(KEYS, answer);
        together([&mut host, &mut guest], |[_, guest]| is_in_lobby(guest) || guest.text().contains("The host said no"));
        let seats = guest.find::<Visit>().and_then(Visit::lobby).map(|(_, own)| own.clone());
        assert_eq!(seats, is_in.then(|| vec![GUEST]));
    }
}

#[test]
fn a_wrong_withdrawn_or_old_invitation_and_a_full_table_each_say_so() {
    let (mut host, _home) = fresh();
    open_lobby(&mut host, GameName::Malpaso, 1);
    let first = invite(&mut host).to_string();
    let refused = |host: &mut Harness, text: &str, cause: &str| {
        let (mut guest, _home) = fresh();
        paste(&mut guest, text, "join-play");
        together([host, &mut guest], |[_, guest]| guest.text().contains(cause));
        assert!(guest.find::<Visit>().is_none());
        assert_no_faults(&guest);
    };
    refused(&mut host, "see you at eight", "not an invitation");
    refused(&mut host, &first[..first.len() - 9], "cut short");
    host.world().resource_mut::<Party>().renew_invitation();
    refused(&mut host, &first, "the host has withdrawn it");
    let second = host.get::<Party>().invitation().unwrap().to_string();
    let (mut guest, _guests_home) = join(&mut host, &second, "join-play");
    refused(&mut host, &second, "The table is full");
    host.press(KEYS, Control::Back);
    together([&mut host, &mut guest], |[_, guest]| guest.text().contains("The host has closed the table"));
    refused(&mut host, &second, "may be an old one");
}
