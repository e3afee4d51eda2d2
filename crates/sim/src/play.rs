//! One game between bots, and the checking of a record.

use std::time::{Duration, Instant};

use tabletop::{Notes, Record, Seat, Sitter, Viewer, Witnessed, result_line};

use crate::{Fallible, cli, entrant::Entrant, games::Simulated};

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
    bots: &[Entrant],
    seed: u64,
    mut thought: impl FnMut(Seat, Duration),
) -> Fallible<Record<G>> {
    bots.iter().try_for_each(|entrant| entrant.check(G::NAME))?;
    let notes = Notes::of(bots.iter().map(|entrant| Sitter::Bot(entrant.bot)));
    let (mut record, mut choices) = (Record::<G>::start(setup, G::content().clone(), seed, notes)?, Vec::new());
    record.set_tempers(bots.iter().map(|entrant| entrant.temper));
    let mut seen: Vec<_> = Seat::all(bots.len()).map(|seat| Witnessed::of(&record, Viewer::Seat(seat))).collect();
    while let Some(seat) = record.position().asked() {
        let (Entrant { bot, temper }, started) = (bots[seat.index()], Instant::now());
        let choice =
            bots::choose_in_character(bot, temper, &seen[seat.index()], record.content(), &mut record.bot_dice());
        let took = started.elapsed();
        record.position().choices(&mut choices);
        if choices.len() > 1 {
            thought(seat, took);
        }
        record.play(seat, choice)?;
        seen.iter_mut().for_each(|seen| seen.extend(&record.steps()[record.steps().len() - 1].events));
    }
    Ok(record)
}
