//! Both sides' firepower, and what an attack now would do.

use bevy_egui::egui::{pos2, vec2};
use malpaso_rules::{Attack, Side, Table};
use wording::{Phrase, malpaso as words, t};

use super::regions::Regions;
use crate::ui::{Canvas, Layout, REST, Style, size::*, square, theme::*};

const NUMBER: f32 = 80.0;
const BADGE: f32 = 36.0;
/// From a total to its badge.
const BADGE_REACH: f32 = 56.0;
const FORECAST: f32 = 32.0;

pub fn show(ui: &mut Canvas, table: &Table, regions: &Regions) {
    let (sheet, totals) = (regions.balance(), regions.totals());
    ui.paper(sheet);
    for side in Side::BOTH {
        let (icon, colour, outward) =
            if side == Side::Guardians { ("shield", GREEN, -1.0) } else { ("fire", RED, 1.0) };
        let number = square(totals[side], NUMBER);
        ui.write(number, Style::TITLE.size(50.0).centre().colour(INK), table.firepower(side));
        ui.badge(icon, number.center() + vec2(BADGE_REACH * outward, 0.0), BADGE, colour);
        ui.explain(number.shrink(TIGHT), || (t!("duel-rule-attack"), about(table, side)));
        let tokens = table.front().tokens[side] + table.surge[side];
        if tokens > 0 {
            ui.tag(pos2(number.center().x, sheet.top() - TIGHT), BRASS, format!("+{tokens}"));
        }
    }
    let between = square(totals[Side::Guardians].lerp(totals[Side::Mapache], 0.5), NUMBER);
    ui.write(between, Style::BODY.centre().colour(SEPIA), t!("against"));

    let strip = sheet.shrink(2.0 * TIGHT).foot(FORECAST);
    let (icon, colour) = if table.forecast() == Attack::Kills { ("skull", RED) } else { ("check", GREEN) };
    let [sign, text] = strip.columns([FORECAST, REST], 0.0);
    ui.fill(strip, TIGHT, colour, INK);
    ui.icon(icon, sign.center(), ICON, PAPER);
    ui.write(text, Style::BOLD.size(18.0).centre(), words::forecast(table.forecast()));
}

fn about(table: &Table, side: Side) -> Phrase {
    let defence = if side == Side::Guardians { table.battlefield().defence } else { 0 };
    let extras =
        [("extra-defence", defence), ("extra-tokens", table.front().tokens[side]), ("extra-surge", table.surge[side])];
    let extras = extras.into_iter().filter(|&(_, count)| count > 0).map(|(key, count)| t!(key, n = count));
    Phrase::list(extras.chain([t!("duel-rule-attack-about")]), "\n")
}
