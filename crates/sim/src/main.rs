//! Colt Express without a window: referee, arena, benchmark and record checker.

mod arena;
mod bench;
mod cli;
mod entrant;
mod games;
mod habits;
mod malpaso;
mod missions;
mod play;
mod progress;
mod puzzle;
mod referee;
mod report;
mod train;

use std::{
    error::Error,
    io::{self, Write},
    process::ExitCode,
};

use clap::Parser;
use colt_rules::Colt;
use malpaso_rules::Malpaso;
use tabletop::GameName;

use crate::{
    cli::{Cli, GameCommand, SimCommand},
    games::Simulated,
};

type Fallible<T> = Result<T, Box<dyn Error + Send + Sync>>;

fn main() -> ExitCode {
    match run(Cli::parse().command) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading, such as `head`, has had enough.
        Err(error) if error.downcast_ref().is_some_and(|io: &io::Error| io.kind() == io::ErrorKind::BrokenPipe) => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            let _ = writeln!(io::stderr(), "colt-sim: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(command: SimCommand) -> Fallible<()> {
    let text = match command {
        SimCommand::Referee => return Ok(referee::serve(io::stdin().lock(), io::stdout().lock())?),
        SimCommand::Train(args) => return train::run(&args),
        SimCommand::Missions(args) => missions::run(&args)?,
        SimCommand::Puzzle(args) => puzzle::run(&args)?,
        SimCommand::OfGame(command) => match command.game()? {
            GameName::Colt => run_game::<Colt>(&command)?,
            GameName::Malpaso => run_game::<Malpaso>(&command)?,
        },
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

fn run_game<G: Simulated>(command: &GameCommand) -> Fallible<String> {
    match command {
        GameCommand::Play(args) => play::play::<G>(args),
        GameCommand::Check(args) => play::check::<G>(args),
        GameCommand::Arena(args) => arena::run::<G>(args),
        GameCommand::Bench(args) => bench::run::<G>(args),
    }
}
