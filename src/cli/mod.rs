//! The command line.

mod company;

use std::{error::Error, net::SocketAddr, path::PathBuf, process::ExitCode};

use bevy::prelude::*;
use clap::Parser;
use colt_rules::Colt;
use distant::Relay;
use host::{AnyOpening, Hosted, Opening, Purpose};
use jiff::civil::Date;
use malpaso_rules::Malpaso;
use missions::{AnyMission, Puzzle};
use tabletop::{FileError, GameName, MAX_SEATS, Notes};

use self::company::Occupant;
use crate::{
    app::{crash, window},
    frame::{Pace, Screen, Speed},
    input::Device,
    menus::{self, Lobby, OpenLobby},
    party::{Network, Party, Visit},
    settings::{FileTrouble, Folders, Settings},
    table::{GameOver, Goals, SitDown, Tally},
};

/// Colt Express and Last Stand at Malpaso. With no arguments it opens the title screen.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// Start a game: human, phone, remote, greenhorn, outlaw, gunslinger, legend, random or reference for each seat
    #[arg(long, value_delimiter = ',', value_name = "A,B,…", group = "opening")]
    seats: Option<Vec<Occupant>>,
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
    /// Start a mission: one of the game's, such as doc-1, or your own file
    #[arg(long, value_name = "NAME|FILE", group = "opening", conflicts_with = "game")]
    mission: Option<PathBuf>,
    /// Start that day's puzzle
    #[arg(long, value_name = "YYYY-MM-DD", group = "opening", conflicts_with_all = ["game", "seed"])]
    puzzle: Option<Date>,
    /// Take a seat at another computer's table, or return to it
    #[arg(long, value_name = "INVITATION", group = "opening", conflicts_with_all = ["game", "seed"], allow_hyphen_values = true)]
    join: Option<String>,
    /// The only address to listen at and to give out. Port 0 takes a free one
    #[arg(long, value_name = "IP:PORT")]
    listen: Option<SocketAddr>,
    /// The relay for this run
    #[arg(long, value_name = "URL|none")]
    relay: Option<Relay>,
    /// At the final scores, print the result line and exit
    #[arg(long)]
    quit_after_game: bool,
}

/// What the window opens on.
enum FirstScreen {
    Title,
    Lobby(OpenLobby),
    /// Seats wait for phones or for other computers.
    Waiting(Box<(Lobby, Party)>),
    Visiting(Box<Visit>),
    Table(AnyOpening, Option<FileTrouble>),
}

pub fn run() -> ExitCode {
    // Started from a terminal, it prints there. Otherwise there is no console to join, which is no matter.
    #[cfg(windows)]
    winsafe::AttachConsole(winsafe::PidParent::Parent).ok();
    let (arguments, folders) = (Arguments::parse(), Folders::usual());
    // A bad call or file is refused before any window opens.
    let sleeper = Some(std::thread::current());
    let network = Network { listen: arguments.listen, relay: arguments.relay.clone(), sleeper, ..default() };
    let first = first_screen(&arguments, &folders, &network);
    let first = match first.and_then(|first| crash::check_display().map(|()| first)) {
        Ok(first) => first,
        Err(error) => {
            crash::tell(&error.downcast_ref().map_or_else(|| error.to_string(), |error| refusal(error, &folders)));
            return ExitCode::FAILURE;
        }
    };
    crash::report_panics(folders.clone());
    let mut app = window::app(folders);
    app.insert_resource(network);
    if arguments.seats.is_some() || arguments.load.is_some() {
        app.add_systems(PostUpdate, company::print_ways_in);
    }
    if arguments.quit_after_game {
        app.add_systems(PostUpdate, (print_result_and_quit, company::print_failure_and_quit));
    }
    // The tutorial is only on the way to a game, unless it was asked for.
    if arguments.quit_after_game && (arguments.mission.is_some() || arguments.puzzle.is_some()) {
        app.add_systems(PostUpdate, print_verdict_and_quit.run_if(resource_exists::<Goals>));
    }
    let world = app.world_mut();
    world.resource_mut::<Pace>().forced = arguments.speed;
    match first {
        FirstScreen::Title => menus::welcome(world),
        FirstScreen::Lobby(lobby) => _ = world.write_message(lobby),
        FirstScreen::Waiting(waiting) => {
            world.insert_resource(waiting.0);
            world.insert_resource(waiting.1);
            NextState::set(&mut world.resource_mut(), Screen::Lobby);
        }
        FirstScreen::Visiting(visit) => world.insert_resource(*visit),
        FirstScreen::Table(opening, trouble) => {
            world.write_message(SitDown::new(opening, vec![Some(Device::Keyboard); MAX_SEATS]));
            world.write_message_batch(trouble);
        }
    }
    if app.run().is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// In the player's language.
fn refusal(error: &FileError, folders: &Folders) -> String {
    format!("{}: {}", error.path.display(), company::say(&settings(folders), &host::cause_of(error)))
}

fn settings(folders: &Folders) -> Settings {
    tabletop::read_text(&folders.settings()).map(|text| Settings::from_text(&text).0).unwrap_or_default()
}

fn first_screen(arguments: &Arguments, folders: &Folders, network: &Network) -> Result<FirstScreen, Box<dyn Error>> {
    let (game, seed) = (arguments.game.unwrap_or_default(), arguments.seed);
    let file = |path: &PathBuf, purpose| {
        menus::open_file(path, purpose, folders).map(|(opening, trouble)| FirstScreen::Table(opening, trouble))
    };
    Ok(match arguments {
        Arguments { seats: Some(seats), .. } => {
            let dealt = match game {
                GameName::Colt => deal::<Colt>(seats, seed)?,
                GameName::Malpaso => deal::<Malpaso>(seats, seed)?,
            };
            let waiting = company::wait_for_visitors(game, seats, seed, network, &settings(folders))?;
            waiting.map_or(dealt, |waiting| FirstScreen::Waiting(Box::new(waiting)))
        }
        Arguments { join: Some(invitation), .. } => {
            FirstScreen::Visiting(Box::new(company::join(invitation, (network, &settings(folders), folders))?))
        }
        Arguments { load: Some(path), .. } => file(path, Purpose::Game)?,
        Arguments { replay: Some(path), .. } => file(path, Purpose::Replay)?,
        // A mission's author needs the whole of what is wrong, which is more than the translated causes say.
        Arguments { mission: Some(name), .. } => FirstScreen::Table(
            AnyOpening::attempt(AnyMission::find(name).map_err(|error| error.to_string())?, seed),
            None,
        ),
        Arguments { puzzle: Some(date), .. } => {
            FirstScreen::Table(Opening::attempt(Puzzle::daily(*date).into(), None).into(), None)
        }
        Arguments { game: None, seed: None, .. } => FirstScreen::Title,
        _ => FirstScreen::Lobby(OpenLobby { game, host: Device::Keyboard, seed }),
    })
}

fn deal<G: Hosted>(seats: &[Occupant], seed: Option<u64>) -> Result<FirstScreen, G::SetupError> {
    let opening = Opening::<G>::deal(G::usual_setup(seats.len())?, seed, Notes::of(seats.iter().map(|seat| seat.0)))?;
    Ok(FirstScreen::Table(opening.into(), None))
}

fn print_result_and_quit(mut endings: MessageReader<GameOver>, mut exit: MessageWriter<AppExit>) {
    if let Some(GameOver(outcome)) = endings.read().next() {
        println!("{}", tabletop::result_line(Some(outcome)));
        exit.write(AppExit::Success);
    }
}

/// A mission that is lost early has no result, and says so as an unfinished game does.
fn print_verdict_and_quit(goals: Res<Goals>, tally: Res<Tally>, mut exit: MessageWriter<AppExit>) {
    if goals.verdict.is_some() {
        println!("{}", tabletop::result_line(tally.outcome.as_ref()));
        exit.write(AppExit::Success);
    }
}
