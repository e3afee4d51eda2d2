//! The words round a hand. Each prompt names what pressing it will do.

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::vec2;
use colt_rules::{Card, Choice, Colt, Question, View};
use wording::{Phrase, colt::name, t};

use super::{
    draft::Draft,
    fan::{Held, Place},
    hand::{Hand, InTray},
    placards::Placards,
};
use crate::{
    settings::Control,
    table::{
        Requests, Shown,
        controls::{hint_prompt, look_prompt},
    },
    ui::{Canvas, Layout, REST, Style, size::*, theme::*},
};

/// The share of its row that Look around takes, before Hint.
const LOOK: f32 = 0.54;

pub fn asking(question: Question) -> &'static str {
    match question {
        Question::Place => "ask-place",
        Question::Pick => "ask-pick",
        Question::Cover { .. } => "ask-cover",
        Question::Keep => "ask-keep",
        Question::Plan { .. } | Question::Resolve => "ask-plan",
    }
}

pub fn ask(mut ui: ResMut<Canvas>, shown: Shown<Colt>, in_tray: Res<InTray>) {
    let Some((hand, question)) = in_tray.asked() else { return };
    let who = if shown.seats.chair(hand.seat).player.name.is_empty() { name(hand.crew.lead) } else { hand.seat.into() };
    ui.write(hand.tray.question, Style::BOLD.size(20.0).colour(BRASS).may_cut(), t!(asking(question), who = who));
    if question == Question::Keep {
        ui.fill(hand.tray.cards.shrink2(vec2(0.0, TIGHT)), ROUND, INK, RED);
    }
}

pub fn offer_ghosts_power(mut ui: ResMut<Canvas>, mut draft: ResMut<Draft>, shown: Shown<Colt>, in_tray: Res<InTray>) {
    let (Some((hand, _)), view) = (in_tray.asked(), shown.view()) else { return };
    if hand.cards.kinds().any(|card| view.earns_cover(Choice::Play(card))) {
        let note = t!(if view.may_hide() { "cover-cost" } else { "cover-gain" });
        ui.write(hand.tray.variant, Style::BODY.colour(BRASS), note);
        ui.explain(hand.tray.variant, || (t!("rule-cover"), t!("rule-cover-about")));
    }
    if !view.may_hide() {
        return;
    }
    let (device, label) =
        (shown.seats.glyphs_of(hand.seat, &ui), if draft.hiding { "ghost-show" } else { "ghost-hide" });
    if ui.prompt(hand.tray.ghost.left_center(), device, Control::Flip, t!(label)) | ui.take_own(Control::Flip).is_some()
    {
        draft.hiding = !draft.hiding;
        ui.sound("card-flip");
    }
}

pub fn explain_preview(mut ui: ResMut<Canvas>, shown: Shown<Colt>, in_tray: Res<InTray>, placards: Res<Placards>) {
    // Ghost's prompt takes the same row.
    let Some((hand, _)) = in_tray.asked().filter(|_| !shown.view().may_hide()) else { return };
    if placards.iter().next().is_some() {
        ui.write(hand.tray.ghost, Style::BODY.colour(FADED), t!("preview-key"));
    }
}

/// For a secret choice at an open table, these buttons stand for cards instead.
pub fn offer_help(mut ui: ResMut<Canvas>, shown: Shown<Colt>, in_tray: Res<InTray>, mut requests: Requests) {
    let Some((hand, _)) = in_tray.asked().filter(|(hand, _)| !hand.unseen) else { return };
    let [look, hint] = hand.tray.help.columns([hand.tray.help.width() * LOOK, REST], 0.0);
    look_prompt(&mut ui, &shown, &mut requests, hand.seat, look.left_center());
    hint_prompt(&mut ui, &shown, &mut requests, hand.seat, hint.left_center());
}

/// Returns whether it was clicked.
pub fn confirm(ui: &mut Canvas, shown: &Shown<Colt>, hand: &Hand, label: Phrase) -> bool {
    ui.prompt(hand.tray.confirm.left_center(), shown.seats.glyphs_of(hand.seat, ui), Control::Confirm, label)
}

/// A choice, as an order.
pub fn deed(view: &View, question: Question, choice: Choice) -> Phrase {
    let with = |key: &'static str, card: Card| t!(key, card = t!(card.action().name()));
    match (question, choice) {
        (Question::Cover { .. }, Choice::Play(card)) => with("do-cover", card),
        (_, Choice::Play(card)) if view.may_hide() || !view.conceals_play() => with("do-play", card),
        (_, Choice::Play(card) | Choice::Hide(card)) => with("do-hide", card),
        (_, Choice::Pick(card)) => with("do-pick", card),
        (_, Choice::Discard(card)) => with("do-discard", card),
        (_, Choice::Draw) => t!("do-draw"),
        (_, Choice::Place(_)) => t!("do-board"),
        (Question::Keep, _) => t!("do-keep"),
        (_, Choice::Pass | Choice::Aim(_)) => t!("do-not-cover"),
    }
}

/// Tooltips for the bullets, and for those cards that `wanted`.
pub fn explain_cards(ui: &mut Canvas, places: &[Place], wanted: impl Fn(Card) -> bool) {
    for place in places {
        match place.held {
            Held::Bullets(count) => {
                if ui.explain(place.strip, || (t!("bullets", count = count), t!("rule-bullets-about"))) {
                    ui.illustrate("cards/bullet".to_owned());
                }
            }
            Held::Card(card) if wanted(card) => {
                let action = card.action().name();
                ui.explain(place.strip, || (t!(action), t!(format!("{action}-about"))));
            }
            Held::Card(_) | Held::Copy(_) => {}
        }
    }
}
