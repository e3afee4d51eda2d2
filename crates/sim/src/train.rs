//! Making the bots' weights again.

use std::fs::{self, OpenOptions};

use tabletop::Flaw;

use crate::{Fallible, cli, progress::Progress};

pub fn run(args: &cli::Train) -> Fallible<()> {
    let in_file = |error| Flaw::Io(error).in_file(&args.out);
    // A bad path should be told before the work, and the old weights should outlive an interrupted run.
    OpenOptions::new().append(true).create(true).open(&args.out).map_err(in_file)?;
    let progress = Progress::new(args.games.into(), "games");
    let weights = bots::train_colt(args.games, args.seed, &mut || progress.advance());
    Ok(fs::write(&args.out, weights).map_err(in_file)?)
}
