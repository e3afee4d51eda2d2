//! Choices in resolution, made on the train itself.

use bevy::math::Vec2;
use bevy_egui::egui::{Rect, pos2, vec2};
use colt_rules::{Aim, Bandit, Car, Choice, Colt, Space, Token, View};

use super::{Pending, marks::figure_rect};
use crate::{
    colt::{
        scene::{Lens, Who, layout},
        words,
    },
    input::Command,
    overlay::{Canvas, Style, square, theme::*},
    t,
    table::{Play, Session, chrome},
    text::Phrase,
};

/// A punch is chosen in parts: whom, what they drop, and which way they go.
#[derive(Default)]
pub struct Punch(Vec<Pick>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Pick {
    Space(Space),
    Bandit(Bandit),
    Token(Token),
}

/// The things that must be pointed at, in order, to choose an aim.
fn picks(aim: Aim, from: Space) -> Vec<Pick> {
    let level = |car: Car| Pick::Space(from.along(car));
    match aim {
        Aim::Move(car) => vec![level(car)],
        Aim::Climb => vec![Pick::Space(from.other_level())],
        Aim::Marshal(car) => vec![Pick::Space(car.inside())],
        Aim::Rob(token) => vec![Pick::Token(token)],
        Aim::Fire(target) => vec![Pick::Bandit(target)],
        Aim::Punch { target, drop, to } => {
            [Pick::Bandit(target)].into_iter().chain(drop.map(Pick::Token)).chain([level(to)]).collect()
        }
    }
}

pub fn show(
    ui: &mut Canvas,
    play: &mut Play<Colt>,
    session: &mut Session,
    lens: &Lens,
    pending: &mut Pending,
    line: Rect,
) {
    let view: &View = play.view(session);
    let Some((seat, Some(card))) =
        view.revealed.checked_sub(1).map(|index| (view.pile[index].seat, view.pile[index].card))
    else {
        return;
    };
    let (by, board) = (view.table.crew(seat).bandit_of(card), &view.table.board);
    let from = board.rider(by).space;
    let chosen = &mut pending.punch.0;
    if !chosen.is_empty() && ui.take_own(Command::Back).is_some() {
        chosen.pop();
        ui.sound("back");
    }
    let aims = play
        .choices()
        .into_iter()
        .filter_map(|choice| if let Choice::Aim(aim) = choice { Some((aim, picks(aim, from))) } else { None });
    let open: Vec<_> = aims.filter(|(_, picks)| chosen.iter().all(|pick| picks.contains(pick))).collect();
    // The first part in which the aims still differ; a part with one answer is not asked.
    let Some(part) = (0..3).find(|&part| open.iter().any(|(_, picks)| picks.get(part) != open[0].1.get(part))) else {
        return;
    };
    let mut options: Vec<Pick> = Vec::new();
    for pick in open.iter().filter_map(|(_, picks)| picks.get(part)) {
        if !options.contains(pick) {
            options.push(*pick);
        }
    }

    let (mut about, mut pressed) = (Vec::new(), None);
    for (index, &pick) in options.iter().enumerate() {
        let leads_to: Vec<Aim> =
            open.iter().filter(|(_, picks)| picks.get(part) == Some(&pick)).map(|&(aim, _)| aim).collect();
        let rect = match pick {
            Pick::Space(space) => lens.project_rect(layout::room(space)),
            Pick::Bandit(bandit) => figure_rect(lens, board, Who::Bandit(bandit)),
            Pick::Token(_) => {
                let above = lens.project(Vec2::new(
                    layout::room(from).center().x,
                    layout::ROOF + if from.roof { -70.0 } else { 60.0 },
                ));
                let x = above.x.clamp(120.0, ui.screen.right() - 120.0)
                    + (index as f32 - (options.len() - 1) as f32 / 2.0) * 74.0;
                square(pos2(x, above.y), 60.0)
            }
        };
        let touch = ui.spot(("aim", play.step(), pick), rect);
        let offers = |choice| matches!(choice, Choice::Aim(aim) if leads_to.contains(&aim));
        if play.suggested().is_some_and(offers) {
            ui.prefer_last();
        }
        if let Pick::Token(token) = pick {
            ui.paper(rect);
            ui.picture(&format!("loot/{}", token.name()), rect.shrink(7.0));
        } else if let Pick::Bandit(_) = pick {
            // Frames round a crowd would hide it, so each target has a sight over its head.
            if !touch.focused {
                ui.badge(card.action().name(), rect.center_top() - vec2(0.0, 12.0), 22.0, BRASS);
            }
        } else {
            ui.painter.rect_filled(rect, 6.0, veil(LIGHT, if touch.focused { 0.2 } else { 0.1 }));
            ui.outline(rect.expand(1.0), 7.0, 4.0, INK);
            ui.outline(rect, 6.0, 2.0, LIGHT);
        }
        if touch.focused {
            ui.halo(rect, 6.0);
            ui.pointer_at(rect.center_top() - vec2(0.0, 4.0));
            about = match (&leads_to[..], pick) {
                (&[aim], _) if session.memory_rules => vec![words::describe(view, Choice::Aim(aim))],
                (&[aim], _) => [words::describe(view, Choice::Aim(aim))]
                    .into_iter()
                    .chain(words::consequences(view, by, card, aim))
                    .collect(),
                (_, Pick::Token(token)) => vec![t!(token.name()), words::token_about(view, token)],
                (_, Pick::Bandit(bandit)) => vec![words::name(bandit)],
                (_, Pick::Space(_)) => vec![],
            };
        }
        if let Some(chance) = play.chance(offers) {
            ui.tag(
                rect.center_bottom() + vec2(0.0, 2.0 + 24.0 * (index % 2) as f32 * f32::from(rect.width() < 50.0)),
                INK,
                Phrase::percent(chance),
            );
        }
        if touch.pressed.is_some() {
            pressed = Some((pick, leads_to));
        }
    }

    let question = match (open[0].0, options[0]) {
        (Aim::Punch { .. }, Pick::Bandit(_)) => "aim-punch",
        (Aim::Punch { .. }, Pick::Token(_)) => "aim-drop",
        (Aim::Punch { .. }, Pick::Space(_)) => "aim-push",
        (Aim::Marshal(_), _) => "aim-marshal",
        (Aim::Rob(_), _) => "aim-rob",
        (Aim::Fire(_), _) => "aim-fire",
        (Aim::Move(_) | Aim::Climb, _) => "aim-move",
    };
    let who = if session.chair(seat).player.name.is_empty() { words::name(by) } else { seat.into() };
    let asked =
        ui.write(line.with_max_x(line.left() + 400.0), Style::TITLE.size(23.0).colour(BRASS), t!(question, who = who));
    ui.write(
        line.with_min_x(asked.right() + 22.0).with_max_x(line.right() - 270.0),
        Style::BODY.size(20.0),
        Phrase::list(about, " · "),
    );
    let device = chrome::device(ui, session, seat);
    if !chosen.is_empty() && ui.prompt(line.right_center() - vec2(264.0, 0.0), device, Command::Back, t!("back")) {
        chosen.pop();
    }
    chrome::hint_prompt(ui, session, seat, line.right_center() - vec2(134.0, 0.0), play.is_hinting());
    match pressed {
        Some((_, aims)) if aims.len() == 1 => {
            ui.sound(if play.answer(session, Choice::Aim(aims[0])) { "confirm" } else { "refuse" })
        }
        Some((pick, _)) => {
            chosen.push(pick);
            ui.sound("confirm");
        }
        None => {}
    }
}
