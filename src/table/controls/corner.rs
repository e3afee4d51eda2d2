//! The buttons at the right of the top bar.

use bevy::prelude::*;
use wording::t;

use super::bands::{CORNER, TOP_BAR};
use crate::{
    frame::{Pace, Speed},
    settings::{Control, Settings},
    table::{messages::MenuWanted, presence::Presence, seats::Seats},
    ui::{Canvas, Layout, REST, Style, cycled, size::*, speed_name, theme::*},
};

/// A table with room for the log beside play opens it there, and any other asks for the menu.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SideLog {
    #[default]
    NoRoom,
    Closed,
    Open,
}

#[derive(Clone, Copy, PartialEq)]
enum Corner {
    Speed,
    Log,
    Rules,
    Emotes,
    Menu,
}

const BUTTONS: [(Corner, &str, &str); 4] = [
    (Corner::Speed, "skip", "speed"),
    (Corner::Log, "log", "log"),
    (Corner::Rules, "book", "rules"),
    (Corner::Menu, "menu", "menu"),
];

pub fn show(
    mut ui: ResMut<Canvas>,
    (mut settings, mut pace, mut side_log): (ResMut<Settings>, ResMut<Pace>, ResMut<SideLog>),
    (mut menus, presence, seats): (MessageWriter<MenuWanted>, Res<Presence>, Res<Seats>),
) {
    // The rules are in the menu too.
    let can_speak = presence.has_hearers && seats.speaker().is_some();
    let buttons = BUTTONS
        .map(|usual| if usual.0 == Corner::Rules && can_speak { (Corner::Emotes, "speech", "emotes") } else { usual });
    let speed = pace.speed(settings.speed);
    let [row, _] = ui.screen.head(TOP_BAR).right_end(CORNER).middle(REST, BUTTON).columns([REST, GAP], 0.0);
    for (rect, (button, icon, key)) in row.cells(BUTTONS.len(), REST, TIGHT).zip(buttons) {
        let hovered = ui.explain(rect, || (t!(key), t!(format!("{key}-tip"))));
        let (ground, ink) =
            if hovered || button == Corner::Log && *side_log == SideLog::Open { (BRASS, INK) } else { (PLANK, PAPER) };
        ui.fill(rect, ROUND, ground, EDGE);
        if button == Corner::Speed && speed != Speed::Instant {
            ui.write(rect, Style::BOLD.centre().colour(ink), speed_name(speed));
        } else {
            ui.icon(icon, rect.center(), ICON, ink);
        }
        let clicked = if button == Corner::Speed { ui.take_each_click(rect) } else { ui.take_click(rect) };
        match button {
            Corner::Speed if clicked || ui.take_own(Control::Speed).is_some() => {
                (settings.speed, pace.forced) = (cycled(&Speed::ALL, speed, 1), None);
                ui.sound("focus");
            }
            Corner::Log if clicked || ui.take(Control::Log).is_some() => match *side_log {
                SideLog::NoRoom => _ = menus.write(MenuWanted::Log),
                SideLog::Closed => *side_log = SideLog::Open,
                SideLog::Open => *side_log = SideLog::Closed,
            },
            Corner::Rules if clicked => _ = menus.write(MenuWanted::Rules),
            Corner::Emotes if clicked => _ = menus.write(MenuWanted::Emotes),
            Corner::Menu if clicked => _ = menus.write(MenuWanted::Pause),
            _ => {}
        }
    }
}
