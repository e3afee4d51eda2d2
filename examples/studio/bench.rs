//! What the game costs, rendering aside.

use std::{path::Path, time::Duration};

use bevy::{
    math::UVec2,
    render::{RenderApp, render_asset::RenderAssets, render_resource::TextureUsages, texture::GpuImage},
};
use colt_express::{art::Sprites, frame::Speed, harness::Harness, settings::Control, table::Call};
use colt_rules::{Colt, Setup, Stage};

use crate::support::{KEYS, finish, leave, playback, set_speed, start, tour::tour};

/// In a process of its own, so that nothing has been parsed yet and its memory hides no later growth.
pub fn start_up(home: &Path, size: UVec2) {
    let mut game = Harness::sighted(home, size);
    game.until(|game| game.get::<Sprites>().is_ready());
    println!("title screen ready after {:.2} s", game.began.elapsed().as_secs_f32());
}

/// The most that pictures take on the graphics card at 4K, on a walk past every screen.
pub fn textures(home: &Path) {
    let (mut game, mut most) = (Harness::sighted(home, UVec2::new(3840, 2160)), (0, String::new()));
    tour(&mut game, &mut |game, screen| {
        game.frames(2);
        while !game.get::<Sprites>().is_ready() {
            game.step(0.0);
        }
        game.step(0.0);
        let images = game.app.sub_app(RenderApp).world().resource::<RenderAssets<GpuImage>>();
        let pictures = images
            .iter()
            .map(|(_, image)| &image.texture)
            .filter(|texture| !texture.usage().contains(TextureUsages::RENDER_ATTACHMENT));
        let bytes = pictures.flat_map(|texture| {
            (0..texture.mip_level_count()).map(|level| 4 * (texture.width() >> level) * (texture.height() >> level))
        });
        most = most.clone().max((bytes.sum::<u32>(), screen.to_owned()));
    });
    println!("pictures at 3840x2160 take at most {} MB, on the screen {}", most.0 / 1_000_000, most.1);
}

pub fn run(home: &Path, size: UVec2) {
    let mut game = Harness::blind(home, size);
    frame_cost(&mut game);
    round_length(&mut game);
    set_speed(&mut game, Speed::Instant);
    for seed in 1..=20 {
        start(&mut game, Setup::usual(6), seed, &[KEYS], false);
        finish(&mut game);
        leave(&mut game);
        game.frames(120);
        if [1, 5, 10, 15, 20].contains(&seed) {
            println!("after game {seed}: {} entities, {}", game.world().entities().count_spawned(), resident_memory());
        }
    }
}

/// Every frame of a six-player game at 1x and 60 frames a second, with one seat played by pressing Confirm.
fn frame_cost(game: &mut Harness) {
    start(game, Setup::usual(6), 1, &[KEYS], false);
    let mut costs = Vec::new();
    while game.call() != Call::Over {
        game.hold(KEYS, Control::Confirm, game.call() != Call::Nobody && costs.len() % 30 == 0);
        game.step(1.0 / 60.0);
        costs.push(game.cost);
    }
    report("frames", 99, costs);
}

pub fn report(what: &str, percentile: usize, mut times: Vec<Duration>) {
    times.sort();
    let at = |percent: usize| times[(times.len() - 1) * percent / 100].as_secs_f32() * 1000.0;
    let (count, median, high, worst) = (times.len(), at(50), at(percentile), at(100));
    println!("{count} {what}: median {median:.2} ms, {percentile}th percentile {high:.2} ms, worst {worst:.1} ms");
}

fn round_length(game: &mut Harness) {
    const GAMES: u64 = 4;
    let mut frames = 0;
    for seed in 0..GAMES {
        start(game, Setup::usual(4), seed, &[], false);
        while game.call() != Call::Over {
            game.frames(1);
            frames += u32::from(playback::<Colt>(game).coming_view().stage == Stage::Resolving);
        }
    }
    println!(
        "a four-player round resolves in {:.1} s at 1x, its event included (mean of {})",
        frames as f32 * Harness::FRAME / (5 * GAMES) as f32,
        5 * GAMES
    );
}

fn resident_memory() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    status
        .lines()
        .find_map(|line| line.strip_prefix("VmRSS:"))
        .map_or("memory unknown on this system".to_owned(), |size| format!("{} resident", size.trim()))
}
