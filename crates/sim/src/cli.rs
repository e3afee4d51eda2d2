//! The command line.

use std::{path::PathBuf, time::Duration};

use clap::{Args, Parser, Subcommand, ValueEnum};
use jiff::civil::Date;
use tabletop::{Bot, FileError, GameName};

use crate::entrant::Entrant;

#[derive(Parser)]
#[command(version, about)]
pub struct Cli {
    #[command(subcommand)]
    pub command: SimCommand,
}

#[derive(Subcommand)]
pub enum SimCommand {
    #[command(flatten)]
    OfGame(GameCommand),
    /// For each line of JSON on standard input, print every position that its card or event can lead to
    Referee,
    /// Learn the Colt Express bots' weights by self-play, on two threads
    Train(Train),
    /// Put a bot in the player's seat of each mission, on all cores, and print how often it reaches the goal
    Missions(Missions),
    /// Make a day's puzzle, and solve it afresh by trying every plan
    Puzzle(Puzzle),
}

/// What can be done with any game.
#[derive(Subcommand)]
pub enum GameCommand {
    /// Play one game between bots and print its result
    Play(Play),
    /// Replay a record and print its result
    Check(Check),
    /// Play many games between bots, on all cores, and print how often each wins
    Arena(Arena),
    /// Count random games a second, on one thread
    Bench(Bench),
}

impl GameCommand {
    pub fn game(&self) -> Result<GameName, FileError> {
        match self {
            GameCommand::Play(Play { rules, .. })
            | GameCommand::Arena(Arena { rules, .. })
            | GameCommand::Bench(Bench { rules, .. }) => Ok(rules.game),
            GameCommand::Check(Check { file }) => {
                tabletop::game_in(&tabletop::read_text(file)?).map_err(|flaw| flaw.in_file(file))
            }
        }
    }
}

const SEATS_HELP: &str = "A bot for each seat: greenhorn, outlaw, gunslinger, legend, random or reference. \
    In Colt Express a level may have a temper, as in legend:greedy: trigger-happy, greedy, vengeful or cautious";

#[derive(Args)]
pub struct Play {
    #[arg(long, required = true, value_delimiter = ',', value_name = "A,B,…", help = SEATS_HELP)]
    pub seats: Vec<Entrant>,
    /// The same seed gives the same game
    #[arg(long, default_value_t = 0, value_name = "N")]
    pub seed: u64,
    /// Write the game's record here
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    #[command(flatten)]
    pub rules: RuleFlags,
}

#[derive(Args)]
pub struct Check {
    /// A saved or finished game
    pub file: PathBuf,
}

#[derive(Args)]
pub struct Arena {
    #[arg(long, required = true, value_delimiter = ',', value_name = "A,B,…", help = SEATS_HELP)]
    pub seats: Vec<Entrant>,
    /// How many games to play
    #[arg(long, default_value_t = 100, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub games: u32,
    /// The same seed gives the same games
    #[arg(long, default_value_t = 0, value_name = "N")]
    pub seed: u64,
    /// Also count how each bot plays Colt Express
    #[arg(long)]
    pub habits: bool,
    /// Print JSON in place of a table
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub rules: RuleFlags,
}

#[derive(Args)]
pub struct Bench {
    /// How many players [default: 4, or 2 for Malpaso]
    #[arg(long, value_name = "N")]
    pub players: Option<usize>,
    /// How long to run
    #[arg(long, default_value = "3", value_name = "S", value_parser = seconds)]
    pub seconds: Duration,
    /// Print JSON in place of a sentence
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub rules: RuleFlags,
}

#[derive(Args)]
pub struct Train {
    /// How many games to learn from
    #[arg(long, default_value_t = 1_800_000, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub games: u32,
    /// The same seed gives the same weights
    #[arg(long, default_value_t = 1, value_name = "N")]
    pub seed: u64,
    /// Write the weights here; the bots are built with assets/bots/colt.weights
    #[arg(long, value_name = "FILE")]
    pub out: PathBuf,
}

#[derive(Args)]
pub struct Missions {
    /// gunslinger and legend play for the goal; greenhorn, outlaw, random and reference play as they always do
    #[arg(long, default_value = "legend", value_name = "B")]
    pub bot: Bot,
    /// How many attempts at each
    #[arg(long, default_value_t = 100, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub games: u32,
    /// The same seed gives the same attempts
    #[arg(long, default_value_t = 0, value_name = "N")]
    pub seed: u64,
    /// colt for the campaign, or malpaso for its lessons and challenges
    #[arg(long, default_value = "colt")]
    pub game: GameName,
    /// Only this one, such as doc-1. It may be given several times
    #[arg(long, value_name = "NAME|FILE", conflicts_with = "game")]
    pub mission: Vec<PathBuf>,
    /// Play as many attempts again for each harder star
    #[arg(long)]
    pub stars: bool,
    /// Tell one attempt in words, in place of the figures
    #[arg(long, conflicts_with_all = ["games", "stars", "json", "solve"])]
    pub log: bool,
    /// Find a way to every star within that many attempts by legend, and write each mission's to this folder
    #[arg(long, value_name = "FOLDER", conflicts_with_all = ["bot", "stars", "json"])]
    pub solve: Option<PathBuf>,
    /// Print JSON in place of a table
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Puzzle {
    #[arg(long, value_name = "YYYY-MM-DD")]
    pub date: Date,
    /// Sum up this many days from that one
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    pub days: Option<u16>,
    /// Print JSON in place of a sentence
    #[arg(long)]
    pub json: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("it must be a number of seconds above 0")
}

#[derive(Args)]
pub struct RuleFlags {
    /// colt or malpaso
    #[arg(long, default_value = "colt")]
    pub game: GameName,
    #[command(flatten)]
    pub colt: ColtOptions,
}

/// Whatever is left out is as usual for the number of players.
#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Colt Express options")]
pub struct ColtOptions {
    /// [default: gangs with two players, otherwise standard]
    #[arg(long)]
    pub decks: Option<DecksFlag>,
    /// The bandits' powers [default: on]
    #[arg(long)]
    pub powers: Option<OnOff>,
    /// The round cards' events [default: on]
    #[arg(long)]
    pub events: Option<OnOff>,
    /// The prize for most shots [default: off with two players, otherwise on]
    #[arg(long)]
    pub gunslinger: Option<OnOff>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum DecksFlag {
    Standard,
    Gangs,
    Expert,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum OnOff {
    On,
    Off,
}
