//! The foot of the duel's table: the question or the caption, and under it the hand.

use bevy_egui::egui::vec2;
use malpaso_rules::{Choice, Malpaso, Side};
use tabletop::Viewer;

use super::{hand, offers::Offers, question, regions::Regions};
use crate::{
    table::{Call, Requests, Shown, controls},
    ui::{Canvas, Layout, REST, size::*, theme::*},
};

const INSET: f32 = 12.0;
const BUTTONS: f32 = 194.0;
const CLOSING_BUTTON: f32 = 48.0;

/// `picks` are a draft's.
pub fn show(
    ui: &mut Canvas,
    (shown, picks): (&Shown<Malpaso>, &[Choice]),
    offers: &mut Offers,
    requests: &mut Requests,
    regions: &Regions,
) {
    ui.bar(regions.tray, regions.tray.top());
    ui.painter.rect_filled(regions.prompt, 0.0, INK);
    let [strip, tray] = [regions.prompt, regions.tray].map(|band| band.middle(PAGE - 2.0 * INSET, REST));
    if offers.prompt.is_some() {
        question::ask(ui, shown, offers, picks, strip);
    } else if *shown.call != Call::Over {
        controls::caption(ui, shown, requests, strip);
    }
    let tray = tray.shrink2(vec2(0.0, TIGHT + 1.0)).translate(vec2(0.0, 1.0));
    let [cards, buttons] = tray.columns([REST, BUTTONS], INSET);
    let own = if let Viewer::Seat(seat) = shown.viewer() { Side::at(seat) } else { None };
    match (*shown.call, own) {
        (Call::Over, _) => controls::closing_buttons(ui, &shown.seats, requests, tray.middle(REST, CLOSING_BUTTON)),
        (Call::Page(_) | Call::Curtain(_), _) => {}
        _ if offers.prompt.is_some() => question::show(ui, (shown, picks), offers, requests, [cards, buttons]),
        _ if shown.seats.is_replay() => {
            let halves = Side::BOTH.into_iter().zip(tray.columns([REST, REST], MARGIN));
            halves.for_each(|(side, half)| hand::show_names(ui, offers, side, half));
        }
        (_, Some(side)) => hand::show(ui, offers, &hand::laid_out(offers, side), cards),
        (_, None) => hand::show_backs(ui, offers.view, tray),
    }
}
