//! A secret choice at an open table. Everyone sees the hand, so nothing on screen may depend on which card goes.

use bevy::prelude::{MessageWriter, Res, ResMut};
use bevy_egui::egui::{Vec2, vec2};
use colt_rules::{Action, Card, Choice, Colt, Question};
use wording::{colt::name, t};

use super::{
    card::{self, Footnote, Look},
    draft::{Draft, Entry},
    fan::{self, Held},
    hand::{Hand, InTray},
    preview::Preview,
    prompts,
};
use crate::{
    settings::Control,
    table::{Answer, Requests, Shown, TableRequest},
    ui::{Canvas, Style},
};

/// In the order of [`Action::ALL`].
const ACTIONS: [Control; 6] = [Control::Left, Control::Up, Control::Right, Control::Down, Control::Look, Control::Hint];
const LAST_PLACE: Control = Control::Speed;
/// From a card's corner to that of its picture.
const GLYPH: Vec2 = vec2(20.0, 40.0);

pub fn choose_card(
    (mut canvas, mut draft): (ResMut<Canvas>, ResMut<Draft>),
    (shown, in_tray, preview): (Shown<Colt>, Res<InTray>, Res<Preview>),
    (mut requests, mut answers): (Requests, MessageWriter<Answer<Colt>>),
) {
    let Some((hand, question)) = in_tray.asked().filter(|(hand, asked)| hand.unseen && *asked != Question::Place)
    else {
        return;
    };
    let (ui, tray, discarding) = (&mut *canvas, hand.tray, question == Question::Keep);
    let device = shown.seats.glyphs_of(hand.seat, ui);
    let places = fan::spread(tray.cards, hand.cards, discarding, None);
    card::show_fan(ui, hand.crew, &places, |card| {
        let footnote =
            if discarding { Some(Footnote::Discard) } else { preview.prospect(card).map(Footnote::Prospect) };
        Look { live: true, discarding, footnote: footnote.unwrap_or(Footnote::Nothing), ..Look::IDLE }
    });
    for place in &places {
        let Held::Card(card) = place.held else { continue };
        ui.glyph(place.rect.left_top() + GLYPH, device, ACTIONS[card.action() as usize]);
    }
    if let Some(choice) = draft.choice(shown.asking.choices(), Entry::LastPlace) {
        card::show_last_place(ui, tray.last_place, (question, choice), Look::IDLE);
        ui.glyph(tray.last_place.center(), device, LAST_PLACE);
    }
    if let Some(partner) = hand.crew.partner {
        ui.prompt(tray.help.left_center(), device, Control::Partner, t!("partners-card", who = name(partner)));
    }
    ui.write(tray.about, Style::BODY.top(), t!("open-about"));

    for (control, action) in ACTIONS.into_iter().zip(Action::ALL) {
        if let Some(intent) = ui.take_each_own(control) {
            enter(ui, &mut draft, Some(Entry::Card(Card::of(action, intent.partner && hand.crew.partner.is_some()))));
        }
    }
    if ui.take_each_own(LAST_PLACE).is_some() {
        enter(ui, &mut draft, Some(Entry::LastPlace));
    }
    let label = if discarding {
        "commit-discard"
    } else if draft.hiding {
        "commit-hidden"
    } else {
        "commit"
    };
    answers.write_batch(commit(ui, (&shown, &hand), &mut draft, &mut requests, label).map(Answer));
}

/// Every press makes the same tick, whatever it stands for.
fn enter(ui: &mut Canvas, draft: &mut Draft, entry: Option<Entry>) {
    ui.sound("focus");
    draft.entry = entry;
}

/// Takes the buttons that stand for cards, when they stand for these instead.
pub fn enter_among(ui: &mut Canvas, draft: &mut Draft, entries: &[(Control, Entry)]) {
    for control in ACTIONS.into_iter().chain([LAST_PLACE]) {
        if ui.take_each_own(control).is_some() {
            enter(ui, draft, entries.iter().find(|(own, _)| *own == control).map(|&(_, entry)| entry));
        }
    }
}

/// On Confirm, the choice last entered, if it is one.
pub fn commit(
    ui: &mut Canvas,
    (shown, hand): (&Shown<Colt>, &Hand),
    draft: &mut Draft,
    requests: &mut Requests,
    label: &'static str,
) -> Option<Choice> {
    prompts::confirm(ui, shown, hand, t!(label));
    ui.take_own(Control::Confirm)?;
    let choice = draft.entry.take().and_then(|entry| draft.choice(shown.asking.choices(), entry));
    if choice.is_none() {
        ui.sound("refuse");
        requests.write(TableRequest::Remark(t!("open-refused")));
    }
    choice
}
