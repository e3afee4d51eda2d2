//! The six battlefields, each with its track of spaces.

use bevy_egui::egui::{Color32, Rect};
use malpaso_rules::{Space, Table};
use wording::{Phrase, malpaso as words, t};

use super::regions::BETWEEN_CARDS;
use crate::ui::{Canvas, Layout, REST, Style, size::*, theme::*};

const BORDER: f32 = 3.0;
const PICTURE: f32 = 50.0;
const SPACE: f32 = 32.0;
const FLAG: f32 = 19.0;

pub fn show(ui: &mut Canvas, table: &Table, row: Rect) {
    let fields = table.row();
    let tiles = row.cells(fields.len(), REST, BETWEEN_CARDS);
    for ((field, tile), index) in fields.into_iter().zip(tiles).zip(0u8..) {
        let (current, past) = (index == table.marker.field, index < table.marker.field);
        let picture = format!("malpaso/battlefields/{}", field.id);
        let [art, words] = tile.shrink(BORDER).columns([PICTURE, REST], TIGHT);
        let [name, track] = words.rows([REST, LINE], BORDER);
        ui.fill(tile, ROUND, WOOD, INK);
        ui.cover(&picture, art, TIGHT, Color32::from_gray(if past { 110 } else { 255 }));
        if past {
            ui.icon("check", art.center(), ICON, PAPER);
        }
        ui.write(name, Style::BODY.colour(if past { FADED } else { PAPER }), t!(format!("field-{}-short", field.id)));
        for ((cell, &space), place) in track.cells(field.spaces.len(), SPACE, BORDER).zip(&field.spaces).zip(0u8..) {
            show_space(ui, cell, space, current && place == table.marker.space);
        }
        if current {
            ui.outline(tile.expand(2.0), ROUND + 2.0, 3.5, BRASS);
        }
        let about = || Phrase::list([t!("text-defence", n = field.defence), t!("duel-rule-spaces-about")], "\n");
        if ui.explain(tile, || (words::field_name(table, index), about())) {
            ui.illustrate(picture);
        }
    }
}

fn show_space(ui: &mut Canvas, cell: Rect, space: Space, here: bool) {
    // An optional space is square, as its brackets are.
    let radius = if matches!(space, Space::Optional(_)) { 1.0 } else { cell.height() / 2.0 };
    ui.fill(cell, radius, if here { BRASS } else { PLANK }, if here { LIGHT } else { FADED });
    match space.recruits() {
        _ if here => ui.icon("flag", cell.center(), FLAG, INK),
        0 => {}
        recruits => _ = ui.write(cell, Style::BODY.centre(), format!("+{recruits}")),
    }
}
