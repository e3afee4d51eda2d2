//! The march of the turns: the six battlefields, each with its track of spaces, and the flag on one of them.

use bevy_egui::egui::{Rect, vec2};
use malpaso_rules::{Malpaso, Marker, Space};
use wording::{Narrated, Phrase, malpaso as words, t};

use super::act::Act;
use crate::{
    table::{Playback, controls::bands::CORNER},
    timeline::ease,
    ui::{Canvas, Layout, REST, Style, size::*, theme::*},
};

const TITLE: f32 = 124.0;
const WIDEST_FIELD: f32 = 190.0;
const SPACE: f32 = 31.0;
const FLAG: f32 = 26.0;

pub fn show(ui: &mut Canvas, playback: &Playback<Malpaso>, bar: Rect) {
    let (view, coming) = (playback.table_view(), &playback.coming_view().table);
    let table = &view.table;
    ui.bar(bar, bar.bottom());
    let [_, title, row, _] =
        bar.shrink2(vec2(0.0, TIGHT)).translate(vec2(0.0, -1.0)).columns([ROUND, TITLE, REST, CORNER], TIGHT);
    ui.write(title, Style::TITLE.size(24.0).colour(PAPER), Malpaso::progress(view));
    if table.poker.winner.is_none() {
        ui.write(row, Style::BODY.centre().colour(FADED), t!("poker-about"));
        return;
    }
    let (fields, mut flags) = (table.row(), [row.center(); 2]);
    for ((field, tile), index) in fields.into_iter().zip(row.cells(fields.len(), WIDEST_FIELD, TIGHT)).zip(0u8..) {
        let (current, past) = (index == table.marker.field, index < table.marker.field);
        ui.fill(
            tile,
            ROUND,
            if current {
                PAPER
            } else if past {
                INK
            } else {
                PLANK
            },
            EDGE,
        );
        let [name, track] = tile.shrink(2.0).rows([REST, REST], 1.0);
        let style =
            if current { Style::BOLD.colour(INK) } else { Style::BODY.colour(if past { FADED } else { PAPER }) };
        ui.write(name, style.centre(), t!(format!("field-{}-short", field.id)));
        for ((cell, &kind), space) in track.cells(field.spaces.len(), SPACE, 3.0).zip(&field.spaces).zip(0u8..) {
            let here = Marker { field: index, space };
            show_space(ui, cell, kind, here <= table.marker);
            for (flag, marker) in flags.iter_mut().zip([table.marker, coming.marker]) {
                *flag = if marker == here { cell.center() } else { *flag };
            }
        }
        let about = || Phrase::list([t!("text-defence", n = field.defence), t!("duel-rule-spaces-about")], "\n");
        if ui.explain(tile, || (words::field_name(table, index), about())) {
            ui.illustrate(format!("malpaso/battlefields/{}", field.id));
        }
    }
    let step = playback.acts().find_map(|(act, t)| matches!(act, Act::Step).then_some(t)).unwrap_or(0.0);
    ui.badge("flag", flags[0].lerp(flags[1], ease::smooth(step)) - vec2(0.0, GAP * ease::hop(step)), FLAG, BRASS);
}

fn show_space(ui: &mut Canvas, cell: Rect, space: Space, reached: bool) {
    // An optional space is square, as its brackets are.
    let radius = if matches!(space, Space::Optional(_)) { 1.0 } else { cell.height() / 2.0 };
    ui.fill(cell, radius, if reached { SEPIA } else { WOOD }, if reached { EDGE } else { FADED });
    match space.recruits() {
        _ if reached => ui.icon("check", cell.center(), 14.0, FADED),
        0 => {}
        recruits => _ = ui.write(cell, Style::BODY.centre(), format!("+{recruits}")),
    }
}
