//! The egui overlay. egui paints; the focus is ours, since egui has one for all players and knows no pads.

mod focus;
mod glyphs;
mod paint;
pub mod theme;
mod tips;
mod widgets;
mod write;

use std::collections::HashMap;

use bevy::{
    ecs::schedule::{ScheduleBuildSettings, ScheduleLabel},
    prelude::*,
};
use bevy_egui::egui::{self, Painter, Rect};

pub use focus::Touch;
pub use widgets::cycled;
pub use write::Style;

use crate::{
    app::Surface,
    input::{Bindings, Device, Family, Input},
    menus::Menus,
    sound::Sounds,
    storage::Settings,
    text::{Phrase, Words},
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
}

pub fn plugin(app: &mut App) {
    app.insert_resource(Canvas::new(egui::Context::default()))
        .configure_sets(Overlay, (Layer::Shortcuts, Layer::Screen, Layer::OverScreen, Layer::Menu).chain())
        .add_systems(Overlay, (begin.before(Layer::Shortcuts), end.after(Layer::Menu)))
        .edit_schedule(Overlay, crate::app::on_one_thread)
        // A button may replace the whole screen, which must wait until every layer has been drawn.
        .edit_schedule(Overlay, |schedule| {
            schedule.set_build_settings(ScheduleBuildSettings { auto_insert_apply_deferred: false, ..default() });
        });
}

/// What screens draw on and take presses from. Lengths are in points, and the screen is at least 1280 by 720.
#[derive(Resource)]
pub struct Canvas {
    pub context: egui::Context,
    pub painter: Painter,
    pub screen: Rect,
    pub words: Words,
    /// Seconds, for idle motion. It stands still under reduced motion.
    pub clock: f32,
    pub delta: f32,
    /// The device whose glyphs to show when no seat is being asked.
    pub latest: Device,
    /// Missing words and pictures, and text that did not fit. Tests keep this empty.
    pub faults: Vec<String>,
    focus: focus::Focus,
    tip: Option<tips::Tip>,
    textures: HashMap<String, paint::Sizes>,
    bindings: Bindings,
    pads: HashMap<Entity, Family>,
    sounds: Vec<&'static str>,
}

impl Canvas {
    pub fn new(context: egui::Context) -> Canvas {
        theme::install(&context);
        Canvas {
            painter: context.layer_painter(egui::LayerId::background()),
            context,
            screen: Rect::ZERO,
            words: Words::new(default()),
            clock: 0.0,
            delta: 0.0,
            latest: Device::Keyboard,
            faults: Vec::new(),
            focus: default(),
            tip: None,
            textures: HashMap::new(),
            bindings: default(),
            pads: HashMap::new(),
            sounds: Vec::new(),
        }
    }

    pub fn say(&mut self, phrase: &Phrase) -> String {
        self.words.say(phrase, &mut self.faults)
    }

    pub fn sound(&mut self, name: &'static str) {
        self.sounds.push(name);
    }

    /// A rectangle of this size in the middle of the screen.
    pub fn centred(&self, width: f32, height: f32) -> Rect {
        Rect::from_center_size(self.screen.center().round(), egui::vec2(width, height))
    }
}

/// `at(x, y, width, height)`, the way that layouts are written.
pub fn at(x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect::from_min_size(egui::pos2(x, y), egui::vec2(width, height))
}

/// A place inside `outer`, measured from its top left corner.
pub fn within(outer: Rect, x: f32, y: f32, width: f32, height: f32) -> Rect {
    at(outer.left() + x, outer.top() + y, width, height)
}

pub fn square(centre: egui::Pos2, side: f32) -> Rect {
    Rect::from_center_size(centre, egui::Vec2::splat(side))
}

/// `count` equal cells side by side in the middle of `row`, each at most `widest`.
pub fn columns(row: Rect, count: usize, widest: f32, gap: f32) -> impl Iterator<Item = Rect> + Clone {
    let pitch = ((row.width() + gap) / count.max(1) as f32).min(widest + gap);
    let left = row.center().x - (pitch * count as f32 - gap) / 2.0;
    (0..count)
        .map(move |index| at((left + pitch * index as f32).round(), row.top(), (pitch - gap).round(), row.height()))
}

/// Endless rows down from `first`.
pub fn rows(first: Rect, gap: f32) -> impl Iterator<Item = Rect> + Clone {
    (0..).map(move |index| first.translate(egui::vec2(0.0, (first.height() + gap) * index as f32)))
}

fn begin(
    mut canvas: ResMut<Canvas>,
    input: Res<Input>,
    settings: Res<Settings>,
    surface: Res<Surface>,
    menus: Res<Menus>,
    time: Res<Time>,
) {
    let ui = &mut *canvas;
    let scale = surface.interface_scale(&settings);
    ui.context.set_zoom_factor(scale / surface.native_scale);
    let screen = at(0.0, 0.0, surface.pixels.x / scale, surface.pixels.y / scale);
    if screen != ui.screen {
        ui.textures.clear();
    }
    if ui.words.language != settings.language() {
        ui.words.seats = std::mem::replace(&mut ui.words, Words::new(settings.language())).seats;
    }
    (ui.screen, ui.delta, ui.latest) = (screen, time.delta_secs(), input.latest);
    ui.clock += if settings.reduced_motion { 0.0 } else { ui.delta };
    ui.painter = Painter::new(ui.context.clone(), egui::LayerId::background(), screen);
    ui.bindings.clone_from(&settings.bindings);
    ui.pads.clone_from(&input.pads);
    ui.faults.clear();
    ui.focus.begin(&input, scale, menus.depth());
}

fn end(mut canvas: ResMut<Canvas>, mut sounds: ResMut<Sounds>) {
    canvas.show_tip();
    canvas.move_focus();
    canvas.sounds.drain(..).for_each(|name| sounds.play(name, 0.0));
}
