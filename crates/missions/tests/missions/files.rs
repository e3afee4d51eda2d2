//! A player's own file.

use std::fs;

use colt_rules::{Bandit, Colt};
use missions::{AnyMission, with_mission};
use tabletop::{Bot, Game, Record};
use wording::Phrase;

use crate::{examples, on_the_train};

/// Each replaces the first text with the second, and is then blamed on that line with the third.
fn assert_blames(text: &str, mistakes: &[(&str, &str, &str)]) {
    for &(right, wrong, cause) in mistakes {
        let line = 1 + text.lines().position(|line| line.contains(right)).unwrap_or_else(|| panic!("no {right}"));
        for text in [text.replacen(right, wrong, 1), text.replacen(right, wrong, 1).replace('\n', "\r\n")] {
            let told = AnyMission::from_text(&text).err().unwrap_or_else(|| panic!("{wrong} passed")).to_string();
            assert!(told.contains(&format!("line {line}:")) && told.contains(cause), "{wrong}, line {line}: {told}");
        }
    }
}

#[test]
fn the_manuals_examples_can_be_won() {
    assert_eq!(examples().len(), 2);
    for text in examples() {
        assert!(with_mission!(AnyMission::from_text(text).unwrap(), |mission| mission.solve(0, 0..20).is_some()));
    }
}

#[test]
fn a_mistake_on_the_train_is_named_with_its_line() {
    let mistakes = [
        ("you: Belle", "you: Doc", "Doc is not in the start"),
        ("you: Belle", "you: Bella", "Bella"),
        ("\"The payroll\"", "\"  \"", "1 to 60 characters"),
        ("[Mail, Dining]", "[Mail, Mail]", "only one Mail"),
        ("[Mail, Dining]", "[]", "1 to 6 wagons"),
        ("marshal: 0", "marshal: 3", "there is no car 3"),
        ("marshal: 0", "marshall: 0", "marshall"),
        ("Roof(2), [Jewel]", "AnyRoof, [Jewel]", "Inside(car) or Roof(car)"),
        ("[Strongbox])", "[Strongbox, Strongbox, Strongbox])", "only 2"),
        ("at: Inside(2)", "at: Inside(0)", "with the Marshal"),
        ("[[Marshal, Move]]", "[[Marshal, Marshal]]", "only 1 of the Marshal card"),
        ("[[Marshal, Move]]", "[[], [], []]", "more hands than rounds"),
        ("(who: Tuco, at", "(who: Belle, at", "on the train twice"),
        ("bullets: 2", "bullets: 7", "six bullets"),
        ("wounds: 1", "wounds: 14", "13 neutral bullets"),
        ("(Bridge, \"SDS\")", "(HostageTaking, \"SDS\")", "last round"),
        ("\"STSR\"", "\"STSX\"", "'X' is not a turn"),
        ("(who: Tuco, bot", "(who: Belle, bot", "already has a player"),
        ("[[Move, Climb]]", "[[Hide(Move)]]", "only Ghost"),
        ("[Hold(Strongbox, 1)]", "[]", "one condition or two"),
        ("Hold(Strongbox, 1)", "Gunslinger", "gunslinger: true"),
        ("Hold(Strongbox, 1)", "Hold(Strongbox, 0)", "asks for nothing"),
        ("goal:", "asides: [(after: Card(0, 1), page: \"Look\")], goal:", "both count from 1"),
        ("goal:", "asides: [(after: Card(2, 9), page: \"Look\")], goal:", "round 2 has no card 9"),
        ("Herd(Tuco)", "Herd(Ghost)", "Ghost is not in the start"),
        ("Herd(Tuco)", "EndAt(Roof(9))", "there is no car 9"),
    ];
    assert_blames(examples()[0], &mistakes);
}

#[test]
fn a_mistake_at_malpaso_is_named_with_its_line() {
    let kinds = ["drifter", "hired-gun", "long-rider", "outriders", "scout", "horse-thief", "bugler"];
    let many = format!("hand: {:?}", kinds.repeat(3));
    let mistakes = [
        ("hand: [\"charge\"]", many.as_str(), "20 cards at most"),
        ("(3, 0)", "(3, 9)", "off the track"),
        ("army: 4", "army: 0", "already come"),
        ("\"padre-esteban\", ", "", "leader must be alive"),
        ("\"rosa-valdez\"", "\"rosa\"", "no guardian called \"rosa\""),
        ("\"sandbags\"", "\"charge\"", "not a card of that deck"),
        ("[\"six-shooter\"]", "[\"sandbags\"]", "one-shot"),
        ("hand: [\"charge\"]", "hand: [\"ambush\", \"ambush\"]", "only 1"),
        ("Card(\"charge\")", "Card(\"chrage\")", "chrage"),
        ("Losses(0)", "Gatling(1)", "for Mapache"),
    ];
    assert_blames(examples()[1], &mistakes);
}

#[test]
fn a_file_reads_the_same_however_an_editor_saves_it() {
    let (folder, text) = (tempfile::tempdir().unwrap(), examples()[0]);
    let utf16 = |text: String| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let saved = [
        format!("\u{feff}{text}").into_bytes(),
        format!("\n\n{text}\n\n").replace('\n', "\r\n").into_bytes(),
        utf16(format!("\u{feff}{text}")),
    ];
    for bytes in saved {
        let path = folder.path().join("heist.ron");
        fs::write(&path, bytes).unwrap();
        let Ok(AnyMission::Colt(mission)) = AnyMission::find(&path) else { panic!("it was refused") };
        assert_eq!(mission.attempt(Bot::Random, 0, 1), on_the_train(text).attempt(Bot::Random, 0, 1));
    }
}

#[test]
fn what_is_no_mission_is_refused_with_its_cause() {
    let told = |text: &str| AnyMission::from_text(text).unwrap_err().to_string();
    assert!(told(&examples()[0].replace("format: 1", "format: 2")).contains("newer version"));
    assert!(told(&examples()[0][..300]).contains("cut short"));
    assert!(AnyMission::find("doc-7".as_ref()).unwrap_err().to_string().starts_with("doc-7: "));
}

#[test]
fn a_players_text_stays_text() {
    let mission = on_the_train(&examples()[0].replace("The payroll", "go-on { $x } Поезд 列車"));
    assert_eq!(mission.title(), Phrase::Plain("go-on { $x } Поезд 列車".to_owned()));
}

#[test]
fn a_record_of_format_2_opens_with_its_start() {
    let record = Record::<Colt>::load("../../tests/fixtures/v2/mission-replay.ron".as_ref()).unwrap();
    assert_eq!(record.content().start().unwrap().bandits, [Bandit::Belle, Bandit::Tuco]);
    assert!(record.position().outcome().is_some());
}
