use colt_rules::*;
use rand::{RngExt, seq::IndexedRandom};
use tabletop::{Dice, Flaw, Game, Notes, Record, Sitter, dice};

pub fn start(seats: usize, decks: Decks) -> Record<Colt> {
    let setup = Setup { options: Options { decks, ..Options::usual(seats) }, ..Setup::usual(seats) };
    Record::start(setup, Colt::content().clone(), 7, Notes::of(vec![Sitter::Human; seats])).unwrap()
}

/// Plays at most this many more choices, as a random bot would.
pub fn played_on<G: Game>(mut record: Record<G>, steps: usize) -> Record<G> {
    let mut choices = Vec::new();
    for _ in 0..steps {
        let Some(seat) = record.position().asked() else { break };
        record.position().choices(&mut choices);
        record.play(seat, *choices.choose(&mut record.bot_dice()).unwrap()).unwrap();
    }
    record
}

pub fn finished<G: Game>(record: Record<G>) -> Record<G> {
    let record = played_on(record, 5_000);
    assert!(record.position().outcome().is_some());
    record
}

/// One slip of an editor or a disk. Most keep the syntax, so that they reach the checks behind the parser.
pub fn mutated(text: &str, dice: &mut Dice) -> String {
    let words: Vec<_> = text.split_inclusive(|letter: char| !letter.is_alphanumeric()).collect();
    let bare = |word: &'_ str| word.trim_end_matches(|letter: char| !letter.is_alphanumeric()).to_owned();
    let starting =
        |first: fn(char) -> bool| (0..words.len()).filter(|&at| words[at].starts_with(first)).collect::<Vec<_>>();
    let (at, new) = match dice.random_range(0..8) {
        0..4 => {
            let number = ["0", "1", "2", "3", "5", "6", "30", "250", "255", "65535"].choose(dice).unwrap();
            (*starting(|first| first.is_ascii_digit()).choose(dice).unwrap(), number.to_string())
        }
        4..7 => {
            let names = starting(char::is_uppercase);
            let at = dice.random_range(0..names.len());
            (names[at], bare(words[names[(at + dice.random_range(1..6)) % names.len()]]))
        }
        _ => {
            (dice.random_range(0..words.len()), ["", "\"", "(", "]", "é", "/*", "-"].choose(dice).unwrap().to_string())
        }
    };
    [&words[..at].concat(), &new, &words[at][bare(words[at]).len()..], &words[at + 1..].concat()].concat()
}

fn flaw(text: &str) -> Flaw {
    Record::<Colt>::from_text(text).map(drop).unwrap_err()
}

fn sample() -> Record<Colt> {
    played_on(start(3, Decks::Standard), 20)
}

#[test]
fn a_game_resumed_at_any_decision_has_the_same_ending() {
    for (seats, decks) in [(2, Decks::Gangs), (2, Decks::Expert), (3, Decks::Standard)] {
        let whole = finished(start(seats, decks));
        let mut record = start(seats, decks);
        for steps in 0..=whole.steps().len() {
            assert!(whole.rewound(steps).unwrap() == record, "rewound to {steps}");
            let resumed = Record::<Colt>::from_text(&record.to_text()).unwrap();
            assert!(finished(resumed) == whole, "resumed at {steps}");
            record = played_on(record, 1);
        }
    }
}

#[test]
fn a_byte_order_mark_and_crlf_change_nothing() {
    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("colt-from-windows.ron");
    let text = format!("\u{feff}{}", sample().to_text().replace('\n', "\r\n"));
    std::fs::write(&path, &text).unwrap();
    assert_eq!((Record::load(&path).unwrap(), Record::from_text(&text).unwrap()), (sample(), sample()));
}

#[test]
fn a_record_cut_anywhere_is_cut_short() {
    let text = sample().to_text();
    for end in (0..80).chain((80..text.len() - 2).step_by(53)).chain([text.len() - 2]) {
        let flaw = flaw(&text[..end]);
        assert!(matches!(flaw, Flaw::CutShort), "cut at {end}: {flaw}");
    }
}

#[test]
fn a_record_edited_into_an_illegal_game_says_what_does_not_fit() {
    let text = played_on(start(2, Decks::Gangs), 20).to_text();
    // The last match, so that an edit of the position leaves the opening alone.
    let edit = |right: &str, wrong: &str| {
        let (before, after) = text.rsplit_once(right).expect(right);
        [before, wrong, after].concat()
    };
    for (edited, reason) in [
        (edit("seed:7", "seed:8"), "not the one that its seed gives"),
        (edit("decks:Gangs", "decks:Expert"), "do not lead to its position"),
        (edit("choice:Place(", "choice:Draw,was:("), "choice 2: that does not answer"),
        (edit("events:[Placed", "events:[Finished,Placed"), "choice 2 does not lead to the events"),
        (edit("(sitter:Human)", "(sitter:Human),(sitter:Human)"), "3 players for 2 seats"),
        (edit(&format!("rules:{}", Colt::RULES_VERSION), "rules:0"), "version 0"),
    ] {
        let flaw = flaw(&edited);
        assert!(matches!(&flaw, Flaw::Illegal(why) if why.contains(reason)), "{reason}: {flaw}");
    }
}

#[test]
fn damage_is_reported_with_its_line() {
    let text = sample().to_text();
    let line = 1 + text.lines().position(|line| line.contains("seed:")).unwrap();
    let flaw = flaw(&text.replace("seed:7", "seed:seven"));
    assert!(matches!(&flaw, Flaw::Damaged(at) if at.starts_with(&format!("line {line}:"))), "{flaw}");
}

#[test]
fn newer_records_and_the_other_games_are_named_as_such() {
    let text = sample().to_text();
    let rules = |version| format!("rules:{version}");
    let newer_rules = text.replacen(&rules(Colt::RULES_VERSION), &rules(Colt::RULES_VERSION + 1), 1);
    for newer in [&text.replace("format:1", "format:3"), &newer_rules, "(format: 9, all: {Else: [1]})"] {
        assert!(matches!(flaw(newer), Flaw::Newer));
    }
    assert!(matches!(flaw(&text.replace("game:Colt", "game:Malpaso")), Flaw::OtherGame));
}

#[test]
fn other_files_are_not_records() {
    let mut dice = dice(0, 0);
    let noise: Vec<u8> = (0..200_000).map(|_| dice.random()).collect();
    let picture = format!("PNG{}{}", "(".repeat(40), String::from_utf8_lossy(&noise));
    for text in ["Dear Doc,", "{\"format\": 1}", "(volume: 3)", "(format: 1, volume: 3)", "\0\0\0\0", &picture] {
        assert!(matches!(flaw(text), Flaw::NotARecord), "{text:.20}: {}", flaw(text));
    }
}

#[test]
fn huge_and_absurdly_nested_records_are_refused() {
    let text = sample().to_text();
    assert!(matches!(flaw(&(text.clone() + &" ".repeat(4 << 20))), Flaw::TooLarge));
    for deep in ["(".repeat(1_000_000), text.replace("seed:7", &format!("seed:{}", "[".repeat(1_000_000)))] {
        assert!(matches!(flaw(&deep), Flaw::TooDeep));
    }
}

#[test]
fn a_mutated_record_is_refused_or_plays_to_the_end() {
    let texts = [sample().to_text(), played_on(start(2, Decks::Gangs), 20).to_text()];
    let open = |seed: u64| Record::<Colt>::from_text(&mutated(&texts[seed as usize % 2], &mut dice(seed, 0)));
    let accepted = (0..400).filter_map(|seed| open(seed).ok()).map(finished).count();
    assert!((1..200).contains(&accepted), "{accepted} were accepted");
}
