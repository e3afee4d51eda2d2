//! The real systems with no window, on a clock that is stepped by hand. Tests and the screenshot tool play through this.

mod hands;

use std::{
    path::Path,
    time::{Duration, Instant},
};

use bevy::{
    app::PluginsState,
    camera::RenderTarget,
    input::{InputPlugin, gamepad::GamepadRumbleRequest},
    prelude::*,
    render::{
        RenderPlugin,
        pipelined_rendering::PipelinedRenderingPlugin,
        render_resource::TextureFormat,
        view::screenshot::{Screenshot, ScreenshotCaptured},
    },
    time::TimeUpdateStrategy,
    window::ExitCondition,
    winit::WinitPlugin,
};
use bevy_egui::egui;

use crate::{
    app::{Surface, add_game},
    art::Sprites,
    colt::Pending,
    menus::Menus,
    overlay::{Canvas, Overlay},
    sound::Sounds,
    storage::{Folders, Saver, Settings},
    table::Session,
    text::Language,
    window::painted_overlay,
};

/// What the overlay drew last frame, when nothing renders it.
#[derive(Resource, Default)]
pub struct Drawn(pub Vec<egui::epaint::ClippedShape>);

#[derive(Resource)]
struct Photograph(Image);

pub struct Harness {
    pub app: App,
    /// Every effect played, rumble sent and overlay fault so far.
    pub heard: Vec<&'static str>,
    pub rumbles: Vec<Entity>,
    pub faults: std::collections::BTreeSet<String>,
    /// When the graphics driver was up, and the game's own start began.
    pub began: Instant,
    /// How long the last frame took.
    pub cost: Duration,
    target: Option<Handle<Image>>,
}

impl Harness {
    pub const FRAME: f32 = 1.0 / 30.0;

    /// Renders nothing, so it needs no graphics driver.
    pub fn blind(home: &Path, size: UVec2) -> Harness {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, AssetPlugin::default(), InputPlugin))
            .init_asset::<Image>()
            .add_message::<CursorMoved>()
            .init_resource::<Drawn>();
        app.add_systems(PostUpdate, |world: &mut World| {
            let context = world.resource::<Canvas>().context.clone();
            let screen = egui::Rect::from_min_size(
                egui::Pos2::ZERO,
                world.resource::<Canvas>().screen.size().max(egui::vec2(1280.0, 720.0)),
            );
            let mut output = context
                .run_ui(egui::RawInput { screen_rect: Some(screen), ..default() }, |_| world.run_schedule(Overlay));
            output.textures_delta.clear();
            world.resource_mut::<Drawn>().0 = output.shapes;
        });
        Harness::start(app, home, size, None)
    }

    /// Renders into a picture, when asked for one.
    pub fn sighted(home: &Path, size: UVec2) -> Harness {
        let mut app = App::new();
        let window = WindowPlugin { primary_window: None, exit_condition: ExitCondition::DontExit, ..default() };
        let plugins =
            DefaultPlugins.set(window).set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() });
        app.add_plugins(
            plugins
                .disable::<WinitPlugin>()
                .disable::<PipelinedRenderingPlugin>()
                .disable::<bevy::log::LogPlugin>()
                .disable::<bevy::gilrs::GilrsPlugin>(),
        );
        app.add_plugins(painted_overlay);
        let target = app.world_mut().resource_mut::<Assets<Image>>().add(Image::new_target_texture(
            size.x,
            size.y,
            TextureFormat::Rgba8UnormSrgb,
            None,
        ));
        Harness::start(app, home, size, Some(target))
    }

    fn start(mut app: App, home: &Path, size: UVec2, target: Option<Handle<Image>>) -> Harness {
        let began = Instant::now();
        add_game(
            &mut app,
            Folders::under(home),
            Surface { pixels: size.as_vec2(), native_scale: 1.0, visible: target.is_some() },
        );
        app.world_mut().resource_mut::<Settings>().language.get_or_insert(Language::English);
        if let Some(target) = target.clone() {
            app.add_systems(PostStartup, move |mut commands: Commands, camera: Single<Entity, With<Camera2d>>| {
                commands.entity(*camera).insert(RenderTarget::from(target.clone()));
            });
        }
        while app.plugins_state() == PluginsState::Adding {
            bevy::tasks::tick_global_task_pools_on_main_thread();
        }
        app.finish();
        app.cleanup();
        let mut harness = Harness {
            app,
            heard: Vec::new(),
            rumbles: Vec::new(),
            faults: default(),
            began,
            cost: Duration::ZERO,
            target,
        };
        harness.frames(3);
        harness.film(false);
        harness
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn world(&mut self) -> &mut World {
        self.app.world_mut()
    }

    pub fn settings(&mut self) -> Mut<'_, Settings> {
        self.world().resource_mut()
    }

    pub fn session(&self) -> &Session {
        self.get()
    }

    pub fn apply(&mut self, command: impl Command<Out = ()>) {
        command.apply(self.world());
        self.frames(2);
    }

    /// One frame of this many seconds. Background work is waited for, so a run does not depend on the machine's speed.
    pub fn step(&mut self, seconds: f32) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f32(seconds)));
        let start = Instant::now();
        self.app.update();
        self.cost = start.elapsed();
        self.heard.extend(self.app.world().resource::<Sounds>().effects.iter().map(|&(name, _)| name));
        let world = self.app.world_mut();
        self.rumbles
            .extend(world.resource_mut::<Messages<GamepadRumbleRequest>>().drain().map(|request| request.gamepad()));
        self.faults
            .extend(world.resource::<Canvas>().faults.iter().chain(&world.resource::<Sprites>().faults).cloned());
        while self.is_working() {
            std::thread::sleep(Duration::from_micros(200));
        }
    }

    fn is_working(&self) -> bool {
        let world = self.app.world();
        let thinking = world.get_resource::<Session>().is_some_and(
            |session| crate::for_game!(session.game, G => world.resource::<crate::table::Play<G>>().is_thinking()),
        );
        thinking
            || !self.get::<Saver>().is_idle()
            || self.get::<Menus>().is_working()
            || self.get::<Pending>().is_working()
    }

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.step(Harness::FRAME));
    }

    /// # Panics
    /// If it does not come true within an hour of game time.
    pub fn until(&mut self, done: impl Fn(&Harness) -> bool) {
        for _ in 0..108_000 {
            if done(self) {
                return;
            }
            self.step(Harness::FRAME);
        }
        panic!("it never happened");
    }

    /// The overlay's shapes, when blind.
    pub fn shapes(&self) -> &[egui::epaint::ClippedShape] {
        &self.get::<Drawn>().0
    }

    /// The overlay's words, when blind.
    pub fn text(&self) -> String {
        self.shapes()
            .iter()
            .filter_map(|clipped| {
                if let egui::Shape::Text(text) = &clipped.shape {
                    Some(text.galley.text().to_owned() + "\n")
                } else {
                    None
                }
            })
            .collect()
    }

    /// Software rendering is slow, so the camera runs only for a photograph.
    fn film(&mut self, running: bool) {
        let world = self.world();
        world.query::<&mut Camera>().iter_mut(world).for_each(|mut camera| camera.is_active = running);
    }

    /// # Panics
    /// When blind.
    pub fn photograph(&mut self) -> image::RgbaImage {
        while !self.get::<Sprites>().is_ready() {
            self.step(0.0);
        }
        self.film(true);
        self.step(0.0);
        let shot = Screenshot::image(self.target.clone().expect("a blind harness takes no photographs"));
        self.world().spawn(shot).observe(|shot: On<ScreenshotCaptured>, mut commands: Commands| {
            commands.insert_resource(Photograph(shot.image.clone()))
        });
        self.step(0.0);
        self.film(false);
        loop {
            self.step(0.0);
            if let Some(Photograph(image)) = self.world().remove_resource() {
                return image.try_into_dynamic().expect("the target is plain RGBA").into_rgba8();
            }
        }
    }
}
