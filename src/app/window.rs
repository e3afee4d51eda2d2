//! The game in a real window.

use std::time::{Duration, Instant};

use bevy::{
    asset::AssetEventSystems,
    ecs::system::NonSendMarker,
    log::LogPlugin,
    prelude::*,
    window::{CursorOptions, MonitorSelection, PrimaryWindow, WindowMode, WindowResizeConstraints},
    winit::{WINIT_WINDOWS, WinitSettings},
};
use bevy_egui::{EguiContexts, EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass};

use super::wiring::{add_game, task_pools};
use crate::{
    art::Drawing,
    frame::{FrameOrder, Surface},
    input::{Device, Input},
    settings::{Folders, Settings},
    sound::speakers,
    table::Seats,
    ui::{Canvas, Overlay},
};

const SIZE: UVec2 = UVec2::new(1280, 720);
const BACKGROUND_FRAME: Duration = Duration::from_millis(100);
/// How long after a pad's last press the screen is still kept awake.
const AWAKE_FOR: f32 = 20.0 * 60.0;

pub fn app(folders: Folders) -> App {
    let window = Window {
        title: "Colt Express".to_owned(),
        name: Some("colt-express".to_owned()),
        resolution: SIZE.into(),
        resize_constraints: WindowResizeConstraints { min_width: 640.0, min_height: 360.0, ..default() },
        ..default()
    };
    let log = LogPlugin { level: bevy::log::Level::WARN, filter: "wgpu=error,naga=error".to_owned(), ..default() };
    let mut app = App::new();
    let window = WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() };
    app.add_plugins(DefaultPlugins.set(window).set(log).set(task_pools()))
        // Pads do not wake the loop, so it must keep turning.
        .insert_resource(WinitSettings::continuous())
        .add_plugins(painted_overlay)
        .add_systems(First, measure)
        .add_systems(Update, show_pointer.after(FrameOrder::Playback))
        .add_systems(
            Last,
            (follow_settings, set_icon, rest_in_background, keep_awake)
                .in_set(FrameOrder::Output),
        );
    add_game(&mut app, folders, Surface { pixels: SIZE.as_vec2(), native_scale: 1.0, visible: true });
    app.add_plugins(speakers::plugin);
    app
}

/// Runs the overlay inside bevy_egui's pass, which draws it.
pub fn painted_overlay(app: &mut App) {
    fn adopt(mut contexts: EguiContexts, mut canvas: ResMut<Canvas>) -> Result<bool> {
        let context = contexts.ctx_mut()?;
        let adopted = canvas.context == *context;
        if !adopted {
            *canvas = Canvas::new(context.clone());
        }
        Ok(adopted)
    }
    // New fonts are there from the next pass on, so the first draws nothing.
    let draw = |In(adopted): In<Result<bool>>, world: &mut World| {
        if adopted.is_ok_and(|adopted| adopted) {
            world.run_schedule(Overlay);
        }
    };
    app.add_plugins(EguiPlugin::default())
        // Otherwise a letter or picture that is new is blank for its first frame.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
        .add_systems(EguiPrimaryContextPass, adopt.pipe(draw));
}

fn measure(window: Single<&Window, With<PrimaryWindow>>, mut surface: ResMut<Surface>) {
    // A minimised window may report no size at all.
    if window.physical_size().min_element() > 0 {
        surface.set_if_neq(Surface {
            pixels: window.physical_size().as_vec2(),
            native_scale: window.scale_factor(),
            visible: true,
        });
    }
}

fn follow_settings(
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    settings: Res<Settings>,
) {
    let mode = if settings.full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    }
}

/// A pad's press puts the pointer away, and so does the fall of the curtain.
fn show_pointer(mut window: Single<(&mut Window, &mut CursorOptions), With<PrimaryWindow>>, input: Res<Input>) {
    let (window, cursor) = &mut *window;
    let by_pad = input.intents.iter().any(|intent| intent.device != Device::Keyboard);
    let visible = !input.pointer.is_hidden() && (input.pointer.moved || cursor.visible && !by_pad);
    if cursor.visible == visible {
        return;
    }
    cursor.visible = visible;
    if input.pointer.is_hidden() {
        // Where the desktop allows this, the pointer is back at once, and somewhere that tells nothing.
        let middle = window.size() / 2.0;
        window.set_cursor_position(Some(middle));
    }
}

/// winit's own low-power mode does not slow down while egui asks for a frame after every one.
fn rest_in_background(window: Single<&Window, With<PrimaryWindow>>, mut last: Local<Option<Instant>>) {
    if let Some(last) = last.filter(|_| !window.focused || window.physical_size().min_element() == 0) {
        std::thread::sleep(BACKGROUND_FRAME.saturating_sub(last.elapsed()));
    }
    *last = Some(Instant::now());
}

fn set_icon(window: Single<Entity, With<PrimaryWindow>>, mut done: Local<bool>, _main_thread: NonSendMarker) {
    WINIT_WINDOWS.with_borrow(|windows| {
        let Some(window) = windows.get_window(*window).filter(|_| !*done) else { return };
        *done = true;
        let Ok(pixels) = Drawing::open("ui/icon", None).map(|icon| icon.rasterise(0.5)) else { return };
        let [width, height] = pixels.size;
        window.set_window_icon(winit::window::Icon::from_rgba(pixels.straight(), width, height).ok());
    });
}

/// Desktops do not count pad presses as activity. The request lives on its own thread, as Windows requires.
fn keep_awake(
    input: Res<Input>,
    seats: Option<Res<Seats>>,
    time: Res<Time<Real>>,
    mut idle: Local<f32>,
    mut request: Local<Option<std::sync::mpsc::Sender<()>>>,
) {
    *idle = if input.intents.is_empty() { *idle + time.delta_secs() } else { 0.0 };
    if *idle > AWAKE_FOR || input.pads.is_empty() && seats.is_none() {
        *request = None;
    } else if request.is_none() {
        let (sender, released) = std::sync::mpsc::channel();
        *request = Some(sender);
        std::thread::spawn(move || {
            let awake = keepawake::Builder::default()
                .display(true)
                .reason("A game is being played")
                .app_name("Colt Express")
                .app_reverse_domain("colt-express")
                .create();
            // With no desktop service to ask, there is nothing to hold.
            awake.map(|_held| released.recv().ok()).ok();
        });
    }
}
