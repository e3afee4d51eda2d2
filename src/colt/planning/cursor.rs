//! Choosing a card by moving the focus over the hand.

use bevy::prelude::{MessageWriter, Res, ResMut};
use bevy_egui::egui::Rect;
use colt_rules::{Action, Card, Choice, Colt, Prospect, Question};
use wording::{Phrase, t};

use super::{
    card::{self, Footnote, Look},
    draft::{Draft, Entry},
    fan::{self, CARD, Held},
    hand::InTray,
    preview::Preview,
    prompts,
};
use crate::{
    table::{Answer, Shown},
    ui::{Canvas, Layout, REST, Style},
};

pub fn choose_card(
    mut canvas: ResMut<Canvas>,
    (shown, in_tray, draft, preview): (Shown<Colt>, Res<InTray>, Res<Draft>, Res<Preview>),
    mut answers: MessageWriter<Answer<Colt>>,
) {
    let Some((hand, question)) = in_tray.asked().filter(|(hand, asked)| !hand.unseen && *asked != Question::Place)
    else {
        return;
    };
    let (ui, tray, discarding) = (&mut *canvas, hand.tray, question == Question::Keep);
    let choice_of =
        |card: Option<Card>| draft.choice(shown.asking.choices(), card.map_or(Entry::LastPlace, Entry::Card));
    let last = choice_of(None);
    let room = if last.is_some() { tray.cards } else { tray.middle() };
    // The spots stay where they are as the fan opens, or it would slip from under the pointer.
    let places = fan::spread(room, hand.cards, discarding, None);
    // A press too many must not throw a card away.
    let suggested = shown.asking.suggested().or(last.filter(|_| discarding));

    let cards = places.iter().filter_map(|place| match place.held {
        Held::Card(card) => Some((Some(card), place.strip)),
        _ => None,
    });
    let spots: Vec<(Option<Card>, Rect)> = cards.chain([(None, tray.last_place.middle(REST, CARD.y))]).collect();
    let (mut focus, mut pressed) = (None, None);
    for (card, choice, rect) in spots.into_iter().filter_map(|(card, rect)| Some((card, choice_of(card)?, rect))) {
        let touch = ui.spot(("hand", shown.asking.step(), card), rect);
        if suggested == Some(choice) {
            ui.prefer_last();
        }
        focus = touch.focused.then_some((card, choice)).or(focus);
        pressed = pressed.or(touch.pressed.map(|_| choice));
    }

    let look = |card: Option<Card>| {
        let Some(choice) = choice_of(card) else { return Look::IDLE };
        let chance = shown.asking.chance(|advised| advised == choice);
        let footnote = (chance.map(|chance| Footnote::Chance(chance, suggested == Some(choice))))
            .or(discarding.then_some(Footnote::Discard))
            .or(card.and_then(|card| preview.prospect(card)).map(Footnote::Prospect));
        Look {
            live: true,
            focused: focus == Some((card, choice)),
            discarding,
            footnote: footnote.unwrap_or(Footnote::Nothing),
        }
    };
    if let Some(choice) = last {
        card::show_last_place(ui, tray.last_place, (question, choice), look(None));
    }
    let opened = fan::spread(room, hand.cards, discarding, focus.and_then(|(card, _)| card));
    card::show_fan(ui, hand.crew, &opened, |card| look(Some(card)));
    prompts::explain_cards(ui, &places, |card| shown.attention.looking || choice_of(Some(card)).is_none());

    if let Some((card, choice)) = focus {
        let label = prompts::deed(shown.view(), question, choice);
        pressed = pressed.or(prompts::confirm(ui, &shown, &hand, label).then_some(choice));
        ui.write(
            tray.about,
            Style::BODY.top(),
            about(question, card, choice, card.and_then(|card| preview.prospect(card))),
        );
    }
    answers.write_batch(pressed.map(Answer));
}

pub fn about(question: Question, card: Option<Card>, choice: Choice, prospect: Option<Prospect>) -> Phrase {
    let Some(card) = card.filter(|_| question != Question::Keep) else {
        return t!(match (question, choice) {
            (_, Choice::Discard(_)) => "discard-about",
            (Question::Keep, _) => "keep-rest-about",
            (Question::Cover { .. }, _) => "rule-cover-about",
            _ => "draw-about",
        });
    };
    let sought = if card.action() == Action::Rob { "loot" } else { "target" };
    let verdict = prospect.map(|prospect| t!(format!("{sought}-{}", card::prospect_name(prospect))));
    Phrase::list([t!(format!("{}-about", card.action().name()))].into_iter().chain(verdict), "\n")
}
