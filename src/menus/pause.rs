use bevy::prelude::Commands;

use super::{Menu, Next};
use crate::{
    input::Command,
    overlay::{Canvas, rows, within},
    t,
    table::{self, Kind, Request, Session},
};

pub(super) fn show(ui: &mut Canvas, session: &mut Session, commands: &mut Commands) -> Next {
    // Nobody's hand stays on screen while the table is stopped.
    session.lifted = None;
    let first_human = session.humans().next().unwrap_or_default();
    let choosing = session.choosing().is_some();
    let entries = [
        ("resume", true),
        ("hint", choosing),
        ("peek", choosing && session.is_shared()),
        ("take-back", session.can_take_back),
        ("rules", true),
        ("log", true),
        ("review", session.kind == Kind::Replay),
        ("seats", session.kind == Kind::Game && !session.decided),
        ("settings", true),
        (
            if session.kind == Kind::Game && !session.decided && session.humans().next().is_some() {
                "save-and-leave"
            } else {
                "to-title"
            },
            true,
        ),
    ];
    let entries: Vec<_> = entries.into_iter().filter_map(|(key, offered)| offered.then_some(key)).collect();
    let room = ui.dialog(440.0, 108.0 + entries.len() as f32 * 54.0, t!("paused"));
    let mut next = Next::back_if(ui.went_back() | ui.take(Command::Pause).is_some());
    for (rect, key) in rows(within(room, 0.0, 0.0, room.width(), 44.0), 10.0).zip(entries) {
        let Some(device) = ui.labelled(key, rect, t!(key)) else { continue };
        next = Next::Back;
        let asked = session.choosing().is_some_and(|seat| session.device_of(seat).is_none_or(|own| own == device));
        match key {
            "resume" => {}
            "hint" | "peek" if !asked => {
                ui.sound("refuse");
                next = Next::Stay;
            }
            "hint" => session.requests.push(Request::Hint),
            "peek" => session.peeking = true,
            "take-back" => session.requests.push(Request::TakeBack),
            "review" => session.requests.push(Request::Review(first_human)),
            "rules" => next = Next::Open(Menu::Rules(session.game, 0)),
            "log" => next = Next::Open(Menu::Log(0.0)),
            "seats" => next = Next::Open(Menu::Seats),
            "settings" => next = Next::Open(Menu::Settings),
            _ => commands.queue(table::close),
        }
    }
    next
}
