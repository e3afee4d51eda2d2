//! The game on other people's machines: their screens, their sound, and their libraries' failures.

use std::{
    cell::{Cell, RefCell},
    process::Command,
    time::Duration,
};

use bevy::{
    prelude::*,
    window::{Monitor, OnMonitor, PrimaryWindow},
};
use bevy_egui::egui::pos2;
use colt_express::{
    app::{crash, resting::Activity},
    art::Sprites,
    assets,
    frame::{Speed, Surface},
    harness::Harness,
    settings::{Control, Folders, Placement},
    sound::{
        output::{Mix, Outlet, Output, Voice},
        speakers,
    },
    ui::Canvas,
};
use colt_rules::Setup;
use kira::backend::{Backend, Renderer};

use crate::{fresh, support::*};

/// A window of the usual size, as it opens on this screen.
fn open_window(game: &mut Harness, screen: UVec2, scale: f32, position: WindowPosition) -> (Entity, Entity) {
    let mut window = Window { position, ..default() };
    window.resolution.set_scale_factor(scale);
    window.resolution.set(1280.0, 720.0);
    let monitor = game.world().spawn(Monitor {
        name: None,
        physical_width: screen.x,
        physical_height: screen.y,
        physical_position: IVec2::ZERO,
        refresh_rate_millihertz: None,
        scale_factor: scale.into(),
        video_modes: Vec::new(),
    });
    let monitor = monitor.id();
    let window = game.world().spawn((window, PrimaryWindow, OnMonitor(monitor))).id();
    game.frames(2);
    (window, monitor)
}

const FULL_HD: UVec2 = UVec2::new(1920, 1080);

#[test]
fn the_window_outlives_its_monitor() {
    let (mut game, _home) = fresh();
    let (window, monitor) = open_window(&mut game, FULL_HD, 1.0, default());
    game.world().despawn(monitor);
    assert!(game.world().get::<Window>(window).is_some());
}

#[test]
fn a_first_window_fits_its_screen() {
    for (screen, scale, size) in [
        (FULL_HD, 1.5, UVec2::new(1632, 918)),
        (FULL_HD, 1.0, UVec2::new(1280, 720)),
        (UVec2::new(1280, 800), 1.0, UVec2::new(1280, 720)),
        (UVec2::new(1024, 768), 1.0, UVec2::new(1024, 576)),
    ] {
        let (mut game, _home) = fresh();
        let (window, _) = open_window(&mut game, screen, scale, default());
        assert_eq!(game.world().get::<Window>(window).unwrap().physical_size(), size);
    }
}

#[test]
fn a_window_is_remembered_where_it_lay_and_fetched_back_from_a_screen_that_has_gone() {
    let (mut game, _home) = fresh();
    let (window, _) = open_window(&mut game, FULL_HD, 1.0, WindowPosition::At(IVec2::new(2500, 0)));
    let mut moved = game.world().get_mut::<Window>(window).unwrap();
    assert!(matches!(moved.position, WindowPosition::Centered(_)));
    moved.position.set(IVec2::new(30, 40));
    moved.resolution.set(1500.0, 900.0);
    game.frames(20);
    game.settings().full_screen = true;
    game.frames(1);
    game.world().get_mut::<Window>(window).unwrap().resolution.set(1920.0, 1080.0);
    game.frames(20);
    assert_eq!(game.settings().window, Some(Placement { size: (1500, 900), corner: Some((30, 40)) }));
}

#[test]
fn a_still_screen_rests_and_a_press_or_a_beat_wakes_it() {
    let (mut game, _home) = fresh();
    let (window, _) = open_window(&mut game, FULL_HD, 1.0, default());
    let after = |game: &mut Harness, seconds| {
        game.step(seconds);
        *game.get::<Activity>()
    };
    assert_eq!([after(&mut game, 2.0), after(&mut game, 60.0)], [Activity::Idle, Activity::Deserted]);
    game.press(KEYS, Control::Right);
    assert_eq!([after(&mut game, 0.1), after(&mut game, 2.0)], [Activity::Brisk, Activity::Idle]);
    set_speed(&mut game, Speed::Normal);
    start(&mut game, Setup::usual(3), 1, &[KEYS], false);
    assert_eq!(after(&mut game, 0.1), Activity::Brisk);
    wait(&mut game);
    assert_eq!(after(&mut game, 0.1), Activity::Idle);
    game.world().get_mut::<Window>(window).unwrap().focused = false;
    assert_eq!(after(&mut game, 0.1), Activity::Background);
}

#[test]
fn a_tooltip_goes_with_the_pointer_and_none_comes_to_a_resting_one() {
    let (mut game, _home) = fresh();
    let (menu_button, tip) = (pos2(1248.0, 29.0), "Pause, take back");
    game.point(menu_button);
    game.frames(2);
    start(&mut game, Setup::usual(3), 1, &[KEYS], false);
    wait(&mut game);
    assert!(!game.text().contains(tip));
    game.point(menu_button);
    game.frames(5);
    assert!(game.text().contains(tip));
    game.window_event(CursorLeft { window: Entity::PLACEHOLDER });
    game.frames(1);
    assert!(!game.text().contains(tip));
}

#[test]
fn no_frame_waits_for_a_backdrop_and_none_is_kept_once_it_is_gone() {
    let (mut game, _home) = fresh();
    let largest = |game: &Harness| {
        let textures = game.get::<Canvas>().context.tex_manager();
        let textures = textures.read();
        let backdrops = textures.allocated().filter(|(_, meta)| meta.name.contains("battlefields"));
        backdrops.map(|(_, meta)| meta.size[0] * meta.size[1]).max().unwrap_or(0)
    };
    sit_down(&mut game, deal_duel(3, &[KEYS]), &[KEYS]);
    game.world().insert_resource(Surface { pixels: Vec2::new(3840.0, 2160.0), native_scale: 1.0, visible: true });
    game.frames(1);
    assert!((1..=310_000).contains(&largest(&game)), "a soft one stands in");
    game.frames(2);
    assert!((1_500_000..=4_100_000).contains(&largest(&game)), "{}", largest(&game));
    game.world().resource_mut::<Surface>().visible = false;
    leave(&mut game);
    game.frames(40);
    assert!(largest(&game) <= 310_000);
}

#[test]
fn the_scene_leaves_the_overlay_its_share_of_250_megabytes_at_4k() {
    let (mut game, _home) = fresh();
    start(&mut game, Setup::usual(6), 1, &[KEYS], false);
    game.world().insert_resource(Surface { pixels: Vec2::new(3840.0, 2160.0), native_scale: 1.0, visible: true });
    game.frames(2);
    while !game.get::<Sprites>().is_ready() {
        game.step(0.0);
    }
    let bytes: usize = game.get::<Assets<Image>>().iter().flat_map(|(_, image)| &image.data).map(Vec::len).sum();
    assert!((100_000_000..180_000_000).contains(&bytes), "{bytes}");
}

const FAILING_THREAD: &str = "COLT_TEST_FAILING_THREAD";

#[test]
fn a_panic_ends_the_game_with_a_report_only_on_a_thread_that_it_needs() {
    if let Ok(name) = std::env::var(FAILING_THREAD) {
        crash::report_panics(Folders::under(&std::env::current_dir().unwrap()));
        return assert!(std::thread::Builder::new().name(name).spawn(|| panic!("no bus")).unwrap().join().is_err());
    }
    for (thread, ends) in [("zbus::Connection executor", false), (host::THREAD_NAME, true)] {
        let home = tempfile::tempdir().unwrap();
        let mut child = Command::new(std::env::current_exe().unwrap());
        child.args([
            "--exact",
            "desktop::a_panic_ends_the_game_with_a_report_only_on_a_thread_that_it_needs",
            "--nocapture",
        ]);
        let output = child.env(FAILING_THREAD, thread).current_dir(home.path()).output().unwrap();
        assert!(String::from_utf8_lossy(&output.stderr).contains("no bus"));
        assert_eq!((!output.status.success(), home.path().join("crashes").exists()), (ends, ends), "{thread}");
    }
}

thread_local! {
    /// Which run of the sound server is up, if any.
    static SERVER: Cell<Option<u8>> = const { Cell::new(None) };
    static STREAM: RefCell<Option<Renderer>> = const { RefCell::new(None) };
}

/// A stream that dies, without a word, with the server that it was opened on.
struct Stream(u8);

impl Backend for Stream {
    type Settings = ();
    type Error = ();

    fn setup((): (), _: usize) -> Result<(Stream, u32), ()> {
        SERVER.get().map(|run| (Stream(run), 8_000)).ok_or(())
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
        STREAM.set(Some(renderer));
        Ok(())
    }
}

impl Outlet for Stream {
    fn is_flowing(&mut self) -> bool {
        SERVER.get() == Some(self.0)
    }
}

#[test]
fn sound_comes_within_seconds_of_a_device_and_nothing_piles_up_without_one() {
    let mut output = Output::<Stream>::default();
    let rails = speakers::decode(assets::bytes("audio/loops/rails.ogg").unwrap()).unwrap();
    output.library.insert("rails".to_owned(), rails);
    let voice = Voice { name: "rails", decibels: 0.0, rate: 1.0, pan: 0.0 };
    let mut now = Duration::ZERO;
    let mut is_heard = |server, mix: Mix| {
        SERVER.set(server);
        STREAM.set(None);
        for _ in 0..30 {
            now += Duration::from_millis(100);
            output.play(&mix, now);
        }
        let mut samples = vec![0.0; 16_000];
        if let Some(mut renderer) = STREAM.take() {
            renderer.on_start_processing();
            renderer.process(&mut samples, 2);
        }
        samples.iter().any(|sample| sample.abs() > 0.01)
    };
    let looping = Mix { loops: [None, Some(voice)], effects: Vec::new() };
    assert!(!is_heard(None, Mix { effects: vec![voice], ..default() }));
    assert!(!is_heard(Some(1), Mix::default()), "effects that found no device are not played late");
    assert!(is_heard(Some(2), looping.clone()));
    assert!(!is_heard(None, looping.clone()));
    assert!(is_heard(Some(3), looping));
}
