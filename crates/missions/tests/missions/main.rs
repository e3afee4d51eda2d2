mod campaign;
mod conditions;
mod files;
mod progress;
mod puzzles;

use std::sync::Arc;

use colt_rules::Colt;
use missions::{AnyMission, Mission};

/// The examples of the manual, so that they cannot drift.
fn examples() -> Vec<&'static str> {
    let blocks = include_str!("../../../../docs/missions.md").split("```ron\n").skip(1);
    blocks.filter_map(|block| block.split("```").next()).collect()
}

fn on_the_train(text: &str) -> Arc<Mission<Colt>> {
    let AnyMission::Colt(mission) = AnyMission::from_text(text).unwrap() else { panic!("it is a duel") };
    mission
}
