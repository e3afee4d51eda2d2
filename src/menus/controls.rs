//! Remapping keys and buttons.

use bevy::prelude::Entity;

use super::{Desk, Next};
use crate::{
    input::{Bindings, Button, Command, Device, Listening},
    overlay::{Canvas, Style, columns, rows, theme::*, within},
    t,
};

pub(super) fn show(ui: &mut Canvas, desk: &mut Desk, waiting: &mut Option<(Command, Device)>) -> Next {
    let room = ui.dialog(1160.0, 620.0, t!("controls"));
    if let Some((command, device)) = *waiting {
        // A press on the other kind of device, or a click, calls it off.
        let captured = desk.input.captured;
        if let Some(button) = captured.filter(|button| matches!(button, Button::Key(_)) == (device == Device::Keyboard))
        {
            desk.settings.bindings.bind(command, button);
        }
        if ui.take_click(ui.screen) || captured.is_some() {
            *waiting = None;
        }
    }
    let pad = match desk.input.latest {
        Device::Keyboard => Device::Pad(desk.input.pads.keys().copied().next().unwrap_or(Entity::PLACEHOLDER)),
        pad => pad,
    };
    for (half, commands) in
        columns(within(room, 0.0, 0.0, room.width(), 30.0), 2, 540.0, 36.0).zip(Command::ALL.chunks(7))
    {
        let cells = [(Device::Keyboard, "keyboard", half.width() - 220.0), (pad, "pad", half.width() - 104.0)];
        cells.iter().for_each(|&(_, icon, x)| ui.icon(icon, within(half, x, 0.0, 104.0, 30.0).center(), 32.0, BRASS));
        for (row, &command) in rows(within(half, 0.0, 36.0, half.width(), 42.0), 10.0).zip(commands) {
            ui.write(
                row.with_max_x(row.right() - 226.0),
                Style::BODY.size(19.0),
                t!(format!("command-{}", command.name())),
            );
            for (device, icon, x) in cells {
                let cell = within(row, x, 0.0, 104.0, 42.0);
                if ui.plate((command, icon), cell).0.pressed.is_some() {
                    *waiting = Some((command, device));
                }
                if *waiting == Some((command, device)) {
                    ui.icon("hidden", cell.center(), 26.0, INK)
                } else {
                    ui.glyph(cell.center(), device, command)
                }
            }
        }
    }
    if waiting.is_some() {
        desk.input.listening = Listening::Buttons;
    }
    let help = waiting.map_or(t!("controls-help"), |(command, _)| {
        t!("controls-press", command = t!(format!("command-{}", command.name())))
    });
    ui.write(
        within(room, 0.0, 402.0, room.width(), 48.0),
        Style::BODY.size(19.0).centre().colour(if waiting.is_some() { LIGHT } else { FADED }),
        help,
    );
    if ui.button(within(room, 14.0, room.height() - 42.0, 260.0, 42.0), "controls-reset") {
        desk.settings.bindings = Bindings::default();
    }
    Next::back_if(ui.back_button(room))
}
