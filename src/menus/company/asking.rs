//! Small dialogs between people: letting somebody in, and saying a word.

use wording::t;

use crate::{
    menus::menu::Next,
    party::{Emote, Knock, Party},
    table::{Requests, Seats, TableRequest},
    ui::{Canvas, Layout, REST, Style, size::*},
};

const KNOCK: (f32, f32) = (640.0, 170.0);
const PORTRAIT: f32 = 104.0;
const EMOTES_WIDTH: f32 = 680.0;

/// No is the default, so that a press meant for the game lets nobody in.
pub(super) fn knock(ui: &mut Canvas, knock: &Knock, party: &mut Party, seats: Option<&Seats>) -> Next {
    let [body, foot] = ui.dialog_round(KNOCK.0, KNOCK.1, t!("knock")).rows([REST, BUTTON], MARGIN);
    let [face, words] = body.columns([PORTRAIT, REST], MARGIN);
    let text = match (knock, seats) {
        (&Knock::Phone { seat, number }, Some(seats)) => {
            ui.character(&seats.chair(seat).character, face);
            t!("knock-phone", who = seat, number = number.to_string())
        }
        (Knock::Phone { .. }, None) => return Next::Back,
        (Knock::Computer { name, .. }, _) => {
            ui.picture("ui/stranger", face.middle(PORTRAIT, PORTRAIT));
            if name.is_empty() { t!("knock-stranger") } else { t!("knock-computer", who = name.clone()) }
        }
    };
    ui.write(words, Style::BODY.size(21.0), text);
    let [yes, no] = foot.columns([REST, REST], MARGIN);
    let (yes, no) = (ui.button(yes, "knock-yes"), ui.button(no, "knock-no"));
    ui.prefer_last();
    let is_answered = yes | no | ui.went_back();
    if is_answered {
        party.answer(knock, yes);
    }
    Next::back_if(is_answered)
}

pub(in crate::menus) fn emotes(ui: &mut Canvas, requests: &mut Requests) -> Next {
    let rows = Emote::ALL.len().div_ceil(2) as f32;
    let room = ui.dialog_round(EMOTES_WIDTH, (rows + 1.0) * (BUTTON + GAP), t!("emotes"));
    let places = room.lines(BUTTON, GAP).flat_map(|line| line.columns([REST, REST], GAP));
    let mut said = None;
    for (rect, emote) in places.zip(Emote::ALL) {
        said = ui.labelled(emote, rect, emote.words()).map(|_| emote).or(said);
    }
    requests.write_batch(said.map(TableRequest::Emote));
    if said.is_some() { Next::CloseAll } else { Next::back_if(ui.back_button(room)) }
}
