//! Photographs and measures the real game, with no window.

mod bench;
mod leads;
mod strips;
#[path = "../../tests/support/mod.rs"]
mod support;

use std::{error::Error, path::PathBuf};

use bevy::math::UVec2;
use clap::{Parser, Subcommand};
use colt_express::harness::Harness;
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
    /// The time until the title screen is ready
    StartUp,
    /// The cost of a frame, growth over 20 games, and the length of a round
    Bench,
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Arguments::parse();
    let home = tempfile::tempdir()?;
    let size = UVec2::new(arguments.width, arguments.height);
    let (Job::Screenshots { folder } | Job::Capture { folder } | Job::Leads { folder, .. }) = &arguments.job else {
        if matches!(arguments.job, Job::StartUp) {
            bench::start_up(home.path(), size)
        } else {
            bench::run(home.path(), size)
        }
        return Ok(());
    };
    std::fs::create_dir_all(folder)?;
    let mut game = Harness::sighted(home.path(), size);
    game.settings().language = Some(Language::among([arguments.language.clone()]));
    game.settings().interface_size = arguments.size;
    let wanted = |name: &str| arguments.only.is_empty() || arguments.only.iter().any(|part| name.contains(part));
    let save = |name: &str, picture: image::RgbaImage| {
        let path = folder.join(format!("{name}.png"));
        picture.save(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    };
    if matches!(arguments.job, Job::Capture { .. }) {
        strips::capture(&mut game, &save);
    } else if let Job::Leads { seed, .. } = arguments.job {
        print!("{}", leads::photograph(&mut game, seed, &save));
    } else {
        if arguments.only.is_empty() || arguments.only.iter().any(|part| !part.starts_with("strip")) {
            support::tour::tour(&mut game, &mut |game, name| {
                if wanted(name) {
                    save(name, game.photograph());
                }
            });
        }
        strips::all(&mut game, &wanted, &save);
    }
    game.faults.iter().for_each(|fault| eprintln!("{fault}"));
    Ok(())
}
