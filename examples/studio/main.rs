//! Photographs and measures the real game, with no window.

mod bench;
mod capture;
mod leads;
mod peaks;
mod phone_bench;
mod rehearsal;
mod strips;
#[path = "../../tests/support/mod.rs"]
mod support;
mod turns;

use std::{
    error::Error,
    path::{Path, PathBuf},
};

use bevy::math::UVec2;
use clap::{Parser, Subcommand};
use colt_express::{colt::acting, harness::Harness};
use wording::Language;

#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    job: Job,
    #[arg(long, global = true, default_value_t = 1280)]
    width: u32,
    #[arg(long, global = true, default_value_t = 720)]
    height: u32,
    #[arg(long, global = true, default_value = "en", value_parser = ["en", "es", "de"])]
    language: String,
    /// The interface size setting, in per cent
    #[arg(long, global = true, default_value_t = 150)]
    size: u8,
    /// Only the pictures whose names contain one of these
    #[arg(long, global = true, value_delimiter = ',')]
    only: Vec<String>,
    /// Act from this folder, which is like assets/acting, and not from what was compiled in
    #[arg(long, global = true)]
    acting: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Job {
    /// A picture of every screen, and a strip of frames for every action, miss, power and event
    Screenshots { folder: PathBuf },
    /// The frames of a short stretch of real play
    Capture { folder: PathBuf },
    /// Ten tables of round 4 or 5, for a reader to name the leader in. The key is printed
    Leads {
        folder: PathBuf,
        /// The games are dealt from the ten seeds after this
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// Ten turns of the duel, for a reader to say who is ahead, what is asked and what the totals are made of. The key is printed
    Turns {
        folder: PathBuf,
        /// The duels are dealt from the ten seeds after this
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// For a blind reading: one frame at the height of each of 30 random beats, and what each really shows
    Peaks {
        folder: PathBuf,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// A sheet for each figure, with a row of frames for each clip
    Rehearse {
        folder: PathBuf,
        /// Draw them all on the neutral body
        #[arg(long)]
        neutral: bool,
    },
    /// The time until the title screen is ready
    StartUp,
    /// The memory that pictures take at 4K
    Textures,
    /// The cost of a frame, growth over 20 games, and the length of a round
    Bench,
    /// The cost of a frame with six phones, and the time from a tap to the screen
    Phones,
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Arguments::parse();
    let home = tempfile::tempdir()?;
    let size = UVec2::new(arguments.width, arguments.height);
    arguments.acting.as_deref().map_or(Ok(()), acting::rehearse_from)?;
    let wanted = |name: &str| arguments.only.is_empty() || arguments.only.iter().any(|part| name.contains(part));
    let photograph = |job: &dyn Fn(&mut Harness)| {
        let mut game = Harness::sighted(home.path(), size);
        game.settings().language = Some(Language::among([arguments.language.clone()]));
        game.settings().interface_size = arguments.size;
        job(&mut game);
        game.faults.iter().for_each(|fault| eprintln!("{fault}"));
    };
    match &arguments.job {
        Job::StartUp => bench::start_up(home.path(), size),
        Job::Textures => bench::textures(home.path()),
        Job::Bench => bench::run(home.path(), size),
        Job::Phones => phone_bench::run(home.path(), size),
        Job::Rehearse { folder, neutral } => rehearsal::sheets(*neutral, &wanted, &saving_in(folder)?)?,
        Job::Capture { folder } => {
            let save = saving_in(folder)?;
            photograph(&|game| capture::frames(game, &save));
        }
        Job::Leads { folder, seed } => {
            let save = saving_in(folder)?;
            photograph(&|game| print!("{}", leads::photograph(game, *seed, &save)));
        }
        Job::Turns { folder, seed } => {
            let save = saving_in(folder)?;
            photograph(&|game| print!("{}", turns::photograph(game, *seed, &save)));
        }
        Job::Peaks { folder, seed } => {
            let save = saving_in(folder)?;
            photograph(&|game| peaks::photograph(game, *seed, &save));
        }
        Job::Screenshots { folder } => {
            let save = saving_in(folder)?;
            photograph(&|game| {
                if arguments.only.is_empty() || arguments.only.iter().any(|part| !part.starts_with("strip")) {
                    let only = &arguments.only;
                    let is_all = |word| !only.is_empty() && only.iter().all(|part| part.contains(word));
                    let tour = match (is_all("malpaso"), is_all("company")) {
                        (true, _) => support::tour::duel,
                        (_, true) => support::company::tour,
                        _ => support::tour::tour,
                    };
                    tour(game, &mut |game, name| {
                        if wanted(name) {
                            save(name, game.photograph());
                        }
                    });
                }
                strips::all(game, &wanted, &save);
            });
        }
    }
    Ok(())
}

fn saving_in(folder: &Path) -> std::io::Result<impl Fn(&str, image::RgbaImage)> {
    std::fs::create_dir_all(folder)?;
    Ok(move |name: &str, picture: image::RgbaImage| {
        let path = folder.join(format!("{name}.png"));
        picture.save(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    })
}
