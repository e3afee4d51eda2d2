//! The words of the beat on screen, and the prompts that go beside a question.

use bevy_egui::egui::{Pos2, Rect};
use tabletop::Seat;
use wording::{Phrase, Tone, t};

use crate::{
    settings::Control,
    table::{
        call::Call,
        log::Log,
        messages::{Requests, TableRequest},
        shown::Shown,
        staged::Staged,
    },
    ui::{Canvas, Layout, REST, Style, theme::BRASS},
};

/// Room for Hurry and Skip in any language.
const PROMPTS: f32 = 330.0;
const STYLE: Style = Style::BODY.size(21.0).top();
/// The height of a row in that style.
const ROW: f32 = 25.0;
const PAUSE: &str = "   ";

/// With the ways to hurry it.
pub fn caption<G: Staged>(ui: &mut Canvas, shown: &Shown<G>, requests: &mut Requests, rect: Rect) {
    let replay = shown.seats.is_replay();
    let [room, _] = rect.columns([REST, if replay { 0.0 } else { PROMPTS }], 0.0);
    clauses(ui, &shown.log, room);
    if let Some(seat) = shown.presence.awaited {
        ui.write(
            rect.right_end(PROMPTS),
            Style::BOLD.size(21.0).right().colour(BRASS).may_cut(),
            t!("waiting-for", who = seat),
        );
    } else if !replay && *shown.call == Call::Nobody {
        let device = ui.latest;
        let clicked = ui.prompts(rect.right_center(), device, &[(Control::Confirm, "hurry"), (Control::Skip, "skip")]);
        let request = |control| if control == Control::Skip { TableRequest::Skip } else { TableRequest::Hurry };
        requests.write_batch(clicked.map(request));
    }
}

/// The caption's words alone.
pub fn clauses(ui: &mut Canvas, log: &Log, room: Rect) {
    let alone = log.caption().count() == 1;
    let lines = log.caption().filter(|line| alone || line.tone != Tone::Heading);
    // The rows are fixed and fill from the top, and a clause with no room starts afresh, so no word ever moves.
    let page = room.middle(REST, (room.height() / ROW).floor().max(1.0) * ROW);
    let mut clauses = Vec::new();
    for line in lines {
        clauses.push(line.text.clone());
        if ui.measure(&Phrase::list(clauses.clone(), PAUSE), STYLE, page.width()).y > page.height() {
            clauses.drain(..clauses.len() - 1);
        }
    }
    let words = Phrase::list(clauses, PAUSE);
    if ui.measure(&words, STYLE, page.width()).y > page.height() {
        ui.write(room, Style::BODY, words);
    } else {
        ui.write(page, STYLE, words);
    }
}

/// The last thing that the caption has said, for where there is room for no more.
pub fn latest_line(log: &Log) -> Phrase {
    log.caption().next_back().map(|line| line.text.clone()).unwrap_or_default()
}

/// From `left`. It can be clicked too.
pub fn hint_prompt<G: Staged>(ui: &mut Canvas, shown: &Shown<G>, requests: &mut Requests, seat: Seat, left: Pos2) {
    let label = t!(if shown.asking.is_hinting() { "hint-thinking" } else { "hint" });
    if ui.prompt(left, shown.seats.glyphs_of(seat, ui), Control::Hint, label) {
        requests.write(TableRequest::Hint);
    }
}

pub fn look_prompt<G: Staged>(ui: &mut Canvas, shown: &Shown<G>, requests: &mut Requests, seat: Seat, left: Pos2) {
    if ui.prompt(left, shown.seats.glyphs_of(seat, ui), Control::Look, t!("look")) {
        requests.write(TableRequest::LookAround);
    }
}
