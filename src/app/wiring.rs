//! The game without its window.

use bevy::{core_pipeline::tonemapping::Tonemapping, prelude::*};

use super::{placement, resting};
use crate::{
    art, colt,
    frame::{self, Surface},
    input, malpaso, menus, party,
    settings::{self, Folders},
    sound, table,
    ui::{self, theme::INK},
};

pub fn add_game(app: &mut App, folders: Folders, surface: Surface) {
    app.insert_resource(folders)
        .insert_resource(surface)
        .insert_resource(ClearColor(Color::srgb_u8(INK.r(), INK.g(), INK.b())))
        .add_plugins((frame::plugin, settings::plugin, input::plugin, sound::plugin, art::plugin, ui::plugin))
        .add_plugins((party::plugin, table::plugin, colt::plugin, malpaso::plugin, menus::plugin))
        .add_plugins((placement::plugin, resting::plugin))
        .add_systems(Startup, spawn_camera);
}

/// Art is rasterised on the async pool, to which Bevy gives one thread on anything short of six cores.
pub fn task_pools() -> TaskPoolPlugin {
    let mut task_pool_options = TaskPoolOptions::default();
    task_pool_options.async_compute.min_threads = 2;
    TaskPoolPlugin { task_pool_options }
}

/// It draws the overlay too, so it outlives every screen.
fn spawn_camera(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None));
}
