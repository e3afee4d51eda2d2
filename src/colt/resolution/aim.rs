//! Choices in resolution, made on the train itself.

use bevy::prelude::{MessageWriter, Query, Res, ResMut};
use bevy_egui::egui::{Rect, vec2};
use colt_rules::{Aim, Bandit, Card, Choice, Colt, View};
use wording::{Phrase, colt as words, t};

use super::picks::{Pick, Picks};
use crate::{
    colt::{
        hud::Bands,
        layout,
        scene::{Figure, Lens, LootToken, Offered},
    },
    settings::Control,
    table::{Answer, Requests, Shown, controls::hint_prompt},
    ui::{Canvas, Layout, REST, Style, size::*, theme::*},
};

const QUESTION: f32 = 400.0;
const PROMPT: f32 = 130.0;
const SIGHT: f32 = 24.0;

pub fn choose(
    (mut canvas, mut picks): (ResMut<Canvas>, ResMut<Picks>),
    (shown, lens, bands): (Shown<Colt>, Res<Lens>, Res<Bands>),
    (figures, loot): (Query<&Figure>, Query<(&LootToken, &Offered)>),
    (mut requests, mut answers): (Requests, MessageWriter<Answer<Colt>>),
) {
    let (ui, Picks { card: Some((seat, by, card)), chosen, open, .. }) = (&mut *canvas, &mut *picks) else { return };
    let area = |pick: Pick| match pick {
        Pick::Space(space) => Some(layout::room(space)),
        Pick::Bandit(bandit) => figures.iter().find(|figure| figure.who == bandit.into()).map(Figure::area),
        Pick::Token(kind) => loot.iter().find(|(token, _)| token.token == kind).map(|(_, offered)| offered.area()),
    };
    let (mut about, mut pressed) = (Vec::new(), None);
    for (index, (pick, aims)) in open.iter().enumerate() {
        let Some(rect) = area(*pick).map(|area| lens.project_rect(area)) else { continue };
        let touch = ui.spot(("aim", shown.asking.step(), pick), rect);
        let offers = |choice| matches!(choice, Choice::Aim(aim) if aims.contains(&aim));
        if shown.asking.suggested().is_some_and(offers) {
            ui.prefer_last();
        }
        mark(ui, *pick, *card, rect, touch.focused);
        if touch.focused {
            about = explanation(shown.view(), shown.seats.by_memory(), (*by, *card), *pick, aims);
        }
        if let Some(chance) = shown.asking.chance(offers) {
            // Neighbours in a crowd take turns on two lines.
            let line = if index % 2 == 1 && rect.width() < 2.0 * LINE { LINE } else { 0.0 };
            ui.tag(rect.center_bottom() + vec2(0.0, TIGHT + line), INK, Phrase::percent(chance));
        }
        pressed = pressed.or(touch.pressed.map(|_| (*pick, aims)));
    }

    let [words, back, hint] = bands.line.columns([REST, PROMPT, PROMPT], TIGHT);
    let who = if shown.seats.chair(*seat).player.name.is_empty() { words::name(*by) } else { (*seat).into() };
    let question = open.first().map_or("aim-move", |(pick, aims)| question(*pick, aims[0]));
    let asked = ui.write(words.left_end(QUESTION), Style::BOLD.size(23.0).colour(BRASS), t!(question, who = who));
    ui.write(words.with_min_x(asked.right() + MARGIN), Style::BODY.size(20.0), Phrase::list(about, " · "));
    hint_prompt(ui, &shown, &mut requests, *seat, hint.left_center());
    let device = shown.seats.glyphs_of(*seat, ui);
    if !chosen.is_empty()
        && (ui.prompt(back.left_center(), device, Control::Back, t!("back")) | ui.take_own(Control::Back).is_some())
    {
        chosen.pop();
        ui.sound("back");
    }
    match pressed.map(|(pick, aims)| (pick, &aims[..])) {
        Some((_, &[aim])) => {
            answers.write(Answer(Choice::Aim(aim)));
            if shown.asking.allows(Choice::Aim(aim)) {
                ui.sound("confirm");
            }
        }
        Some((pick, _)) => {
            chosen.push(pick);
            ui.sound("confirm");
        }
        None => {}
    }
}

fn mark(ui: &mut Canvas, pick: Pick, card: Card, rect: Rect, focused: bool) {
    match pick {
        // Frames round a crowd would hide it, so each target has a sight over its head.
        Pick::Bandit(_) if !focused => {
            ui.badge(card.action().name(), rect.center_top() - vec2(0.0, SIGHT / 2.0), SIGHT, BRASS)
        }
        Pick::Bandit(_) => {}
        Pick::Space(_) | Pick::Token(_) => {
            ui.outline(rect.expand(1.0), ROUND, 4.0, INK);
            ui.outline(rect, ROUND, 2.0, LIGHT);
        }
    }
    if focused {
        ui.halo(rect, ROUND);
        ui.pointer_at(rect.center_top() - vec2(0.0, TIGHT));
    }
}

pub fn question(pick: Pick, aim: Aim) -> &'static str {
    match (aim, pick) {
        (Aim::Punch { .. }, Pick::Bandit(_)) => "aim-punch",
        (Aim::Punch { .. }, Pick::Token(_)) => "aim-drop",
        (Aim::Punch { .. }, Pick::Space(_)) => "aim-push",
        (Aim::Marshal(_), _) => "aim-marshal",
        (Aim::Rob(_), _) => "aim-rob",
        (Aim::Fire(_), _) => "aim-fire",
        (Aim::Move(_) | Aim::Climb, _) => "aim-move",
    }
}

pub fn explanation(view: &View, by_memory: bool, (by, card): (Bandit, Card), pick: Pick, aims: &[Aim]) -> Vec<Phrase> {
    match (aims, pick) {
        (&[aim], _) => {
            let consequences = if by_memory { Vec::new() } else { words::consequences(view, by, card, aim) };
            [<Colt as wording::Narrated>::describe(view, Choice::Aim(aim))].into_iter().chain(consequences).collect()
        }
        (_, Pick::Token(token)) => vec![t!(token.name()), words::token_about(view, token)],
        (_, Pick::Bandit(bandit)) => vec![words::name(bandit)],
        (_, Pick::Space(_)) => Vec::new(),
    }
}
