//! Many games between the same bots.

use rand::RngExt;
use rayon::prelude::*;
use tabletop::Seat;

use crate::{Fallible, cli, games::Simulated, play::bot_game, progress::Progress, report::Report};

/// Games played side by side before they are added up, in order, so that the sums do not depend on the cores.
const BATCH: usize = 1024;

pub fn run<G: Simulated>(args: &cli::Arena) -> Fallible<String> {
    let setup = G::setup(args.seats.len(), &args.rules)?;
    let (progress, mut report) = (Progress::new(args.games.into(), "games"), Report::new(&args.seats));
    for first in (0..args.games).step_by(BATCH) {
        let numbers = first..args.games.min(first.saturating_add(BATCH as u32));
        let games =
            numbers.into_par_iter().map(|number| game::<G>(&setup, args, number).inspect(|_| progress.advance()));
        games.collect::<Fallible<Vec<_>>>()?.into_iter().for_each(|game| report.add(game));
    }
    drop(progress);
    Ok(if args.json { report.json() } else { report.table() })
}

fn game<G: Simulated>(setup: &G::Setup, args: &cli::Arena, number: u32) -> Fallible<Report> {
    let seats = args.seats.len();
    let shift = if G::ROTATES { number as usize % seats } else { 0 };
    let entrant = |seat: Seat| (seat.index() + shift) % seats;
    let bots: Vec<_> = Seat::all(seats).map(|seat| args.seats[entrant(seat)]).collect();
    // Arenas with neighbouring seeds must not share games.
    let seed = tabletop::dice(args.seed, number.into()).random();
    let mut report = Report::new(&args.seats);
    let record = bot_game::<G>(setup.clone(), &bots, seed, |seat, took| report.note_thought(entrant(seat), took))?;
    let outcome = record.position().outcome().ok_or("a game stopped before its end")?;
    Seat::all(seats).for_each(|seat| report.note_win_share(entrant(seat), outcome.share(seat)));
    Seat::all(seats)
        .filter(|_| args.habits)
        .for_each(|seat| report.note_habits(entrant(seat), G::habits(&record, seat)));
    G::measures(&record, &outcome).into_iter().for_each(|measure| report.note_measure(measure));
    Ok(report)
}
