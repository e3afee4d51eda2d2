//! One game between bots, and the checking of a record.

use std::time::{Duration, Instant};

use tabletop::{Bot, Notes, Record, Seat, Sitter, Viewer, result_line};

use crate::{Fallible, cli, games::Simulated};

pub fn play<G: Simulated>(args: &cli::Play) -> Fallible<String> {
    let setup = G::setup(args.seats.len(), &args.rules)?;
    let record = bot_game::<G>(setup, &args.seats, args.seed, |_, _| {})?;
    if let Some(file) = &args.out {
        record.save(file)?;
    }
    Ok(result_line(record.position().outcome().as_ref()))
}

pub fn check<G: Simulated>(args: &cli::Check) -> Fallible<String> {
    Ok(result_line(Record::<G>::load(&args.file)?.position().outcome().as_ref()))
}

/// Plays a game to its end, and tells `thought` how long each unforced decision took.
pub fn bot_game<G: Simulated>(
    setup: G::Setup,
    bots: &[Bot],
    seed: u64,
    mut thought: impl FnMut(Seat, Duration),
) -> Fallible<Record<G>> {
    let notes = Notes::of(bots.iter().copied().map(Sitter::Bot));
    let (mut record, mut choices) = (Record::<G>::start(setup, G::content().clone(), seed, notes)?, Vec::new());
    while let Some(seat) = record.position().asked() {
        let view = record.position().view(Viewer::Seat(seat));
        let started = Instant::now();
        let choice = bots::choose::<G>(bots[seat.index()], &view, record.content(), &mut record.bot_dice());
        let took = started.elapsed();
        record.position().choices(&mut choices);
        if choices.len() > 1 {
            thought(seat, took);
        }
        record.play(seat, choice)?;
    }
    Ok(record)
}
