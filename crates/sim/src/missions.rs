//! Bots at the missions: how often they succeed, one attempt in words, and the stored solutions.

use std::path::Path;

use missions::{AnyMission, Mission, MissionGame, Origin, Star, with_mission};
use rand::RngExt;
use rayon::prelude::*;
use serde_json::{Value, json};
use tabletop::{GameName, Seat, Viewer, write_atomically};
use wording::{Language, Phrase, Words, t};

use crate::{Fallible, cli, progress::Progress};

pub fn run(args: &cli::Missions) -> Fallible<String> {
    let missions = chosen(args)?;
    let progress = Progress::new(missions.len() as u64, "missions");
    let mut lines = Vec::new();
    let mut rows = Vec::new();
    for (name, any) in &missions {
        with_mission!(any, |mission| match &args.solve {
            Some(folder) => lines.push(solve(mission, name, args, folder)?),
            None if args.log => lines.push(log(mission, args)),
            None => {
                let rates = rates(mission, args);
                lines.push(
                    rates.iter().fold(format!("{name:<14}"), |line, rate| format!("{line}{:>7.1}%", 100.0 * rate)),
                );
                rows.push(row(name, any, &rates));
            }
        });
        progress.advance();
    }
    Ok(if args.json { json!({ "missions": rows }).to_string() } else { lines.join("\n") })
}

fn chosen(args: &cli::Missions) -> Fallible<Vec<(String, AnyMission)>> {
    let all: Vec<_> =
        if args.game == GameName::Colt { Origin::campaign().collect() } else { Origin::duels().collect() };
    if args.mission.is_empty() {
        return Ok(all.into_iter().filter_map(|origin| origin.name().zip(origin.mission(0))).collect());
    }
    let find = |path: &Path| {
        let mission = AnyMission::find(path)?;
        let stem = || path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Ok((mission.origin().name().unwrap_or_else(stem), mission))
    };
    args.mission.iter().map(|path| find(path)).collect()
}

/// Neighbouring seeds must not share attempts.
fn seed(args: &cli::Missions, number: u32) -> u64 {
    tabletop::dice(args.seed, u64::from(number) + 1).random()
}

/// For the goal, and for each harder star if they were asked for.
fn rates<G: MissionGame>(mission: &Mission<G>, args: &cli::Missions) -> Vec<f64> {
    let rate = |star: Star| {
        let earns = |&number: &u32| mission.attempt(args.bot, star, seed(args, number)).0[star];
        (0..args.games).into_par_iter().filter(earns).count() as f64 / f64::from(args.games)
    };
    (0..=if args.stars { mission.harder_stars() } else { 0 }).map(rate).collect()
}

fn row(name: &str, mission: &AnyMission, rates: &[f64]) -> Value {
    let mut row = json!({ "name": name, "success": rates[0] });
    if let AnyMission::Colt(mission) = mission {
        row["bandit"] = mission.who().name().into();
    }
    if let Origin::Campaign(_, number) | Origin::Duel(number) = mission.origin() {
        row["number"] = number.into();
    }
    if rates.len() > 1 {
        row["stars"] = rates[1..].into();
    }
    row
}

fn log<G: MissionGame>(mission: &Mission<G>, args: &cli::Missions) -> String {
    let (mut words, (_, record)) = (Words::new(Language::English), mission.attempt(args.bot, 0, seed(args, 0)));
    let mut view = record.opening().view(Viewer::Table);
    words.seats = Seat::all(record.position().seats()).map(|seat| t!(G::characters(&view, seat)[0])).collect();
    let say = |phrase: &Phrase| words.say(phrase, &mut Vec::new());
    let mut lines = Vec::new();
    for event in record.events() {
        let seen = G::witness(&view, event);
        lines.extend(G::narrate(&view, &seen, true).map(|line| say(&line.text)));
        G::follow(&mut view, &seen).expect("a view follows its own game");
    }
    let standings = mission.standings_in(&record);
    lines.extend(
        standings.goal.iter().chain(&standings.stars).map(|it| format!("{:?}: {}", it.status, say(&it.wording))),
    );
    lines.join("\n")
}

fn solve<G: MissionGame>(mission: &Mission<G>, name: &str, args: &cli::Missions, folder: &Path) -> Fallible<String> {
    let solve = |star: Star| {
        let found = mission.solve(star, (0..args.games).map(|number| seed(args, number)));
        found.ok_or_else(|| format!("{name}: {} attempts found no way to star {}", args.games, star + 1))
    };
    let solutions = (0..=mission.harder_stars()).into_par_iter().map(solve).collect::<Result<Vec<_>, _>>()?;
    let path = folder.join(format!("{name}.ron"));
    write_atomically(
        &path,
        &(ron::ser::to_string_pretty(&solutions, ron::ser::PrettyConfig::new().depth_limit(1))? + "\n"),
    )?;
    Ok(path.display().to_string())
}
