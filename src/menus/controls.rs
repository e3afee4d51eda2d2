//! Remapping keys and buttons.

use bevy::prelude::{Entity, KeyCode};
use bevy_egui::egui::{Rect, vec2};
use wording::{Phrase, t};

use super::menu::{Menu, Next};
use crate::{
    input::{Device, Input, Listening},
    settings::{Bindings, Button, Control},
    ui::{Canvas, Layout, REST, Style, size::*, theme::*},
};

const SIZE: (f32, f32) = (1160.0, 630.0);
/// The label, the key and the pad's button.
const COLUMNS: [f32; 3] = [REST, 104.0, 104.0];
const SIDE_BUTTON: f32 = 260.0;

/// A control, and the kind of device on which it waits for a button.
type Waiting = Option<(Control, Device)>;

fn name(control: Control) -> Phrase {
    t!(format!("control-{}", control.name()))
}

pub(super) fn show(ui: &mut Canvas, bindings: &mut Bindings, input: &mut Input, waiting: &mut Waiting) -> Next {
    let room = ui.dialog(SIZE.0, SIZE.1, t!("controls"));
    if let Some((control, device)) = *waiting {
        // A press on the other kind of device calls it off, as does a click, or Esc unless that is for Back.
        match (input.captured, device) {
            (Some((_, Button::Key(KeyCode::Escape))), _) if control != Control::Back => {}
            (Some((_, key @ Button::Key(_))), Device::Keyboard) => bindings.bind(control, key),
            (Some((Device::Pad(pad), Button::Pad(button))), Device::Pad(_)) => {
                bindings.bind_on(input.roster.model(pad), control, button);
                input.latest = Device::Pad(pad);
            }
            _ => {}
        }
        if ui.take_click(ui.screen) || input.captured.is_some() {
            *waiting = None;
        }
    }
    let pad = match input.latest {
        Device::Keyboard => Device::Pad(input.pads.keys().copied().next().unwrap_or(Entity::PLACEHOLDER)),
        pad => pad,
    };
    let [tables, help, foot] = room.rows([REST, 2.0 * LINE, BUTTON], TIGHT);
    let halves = tables.columns([REST, REST], 2.0 * MARGIN);
    for (half, controls) in halves.into_iter().zip(Control::ALL.chunks(Control::ALL.len().div_ceil(2))) {
        table(ui, half, controls, pad, waiting);
    }
    let style = Style::BODY.size(19.0).centre();
    if let Some((control, _)) = *waiting {
        input.listening = Listening::Buttons;
        ui.write(help, style.colour(LIGHT), t!("controls-press", control = name(control)));
    } else {
        ui.write(help, style.colour(FADED), t!("controls-help"));
    }
    if ui.button(foot.shrink2(vec2(MARGIN, 0.0)).left_end(SIDE_BUTTON), "controls-reset") {
        *bindings = Bindings::default();
    }
    let back = ui.back_button(room);
    let pads = ui.button(foot.shrink2(vec2(MARGIN, 0.0)).right_end(SIDE_BUTTON), "pads");
    if pads { Next::Open(Menu::Pads) } else { Next::back_if(back) }
}

fn table(ui: &mut Canvas, room: Rect, controls: &[Control], pad: Device, waiting: &mut Waiting) {
    let [heading, body] = room.rows([HEADING, REST], TIGHT);
    let devices = [(Device::Keyboard, "keyboard"), (pad, "pad")];
    let [_, headings @ ..] = heading.columns(COLUMNS, GAP);
    for (cell, (_, icon)) in headings.into_iter().zip(devices) {
        ui.icon(icon, cell.center(), HEADING, BRASS);
    }
    for (row, &control) in body.lines(BUTTON, GAP).zip(controls) {
        let [label, cells @ ..] = row.columns(COLUMNS, GAP);
        ui.write(label, Style::BODY.size(19.0), name(control));
        for (cell, (device, icon)) in cells.into_iter().zip(devices) {
            if ui.plate((control, icon), cell).0.pressed.is_some() {
                *waiting = Some((control, device));
            }
            if *waiting == Some((control, device)) {
                ui.icon("hidden", cell.center(), ICON, INK);
            } else {
                ui.glyph(cell.center(), device, control);
            }
        }
    }
}
