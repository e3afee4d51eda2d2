//! The game in a real window.

use bevy::{
    asset::AssetEventSystems,
    ecs::system::NonSendMarker,
    log::LogPlugin,
    prelude::*,
    render::RenderPlugin,
    window::{CursorOptions, PrimaryWindow, WindowResizeConstraints},
    winit::{WINIT_WINDOWS, WinitSettings},
};
use bevy_egui::{EguiContexts, EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass};

use super::{
    graphics::Graphics,
    resting,
    wiring::{add_game, task_pools},
};
use crate::{
    art::Drawing,
    frame::{FrameOrder, Surface},
    input::{Device, Input},
    settings::{Folders, Placement},
    sound::speakers,
    ui::{Canvas, Overlay},
};

pub fn app(folders: Folders) -> App {
    let smallest = Placement::SMALLEST.as_vec2();
    let window = Window {
        title: "Colt Express".to_owned(),
        name: Some("colt-express".to_owned()),
        resolution: Surface::LEAST.as_uvec2().into(),
        resize_constraints: WindowResizeConstraints { min_width: smallest.x, min_height: smallest.y, ..default() },
        ..default()
    };
    // The table closes it, once the game is saved.
    let window = WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() };
    let log = LogPlugin { level: bevy::log::Level::WARN, filter: "wgpu=error,naga=error".to_owned(), ..default() };
    let plugins = DefaultPlugins.set(window).set(log).set(task_pools());
    let mut app = App::new();
    app.add_plugins(plugins.disable::<RenderPlugin>().add_after::<RenderPlugin>(Graphics))
        // Pads do not wake the loop, so it must keep turning.
        .insert_resource(WinitSettings::continuous())
        .add_plugins((painted_overlay, resting::desktop_plugin))
        .add_systems(First, measure)
        .add_systems(Update, show_pointer.after(FrameOrder::Playback))
        .add_systems(Last, set_icon.in_set(FrameOrder::Output));
    add_game(&mut app, folders, Surface { pixels: Surface::LEAST, native_scale: 1.0, visible: true });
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
        .add_systems(EguiPrimaryContextPass, adopt.pipe(draw))
        // Or else new letters and pictures reach the graphics card a frame after the shapes that use them.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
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

fn set_icon(window: Single<Entity, With<PrimaryWindow>>, mut done: Local<bool>, _main_thread: NonSendMarker) {
    WINIT_WINDOWS.with_borrow(|windows| {
        let Some(window) = windows.get_window(*window).filter(|_| !*done) else { return };
        *done = true;
        let Ok(pixels) = Drawing::open("ui/icon", None).map(|icon| icon.rasterise(0.5)) else { return };
        let [width, height] = pixels.size;
        window.set_window_icon(winit::window::Icon::from_rgba(pixels.straight(), width, height).ok());
    });
}
