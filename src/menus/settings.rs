//! The settings.

use wording::{Language, t};

use super::{
    menu::{Menu, Next},
    relay::RelayChoice,
};
use crate::{
    frame::{Pace, Speed},
    settings::Settings,
    ui::{Canvas, Layout, REST, speed_name},
};

const SIZE: (f32, f32) = (640.0, 690.0);
const ROW: f32 = 38.0;
const ROW_GAP: f32 = 9.0;
const VOLUMES: [u8; 11] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

pub(super) fn show(ui: &mut Canvas, settings: &mut Settings, pace: &mut Pace) -> Next {
    let room = ui.dialog(SIZE.0, SIZE.1, t!("settings"));
    // One column, since Left and Right change a value rather than move on.
    let [language_row, speed_row, music, effects, size, tick_rows @ .., controls] = room.rows([ROW; 11], ROW_GAP);

    let mut language = settings.language();
    ui.choose(language_row, "language", &mut language, Language::ALL, |language| language.own_name().to_owned().into());
    if language != settings.language() {
        settings.language = Some(language);
    }
    let mut speed = pace.speed(settings.speed);
    ui.choose(speed_row, "speed", &mut speed, &Speed::ALL, speed_name);
    if speed != pace.speed(settings.speed) {
        (settings.speed, pace.forced) = (speed, None);
    }
    let percent = |value: u8| t!("percent", value = value);
    ui.choose(music, "music", &mut settings.music, &VOLUMES, |volume| percent(volume * 10));
    ui.choose(effects, "effects", &mut settings.effects, &VOLUMES, |volume| percent(volume * 10));
    ui.choose(size, "interface-size", &mut settings.interface_size, &Settings::INTERFACE_SIZES, percent);

    let ticks = [
        ("full-screen", &mut settings.full_screen),
        ("mute", &mut settings.mute),
        ("rumble", &mut settings.rumble),
        ("reduced-motion", &mut settings.reduced_motion),
        ("toggle-holds", &mut settings.toggle_holds),
    ];
    for (rect, (key, value)) in tick_rows.into_iter().zip(ticks) {
        ui.tick_box(rect, key, value);
    }
    let [controls, relay] = controls.columns([REST, REST], ROW_GAP);
    let controls = ui.button(controls, "controls").then_some(Menu::Controls(None));
    let relay = ui.button(relay, "relay").then(|| Menu::Relay(RelayChoice::of(settings)));
    controls.or(relay).map_or(Next::back_if(ui.back_button(room)), Next::Open)
}
