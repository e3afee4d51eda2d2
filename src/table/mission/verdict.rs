//! How an attempt has ended, and the ways on from it.

use bevy::prelude::{Local, MessageWriter, Res, ResMut};
use bevy_egui::egui::{Rect, vec2};
use missions::Origin;
use wording::{Phrase, t};

use super::goals::{Goals, Verdict, star, way_back};
use crate::{
    settings::{Earned, Settings, Today},
    sound::Sounds,
    table::messages::{MenuWanted, Requests, TableRequest},
    timeline::ease,
    ui::{Canvas, Layout, Style, size::*, theme::*},
};

const WIDTH: f32 = 720.0;
const STAR: f32 = 84.0;
const NOTE: f32 = 54.0;
/// Seconds: before the panel covers the picture, and for each star to land.
const WAIT: f32 = 0.5;
const LANDING: f32 = 0.35;

#[derive(Clone, Copy)]
enum Way {
    Next(Origin),
    Share,
    RealGame,
    Retry,
    Leave,
}

pub fn show(
    (mut canvas, mut goals, mut sounds): (ResMut<Canvas>, ResMut<Goals>, ResMut<Sounds>),
    (earned, today, settings): (Res<Earned>, Res<Today>, Res<Settings>),
    (mut requests, mut menus): (Requests, MessageWriter<MenuWanted>),
    mut copied: Local<bool>,
) {
    let (ui, stars) = (&mut *canvas, 1 + goals.standings.stars.len());
    let Some(verdict) = &mut goals.verdict else { return *copied = false };
    let before = verdict.seconds;
    verdict.seconds += if settings.reduced_motion { WAIT + 3.0 * LANDING } else { ui.delta };
    let passed = |at: f32| before <= at && at < verdict.seconds;
    for index in (0..stars).filter(|&index| verdict.stars[index] && passed(WAIT + LANDING * index as f32)) {
        sounds.play_note("count", 4.0 * index as f32);
    }
    let Some(verdict) = goals.verdict.as_ref().filter(|verdict| verdict.seconds >= WAIT) else { return };

    let (won, lines) = (verdict.stars[0], goals.list_height());
    let note = if *copied { Some(t!("puzzle-copied")) } else { note(&goals, verdict, earned.streak(today.date())) };
    let rows = [BUTTON, if won { STAR } else { 0.0 }, lines, if note.is_some() { NOTE } else { 0.0 }, BUTTON];
    let panel = ui.centred(WIDTH, rows.iter().sum::<f32>() + 4.0 * GAP + 3.0 * MARGIN);
    ui.dim(ui.screen, 110);
    ui.panel(panel);
    let [heading, sky, list, foot, buttons] = panel.shrink2(vec2(2.0 * MARGIN, 1.5 * MARGIN)).rows(rows, GAP);
    let outcome = if won { "won" } else { "lost" };
    let kind = if goals.is_puzzle { "puzzle" } else { "mission" };
    ui.write(heading, Style::TITLE.size(36.0).centre(), t!(format!("{kind}-{outcome}")));
    if won {
        show_stars(ui, sky, verdict, stars);
    }
    goals.list(ui, list);
    note.into_iter().for_each(|note| _ = ui.write(foot, Style::BODY.size(19.0).centre().colour(BRASS), note));

    let ways = ways(goals.origin, won);
    for (index, (rect, &(way, key))) in buttons.cells(ways.len(), BUTTON_WIDTH, GAP).zip(&ways).enumerate() {
        let pressed = ui.labelled(key, rect, t!(key));
        if index == 0 {
            ui.prefer_last();
        }
        match (way, pressed, goals.origin) {
            (_, None, _) => {}
            (Way::Next(origin), ..) => _ = requests.write(TableRequest::Attempt(origin)),
            (Way::Share, _, Origin::Daily(date)) => {
                let line = ui.say(&earned.share_line(date, today.date()));
                ui.context.copy_text(line);
                *copied = true;
            }
            (Way::RealGame, Some(device), _) => _ = menus.write(MenuWanted::Lobby(device)),
            (Way::Retry, ..) => _ = requests.write(TableRequest::Retry),
            (Way::Leave | Way::Share, ..) => _ = requests.write(TableRequest::Leave),
        }
    }
}

fn show_stars(ui: &mut Canvas, row: Rect, verdict: &Verdict, count: usize) {
    for (index, cell) in row.cells(count, STAR, MARGIN).enumerate() {
        star(ui, cell.center(), STAR, false);
        let landed = ((verdict.seconds - WAIT) / LANDING - index as f32).min(1.0);
        if verdict.stars[index] && landed > 0.0 {
            star(ui, cell.center(), STAR * (ease::out(landed) + 0.4 * ease::hop(landed)), true);
        }
    }
}

fn note(goals: &Goals, verdict: &Verdict, streak: usize) -> Option<Phrase> {
    let prizes = goals.prizes.iter().map(|prize| prize.name());
    match goals.origin {
        _ if !verdict.stars[0] => goals.tip.clone(),
        Origin::Daily(_) if streak > 0 => Some(t!("streak", count = streak)),
        _ => prizes.clone().next().map(|_| t!("prize-unlocked", prize = Phrase::list(prizes, ", "))),
    }
}

/// The first leads on.
fn ways(origin: Origin, won: bool) -> Vec<(Way, &'static str)> {
    let leave = (Way::Leave, way_back(origin).1);
    match (origin, origin.next()) {
        (Origin::Tutorial, Some(first)) => vec![(Way::RealGame, "real-game"), (Way::Next(first), "campaign"), leave],
        (Origin::Practice(_), _) if won => vec![(Way::Next(origin), "puzzle-another"), leave],
        (Origin::Practice(_), _) => vec![(Way::Retry, "retry"), (Way::Next(origin), "puzzle-another"), leave],
        (Origin::Daily(_), _) if won => vec![(Way::Share, "puzzle-share"), leave],
        (_, Some(next)) if won => vec![(Way::Next(next), "mission-next"), (Way::Retry, "retry"), leave],
        _ => vec![(Way::Retry, "retry"), leave],
    }
}
