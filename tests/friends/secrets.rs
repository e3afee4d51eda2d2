//! Twin games send a guest and a watcher the same bytes, and no seed leaves the host before the end.

use colt_express::{party::Away, table::Staged};
use colt_rules::Colt;
use host::Opening;
use serde_json::json;
use tabletop::{Bot, Game, Notes, Record, Sitter};

use super::bare::{BareHost, Wiretap, loopback};
use crate::twins;

/// What the first seat's guest and a watcher are sent of the game, as the guest makes one choice.
fn bytes_sent<G: Staged>(record: Record<G>) -> [String; 2] {
    let mut host = BareHost::<G>::open(&loopback(), &[0]);
    let invitation = host.party.invitation().unwrap();
    let (mut guest, mut watcher) = (Wiretap::call(&invitation, 1), Wiretap::call(&invitation, 2));
    watcher.hello["only_watching"] = true.into();
    guest.wait(&mut host, |guest, _| !guest.heard.is_empty());
    watcher.wait(&mut host, |watcher, _| !watcher.heard.is_empty());
    host.start(Opening::resume(record));
    guest.wait(&mut host, |guest, _| guest.question().is_some());
    let question = guest.question().unwrap();
    guest.say(&json!({"Request": [1, {"Answer": {"question": question["number"], "choice": question["choices"][0]}}]}));
    [&mut guest, &mut watcher].into_iter().for_each(|tap| {
        tap.wait(&mut host, |tap, _| tap.question().is_some_and(|next| next["step"] != question["step"]))
    });
    host.party.shut(Away::Computer);
    [guest, watcher].map(|mut tap| {
        tap.wait(&mut host, |tap, _| tap.text().ends_with("\"Closed\""));
        tap.text()
    })
}

#[test]
fn twin_games_send_a_guest_and_a_watcher_the_same_bytes() {
    for [one, other] in [twins::robberies().map(bytes_sent), twins::duels().map(bytes_sent)] {
        assert!(
            one.iter().all(|text| text.contains("Began") && text.contains("Happened")) && one[0].len() > one[1].len()
        );
        assert_eq!(one, other);
    }
}

#[test]
fn the_seed_leaves_only_with_the_replay() {
    const SEED: u64 = 8_765_432_109_876_543_210;
    let mut host = BareHost::<Colt>::open(&loopback(), &[]);
    let mut watcher = Wiretap::call(&host.party.invitation().unwrap(), 1);
    watcher.hello["only_watching"] = true.into();
    watcher.wait(&mut host, |watcher, _| !watcher.heard.is_empty());
    host.start(
        Opening::deal(Colt::usual_setup(3).unwrap(), Some(SEED), Notes::of([Sitter::Bot(Bot::Random); 3])).unwrap(),
    );
    watcher.wait(&mut host, |watcher, _| watcher.heard.last().is_some_and(|last| last.starts_with(b"{\"Over\"")));
    let text = watcher.text();
    let (during, after) = text.split_once("{\"Over\"").unwrap();
    assert!(during.matches("Happened").count() > 40 && !during.contains("\"secrets\":{"));
    assert!(!during.contains(&SEED.to_string()) && after.contains(&SEED.to_string()));
}
