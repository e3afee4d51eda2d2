//! Records that a release wrote must open in every later one. Add fixtures for whatever is new, and change none.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use colt_rules::{Colt, Decks};
use malpaso_rules::Malpaso;
use rand::seq::IndexedRandom;
use tabletop::{Bot, Game, Notes, Player, Record, Seat, Sitter};

use crate::variants::Variants;

/// A record, with its scores if it is finished.
type Fixture = (&'static str, Option<&'static [u32]>);

const COLT: [Fixture; 5] = [
    ("colt-expert-save.ron", None),
    ("colt-gangs-script-replay.ron", Some(&[1750, 1500, 250])),
    ("colt-replay.ron", Some(&[0, 1450, 1000, 1500])),
    ("colt-save.ron", None),
    ("colt-standard-replay.ron", Some(&[1750, 250])),
];
const MALPASO: [Fixture; 4] = [
    ("malpaso-escape-replay.ron", Some(&[1, 0])),
    ("malpaso-overrun-replay.ron", Some(&[0, 1])),
    ("malpaso-replay.ron", Some(&[1, 0])),
    ("malpaso-save.ron", None),
];

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures/v1").join(name)
}

fn open<G: Game>(name: &str) -> Record<G> {
    Record::load(&fixture(name)).unwrap_or_else(|error| panic!("{error}"))
}

/// Plays on at random, for far longer than any game lasts.
pub fn played_out<G: Game>(mut record: Record<G>) -> Record<G> {
    let mut choices = Vec::new();
    for _ in 0..5_000 {
        let Some(seat) = record.position().asked() else { break };
        record.position().choices(&mut choices);
        record.play(seat, *choices.choose(&mut record.bot_dice()).unwrap()).unwrap();
    }
    record
}

#[test]
fn every_record_in_the_folder_is_tested() {
    let found = fs::read_dir(fixture("")).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
    let listed = COLT.iter().chain(&MALPASO).map(|&(name, _)| name).chain(["result.ron", "settings.ron"]);
    assert_eq!(found.collect::<BTreeSet<_>>(), listed.map(String::from).collect());
}

#[test]
fn replays_open_with_their_scores_and_saves_play_to_the_end() {
    fn check<G: Game>((name, scores): Fixture) {
        let record = open::<G>(name);
        assert_eq!(record.position().outcome().map(|outcome| outcome.scores).as_deref(), scores, "{name}");
        assert!(Record::from_text(&record.to_text()).unwrap() == record, "{name} changes when it is saved again");
        assert!(played_out(record).position().outcome().is_some(), "{name} does not end");
    }
    COLT.into_iter().for_each(check::<Colt>);
    MALPASO.into_iter().for_each(check::<Malpaso>);
}

/// Notes have defaults, so one that was renamed would be lost without any error.
#[test]
fn people_and_table_options_are_read() {
    let player = |name: &str, sitter| Player { sitter, name: name.to_owned() };
    let (human, bot) = (Sitter::Human, Sitter::Bot);
    assert_eq!(
        open::<Colt>("colt-gangs-script-replay.ron").notes,
        Notes {
            players: ["Zoë", "Łukasz \"Kid\" (2)", "小明"].map(|name| player(name, human)).into(),
            people: Seat::all(3).collect(),
            started: 1_798_000_000,
            open_table: true,
            ..Notes::default()
        }
    );
    assert_eq!(
        open::<Colt>("colt-expert-save.ron").notes,
        Notes {
            players: vec![
                player("Zoë", human),
                player("José", bot(Bot::Gunslinger)),
                player("", bot(Bot::Legend)),
                player("", bot(Bot::Reference)),
                player("", bot(Bot::Greenhorn)),
                player("", human),
            ],
            people: [0, 1, 5].map(Seat::new).into(),
            started: 1_798_000_000,
            assisted: true,
            memory_rules: true,
            open_table: false,
        }
    );
}

#[test]
fn a_script_and_a_seed_of_64_bits_are_read() {
    let (scripted, expert) = (open::<Colt>("colt-gangs-script-replay.ron"), open::<Colt>("colt-expert-save.ron"));
    let script = scripted.setup().script.as_ref().unwrap();
    assert_eq!((script.first, &script.rounds[..]), (Seat::new(1), scripted.position().rounds()));
    assert_eq!((expert.seed(), expert.setup().options.decks), (18_446_744_073_709_549_638, Decks::Expert));
}

/// The variants of these enums that are in none of the records.
macro_rules! missing {
    ($records:expr, $($enum:ty),*) => {{
        let held = Variants::held_by(&$records).0;
        [$(Variants::of::<$enum>().0),*].into_iter().flatten().filter(|name| !held.contains(name)).collect::<Vec<_>>()
    }};
}

#[test]
fn the_colt_records_hold_every_variant() {
    use colt_rules::*;
    let records = COLT.map(|(name, _)| open::<Colt>(name));
    let play = records.each_ref().map(|record| (record.prologue(), record.steps()));
    assert_eq!(missing!(play, Event, Deed, Way, Miss, Shooter, Holder, Token, Face, RoundEvent), [""; 0]);
    // There is only one way to climb, so nobody is asked for it.
    assert_eq!(missing!(play, Question, Choice, Aim, Card, Bandit), ["Aim::Climb"]);
    assert_eq!(missing!(records, Decks, Wagon, RoundName), [""; 0]);
}

#[test]
fn the_malpaso_records_hold_every_variant() {
    use malpaso_rules::*;
    let records = MALPASO.map(|(name, _)| open::<Malpaso>(name));
    let play = records.each_ref().map(|record| (record.prologue(), record.steps()));
    assert_eq!(missing!(play, Event, Outlay, Removal, Source, Blast, Attack, Cause, Ending), [""; 0]);
    assert_eq!(missing!(play, Question, Choice, Side), [""; 0]);
    assert_eq!(missing!(records, Effect, Role, Cost, PokerRank, Space), [""; 0]);
}

#[test]
fn the_records_hold_every_sitter() {
    let records = (COLT.map(|(name, _)| open::<Colt>(name)), MALPASO.map(|(name, _)| open::<Malpaso>(name)));
    assert_eq!(missing!(records, tabletop::GameName, Sitter, Bot), [""; 0]);
}
