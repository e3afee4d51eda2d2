//! The question before a game that could not be saved is left.

use wording::{Phrase, t};

use super::menu::Next;
use crate::{
    table::{Requests, TableRequest},
    ui::{Canvas, Layout, REST, Style, size::*},
};

const WIDTH: f32 = 748.0;
const TALLEST_TEXT: f32 = 400.0;

pub(super) fn show(ui: &mut Canvas, request: &TableRequest, why: &Phrase, requests: &mut Requests) -> Next {
    let style = Style::BODY.size(19.0).top().may_cut();
    let height = ui.measure(why, style, WIDTH).y.min(TALLEST_TEXT);
    let room = ui.dialog_round(WIDTH, height + 2.0 * MARGIN + BUTTON, t!("unsaved-title"));
    ui.write(room.head(height), style, why.clone());
    let [stay, retry, go_on] = room.foot(BUTTON).columns([REST; 3], MARGIN);
    let stays = ui.button(stay, "unsaved-stay") | ui.went_back();
    let retried = ui.button(retry, "unsaved-retry").then(|| request.clone());
    let insisted = ui.button(go_on, "unsaved-go-on").then(|| TableRequest::Regardless(Box::new(request.clone())));
    Next::back_if(retried.or(insisted).map(|request| requests.write(request)).is_some() || stays)
}
