use serde_json::Value;

use crate::{printed, run};

#[test]
fn a_duel_is_recorded_and_checks_out() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("duel.ron");
    let name = file.to_str().unwrap();
    let result = printed(&["play", "--game", "malpaso", "--seats", "random,outlaw", "--out", name], b"");
    assert_eq!(result.trim(), r#"{"finished":true,"scores":[0,1],"winners":[1]}"#);
    assert_eq!(printed(&["check", name], b""), result);
}

#[test]
fn the_arena_keeps_sides_and_reports_the_balance() {
    let call = ["arena", "--game", "malpaso", "--seats", "outlaw,greenhorn", "--games", "20", "--json"];
    let report: Value = serde_json::from_str(&printed(&call, b"")).unwrap();
    let share = |group: &str, name: &str| {
        report[group].as_array().unwrap().iter().find(|line| line["name"] == name).unwrap()["share"].as_f64().unwrap()
    };
    assert_eq!(report["seats"][1]["win_share"], share("endings", "overrun"));
    let endings: f64 = ["overrun", "army-arrived", "escaped"].map(|name| share("endings", name)).iter().sum();
    assert!((endings - 1.0).abs() < 1e-9);
    assert!(share("course", "reaches-bridge") >= share("course", "reaches-mine"));
    assert!(share("course", "poker-winner-wins") > 0.0 && share("played", "six-shooter") > 0.0);
}

#[test]
fn a_duel_takes_two_seats_and_no_train_options() {
    for (seats, extra, cause) in [("random", "--seed=1", "2 players"), ("random,random", "--powers=off", "options")] {
        let output = run(&["play", "--game", "malpaso", "--seats", seats, extra], b"");
        assert!(!output.status.success() && String::from_utf8_lossy(&output.stderr).contains(cause), "{cause}");
    }
}
