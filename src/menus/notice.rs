//! Menus that only tell the player something.

use bevy_egui::egui::{Color32, Rect, vec2};
use tabletop::{FileError, Flaw};

use super::{Desk, Menu, Next};
use crate::{
    colt,
    overlay::{Canvas, Style, columns, within},
    t,
    text::Phrase,
};

impl Menu {
    /// Names the file and the cause, after `upshot`.
    pub fn about_file(upshot: Phrase, error: &FileError) -> Menu {
        Menu::Notice(
            t!("file-trouble"),
            Phrase::list([upshot, error.path.display().to_string().into(), cause(&error.flaw)], "\n\n"),
        )
    }
}

pub(super) fn cause(flaw: &Flaw) -> Phrase {
    match flaw {
        Flaw::Io(error) => t!("flaw-io", detail = error.to_string()),
        Flaw::TooLarge => t!("flaw-too-large"),
        Flaw::TooDeep => t!("flaw-too-deep"),
        Flaw::CutShort => t!("flaw-cut-short"),
        Flaw::NotARecord | Flaw::OtherGame => t!("flaw-not-a-record"),
        Flaw::Newer => t!("flaw-newer"),
        Flaw::Damaged(detail) => t!("flaw-damaged", detail = detail.clone()),
        Flaw::Illegal(detail) => t!("flaw-illegal", detail = detail.clone()),
    }
}

pub(super) fn show(ui: &mut Canvas, title: &Phrase, text: &Phrase) -> Next {
    let style = Style::BODY.size(19.0).top().may_cut();
    let height = ui.measure(text, style, 748.0).y.min(480.0);
    let room = ui.dialog(820.0, height + 180.0, title.clone());
    ui.write(room.with_max_y(room.top() + height), style, text.clone());
    Next::back_if(
        ui.button(Rect::from_center_size(room.center_bottom() - vec2(0.0, 21.0), vec2(220.0, 42.0)), "go-on")
            | ui.went_back(),
    )
}

pub(super) fn credits(ui: &mut Canvas) -> Next {
    show(ui, &t!("credits"), &t!("credits-text"))
}

pub(super) fn tutorial_offer(ui: &mut Canvas, desk: &mut Desk) -> Next {
    let room = ui.dialog(760.0, 380.0, t!("offer-title"));
    ui.cover("rounds/colt", within(room, 0.0, 4.0, 290.0, 186.0), 6.0, Color32::WHITE);
    ui.write(within(room, 312.0, 0.0, room.width() - 312.0, 194.0), Style::BODY.size(21.0), t!("offer-text"));
    let mut next = Next::back_if(ui.went_back());
    for (rect, key) in columns(room.with_min_y(room.bottom() - 46.0), 2, 290.0, 24.0).zip(["offer-yes", "offer-no"]) {
        if ui.button(rect, key) {
            next = Next::Back;
            if key == "offer-yes" {
                desk.commands.queue(colt::tutorial());
            }
        }
    }
    desk.settings.tutorial_offered |= matches!(next, Next::Back);
    next
}
