//! Both totals, what an attack now would do, and what it would do after the choice that has the focus.

use bevy_egui::egui::{Rect, vec2};
use malpaso_rules::{Attack, Malpaso, Prospect, Side, Table};
use wording::{Phrase, malpaso as words, t};

use super::{act::Act, count::Count};
use crate::{
    table::Playback,
    timeline::ease,
    ui::{Canvas, Character, Layout, REST, Style, size::*, theme::*},
};

const LABEL: f32 = 19.0;
const FORECAST: f32 = 22.0;
const NOTE: f32 = 40.0;
const SIGN: f32 = 30.0;

/// `prospect` comes with whether it is only the best of several ways.
pub fn show(
    ui: &mut Canvas,
    playback: &Playback<Malpaso>,
    count: &Count,
    prospect: Option<&(Prospect, bool)>,
    sheet: Rect,
) {
    let table = &count.table;
    ui.paper(sheet);
    let [totals, strip, note] = sheet.shrink(3.0).rows([REST, FORECAST, NOTE], 0.0);
    let [defence, between, attack] = totals.columns([REST, SIGN, REST], 0.0);
    for (side, rect) in Side::BOTH.into_iter().zip([defence, attack]) {
        let swell = playback.acts().filter_map(|(act, t)| match *act {
            Act::Swell(whose) | Act::Count(whose, _) if whose == side => Some(ease::hop(t)),
            _ => None,
        });
        let glow = veil(Character::side(side).colour, 0.14 + 0.5 * swell.fold(0.0, f32::max));
        let ([label, number], title) = (rect.rows([LABEL, REST], 0.0), t!(format!("total-{}", words::side_id(side))));
        ui.painter.rect_filled(rect.with_max_y(rect.bottom() - 2.0), TIGHT, glow);
        ui.write(label, Style::BOLD.centre().colour(INK), title.clone());
        ui.write(number, Style::BOLD.size(32.0).centre().colour(INK), count.total(side));
        ui.explain(rect, || (title, parts(table, side)));
    }
    let sign = ["<", "=", ">"][(count.total(Side::Guardians).cmp(&count.total(Side::Mapache)) as i8 + 1) as usize];
    ui.write(between.with_min_y(between.top() + LABEL), Style::BOLD.size(28.0).centre().colour(SEPIA), sign.to_owned());

    let (ground, words) = match count.verdict {
        Some(result) => (colour(result), words::verdict(result)),
        None if count.counted.is_some() => (SEPIA, t!("counting")),
        None => (colour(table.forecast()), words::forecast(table.forecast())),
    };
    ui.fill(strip, TIGHT, ground, INK);
    ui.write(strip, Style::BOLD.centre(), words);

    let changes = |prospect: &Prospect| {
        prospect.attack != table.forecast()
            || Side::BOTH.iter().any(|&side| prospect.firepower[side] != table.firepower(side))
    };
    match prospect.filter(|(prospect, _)| changes(prospect) && count.verdict.is_none()) {
        Some((Prospect { firepower, attack, .. }, at_best)) => {
            let key = if *at_best { "prospect-at-best" } else { "prospect" };
            let [sums, outcome] = note.rows([REST, REST], 0.0);
            ui.fill(note.translate(vec2(0.0, 1.0)), TIGHT, LIGHT, INK);
            ui.write(
                sums,
                Style::BOLD.centre().colour(INK),
                t!(key, defence = firepower.guardians, attack = firepower.mapache),
            );
            ui.write(outcome, Style::BODY.centre().colour(colour(*attack)), words::forecast(*attack));
        }
        None => {
            let side = if count.verdict.is_some() { Side::Mapache } else { table.active };
            ui.write(note, Style::BODY.centre().colour(SEPIA), t!(format!("forecast-note-{}", words::side_id(side))));
        }
    }
}

fn colour(attack: Attack) -> bevy_egui::egui::Color32 {
    if attack == Attack::Kills { RED } else { GREEN }
}

fn parts(table: &Table, side: Side) -> Phrase {
    let parts = table.shares(side).map(|(share, n)| t!("total-part", n = n, what = words::share(table, share)));
    let sum = t!("total-sum", n = table.firepower(side));
    Phrase::list(parts.chain([sum, t!("duel-rule-attack-about")]), "\n")
}
