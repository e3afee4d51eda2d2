//! Running the game a frame at a time, and looking into it.

use std::{
    collections::BTreeSet,
    net::Ipv4Addr,
    path::Path,
    time::{Duration, Instant},
};

use bevy::{
    app::PluginsState, ecs::system::SystemState, input::gamepad::GamepadRumbleRequest, prelude::*,
    time::TimeUpdateStrategy,
};
use colt_rules::Colt;
use malpaso_rules::Malpaso;
use tabletop::Record;
use wording::Language;

use crate::{
    app::add_game,
    art::Sprites,
    colt::planning::Preview,
    frame::Surface,
    malpaso::Draft,
    menus::Menus,
    party::{Company, Network},
    settings::{Folders, Settings, SettingsWriter},
    sound::Sounds,
    table::{AnalysisBoard, Call, HostLink, Seats, Shown, Staged},
    ui::Canvas,
};

pub struct Harness {
    pub app: App,
    /// Every effect played, rumble sent and overlay fault so far.
    pub heard: Vec<&'static str>,
    pub rumbles: Vec<Entity>,
    pub faults: BTreeSet<String>,
    /// When the graphics driver was up, and the game's own start began.
    pub began: Instant,
    /// How long the last frame took.
    pub cost: Duration,
    /// Presses follow one another with only the frames between them, as in a double click, and no time for thought.
    pub hasty: bool,
    pub(super) target: Option<Handle<Image>>,
}

impl Harness {
    pub const FRAME: f32 = 1.0 / 30.0;

    pub(super) fn start(mut app: App, home: &Path, size: UVec2, target: Option<Handle<Image>>) -> Harness {
        let began = Instant::now();
        let surface = Surface { pixels: size.as_vec2(), native_scale: 1.0, visible: target.is_some() };
        add_game(&mut app, Folders::under(home), surface);
        // Whatever a test presses, nothing leaves this computer.
        let (listen, nearby_port) = (Some((Ipv4Addr::LOCALHOST, 0).into()), rand::random_range(20_000..30_000));
        app.insert_resource(Network { listen, nearby_port, ..default() });
        app.world_mut().resource_mut::<Settings>().language.get_or_insert(Language::English);
        while app.plugins_state() == PluginsState::Adding {
            bevy::tasks::tick_global_task_pools_on_main_thread();
        }
        app.finish();
        app.cleanup();
        let (heard, rumbles, faults, cost) = default();
        let mut harness = Harness { app, heard, rumbles, faults, began, cost, hasty: false, target };
        harness.frames(3);
        harness
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    /// For what only some screens have.
    pub fn find<R: Resource>(&self) -> Option<&R> {
        self.app.world().get_resource()
    }

    pub fn world(&mut self) -> &mut World {
        self.app.world_mut()
    }

    pub fn settings(&mut self) -> Mut<'_, Settings> {
        self.world().resource_mut()
    }

    pub fn seats(&self) -> &Seats {
        self.get()
    }

    pub fn call(&self) -> Call {
        *self.get()
    }

    /// What the game's screen may draw on.
    pub fn shown<G: Staged, T>(&mut self, look: impl FnOnce(Shown<G>) -> T) -> T {
        let mut state = SystemState::<Shown<G>>::new(self.world());
        look(state.get(self.app.world()).expect("that game is at the table"))
    }

    /// The true game at the table, which no screen may see.
    pub fn record<G: Staged>(&self) -> Record<G> {
        self.get::<HostLink<G>>().host.as_ref().expect("it is hosted here, or over").record()
    }

    pub fn apply(&mut self, command: impl Command<Out = ()>) {
        command.apply(self.world());
        self.frames(2);
    }

    pub fn send(&mut self, message: impl Message) {
        self.world().write_message(message);
        self.frames(2);
    }

    /// One frame of this many seconds. Background work is waited for, so a run does not depend on the machine's speed.
    pub fn step(&mut self, seconds: f32) {
        self.rush(seconds);
        while self.is_working() {
            std::thread::sleep(Duration::from_micros(200));
        }
    }

    /// One frame that waits for nothing, as the real program's do not.
    pub fn rush(&mut self, seconds: f32) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f32(seconds)));
        let start = Instant::now();
        self.app.update();
        self.cost = start.elapsed();
        let world = self.app.world_mut();
        self.heard.extend(world.resource::<Sounds>().effects.iter().map(|&(name, _)| name));
        self.rumbles
            .extend(world.resource_mut::<Messages<GamepadRumbleRequest>>().drain().map(|request| request.gamepad()));
        self.faults
            .extend(world.resource::<Canvas>().faults.iter().chain(&world.resource::<Sprites>().faults).cloned());
    }

    fn is_working(&self) -> bool {
        self.is_hosting::<Colt>()
            || self.is_hosting::<Malpaso>()
            || self.get::<Canvas>().is_working()
            || self.get::<SettingsWriter>().is_working()
            || self.get::<Menus>().is_working()
            || self.find::<AnalysisBoard>().is_some_and(AnalysisBoard::is_working)
            || self.find::<Preview>().is_some_and(Preview::is_working)
            || self.find::<Draft>().is_some_and(Draft::is_working)
    }

    fn is_hosting<G: Staged>(&self) -> bool {
        self.find::<HostLink<G>>().and_then(|link| link.host.as_ref()).is_some_and(|host| !host.is_idle())
            || self.find::<Company<G>>().is_some_and(Company::is_working)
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
}
