//! The command line.

use std::{error::Error, path::PathBuf, process::ExitCode};

use bevy::prelude::*;
use clap::Parser;
use tabletop::{Game, GameName, Notes, Sitter};

use crate::{
    app::{Pace, QuitAfterGame, welcome},
    crash, for_game,
    input::Device,
    menus::Lobby,
    storage::{Folders, Speed},
    table::{self, Chair, Kind, Session},
    window,
};

/// Colt Express and Last Stand at Malpaso. With no arguments it opens the title screen.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// Start a game at once: human, greenhorn, outlaw, gunslinger, legend, random or reference for each seat
    #[arg(long, value_delimiter = ',', value_name = "A,B,…", group = "opening")]
    seats: Option<Vec<Sitter>>,
    /// colt or malpaso, where the first seat is the Guardians
    #[arg(long, conflicts_with_all = ["load", "replay"])]
    game: Option<GameName>,
    /// The same seed gives the same deal
    #[arg(long, value_name = "N", conflicts_with_all = ["load", "replay"])]
    seed: Option<u64>,
    /// Playback speed, for this run
    #[arg(long)]
    speed: Option<Speed>,
    /// Resume a record
    #[arg(long, value_name = "FILE", group = "opening")]
    load: Option<PathBuf>,
    /// Watch a record
    #[arg(long, value_name = "FILE", group = "opening")]
    replay: Option<PathBuf>,
    /// At the final scores, print the result line and exit
    #[arg(long)]
    quit_after_game: bool,
}

type Opener = Box<dyn FnOnce(&mut World)>;

pub fn run() -> ExitCode {
    let (arguments, folders) = (Arguments::parse(), Folders::usual());
    // A bad call or file is refused before any window opens.
    let open = match opener(&arguments, &folders).and_then(|open| crash::check_display().map(|()| open)) {
        Ok(open) => open,
        Err(error) => {
            eprintln!("colt-express: {error}");
            return ExitCode::FAILURE;
        }
    };
    crash::report_panics(folders.clone());
    let mut app = window::app(folders);
    app.world_mut().resource_mut::<Pace>().forced = arguments.speed;
    if arguments.quit_after_game {
        app.insert_resource(QuitAfterGame);
    }
    open(app.world_mut());
    if app.run().is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn opener(arguments: &Arguments, folders: &Folders) -> Result<Opener, Box<dyn Error>> {
    let (game, seed) = (arguments.game.unwrap_or_default(), arguments.seed);
    if let Some(seats) = &arguments.seats {
        let chairs = seats
            .iter()
            .map(|&sitter| Chair::new(sitter.into(), (sitter == Sitter::Human).then_some(Device::Keyboard)))
            .collect();
        return for_game!(game, G => {
            let opening = table::start::<G>(G::usual_setup(seats.len())?, seed, chairs, Notes::default())?;
            Ok(Box::new(move |world| opening.apply(world)))
        });
    }
    let file = arguments
        .load
        .iter()
        .map(|path| (path, Kind::Game))
        .chain(arguments.replay.iter().map(|path| (path, Kind::Replay)))
        .next();
    if let Some((path, kind)) = file {
        let open = table::open_file(path, kind, folders)?;
        return Ok(Box::new(move |world| {
            open.apply(world);
            let mut session = world.resource_mut::<Session>();
            session
                .chairs
                .iter_mut()
                .filter(|chair| chair.is_human())
                .for_each(|chair| chair.device = Some(Device::Keyboard));
        }));
    }
    if arguments.game.is_some() || seed.is_some() {
        return Ok(Box::new(move |world| {
            Lobby::open(world, game, Device::Keyboard);
            world.resource_mut::<Lobby>().seed = seed;
        }));
    }
    Ok(Box::new(welcome))
}
