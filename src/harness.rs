//! The real systems with no window, on a clock that is stepped by hand. Tests and the screenshot tool play through this.

use std::{
    path::Path,
    time::{Duration, Instant},
};

use bevy::{
    app::PluginsState,
    camera::RenderTarget,
    input::{
        ButtonState, InputPlugin,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, GamepadRumbleRequest, RawGamepadAxisChangedEvent,
            RawGamepadButtonChangedEvent, RawGamepadEvent,
        },
        keyboard::{Key, KeyboardInput, NativeKey},
        mouse::MouseButtonInput,
    },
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
    input::{Command, Device},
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

    pub fn apply(&mut self, command: impl bevy::prelude::Command<Out = ()>) {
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

    pub fn plug(&mut self, vendor: u16) -> Device {
        let pad = self.world().spawn_empty().id();
        self.connect(Device::Pad(pad), Some(vendor));
        Device::Pad(pad)
    }

    /// With no vendor, unplugs it.
    pub fn connect(&mut self, device: Device, vendor_id: Option<u16>) {
        let Device::Pad(pad) = device else { return };
        let connected = GamepadConnection::Connected { name: "Pad".to_owned(), vendor_id, product_id: None };
        self.world().write_message(GamepadConnectionEvent::new(
            pad,
            if vendor_id.is_some() { connected } else { GamepadConnection::Disconnected },
        ));
        self.frames(3);
    }

    pub fn key(&mut self, key_code: KeyCode, down: bool, text: Option<&str>) {
        let state = if down { ButtonState::Pressed } else { ButtonState::Released };
        let logical_key = Key::Unidentified(NativeKey::Unidentified);
        self.world().write_message(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: text.map(Into::into),
            repeat: false,
            window: Entity::PLACEHOLDER,
        });
    }

    pub fn button(&mut self, pad: Entity, button: GamepadButton, down: bool) {
        self.world().write_message(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(
            pad,
            button,
            f32::from(u8::from(down)),
        )));
    }

    pub fn stick(&mut self, pad: Entity, axis: GamepadAxis, value: f32) {
        self.world().write_message(RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(pad, axis, value)));
    }

    /// Puts down or lets go of whatever button is bound to a command.
    pub fn hold(&mut self, device: Device, command: Command, down: bool) {
        let bindings = self.get::<Settings>().bindings.clone();
        match device {
            Device::Keyboard => self.key(bindings.key(command), down, None),
            Device::Pad(pad) => self.button(pad, bindings.pad(command), down),
        }
    }

    pub fn press(&mut self, device: Device, command: Command) {
        self.hold(device, command, true);
        self.frames(1);
        self.hold(device, command, false);
        self.frames(2);
    }

    pub fn point(&mut self, at: egui::Pos2) {
        let position = Vec2::new(at.x, at.y) * self.get::<Surface>().interface_scale(self.get());
        self.world().write_message(CursorMoved { window: Entity::PLACEHOLDER, position, delta: None });
    }

    pub fn click(&mut self, at: egui::Pos2) {
        self.point(at);
        self.world().write_message(MouseButtonInput {
            button: MouseButton::Left,
            state: ButtonState::Pressed,
            window: Entity::PLACEHOLDER,
        });
        self.frames(3);
    }

    pub fn choose(&mut self, device: Device, spot: impl std::hash::Hash + std::fmt::Debug) {
        self.steer(device, spot);
        self.press(device, Command::Confirm);
    }

    /// Takes a device's cursor to a spot with its direction buttons, as a player would.
    ///
    /// # Panics
    /// If the spot is not on screen or cannot be reached.
    pub fn steer(&mut self, device: Device, spot: impl std::hash::Hash + std::fmt::Debug) {
        let goal = egui::Id::new(&spot);
        let mut tried = std::collections::HashMap::new();
        for _ in 0..200 {
            let canvas = self.get::<Canvas>();
            let place = |id| canvas.spots().find(|&(other, _)| Some(other) == id).map(|(_, rect)| rect.center());
            let (here, there) =
                (canvas.focused(device), place(Some(goal)).unwrap_or_else(|| panic!("{spot:?} is not on screen")));
            if here == Some(goal) {
                return;
            }
            let way = there - place(here).unwrap_or(there);
            let (across, along) = (
                if way.x > 0.0 { Command::Right } else { Command::Left },
                if way.y > 0.0 { Command::Down } else { Command::Up },
            );
            // Up and down first, since left and right may change a value. A way that led nowhere is not taken twice.
            let ways = if way.y.abs() > 12.0 {
                [along, across, Command::Down, Command::Up]
            } else {
                [across, along, Command::Up, Command::Down]
            };
            let visits: &mut usize = tried.entry(here).or_default();
            *visits += 1;
            let way = ways[(*visits - 1) % ways.len()];
            self.press(device, way);
            if way == across && self.get::<Canvas>().focused(device) == here {
                // It changed a value instead of moving on, so change it back.
                self.press(device, if across == Command::Left { Command::Right } else { Command::Left });
            }
        }
        panic!("{spot:?} cannot be reached");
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
