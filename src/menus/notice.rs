//! Dialogs that only tell the player something.

use bevy::prelude::MessageWriter;
use bevy_egui::egui::Color32;
use missions::Origin;
use wording::{Phrase, t};

use super::menu::Next;
use crate::{
    settings::Settings,
    table::SitDown,
    ui::{Canvas, Layout, REST, Style, size::*},
};

const TEXT_WIDTH: f32 = 748.0;
const TALLEST_TEXT: f32 = 480.0;
const OFFER: (f32, f32) = (760.0, 380.0);
const OFFER_PICTURE: f32 = 290.0;

pub(super) fn show(ui: &mut Canvas, title: &Phrase, text: &Phrase) -> Next {
    let style = Style::BODY.size(19.0).top().may_cut();
    let height = ui.measure(text, style, TEXT_WIDTH).y.min(TALLEST_TEXT);
    let room = ui.dialog_round(TEXT_WIDTH, height + 2.0 * MARGIN + BUTTON, title.clone());
    ui.write(room.head(height), style, text.clone());
    Next::back_if(ui.button(room.foot(BUTTON).middle(BUTTON_WIDTH, REST), "go-on") | ui.went_back())
}

pub(super) fn tutorial_offer(ui: &mut Canvas, settings: &mut Settings, tables: &mut MessageWriter<SitDown>) -> Next {
    let [body, foot] = ui.dialog(OFFER.0, OFFER.1, t!("offer-title")).rows([REST, BUTTON], 2.0 * MARGIN);
    let [picture, text] = body.columns([OFFER_PICTURE, REST], MARGIN);
    ui.cover("rounds/colt", picture, ROUND, Color32::WHITE);
    ui.write(text, Style::BODY.size(21.0), t!("offer-text"));
    let [_, yes, no, _] = foot.columns([GAP, REST, REST, GAP], MARGIN);
    let accepted = ui.labelled("offer-yes", yes, t!("offer-yes"));
    tables.write_batch(accepted.and_then(|_| SitDown::at_mission(Origin::Tutorial)));
    let answered = accepted.is_some() | ui.button(no, "offer-no") | ui.went_back();
    settings.tutorial_offered |= answered;
    Next::back_if(answered)
}
