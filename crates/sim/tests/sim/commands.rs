use std::fs;

use colt_rules::{Colt, Decks, Options};
use serde_json::Value;
use tabletop::Record;

use crate::{printed, run};

fn json(call: &str) -> Value {
    serde_json::from_str(&printed(&call.split(' ').collect::<Vec<_>>(), b"")).unwrap()
}

#[track_caller]
fn assert_refused(args: &[&str], cause: &str) {
    let output = run(args, b"");
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(!output.status.success() && output.stdout.is_empty(), "{args:?} was accepted");
    assert!(message.contains(cause) && !message.contains("panicked"), "{args:?}: {message}");
}

#[test]
fn a_seed_repeats_a_game() {
    let play = |seed| json(&format!("play --seats gunslinger,outlaw,greenhorn,random --seed {seed}"));
    assert_eq!(play(7)["finished"], true);
    assert_eq!(play(7), play(7));
    assert_ne!(play(7), play(8));
}

#[test]
fn a_played_game_is_recorded_with_its_options_and_checks_out() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.ron");
    let name = file.to_str().unwrap();
    let options = ["--decks", "expert", "--powers", "off", "--events", "off", "--gunslinger", "on"];
    let result = printed(&[&["play", "--seats", "outlaw,random", "--out", name], &options[..]].concat(), b"");
    assert_eq!(printed(&["check", name], b""), result);

    let record = Record::<Colt>::load(&file).unwrap();
    assert_eq!(
        record.setup().options,
        Options { powers: false, events: false, gunslinger: true, decks: Decks::Expert }
    );
    record.rewound(10).unwrap().save(&file).unwrap();
    assert!(printed(&["check", name], b"").starts_with(r#"{"finished":false"#));
}

#[test]
fn the_arena_reports_the_seats_in_the_order_given() {
    let report = json("arena --seats random,outlaw,random --games 60 --seed 1 --json");
    let seats = report["seats"].as_array().unwrap();
    let shares: Vec<f64> = seats.iter().map(|seat| seat["win_share"].as_f64().unwrap()).collect();
    assert_eq!((&report["games"], &seats[1]["bot"]), (&60.into(), &"outlaw".into()));
    assert!(shares[1] > 0.8 && (shares.iter().sum::<f64>() - 1.0).abs() < 1e-9, "{shares:?}");
    assert!(seats.iter().all(|seat| seat["ci95"].as_f64().unwrap() > 0.0 && seat["think_ms_p95"].is_number()));
    assert_eq!(report["bandits"].as_array().unwrap().len(), 6);
    assert_eq!(report["bandits"], json("arena --seats random,outlaw,random --games 60 --seed 1 --json")["bandits"]);
}

#[test]
fn the_arena_counts_the_habits_of_each_temper() {
    let report = json("arena --seats outlaw:trigger-happy,outlaw:greedy,random --games 90 --habits --json");
    let habit = |seat: usize, name: &str| report["seats"][seat]["habits"][name].as_f64().unwrap();
    assert_eq!((&report["seats"][1]["bot"], &report["seats"][1]["temper"]), (&"outlaw".into(), &"greedy".into()));
    assert!(habit(0, "plays_fire") > habit(1, "plays_fire") && habit(0, "plays_rob") < habit(1, "plays_rob"));
    assert!(habit(0, "futile_cards") == 0.0 && habit(1, "futile_cards") == 0.0 && habit(2, "futile_cards") > 0.05);
    assert_refused(&["arena", "--seats", "outlaw:sleepy,random"], "trigger-happy");
    assert_refused(&["arena", "--seats", "reference:greedy,random"], "only the four levels");
    assert_refused(&["play", "--game", "malpaso", "--seats", "outlaw:greedy,random"], "only in Colt Express");
}

#[test]
fn the_arena_keeps_its_progress_out_of_its_table() {
    let output = run(&["arena", "--seats", "random,random", "--games", "3"], b"");
    assert!(String::from_utf8_lossy(&output.stdout).starts_with("3 games"));
    assert!(String::from_utf8_lossy(&output.stderr).contains("3/3 games"));
}

#[test]
fn the_benchmark_reports_a_rate() {
    assert!(json("bench --players 6 --seconds 0.01 --json")["games_per_second"].as_f64().unwrap() > 0.0);
}

#[test]
fn a_seed_repeats_a_training() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("weights");
    let train = |games, seed| {
        printed(&["train", "--games", games, "--seed", seed, "--out", file.to_str().unwrap()], b"");
        fs::read(&file).unwrap()
    };
    let weights = train("200", "1");
    assert_eq!(weights.len(), include_bytes!("../../../../assets/bots/colt.weights").len());
    assert!(weights == train("200", "1") && weights != train("200", "2") && weights != train("1", "1"));
    assert_refused(&["train", "--out", folder.path().join("no/such").to_str().unwrap()], "such");
}

#[test]
fn a_wrong_call_is_told_its_cause() {
    let calls = [
        ("play", "--seats"),
        ("play --seats outlaw", "2 to 6 players, not 1"),
        ("play --seats outlaw,human", "'human' is not one of"),
        ("play --seats outlaw,outlaw --game chess", "'chess' is not one of"),
        ("play --seats outlaw,outlaw --seed many", "--seed"),
        ("arena --seats random,random,random,random --decks gangs", "gangs are for 2 or 3"),
        ("arena --seats random,random --games 0", "--games"),
        ("bench --players 7", "2 to 6 players, not 7"),
        ("bench --players 18446744073709551615", "2 to 6 players"),
        ("bench --seconds 0", "above 0"),
        ("bench --seconds nan", "above 0"),
        ("rob", "rob"),
    ];
    for (call, cause) in calls {
        assert_refused(&call.split(' ').collect::<Vec<_>>(), cause);
    }
}

#[test]
fn a_bad_file_is_told_its_flaw() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.ron");
    let name = file.to_str().unwrap();
    assert_refused(&["check", name], "game.ron");
    printed(&["play", "--seats", "random,random,random", "--seed", "5", "--out", name], b"");
    assert_refused(&["play", "--seats", "random,random", "--out", &format!("{name}/inside")], "inside");
    let new_folder = format!("{}/new/", folder.path().display());
    assert_refused(&["play", "--seats", "random,random", "--out", &new_folder], "names a folder, not a file");

    let text = fs::read_to_string(&file).unwrap();
    let flaws = [
        ("", "cut short"),
        (&text[..text.len() / 2], "cut short"),
        ("Dear diary", "not a game record"),
        (&text.replacen("format:1", "format:99", 1), "newer version"),
        (&text.replacen("seed:5", "seed:6", 1), "not a legal game"),
    ];
    for (text, flaw) in flaws {
        fs::write(&file, text).unwrap();
        assert_refused(&["check", name], flaw);
    }
}
