//! The pause menu.

use host::Purpose;
use wording::t;

use super::menu::{Menu, Next};
use crate::{
    input::Device,
    settings::Control,
    table::{Call, GameProgress, Goals, Presence, Requests, Seats, TableRequest, way_back},
    ui::{Canvas, Layout, size::*},
};

const WIDTH: f32 = 368.0;

#[derive(Clone, Copy)]
enum Entry {
    Resume,
    SeatBack,
    Emotes,
    Retry,
    Story,
    BackToReplay,
    Hint,
    LookInPrivate,
    TakeBack,
    Rules,
    Log,
    Review,
    Seats,
    Settings,
    Leave,
}

pub(super) struct PausedTable<'a> {
    pub seats: &'a Seats,
    pub call: Call,
    pub progress: &'a GameProgress,
    pub goals: Option<&'a Goals>,
    pub presence: &'a Presence,
}

impl PausedTable<'_> {
    fn entries(&self) -> Vec<(Entry, &'static str)> {
        let PausedTable { seats, call, progress, goals, presence } = self;
        let choosing = call.choosing().is_some();
        let is_guest = presence.standing.is_some();
        let under_way = seats.purpose == Purpose::Game && !progress.decided && !is_guest;
        let saved = under_way && seats.humans().next().is_some();
        let entries = [
            (Entry::Resume, "resume", true),
            (Entry::SeatBack, "seat-back", is_guest && seats.lent().is_some()),
            (Entry::Emotes, "emotes", presence.has_hearers && seats.speaker().is_some()),
            (Entry::Retry, "retry", goals.is_some()),
            (Entry::Story, "briefing", goals.is_some_and(|goals| !goals.story.is_empty())),
            (Entry::BackToReplay, "back-to-replay", seats.is_sideline),
            (Entry::Hint, "hint", choosing && !progress.is_puzzle),
            (Entry::LookInPrivate, "peek", choosing && seats.is_shared()),
            (Entry::TakeBack, "take-back", progress.can_take_back),
            (Entry::Rules, "rules", true),
            (Entry::Log, "log", true),
            (Entry::Review, "review", seats.is_replay() && progress.decided),
            (Entry::Seats, "seats", under_way),
            (Entry::Settings, "settings", true),
            (
                Entry::Leave,
                if saved {
                    "save-and-leave"
                } else if is_guest {
                    "leave-table"
                } else {
                    goals.map_or("to-title", |goals| way_back(goals.origin).1)
                },
                true,
            ),
        ];
        entries.into_iter().filter_map(|(entry, key, offered)| offered.then_some((entry, key))).collect()
    }

    fn is_asking(&self, device: Device) -> bool {
        self.call.choosing().is_some_and(|seat| self.seats.device_of(seat).is_none_or(|own| own == device))
    }
}

pub(super) fn show(ui: &mut Canvas, table: &PausedTable, requests: &mut Requests) -> Next {
    let entries = table.entries();
    let room = ui.dialog_round(WIDTH, entries.len() as f32 * (BUTTON + GAP), t!("paused"));
    let mut pressed = None;
    for (rect, (entry, key)) in room.lines(BUTTON, GAP).zip(entries) {
        pressed = ui.labelled(key, rect, t!(key)).map(|device| (entry, device)).or(pressed);
    }
    let Some((entry, device)) = pressed else {
        return Next::back_if(ui.went_back() | ui.take(Control::Pause).is_some());
    };
    requests.write(match entry {
        Entry::Resume => return Next::Back,
        Entry::Rules => return Next::Open(Menu::Rules(table.seats.game, 0)),
        Entry::Log => return Next::Open(Menu::Log(0.0)),
        Entry::Seats => return Next::Open(Menu::Seats),
        Entry::Emotes => return Next::Open(Menu::Emotes),
        Entry::SeatBack => TableRequest::SeatBack,
        Entry::Story => return Next::Open(Menu::Story(0)),
        Entry::Settings => return Next::Open(Menu::Settings),
        Entry::Hint | Entry::LookInPrivate if !table.is_asking(device) => {
            ui.sound("refuse");
            return Next::Stay;
        }
        Entry::Hint => TableRequest::Hint,
        Entry::LookInPrivate => TableRequest::LookInPrivate,
        Entry::BackToReplay => TableRequest::BackToReplay,
        Entry::Retry => TableRequest::Retry,
        Entry::TakeBack => TableRequest::TakeBack,
        Entry::Review => TableRequest::Review(table.seats.reviewed().unwrap_or_default()),
        Entry::Leave => TableRequest::Leave,
    });
    Next::Back
}
