//! Playing with nothing rendered, and reading what the overlay would have shown.

use std::path::Path;

use bevy::{
    input::{InputPlugin, keyboard::KeyboardInput},
    prelude::*,
    state::app::StatesPlugin,
    window::WindowEvent,
};
use bevy_egui::{
    egui::{self, Shape, epaint::ClippedShape},
    helpers::bevy_to_egui_physical_key,
};

use super::stepping::Harness;
use crate::{
    app::task_pools,
    frame::Surface,
    ui::{Canvas, Overlay},
};

/// What the overlay drew last frame, when nothing renders it.
#[derive(Resource, Default)]
pub struct Drawn(pub Vec<ClippedShape>);

impl Harness {
    /// Renders nothing, so it needs no graphics driver.
    pub fn blind(home: &Path, size: UVec2) -> Harness {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins.set(task_pools()), AssetPlugin::default(), InputPlugin, StatesPlugin))
            .init_asset::<Image>()
            .add_message::<WindowEvent>()
            .init_resource::<Drawn>()
            .add_systems(PostUpdate, typing.pipe(draw));
        Harness::start(app, home, size, None)
    }

    /// The overlay's shapes, when blind.
    pub fn shapes(&self) -> &[ClippedShape] {
        &self.get::<Drawn>().0
    }

    /// The overlay's words, when blind.
    pub fn text(&self) -> String {
        let line = |clipped: &ClippedShape| match &clipped.shape {
            Shape::Text(text) => Some(text.galley.text().to_owned() + "\n"),
            _ => None,
        };
        self.shapes().iter().filter_map(line).collect()
    }

    /// The overlay's pictures by name, each with where it is, when blind.
    pub fn pictures(&self) -> Vec<(String, egui::Rect)> {
        let textures = self.get::<Canvas>().context.tex_manager();
        let picture = |clipped: &ClippedShape| {
            let texture = Some(clipped.shape.texture_id()).filter(|&texture| texture != default())?;
            Some((textures.read().meta(texture)?.name.clone(), clipped.shape.visual_bounding_rect()))
        };
        self.shapes().iter().filter_map(picture).collect()
    }
}

/// What bevy_egui would tell a text field of this frame's keys.
fn typing(mut keys: MessageReader<KeyboardInput>) -> Vec<egui::Event> {
    let events = |input: &KeyboardInput| {
        let (pressed, repeat) = (input.state.is_pressed(), input.repeat);
        let press = |key| egui::Event::Key { key, physical_key: Some(key), pressed, repeat, modifiers: default() };
        let text = input.text.as_ref().filter(|text| pressed && !text.contains(char::is_control));
        [bevy_to_egui_physical_key(&input.key_code).map(press), text.map(|text| egui::Event::Text(text.to_string()))]
    };
    keys.read().flat_map(events).flatten().collect()
}

fn draw(In(events): In<Vec<egui::Event>>, world: &mut World) {
    let canvas = world.resource::<Canvas>();
    let size = canvas.screen.size().max(Surface::LEAST.to_array().into());
    let screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, size));
    let context = canvas.context.clone();
    let mut output =
        context.run_ui(egui::RawInput { screen_rect, events, ..default() }, |_| world.run_schedule(Overlay));
    output.textures_delta.clear();
    world.resource_mut::<Drawn>().0 = output.shapes;
}
