use serde_json::{Value, json};

use crate::{printed, run};

fn answer(args: &[&str]) -> Value {
    serde_json::from_str(&printed(args, b"")).unwrap()
}

#[test]
fn missions_lists_the_campaign_by_chapter_and_random_seldom_succeeds() {
    let args = ["missions", "--bot", "random", "--games", "200", "--seed", "3", "--json"];
    let told = answer(&args);
    let missions = told["missions"].as_array().unwrap();
    assert_eq!(missions.len(), 36);
    for (mission, number) in missions.iter().zip((1..=6).cycle()) {
        assert_eq!(mission["name"], format!("{}-{number}", mission["bandit"].as_str().unwrap()));
        assert_eq!(mission["number"], number);
        assert!(number == 1 || mission["success"].as_f64().unwrap() < 0.15, "{mission}");
    }
}

#[test]
fn the_same_seed_gives_the_same_attempts() {
    let told = |seed| printed(&["missions", "--mission", "doc-2", "--bot", "gunslinger", "--log", "--seed", seed], b"");
    assert!(told("1") == told("1") && told("1") != told("2") && told("1").starts_with("Round 1"));
}

#[test]
fn puzzle_proves_a_day() {
    let told = answer(&["puzzle", "--date", "2027-01-03", "--json"]);
    assert_eq!((&told["solutions"], &told["greedy_solves"]), (&json!(1), &json!(false)));
    assert!(told["plans"].as_u64().unwrap() > 50);
}

#[test]
fn a_wrong_call_names_its_cause() {
    let calls: [(&[&str], &str); 4] = [
        (&["puzzle", "--date", "2027-02-30"], "2027-02-30"),
        (&["missions", "--bot", "sheriff"], "sheriff"),
        (&["missions", "--games", "0"], "0"),
        (&["missions", "--mission", "doc-9"], "doc-1 to doc-6"),
    ];
    for (args, cause) in calls {
        let output = run(args, b"");
        assert!(!output.status.success() && String::from_utf8_lossy(&output.stderr).contains(cause), "{args:?}");
    }
}
