//! Malpaso's two lessons, and its challenges.

use bevy::prelude::ResMut;
use bevy_egui::egui::{Color32, Rect};
use missions::{AnyMission, DUEL_LESSONS, DUELS, Origin};
use wording::{Phrase, t};

use super::{office::Office, particulars};
use crate::ui::{Canvas, Character, Layout, REST, Style, size::*, square, theme::*};

const LIST: f32 = 880.0;
const ACROSS: usize = 3;
const FACE: f32 = 54.0;

pub(super) fn show(mut canvas: ResMut<Canvas>, mut office: Office) {
    let ui = &mut *canvas;
    let [top, room, _] = office.frame(ui, t!("duel-missions"));
    let all = DUEL_LESSONS + 3 * (DUELS - DUEL_LESSONS);
    particulars::total(ui, top, office.earned.count_stars(Origin::duels()), all);
    let [list, poster] = room.columns([LIST, REST], MARGIN);
    let [lessons, first, second] = list.rows([REST; 3], MARGIN);
    let challenges = [first, second].into_iter().flat_map(|row| row.cells(ACROSS, REST, MARGIN));
    let Some(start) = office.start_at(Origin::duels()) else { return };
    let mut chosen = start;
    for (rect, origin) in lessons.cells(DUEL_LESSONS, REST, MARGIN).chain(challenges).zip(Origin::duels()) {
        let (touch, ink) = ui.plate(origin.name(), rect);
        if origin == start {
            ui.prefer_last();
        }
        card(ui, rect, &office, origin, ink);
        chosen = if touch.focused { origin } else { chosen };
        if touch.pressed.is_some() {
            office.attempt(ui, origin);
        }
    }
    office.chosen.0 = Some(chosen);
    if let Some(AnyMission::Duel(mission)) = chosen.mission(0) {
        particulars::show(ui, poster, &office.earned, chosen, (Character::side(mission.who()), kind(chosen)));
    }
}

fn kind(origin: Origin) -> Phrase {
    match origin {
        Origin::Duel(number) if number > DUEL_LESSONS => t!("duel-challenge", number = number - DUEL_LESSONS),
        _ => t!("duel-lesson"),
    }
}

fn card(ui: &mut Canvas, rect: Rect, office: &Office, origin: Origin, ink: Color32) {
    let Some(AnyMission::Duel(mission)) = origin.mission(0) else { return };
    let [picture, foot] = rect.shrink(GAP).rows([REST, HEADING], TIGHT);
    let open = office.earned.is_open(origin);
    let tint = if open { Color32::WHITE } else { Color32::from_gray(90) };
    ui.cover(&format!("malpaso/battlefields/{}", mission.battlefield()), picture, TIGHT, tint);
    ui.character(&Character::side(mission.who()), picture.shrink(TIGHT).left_end(FACE).foot(FACE));
    ui.tag(picture.head(HEADING + TIGHT).center(), INK, kind(origin));
    if open {
        particulars::stars(ui, picture.shrink(TIGHT).right_end(3.0 * HEADING).foot(HEADING), &office.earned, origin);
    } else {
        ui.badge("lock", square(picture.center(), FACE).center(), BUTTON, SEPIA);
    }
    ui.write(foot, Style::BOLD.size(20.0).centre().colour(ink), mission.title());
}
