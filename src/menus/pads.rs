//! Switching off a pad that drifts, or something that only claims to be one.

use wording::t;

use super::menu::Next;
use crate::{
    input::{Device, Input},
    settings::Settings,
    ui::{Canvas, Layout, REST, Style, size::*, theme::*},
};

const WIDTH: f32 = 760.0;
const MOST_PADS: usize = 8;

pub(super) fn show(ui: &mut Canvas, input: &mut Input, settings: &mut Settings) -> Next {
    let pads: Vec<_> = input.roster.connected().map(|(pad, known)| (pad, known.name.clone())).take(MOST_PADS).collect();
    let list_height = pads.len() as f32 * (BUTTON + GAP);
    let room = ui.dialog_round(WIDTH, list_height + 2.0 * (BUTTON + GAP), t!("pads"));
    let [help, list] = room.rows([BUTTON, list_height], GAP);
    ui.write(help, Style::BODY.centre().colour(FADED), t!(if pads.is_empty() { "no-pads" } else { "pads-help" }));
    for (row, (pad, name)) in list.lines(BUTTON, GAP).zip(pads) {
        let [icon, label, switch] = row.columns([BUTTON, REST, BUTTON_WIDTH], GAP);
        let on = input.roster.is_on(pad, settings);
        ui.icon("pad", icon.center(), HEADING, if input.latest == Device::Pad(pad) { LIGHT } else { EDGE });
        ui.write(label, Style::BODY.size(19.0).colour(if on { PAPER } else { FADED }).may_cut(), name);
        match ui.labelled(("switch", pad), switch, t!(if on { "pad-switch-off" } else { "pad-switch-on" })) {
            // It may be the only thing that there is to play with.
            Some(device) if device == Device::Pad(pad) => ui.sound("refuse"),
            Some(_) => input.roster.switch(pad, !on, settings),
            None => {}
        }
    }
    let back = ui.back_button(room);
    ui.prefer_last();
    Next::back_if(back)
}
