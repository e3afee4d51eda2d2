//! The campaign: six chapters along the line.

use std::sync::LazyLock;

use bevy::prelude::ResMut;
use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};
use missions::{CHAPTER, CHAPTERS, Origin, PRIZES, Progress};
use serde::Deserialize;
use wording::{Phrase, t};

use super::{office::Office, particulars};
use crate::{
    assets,
    menus::menu::{Menu, Menus},
    ui::{Canvas, Character, Layout, REST, Style, size::*, square, theme::*},
};

const MAP: Vec2 = vec2(880.0, 600.0);
const STOP: f32 = 42.0;
const STARS: f32 = 17.0;
const PORTRAIT: f32 = 56.0;

#[derive(Deserialize)]
struct Region {
    portrait: (f32, f32),
    stops: Vec<(f32, f32)>,
}

static REGIONS: LazyLock<Vec<Region>> = LazyLock::new(|| {
    let text = assets::bytes("missions/map.ron").expect("the map is embedded");
    ron::de::from_bytes(text).expect("the map's places are well formed")
});

pub(super) fn show(mut canvas: ResMut<Canvas>, mut office: Office, mut menus: ResMut<Menus>) {
    let ui = &mut *canvas;
    let [top, room, foot] = office.frame(ui, t!("campaign"));
    let have = office.earned.count_stars(Origin::campaign());
    particulars::total(ui, top, have, 3 * CHAPTER * CHAPTERS.len());
    let [map, poster] = room.columns([MAP.x, REST], MARGIN);
    let map = map.middle(MAP.x, MAP.y);
    ui.shadow(map, 12);
    ui.picture("campaign/map", map);

    let Some(mut chosen) = office.start_at(Origin::campaign()) else { return };
    let start = chosen;
    for (region, bandit) in REGIONS.iter().zip(CHAPTERS) {
        let (face, character) = (map.min + Vec2::from(region.portrait), Character::bandit(bandit));
        ui.character(&character, square(face, PORTRAIT));
        ui.tag(face + vec2(0.0, PORTRAIT / 2.0 + GAP + 2.0), INK, character.title());
        for (number, &at) in (1..).zip(&region.stops) {
            let (origin, centre) = (Origin::Campaign(bandit, number), map.min + Vec2::from(at));
            let touch = ui.spot(origin.name(), square(centre, STOP + GAP));
            if origin == start {
                ui.prefer_last();
            }
            stop(ui, centre, &office.earned, (origin, number), touch.focused);
            chosen = if touch.focused { origin } else { chosen };
            if touch.pressed.is_some() {
                office.attempt(ui, origin);
            }
        }
    }
    office.chosen.0 = Some(chosen);
    if let Origin::Campaign(bandit, number) = chosen {
        let chapter = t!("chapter-stop", chapter = t!(format!("chapter-{}", bandit.name())), number = number);
        particulars::show(ui, poster.middle(REST, MAP.y), &office.earned, chosen, (Character::bandit(bandit), chapter));
    }

    let [wardrobe, words] = foot.columns([BUTTON_WIDTH, REST], MARGIN);
    if ui.button(wardrobe, "wardrobe") {
        menus.open(Menu::Wardrobe);
    }
    let next = PRIZES.into_iter().find(|prize| prize.stars > have);
    let news =
        next.map_or(t!("prizes-all"), |prize| t!("prize-next", prize = prize.name(), count = prize.stars - have));
    ui.write(words, Style::BOLD.size(19.0).outlined(), news);
}

fn stop(ui: &mut Canvas, centre: Pos2, progress: &Progress, (origin, number): (Origin, usize), focused: bool) {
    let (disc, open, done) = (square(centre, STOP), progress.is_open(origin), progress.stars(origin)[0]);
    let disc = if open { disc } else { disc.shrink(TIGHT + 1.0) };
    if focused {
        ui.halo(disc, STOP / 2.0);
    }
    let (ground, ink) = match (open, done) {
        (false, _) => (SEPIA, PAPER),
        (true, false) => (RED, PAPER),
        (true, true) => (BRASS, INK),
    };
    ui.fill(disc, STOP / 2.0, ground, INK);
    if !open {
        return ui.icon("lock", centre, STARS, ink);
    }
    ui.write(disc, Style::BOLD.size(22.0).centre().colour(ink), Phrase::from(number));
    if done {
        let row = Rect::from_center_size(centre + vec2(0.0, (STOP + STARS) / 2.0), vec2(3.0 * STARS, STARS));
        particulars::stars(ui, row, progress, origin);
    }
}
