use serde_json::{Value, json};

use crate::printed;

fn answers(input: &[u8]) -> Vec<Value> {
    printed(&["referee"], input).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn ask(question: &Value) -> Value {
    answers(question.to_string().as_bytes()).remove(0)
}

/// Order does not matter anywhere.
fn sorted(value: &Value) -> Value {
    match value {
        Value::Array(items) => {
            let mut items: Vec<_> = items.iter().map(sorted).collect();
            items.sort_by_key(Value::to_string);
            items.into()
        }
        Value::Object(fields) => fields.iter().map(|(name, field)| (name.clone(), sorted(field))).collect(),
        _ => value.clone(),
    }
}

fn question() -> Value {
    json!({
        "position": {
            "wagons": 3, "marshal": 0, "neutral": 13, "powers": true,
            "bandits": [
                { "name": "django", "car": 2, "roof": false, "ammo": 6, "wounds": 0, "loot": [250, "jewel"] },
                { "name": "doc", "car": 0, "roof": true, "ammo": 6, "wounds": 0, "loot": [500, 300] },
            ],
            "floor": [{ "car": 2, "roof": false, "loot": [350, 400, "strongbox"] }],
        },
        "card": "rob", "by": "django",
    })
}

fn event(name: &str) -> Value {
    json!({ "position": question()["position"], "event": name })
}

#[test]
fn answers_every_settled_case() {
    let cases: Vec<Value> =
        include_str!("../referee-cases.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let answers = answers(cases.iter().map(|case| format!("{}\n", case["question"])).collect::<String>().as_bytes());
    assert_eq!(answers.len(), cases.len());
    for (case, answer) in cases.iter().zip(&answers) {
        assert_eq!(sorted(answer), sorted(&case["outcomes"]), "{}", case["title"]);
    }
}

#[test]
fn a_blind_purse_is_one_choice() {
    assert_eq!(ask(&question()).as_array().unwrap().len(), 2);
}

#[test]
fn events_move_purses_by_their_values() {
    assert_eq!(ask(&event("marshals_revenge"))[0]["bandits"][1]["loot"], json!([500]));
    assert_eq!(ask(&event("hostage_taking"))[0]["bandits"][1]["loot"], json!([250, 300, 500]));
}

#[test]
fn the_fullest_box_still_pays_every_ransom() {
    let mut question = event("hostage_taking");
    let names = ["ghost", "doc", "belle", "tuco", "django", "cheyenne"];
    let bandit = |name| json!({ "name": name, "car": 0, "roof": true, "ammo": 0, "wounds": 9, "loot": [250] });
    question["position"]["bandits"] = names.map(bandit).into();
    question["position"]["floor"][0]["loot"] = [&[250; 8][..], &[300, 350, 400, 450, 500].repeat(2)].concat().into();
    assert_eq!(ask(&question)[0]["bandits"][5]["loot"], json!([250, 250]));
}

#[test]
fn an_impossible_question_gets_an_error_that_names_the_cause() {
    let faults = [
        ("/card", json!("dance"), "no card 'dance'"),
        ("/card", Value::Null, "either"),
        ("/by", json!("belle"), "belle is not on the train"),
        ("/position/wagons", json!(7), "7 wagons"),
        ("/position/wagons", json!(1), "car 2 is off the train"),
        ("/position/marshal", json!(4), "Marshal is off the train"),
        ("/position/marshal", json!(2), "inside with the Marshal"),
        ("/position/neutral", json!(14), "13 neutral"),
        ("/position/neutral", json!(-1), "-1"),
        ("/position/bandits", json!([]), "no bandits"),
        ("/position/bandits/1/name", json!("django"), "twice"),
        ("/position/bandits/1/name", json!("zorro"), "no bandit 'zorro'"),
        ("/position/bandits/1/ammo", json!(7), "six bullets"),
        ("/position/bandits/1/wounds", json!(255), "wounds"),
        ("/position/bandits/1/loot", json!([275]), "$275"),
        ("/position/bandits/1/loot", json!([500, 500, 500]), "$500"),
        ("/position/bandits/1/loot", json!(vec![250; 40]), "$250"),
        ("/position/bandits/1/loot", json!(["gold"]), "loot must be"),
        ("/position/bandits/1/loot", json!(vec!["jewel"; 6]), "6 jewels"),
        ("/position/bandits/1/loot", json!(vec!["strongbox"; 256]), "two strongboxes"),
        ("/position/floor/0/car", json!(200), "car 200"),
    ];
    for (field, value, cause) in faults {
        let mut question = question();
        *question.pointer_mut(field).unwrap() = value;
        let answer = ask(&question);
        assert!(answer["error"].as_str().is_some_and(|error| error.contains(cause)), "{field}: {answer}");
    }
    assert!(ask(&event("flood"))["error"].as_str().unwrap().contains("no event 'flood'"));
}

#[test]
fn the_line_after_a_bad_one_is_still_read() {
    let (deep, long, good) = ("[".repeat(9_000), "x".repeat(3 << 20), question().to_string() + "\r");
    let lines = [b"", &b"{"[..], b"\xff\xfe", b"null", deep.as_bytes(), long.as_bytes(), good.as_bytes()];
    let answers = answers(&lines.join(&b'\n'));
    assert_eq!(answers.len(), lines.len());
    assert!(answers[..6].iter().all(|answer| answer["error"].is_string()) && answers[6].is_array());
    assert_eq!(answers[0]["error"], "the line is blank");
}
