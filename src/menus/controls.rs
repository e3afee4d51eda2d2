//! Remapping keys and buttons.

use bevy::prelude::{Entity, KeyCode};
use bevy_egui::egui::{Rect, vec2};
use wording::{Phrase, t};

use super::menu::Next;
use crate::{
    input::{Device, Input, Listening},
    settings::{Bindings, Button, Control},
    ui::{Canvas, Layout, REST, Style, size::*, theme::*},
};

const SIZE: (f32, f32) = (1160.0, 630.0);
/// The label, the key and the pad's button.
const COLUMNS: [f32; 3] = [REST, 104.0, 104.0];
const RESET_WIDTH: f32 = 260.0;

/// A control, and the kind of device on which it waits for a button.
type Waiting = Option<(Control, Device)>;

fn name(control: Control) -> Phrase {
    t!(format!("control-{}", control.name()))
}

pub(super) fn show(ui: &mut Canvas, bindings: &mut Bindings, input: &mut Input, waiting: &mut Waiting) -> Next {
    let room = ui.dialog(SIZE.0, SIZE.1, t!("controls"));
    if let Some((control, device)) = *waiting {
        // A press on the other kind of device, or a click, calls it off.
        let same_kind = |button: &Button| matches!(button, Button::Key(_)) == (device == Device::Keyboard);
        // So does Esc, unless it is being given back to Back.
        let cancels = |button: &Button| *button == Button::Key(KeyCode::Escape) && control != Control::Back;
        input.captured.filter(|button| same_kind(button) && !cancels(button)).into_iter().for_each(|button| bindings.bind(control, button));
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
    if ui.button(foot.shrink2(vec2(MARGIN, 0.0)).left_end(RESET_WIDTH), "controls-reset") {
        *bindings = Bindings::default();
    }
    Next::back_if(ui.back_button(room))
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
