//! The game without its window: its parts, and the one order in which they run.

use bevy::{
    ecs::schedule::{Schedule, SingleThreadedExecutor},
    input::InputSystems,
    prelude::*,
};

use crate::{
    art, colt, input, malpaso,
    menus::{self, Menu, Menus},
    overlay,
    sound::Sounds,
    storage::{Folders, Saver, Settings, Speed},
    t, table,
};

/// A frame: input becomes intents, these steps run in `Update`, and then the overlay turns intents into choices.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    Requests,
    /// Bots choose, and the game is saved.
    Decide,
    /// Events are shown, and the next player is called.
    Playback,
    /// The scene is brought into line with what is shown.
    Stage,
    Animate,
    /// In `Last`: sound, and the window.
    Output,
}

/// What is being drawn on.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Surface {
    pub pixels: Vec2,
    pub native_scale: f32,
    /// Tests that look at no picture leave the scene's art undrawn.
    pub visible: bool,
}

impl Surface {
    /// Pixels to a point. It never leaves the layout less than 1280 by 720 points.
    pub fn interface_scale(&self, settings: &Settings) -> f32 {
        let largest = (self.pixels.x / 1280.0).min(self.pixels.y / 720.0);
        let wanted = largest / 1.5 * f32::from(settings.interface_size) / 100.0;
        wanted.max(1.0).min(largest).max(0.1)
    }
}

#[derive(Resource, Default)]
pub struct Pace {
    /// From the command line. It is not saved, and ends when the player changes speed.
    pub forced: Option<Speed>,
    /// Seconds of animation to a second, this frame.
    pub playback: f32,
}

impl Pace {
    pub fn speed(&self, settings: &Settings) -> Speed {
        self.forced.unwrap_or(settings.speed)
    }
}

#[derive(Resource)]
pub struct QuitAfterGame;

/// Our systems are small and run in a chain, so handing them between threads costs more than it saves.
pub fn on_one_thread(schedule: &mut Schedule) {
    schedule.set_executor(SingleThreadedExecutor::new());
}

pub fn add_game(app: &mut App, folders: Folders, surface: Surface) {
    let (settings, trouble) = Settings::load(&folders.settings());
    app.insert_resource(settings)
        .insert_resource(folders)
        .insert_resource(surface)
        .init_resource::<Saver>()
        .init_resource::<Pace>()
        .init_resource::<Sounds>()
        .init_resource::<input::Input>()
        .init_resource::<art::Sprites>()
        .configure_sets(Update, (Step::Requests, Step::Decide, Step::Playback, Step::Stage, Step::Animate).chain())
        .edit_schedule(Update, on_one_thread)
        .add_systems(First, |mut sounds: ResMut<Sounds>| sounds.effects.clear())
        .add_systems(PreUpdate, input::gather.after(InputSystems))
        .add_systems(Update, art::dress.after(Step::Animate))
        .add_plugins((overlay::plugin, menus::plugin, table::plugin, colt::plugin, malpaso::plugin));
    if let Some(error) = trouble {
        app.world_mut().resource_mut::<Menus>().open(Menu::about_file(t!("settings-unread"), &error));
    }
}

/// What a player who starts the program with no arguments is offered.
pub fn welcome(world: &mut World) {
    if !world.resource::<Settings>().tutorial_offered {
        world.resource_mut::<Menus>().open(Menu::TutorialOffer);
    }
}
