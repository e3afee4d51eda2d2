//! The round, its turns and its event.

use bevy_egui::egui::{pos2, vec2};
use colt_rules::{Colt, RoundCard, Stage};

use crate::{
    overlay::{Canvas, Style, at, theme::*},
    t,
    table::{
        Play, Session, Tabled,
        chrome::{CORNER, TOP_BAR},
    },
    text::Phrase,
};

/// What will happen at the end of a round: a title and an explanation.
pub fn event_words(card: &RoundCard) -> (Phrase, Phrase) {
    match card.event {
        Some(event) => (t!(event.name()), t!(format!("{}-about", event.name()))),
        None => (t!(card.name.name()), t!("no-event")),
    }
}

pub fn show(ui: &mut Canvas, play: &Play<Colt>, session: &Session) {
    let view = play.view(session);
    let bar = at(0.0, 0.0, ui.screen.width(), TOP_BAR);
    ui.bar(bar, bar.bottom());
    let title = at(14.0, 6.0, 186.0, 46.0);
    ui.write(title, Style::TITLE.size(26.0).colour(PAPER), Colt::progress(view));
    ui.explain(title, || {
        (t!("rounds-so-far"), Phrase::list(view.rounds.iter().map(|card| t!(card.name.name())), ", "))
    });

    let neutral = at(bar.right() - CORNER - 66.0, 9.0, 60.0, 40.0);
    ui.icon("bullet", neutral.left_center() + vec2(12.0, 0.0), 26.0, BRASS);
    ui.write(neutral.with_min_x(neutral.left() + 26.0), Style::BOLD.size(20.0), view.table.board.neutral_bullets());
    ui.explain(neutral, || (t!("neutral-bullets"), t!("neutral-bullets-about")));

    let Some(card) = view.round_card().filter(|_| !super::is_counting(play)) else { return };
    let now = match view.stage {
        Stage::Planning(turn) => Some(usize::from(turn)),
        Stage::Boarding | Stage::Dealing => None,
        _ => Some(card.turns.len()),
    };
    let mut x = 208.0;
    for (index, turn) in card.turns.iter().enumerate() {
        let (current, past) = (now == Some(index), now.is_some_and(|now| index < now));
        let rect = at(x, 10.0, 32.0, 38.0).expand(if current { 3.0 } else { 0.0 });
        ui.fill(
            rect,
            5.0,
            if current {
                BRASS
            } else if past {
                PLANK
            } else {
                PAPER
            },
            if current { LIGHT } else { INK },
        );
        ui.icon(&format!("turn-{}", turn.name()), rect.center(), 25.0, if past { FADED } else { INK });
        if current {
            ui.turned(
                "icons/play",
                crate::overlay::square(pos2(rect.center().x, 55.0), 13.0),
                -std::f32::consts::FRAC_PI_2,
                LIGHT,
            );
        }
        ui.explain(rect, || (t!(format!("turn-{}", turn.name())), t!(format!("turn-{}-about", turn.name()))));
        x += 39.0;
    }
    let (name, about) = event_words(card);
    let words = at(x + 10.0, 5.0, neutral.left() - x - 18.0, 48.0);
    let heading = if card.event.is_some() { t!("then-event", event = name.clone()) } else { name.clone() };
    ui.write(words.with_max_y(29.0), Style::BOLD.size(18.0).colour(BRASS), heading);
    ui.write(words.with_min_y(29.0), Style::BODY, about.clone());
    if ui.explain(words, || (name, about)) {
        ui.illustrate(format!("rounds/{}", card.name.name()));
    }
}
