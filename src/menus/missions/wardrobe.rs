//! The hats and liveries that stars unlock.

use bevy::prelude::MessageWriter;
use bevy_egui::egui::{Color32, Rect, Vec2, vec2};
use missions::{PRIZES, Prize, PrizeKind};
use wording::{Phrase, t};

use crate::{
    menus::menu::Next,
    settings::{Change, Earned, FileTrouble},
    table::star,
    ui::{Canvas, Layout, REST, Style, size::*, theme::*},
};

const ROOM: (f32, f32) = (1160.0, 500.0);
/// A hat is drawn where it sits in a figure's picture.
const FIGURE: Vec2 = vec2(120.0, 130.0);
const HAT: Vec2 = vec2(60.0, 28.0);
const HAT_SCALE: f32 = 1.8;
/// The locomotive's picture, which a livery lies over.
const ENGINE: f32 = 400.0 / 240.0;

pub fn show(ui: &mut Canvas, earned: &mut Earned, troubles: &mut MessageWriter<FileTrouble>) -> Next {
    let room = ui.dialog_round(ROOM.0, ROOM.1, t!("wardrobe"));
    let [about, hats, liveries, _] = room.rows([LINE, REST, REST, BUTTON], GAP + TIGHT);
    ui.write(about, Style::BODY.size(19.0).centre().colour(FADED), t!("wardrobe-about"));
    for (row, kind) in [(hats, PrizeKind::Hat), (liveries, PrizeKind::Livery)] {
        let prizes = PRIZES.into_iter().filter(|prize| prize.kind == kind);
        for (cell, prize) in row.cells(prizes.clone().count(), REST, GAP).zip(prizes) {
            match (peg(ui, cell, earned, prize), earned.has(prize)) {
                (true, true) => _ = troubles.write_batch(earned.make(Change::Wear(prize))),
                (true, false) => ui.sound("refuse"),
                (false, _) => {}
            }
        }
    }
    Next::back_if(ui.back_button(room))
}

fn peg(ui: &mut Canvas, rect: Rect, earned: &Earned, prize: Prize) -> bool {
    let (touch, ink) = ui.plate(prize.id, rect);
    let [picture, name] = rect.shrink(TIGHT + 2.0).rows([REST, BUTTON + TIGHT], 0.0);
    let has = earned.has(prize);
    ui.fill(picture, TIGHT, if has { PAPER } else { FADED }, INK);
    let tint = if has { Color32::WHITE } else { SEPIA };
    ui.clipped(picture.shrink(1.0), |ui| {
        if prize.kind == PrizeKind::Hat {
            let figure = Rect::from_min_size(picture.center() - HAT_SCALE * HAT, HAT_SCALE * FIGURE);
            return ui.turned(&format!("hats/{}", prize.id), figure, 0.0, tint);
        }
        // Its wheels are pictures of their own, so it stands below the frame.
        let engine = picture.shrink2(vec2(TIGHT, 0.0)).foot(picture.width() / ENGINE).translate(vec2(0.0, ICON));
        ["train/locomotive".to_owned(), format!("liveries/{}", prize.id)]
            .iter()
            .for_each(|it| ui.turned(it, engine, 0.0, tint));
    });
    if earned.worn(prize.kind) == Some(prize) {
        ui.badge("check", picture.right_top() + vec2(-MARGIN, MARGIN), HEADING, GREEN);
    } else if !has {
        let price = ui.tag(picture.foot(BUTTON).center() + vec2(GAP, 0.0), INK, Phrase::from(prize.stars));
        star(ui, price.left_center() - vec2(GAP, 0.0), LINE, true);
    }
    ui.write(name, Style::BOLD.centre().colour(ink), prize.name());
    touch.pressed.is_some()
}
