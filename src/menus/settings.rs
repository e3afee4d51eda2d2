use super::{Desk, Menu, Next};
use crate::{
    overlay::{Canvas, rows},
    storage::{Settings, Speed},
    t,
    text::{Language, Phrase},
};

pub fn speed_name(speed: Speed) -> Phrase {
    speed.rate().map_or(t!("speed-instant"), |rate| t!("speed-times", times = rate as u8))
}

pub(super) fn show(ui: &mut Canvas, desk: &mut Desk) -> Next {
    let room = ui.dialog(640.0, 686.0, t!("settings"));
    // One column, since Left and Right change a value rather than move on.
    let lines: Vec<_> = rows(room.with_max_y(room.top() + 38.0), 9.0).take(11).collect();
    let mut speed = desk.pace.speed(&desk.settings);
    let settings = &mut *desk.settings;

    let mut language = settings.language();
    ui.choose(lines[0], "language", &mut language, &Language::ALL, |language| language.own_name().to_owned().into());
    if language != settings.language() {
        settings.language = Some(language);
    }
    ui.choose(lines[1], "speed", &mut speed, &Speed::ALL, speed_name);
    if speed != desk.pace.speed(settings) {
        (settings.speed, desk.pace.forced) = (speed, None);
    }
    let volumes: Vec<u8> = (0..=10).collect();
    ui.choose(lines[2], "music", &mut settings.music, &volumes, |volume| t!("percent", value = volume * 10));
    ui.choose(lines[3], "effects", &mut settings.effects, &volumes, |volume| t!("percent", value = volume * 10));
    ui.choose(lines[4], "interface-size", &mut settings.interface_size, &Settings::INTERFACE_SIZES, |size| {
        t!("percent", value = size)
    });

    let ticks = [
        ("full-screen", &mut settings.full_screen),
        ("mute", &mut settings.mute),
        ("rumble", &mut settings.rumble),
        ("reduced-motion", &mut settings.reduced_motion),
        ("toggle-holds", &mut settings.toggle_holds),
    ];
    for (&rect, (key, value)) in lines[5..].iter().zip(ticks) {
        ui.tick_box(rect, key, value);
    }
    let controls = ui.button(lines[10], "controls");
    let back = ui.back_button(room);
    if controls { Next::Open(Menu::Controls(None)) } else { Next::back_if(back) }
}
