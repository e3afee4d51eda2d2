//! Neither side can be crashed or stalled by what the other sends.

use colt_express::{
    frame::Speed,
    harness::Harness,
    party::{Failure, Standing, Visit},
    settings::{Folders, Settings},
    table::Staged,
};
use colt_rules::{Colt, Decks, Options, Setup};
use distant::{Caller, Door, Invitation, Line};
use host::{News, Opening, Request};
use malpaso_rules::Malpaso;
use rand::{RngExt, seq::IndexedRandom};
use serde_json::{Value, json};
use tabletop::{Bot, Dice, Notes, Sitter};

use super::bare::{BareGuest, BareHost, Wiretap, loopback};
use crate::{fresh, support::*};

#[test]
fn another_version_is_told_who_has_to_update() {
    let mut host = BareHost::<Colt>::open(&loopback(), &[0]);
    let mut later = Wiretap::call(&host.party.invitation().unwrap(), 1);
    later.hello = json!({"versions": {"protocol": 2, "colt": 1, "malpaso": 1}, "something": "new"});
    later.wait(&mut host, |later, _| !later.heard.is_empty());
    assert_eq!(
        (&later.messages()[0], host.is_full()),
        (&json!({"Versions": {"protocol": 1, "colt": 1, "malpaso": 1}}), false)
    );

    for (rules, why) in [(0, Failure::HostIsOlder), (2, Failure::WeAreOlder)] {
        let (mut door, invitation) = false_host();
        let mut guest = BareGuest::<Colt>::join(&invitation, &loopback());
        let line = answer_call(&mut door, || drop(guest.step()));
        line.send(json!({"Versions": {"protocol": 1, "colt": rules, "malpaso": 1}}).to_string().into_bytes());
        await_that(|| guest.step().is_empty() && guest.visit.standing() == Standing::Ended(why));
    }
}

#[test]
fn a_guest_that_sends_nonsense_or_anothers_answer_changes_nothing_and_the_others_play_on() {
    let mut host = BareHost::<Colt>::open(&loopback(), &[0, 1]);
    let invitation = host.party.invitation().unwrap();
    let mut honest = BareGuest::<Colt>::join(&invitation, &loopback());
    await_that(|| host.step().is_empty() && honest.step().is_empty() && honest.visit.lobby().is_some());
    let mut rogue = Wiretap::call(&invitation, 1);
    rogue.wait(&mut host, |_, host| host.is_full());
    let first_is_honest = |game: &Colt| tabletop::Game::asked(game).is_some_and(|seat| seat.index() == 0);
    let mut record = game_where::<Colt>(&Setup::usual(3), first_is_honest);
    (record.notes.players[0].sitter, record.notes.players[1].sitter) = (Sitter::Human, Sitter::Human);
    host.start(Opening::resume(record));
    rogue.wait(&mut host, |rogue, _| rogue.question().is_some());
    let before = host.host().record();

    let question = &rogue.question().unwrap()["number"];
    let requests = [
        json!({"Answer": {"question": question, "choice": "Draw"}}),
        json!({"Hint": {"question": question}}),
        json!({"StandIn": {"question": question}}),
        json!({"Reseat": {"seat": 2, "sitter": "Human"}}),
        json!("TakeBack"),
        json!({"Answer": {"question": -1}}),
    ];
    requests.iter().cycle().take(60).for_each(|request| rogue.say(&json!({"Request": [1, request]})));
    rogue.say(&json!({"Emote": [0, "Oops"]}));
    rogue.say(&json!({"Wish": {"Pick": {"player": 99, "slot": 99, "bandit": "Doc"}}}));
    for bytes in [b"\xff\xfe".to_vec(), b"{\"Emote\":[77,\"Oops\"]}".to_vec(), b"[".repeat(4000), vec![b' '; 4097]] {
        let calls = rogue.calls;
        rogue.line.as_ref().unwrap().send(bytes);
        rogue.wait(&mut host, |rogue, _| rogue.calls > calls);
    }
    assert_eq!(host.host().record(), before);

    // Now it reads nothing more.
    await_that(|| {
        host.step();
        assert_eq!(honest.visit.take_emotes(), []);
        for news in honest.step() {
            if let News::Asked(question) = news {
                question
                    .choices
                    .first()
                    .into_iter()
                    .for_each(|&choice| honest.send(Request::Answer { question: question.number, choice }));
            }
        }
        host.host().record().steps().len() > before.steps().len()
    });
}

#[test]
fn strangers_who_say_nothing_cannot_keep_a_player_out() {
    let mut host = BareHost::<Colt>::open(&loopback(), &[0]);
    let invitation = host.party.invitation().unwrap();
    let reach = loopback().reach(&Settings::default());
    let mut lines = Vec::new();
    let mut strangers: Vec<_> = (0..48).map(|_| Caller::start(&invitation.address, &reach, || ()).unwrap()).collect();
    for stranger in &mut strangers {
        await_that(|| stranger.events().pop().map(|event| lines.push(event.line)).is_some());
    }
    let mut player = BareGuest::<Colt>::join(&invitation, &loopback());
    await_that(|| host.step().is_empty() && player.step().is_empty() && player.visit.standing() != Standing::Calling);
    assert_eq!(player.visit.standing(), Standing::Admitted);
    std::thread::scope(|scope| strangers.into_iter().for_each(|stranger| _ = scope.spawn(|| drop(stranger))));
}

#[test]
fn a_guest_who_missed_the_end_gets_its_replay_during_the_rematch() {
    let mut host = BareHost::<Colt>::open(&loopback(), &[0]);
    let invitation = host.party.invitation().unwrap();
    Wiretap::call(&invitation, 1).wait(&mut host, |_, host| host.is_full());
    let deal = |first| {
        Opening::deal(Setup::usual(3), Some(1), Notes::of([first, Sitter::Bot(Bot::Random), Sitter::Bot(Bot::Random)]))
            .unwrap()
    };
    host.start(deal(Sitter::Bot(Bot::Random)));
    await_that(|| host.step().iter().any(|news| matches!(news, News::Ended(_))));
    host.host().save().unwrap();
    host.step();
    host.start(deal(Sitter::Human));
    let mut back = Wiretap::call(&invitation, 1);
    back.wait(&mut host, |back, _| back.question().is_some());
    let said = back.messages();
    assert_eq!([&said[0]["Over"][0]["number"], &said[1]["Table"][0]["number"]], [1, 2]);
}

#[test]
fn a_host_cannot_pile_up_news_of_no_game() {
    let (mut door, invitation) = false_host();
    let mut guest = BareGuest::<Colt>::join(&invitation, &loopback());
    let line = answer_call(&mut door, || drop(guest.step()));
    line.send(json!({"News": [0, 0, 0]}).to_string().into_bytes());
    await_that(|| guest.step().is_empty() && guest.visit.standing() == Standing::Ended(Failure::Nonsense));
}

fn false_host() -> (Door, Invitation) {
    let door = Door::open(rand::random(), None, &loopback().reach(&Settings::default()), || ()).unwrap();
    await_that(|| door.address().is_some());
    let invitation = Invitation::new(door.address().unwrap().clone(), [0; 16]);
    (door, invitation)
}

fn answer_call(door: &mut Door, mut meanwhile: impl FnMut()) -> Line {
    let mut line = None;
    await_that(|| {
        meanwhile();
        let is_hello = |event: &distant::Event| {
            event.message.as_ref().is_some_and(|said| said.windows(8).any(|word| word == b"versions"))
        };
        line = door.events().into_iter().find(is_hello).map(|event| event.line);
        line.is_some()
    });
    line.unwrap()
}

/// All that an honest host sends the first seat's guest, which always takes its first choice.
fn honest_game<G: Staged>(setup: G::Setup, seats: usize) -> Vec<Value> {
    let mut host = BareHost::<G>::open(&loopback(), &[0]);
    let mut guest = Wiretap::call(&host.party.invitation().unwrap(), 1);
    guest.wait(&mut host, |guest, _| !guest.heard.is_empty());
    let players = Notes::of([Sitter::Human].into_iter().chain(vec![Sitter::Bot(Bot::Random); seats - 1]));
    host.start(Opening::deal(setup, Some(3), players).unwrap());
    let mut messages = Vec::new();
    await_that(|| {
        host.step();
        guest.listen();
        if let Some(question) = guest.question().filter(|question| question["choices"] != json!([])) {
            guest.say(&json!({"Request": [1, {"Answer": {"question": question["number"], "choice": question["choices"][0]}}]}));
        }
        messages.extend(guest.messages());
        guest.heard.clear();
        messages.last().is_some_and(|last| last.get("Over").is_some())
    });
    messages
}

/// Changes one thing, somewhere inside.
fn mutate(value: &mut Value, dice: &mut Dice) {
    let is_deep = dice.random_range(0..14) > 0;
    match value {
        Value::Array(items) if is_deep && !items.is_empty() => {
            let place = dice.random_range(0..items.len());
            mutate(&mut items[place], dice)
        }
        Value::Object(fields) if !fields.is_empty() => {
            let place = dice.random_range(0..fields.len());
            mutate(fields.values_mut().nth(place).unwrap(), dice)
        }
        Value::Array(items) if dice.random() => items.extend(items.last().cloned()),
        Value::Array(items) => drop(items.pop()),
        Value::Number(number) => {
            let was = number.as_u64().unwrap_or_default();
            *value = json!([was + 1, was.saturating_sub(1), 0, 5, 255, u64::MAX].choose(dice));
        }
        Value::Bool(flag) => *flag ^= true,
        _ => {
            *value = json!(
                [json!("Doc"), json!("Fire"), json!("Mapache"), json!("Tunnel"), json!(1), Value::Null].choose(dice)
            )
        }
    }
}

/// Returns whether the guest saw through it.
fn is_refused(guest: &mut Harness, (door, invitation): &mut (Door, Invitation), messages: &[Value]) -> bool {
    let visit = Visit::invited(invitation, false, (guest.get(), guest.get(), guest.get::<Folders>())).unwrap();
    guest.world().insert_resource(visit);
    let line = answer_call(door, || guest.frames(1));
    let last = json!({"Status": {"absent": [5, 5, 5], "clock": [5, 65535]}});
    messages.iter().chain([&last]).for_each(|message| assert!(line.send(message.to_string().into_bytes())));
    await_that(|| {
        guest.frames(1);
        guest
            .find::<Visit>()
            .is_none_or(|visit| visit.status().absent.len() == 3 || matches!(visit.standing(), Standing::Ended(_)))
    });
    guest.frames(20);
    set_speed(guest, Speed::Instant);
    guest.frames(3);
    set_speed(guest, Speed::Quadruple);
    let is_refused = guest.find::<Visit>().is_none();
    guest.world().remove_resource::<Visit>().into_iter().for_each(Visit::leave);
    bevy::prelude::NextState::set(&mut guest.world().resource_mut(), colt_express::frame::Screen::Title);
    guest.frames(3);
    is_refused
}

/// `TRIALS` in the environment asks for a longer run.
fn fuzz(honest: &[Value], seed: u64) {
    let ((mut guest, _home), mut host, mut dice) = (fresh(), false_host(), tabletop::dice(seed, 0));
    assert!(!is_refused(&mut guest, &mut host, honest), "an honest game is taken");
    let trials = std::env::var("TRIALS").map_or(60, |trials| trials.parse().unwrap());
    let refused = (0..trials).filter(|trial| {
        // The lobby and the deal are the largest messages, so they get a fair share.
        let place = if trial % 3 == 0 { trial / 3 % 2 } else { dice.random_range(0..honest.len()) };
        let mut messages = honest[..honest.len().min(place + 1 + trial % 2)].to_vec();
        mutate(&mut messages[place], &mut dice);
        is_refused(&mut guest, &mut host, &messages)
    });
    assert!(refused.count() > trials / 3);
}

#[test]
fn no_change_to_a_robberys_messages_crashes_a_guest() {
    let gangs = Setup { options: Options { decks: Decks::Gangs, ..Options::usual(3) }, ..Setup::usual(3) };
    fuzz(&honest_game::<Colt>(gangs, 3), 1);
}

#[test]
fn no_change_to_a_duels_messages_crashes_a_guest() {
    fuzz(&honest_game::<Malpaso>(malpaso_rules::Setup, 2), 2);
}
