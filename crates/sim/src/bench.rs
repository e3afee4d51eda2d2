//! The speed of the rules.

use std::{hint::black_box, time::Instant};

use rand::Rng;
use tabletop::Silence;

use crate::{Fallible, cli, games::Simulated};

/// Games between looks at the clock.
const BATCH: u64 = 64;

pub fn run<G: Simulated>(args: &cli::Bench) -> Fallible<String> {
    let players = args.players.unwrap_or(G::USUAL_PLAYERS);
    let (setup, content) = (G::setup(players, &args.rules)?, G::content());
    let (mut dice, mut choices, mut games) = (tabletop::dice(0, 1), Vec::new(), 0);
    let started = Instant::now();
    while games == 0 || started.elapsed() < args.seconds {
        for seed in games..games + BATCH {
            let mut game = G::deal(&setup, content, seed)?;
            game.begin(&mut Silence);
            while game.asked().is_some() {
                game.choices(&mut choices);
                // Uniform to one part in 2^32, and cheap enough to leave the time to the rules.
                let pick = (u64::from(dice.next_u32()) * choices.len() as u64) >> 32;
                game.choose(choices[pick as usize], &mut Silence)?;
            }
            black_box(game.outcome());
        }
        games += BATCH;
    }
    let seconds = started.elapsed().as_secs_f64();
    let rate = (games as f64 / seconds).round();
    Ok(if args.json {
        serde_json::json!({ "games_per_second": rate, "games": games, "seconds": seconds }).to_string()
    } else {
        format!("{rate} random games of {players} players a second ({games} in {seconds:.2} s)")
    })
}
