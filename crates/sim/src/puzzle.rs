//! Proving the daily puzzles.

use std::time::{Duration, Instant};

use jiff::{ToSpan, civil::Date};
use missions::{Proof, Puzzle};
use serde_json::json;

use crate::{Fallible, cli};

pub fn run(args: &cli::Puzzle) -> Fallible<String> {
    let Some(days) = args.days else {
        let Proof { plans, solutions, greedy_solves, .. } = prove(args.date).0;
        return Ok(if args.json {
            json!({ "plans": plans, "solutions": solutions, "greedy_solves": greedy_solves }).to_string()
        } else {
            let greedy = if greedy_solves { "works" } else { "fails" };
            format!("{}: {solutions} of {plans} plans works, and the greedy plan {greedy}", args.date)
        });
    };
    let proofs: Vec<_> = args.date.series(1.day()).take(days.into()).map(prove).collect();
    let count = |test: fn(&Proof) -> bool| proofs.iter().filter(|(proof, _)| test(proof)).count();
    let (days, unique, greedy) = (proofs.len(), count(|proof| proof.solutions == 1), count(|it| it.greedy_solves));
    let times = proofs.iter().map(|(_, took)| took.as_secs_f64() * 1000.0);
    let (mean, most) = (times.clone().sum::<f64>() / days as f64, times.fold(0.0, f64::max));
    Ok(if args.json {
        json!({ "days": days, "unique": unique, "greedy_solves": greedy, "mean_ms": mean, "most_ms": most }).to_string()
    } else {
        format!(
            "{unique} of {days} puzzles have one solution, and the greedy plan solves {greedy}. \
            Making one took {mean:.1} ms on average, and {most:.1} ms at most"
        )
    })
}

/// With the time that it took to make.
fn prove(date: Date) -> (Proof, Duration) {
    let began = Instant::now();
    let (mission, took) = (Puzzle::daily(date), began.elapsed());
    (mission.puzzle().expect("a day's mission is a puzzle").prove(), took)
}
