//! The schedule in which the overlay is drawn.

use bevy::{
    ecs::schedule::{ScheduleBuildSettings, ScheduleLabel},
    prelude::*,
};
use bevy_egui::egui::{self, Painter};
use wording::Words;

use super::canvas::Canvas;
use crate::{
    frame::{Surface, on_one_thread},
    input::Input,
    settings::Settings,
    sound::Sounds,
};

/// Runs once a frame, inside an egui pass.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Overlay;

/// From back to front.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Layer {
    /// What the table does with a press before its game sees it.
    Shortcuts,
    Screen,
    OverScreen,
    Menu,
    /// Nothing is drawn: what the layers asked for is sent to the host, which so has a frame to answer.
    Requests,
}

pub fn plugin(app: &mut App) {
    app.insert_resource(Canvas::new(egui::Context::default()))
        .configure_sets(
            Overlay,
            (Layer::Shortcuts, Layer::Screen, Layer::OverScreen, Layer::Menu, Layer::Requests).chain(),
        )
        .add_systems(Overlay, (begin.before(Layer::Shortcuts), end.after(Layer::Requests)))
        .edit_schedule(Overlay, on_one_thread)
        // A button may replace the whole screen, which must wait until every layer has been drawn.
        .edit_schedule(Overlay, |schedule| {
            schedule.set_build_settings(ScheduleBuildSettings { auto_insert_apply_deferred: false, ..default() });
        });
}

fn begin(
    mut canvas: ResMut<Canvas>,
    input: Res<Input>,
    settings: Res<Settings>,
    surface: Res<Surface>,
    (time, real_time): (Res<Time>, Res<Time<Real>>),
) {
    let ui = &mut *canvas;
    let scale = surface.interface_scale(settings.interface_size);
    ui.context.set_zoom_factor(scale / surface.native_scale);
    let screen = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(surface.pixels.x, surface.pixels.y) / scale);
    ui.textures.begin_frame(surface.visible);
    if ui.words.language != settings.language() {
        ui.words.seats = std::mem::replace(&mut ui.words, Words::new(settings.language())).seats;
    }
    (ui.screen, ui.delta, ui.latest) = (screen, time.delta_secs(), input.latest);
    ui.clock += if settings.reduced_motion { 0.0 } else { ui.delta };
    ui.painter = Painter::new(ui.context.clone(), egui::LayerId::background(), screen);
    ui.bindings.clone_from(&settings.bindings);
    ui.key_labels.clone_from(&settings.key_labels);
    let bound = |(&pad, &family)| (pad, (family, settings.bindings.on(input.roster.model(pad))));
    ui.pads = input.pads.iter().map(bound).collect();
    ui.faults.clear();
    ui.hushed = false;
    ui.focus.begin(&input, real_time.elapsed(), scale, ui.open_menus);
}

fn end(mut canvas: ResMut<Canvas>, mut input: ResMut<Input>, mut sounds: ResMut<Sounds>) {
    if canvas.focus.hurried {
        input.distrust_flurries();
    }
    canvas.show_tooltip();
    canvas.move_focus();
    canvas.sounds.drain(..).for_each(|name| sounds.play(name, 0.0));
}
