use bevy_egui::egui::{Pos2, Rect};
use bots::Advice;
use malpaso_rules::{Choice, Malpaso, Prompt, View};
use wording::Phrase;

use super::{draft::Draft, face::Subject};
use crate::{
    table::Shown,
    ui::{Canvas, Touch, size::*, theme::*},
};

/// The open question, for every part of the table to offer its things to.
pub struct Offers<'a> {
    /// The viewer's, as it would be after the picks of a draft.
    pub view: &'a View,
    pub prompt: Option<Prompt>,
    pub choices: Vec<Choice>,
    advice: &'a [Advice<Choice>],
    suggested: Option<Choice>,
    /// Makes each question's spots new ones, so that a press meant for the last cannot land on them.
    question: (usize, usize),
    pub focus: Option<Choice>,
    /// What else the focused choice would spend.
    pub caveat: Option<Phrase>,
    /// What is under the pointer or being looked at, with why it cannot be chosen.
    pub regarded: Option<(Subject, Option<Phrase>)>,
    pub chosen: Option<Choice>,
    pub puts_back: bool,
}

impl<'a> Offers<'a> {
    pub fn of(shown: &'a Shown<Malpaso>, draft: &'a Draft) -> Offers<'a> {
        let view = draft.view().unwrap_or(shown.view());
        let prompt = view.asked().filter(|_| shown.choosing().is_some() && !draft.is_passing);
        let (choices, advice, suggested) = match draft.view() {
            _ if prompt.is_none() => (Vec::new(), &[][..], None),
            Some(next) => (next.choices(), &draft.advice[..], draft.advice.first().map(|best| best.choice)),
            None => (shown.asking.choices().to_vec(), shown.asking.advice(), shown.asking.suggested()),
        };
        Offers {
            view,
            prompt,
            choices,
            advice,
            suggested: suggested.or(draft.put_back),
            question: (shown.asking.step(), draft.picks().len()),
            focus: None,
            caveat: None,
            regarded: None,
            chosen: None,
            puts_back: false,
        }
    }

    /// The card that is to be shown large, and whose figure stands out.
    pub fn in_mind(&self) -> Option<(Subject, Option<Phrase>)> {
        let focused = self.focus.filter(|&choice| choice != Choice::EndTurn);
        self.regarded.clone().or(focused.map(|choice| (Subject::of(&self.view.table, choice), self.caveat.clone())))
    }

    /// The focused choice, unless the pointer has put another card in its place.
    pub fn weighed(&self) -> Option<Choice> {
        self.focus.filter(|_| self.regarded.is_none())
    }

    /// Lets `rect` be chosen if `choice` is open, and else be looked at. Returns whether it has the focus.
    pub fn offer(&mut self, ui: &mut Canvas, choice: Choice, rect: Rect, refusal: Option<Phrase>) -> bool {
        if !self.is_open(ui, choice) {
            self.regard(ui, Subject::of(&self.view.table, choice), rect, refusal);
            return false;
        }
        let touch = ui.spot((self.question, choice), rect);
        if self.suggested == Some(choice) {
            ui.prefer_last();
        }
        if touch.focused {
            ui.halo(rect, ROUND);
        }
        self.note(touch, choice)
    }

    /// For a card in a ledger or a figure on the stage, whose choice is in the tray as well. Returns whether it is open.
    pub fn offer_again(&mut self, ui: &mut Canvas, subject: Subject, rect: Rect) -> bool {
        let choice = match subject {
            Subject::Fielded(placed) => Some(Choice::Table(placed)),
            Subject::Guardian(standing) => Some(Choice::Guardian(standing.guardian)),
            _ => None,
        };
        let Some(choice) = choice.filter(|&choice| self.is_open(ui, choice)) else {
            self.regard(ui, subject, rect, None);
            return false;
        };
        let touch = ui.spot((self.question, choice, rect.left() as i32, rect.top() as i32), rect);
        if touch.focused {
            ui.outline(rect.expand(2.0), ROUND, 3.0, LIGHT);
        }
        self.note(touch, choice);
        true
    }

    pub fn regard(&mut self, ui: &mut Canvas, subject: Subject, rect: Rect, refusal: Option<Phrase>) {
        if ui.regards(rect) {
            self.regarded = Some((subject, refusal));
            if ui.is_looking() {
                ui.outline(rect.expand(TIGHT), ROUND + 2.0, TIGHT, LIGHT);
            }
        }
    }

    fn is_open(&self, ui: &Canvas, choice: Choice) -> bool {
        self.choices.contains(&choice) && !ui.is_looking()
    }

    fn note(&mut self, touch: Touch, choice: Choice) -> bool {
        self.focus = self.focus.or(touch.focused.then_some(choice));
        self.chosen = self.chosen.or(touch.pressed.map(|_| choice));
        touch.focused
    }

    /// The hint's estimate, on top of whatever was drawn for `choice`.
    pub fn advise(&self, ui: &mut Canvas, choice: Choice, centre: Pos2) {
        if let Some(place) = self.advice.iter().position(|advice| advice.choice == choice) {
            ui.tag(centre, if place == 0 { BRASS } else { INK }, Phrase::percent(self.advice[place].chance));
        }
    }
}
