//! Files that a release wrote must open in every later one. Add a folder of fixtures for each new format; change none.

use std::path::{Path, PathBuf};

use colt_express::settings::Settings;
use colt_rules::{Colt, Decks, Options, Setup};
use host::GameResult;
use malpaso_rules::Malpaso;
use tabletop::{Game, Record};

use crate::{fresh, load, support::*};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

#[test]
fn version_1_replays_open_with_their_scores() {
    assert_eq!(
        Record::<Colt>::load(&fixture("v1/colt-replay.ron")).unwrap().position().outcome().unwrap().scores,
        [0, 1450, 1000, 1500]
    );
    assert_eq!(
        Record::<Malpaso>::load(&fixture("v1/malpaso-replay.ron")).unwrap().position().outcome().unwrap().scores,
        [1, 0]
    );
}

#[test]
fn version_1_saves_can_be_played_to_the_end() {
    for name in ["v1/colt-save.ron", "v1/malpaso-save.ron"] {
        let (mut game, home) = fresh();
        load(&mut game, &fixture(name), &home);
        assert_eq!(game.seats().chairs[0].player.name, "Zoë");
        finish(&mut game);
    }
}

#[test]
fn version_1_settings_and_results_open_whole() {
    let (settings, flaw) = Settings::from_text(&tabletop::read_text(&fixture("v1/settings.ron")).unwrap());
    assert!(flaw.is_none());
    assert_eq!(settings, crate::settings::unusual());
    let result = GameResult::load(&fixture("v1/result.ron")).unwrap();
    assert!(result.assisted);
    assert_eq!(
        result
            .humans()
            .map(|seat| (seat.name.as_str(), seat.played.join("+"), seat.score, seat.won))
            .collect::<Vec<_>>(),
        [("Zoë", "ghost+tuco".to_owned(), 2450, true)]
    );
}

/// Every event of a game of first choices, so that each shuffle along the way counts.
fn fingerprint<G: Game>(setup: &G::Setup, seed: u64) -> u64 {
    let (mut record, mut choices) = (random_game::<G>(setup, seed, |_| true), Vec::new());
    while let Some(seat) = record.position().asked() {
        record.position().choices(&mut choices);
        record.play(seat, choices[0]).unwrap();
    }
    let text = ron::to_string(&(record.opening(), record.events().collect::<Vec<_>>())).unwrap();
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

#[test]
fn a_seed_always_deals_the_same() {
    let expert = Setup { options: Options { decks: Decks::Expert, ..Options::usual(5) }, ..Setup::usual(5) };
    let dealt = [
        fingerprint::<Colt>(&Setup::usual(2), 1),
        fingerprint::<Colt>(&Setup::usual(4), 2026),
        fingerprint::<Colt>(&expert, u64::MAX),
        fingerprint::<Malpaso>(&malpaso_rules::Setup, 7),
    ];
    assert_eq!(dealt, [7875139510387631770, 17950837821958069526, 6616475370352869851, 2104257147280453556]);
}
