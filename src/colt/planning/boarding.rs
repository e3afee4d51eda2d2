//! A gang chooses which of its two starts in the last car.

use bevy::prelude::{MessageWriter, Res, ResMut};
use bevy_egui::egui::{Color32, Rect, vec2};
use colt_rules::{Bandit, Choice, Colt, Crew, Question};
use wording::{Phrase, t};

use super::{
    draft::{Draft, Entry},
    hand::{Hand, InTray},
    open_hand, prompts,
};
use crate::{
    settings::Control,
    table::{Answer, Requests, Shown},
    ui::{Canvas, Character, Layout, REST, Style, size::*, theme::*},
};

const WIDEST_PLAN: f32 = 350.0;

fn boarding(in_tray: &InTray, unseen: bool) -> Option<Hand> {
    in_tray.0.filter(|hand| hand.question == Some(Question::Place) && hand.unseen == unseen)
}

/// Each with the bandit that it puts in the last car.
fn plans(hand: &Hand) -> impl Iterator<Item = (Rect, Bandit)> {
    hand.tray.middle().shrink(GAP + TIGHT).cells(2, WIDEST_PLAN, MARGIN).zip(hand.crew.iter())
}

fn show_plan(ui: &mut Canvas, rect: Rect, crew: Crew, last: Bandit, ink: Color32) {
    let order = [last].into_iter().chain(crew.iter().filter(|&other| other != last));
    for ((half, bandit), key) in rect.shrink(GAP).cells(2, REST, 0.0).zip(order).zip(["in-caboose", "in-wagon-ahead"]) {
        let [face, label] = half.rows([REST, LINE], 0.0);
        ui.character(&Character::bandit(bandit), face);
        ui.write(label, Style::BOLD.centre().colour(ink), t!(key));
    }
}

pub fn with_cursor(
    mut canvas: ResMut<Canvas>,
    (shown, in_tray): (Shown<Colt>, Res<InTray>),
    mut answers: MessageWriter<Answer<Colt>>,
) {
    let (ui, Some(hand)) = (&mut *canvas, boarding(&in_tray, false)) else { return };
    for (rect, bandit) in plans(&hand) {
        let choice = Choice::Place(bandit);
        let (touch, ink) = ui.plate(choice, rect);
        if shown.asking.suggested() == Some(choice) {
            ui.prefer_last();
        }
        show_plan(ui, rect, hand.crew, bandit, ink);
        if let Some(chance) = shown.asking.chance(|advised| advised == choice) {
            ui.tag(rect.center(), INK, Phrase::percent(chance));
        }
        let label = prompts::deed(shown.view(), Question::Place, choice);
        if touch.focused && prompts::confirm(ui, &shown, &hand, label) || touch.pressed.is_some() {
            answers.write(Answer(choice));
        }
    }
    ui.write(hand.tray.about, Style::BODY.top(), t!("place-about"));
}

/// At an open table, where no cursor may show.
pub fn unseen(
    (mut canvas, mut draft): (ResMut<Canvas>, ResMut<Draft>),
    (shown, in_tray): (Shown<Colt>, Res<InTray>),
    (mut requests, mut answers): (Requests, MessageWriter<Answer<Colt>>),
) {
    let (ui, Some(hand)) = (&mut *canvas, boarding(&in_tray, true)) else { return };
    let mut entries = Vec::new();
    for ((rect, bandit), control) in plans(&hand).zip([Control::Left, Control::Right]) {
        ui.fill(rect, ROUND, PLANK, EDGE);
        show_plan(ui, rect, hand.crew, bandit, PAPER);
        ui.glyph(rect.center() - vec2(0.0, LINE / 2.0), shown.seats.glyphs_of(hand.seat, ui), control);
        entries.push((control, Entry::InCaboose(bandit)));
    }
    ui.write(hand.tray.about, Style::BODY.top(), t!("open-place-about"));
    open_hand::enter_among(ui, &mut draft, &entries);
    answers.write_batch(open_hand::commit(ui, (&shown, &hand), &mut draft, &mut requests, "commit").map(Answer));
}
