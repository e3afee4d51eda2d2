//! A side's firepower, a line for each part of it. The badges add up to the total beside them.

use bevy_egui::egui::{Color32, Rect, vec2};
use malpaso_rules::{Placed, SLOTS, Share, Side, Table};
use wording::{Phrase, malpaso as words, t};

use super::{
    card::{self, SIGN},
    count::Count,
    face::{Art, Sign, Subject},
    offers::Offers,
};
use crate::ui::{Canvas, Layout, REST, Style, size::*, theme::*};

/// The least widths of a line with a picture, and of one without.
const ROOMY: f32 = 236.0;
const SLIM: f32 = 160.0;
const PICTURE: f32 = 44.0;
const ROOMY_ROWS: usize = 3;
const MOST_ROWS: usize = 5;
const BETWEEN: f32 = 2.0;

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Share(Share, u8),
    Blocker(Placed),
    FreeSlot,
}

impl Item {
    fn placed(self) -> Option<Placed> {
        if let Item::Blocker(placed) | Item::Share(Share::Card(placed), _) = self { Some(placed) } else { None }
    }
}

struct Line {
    item: Item,
    copies: u8,
    /// Its place among the side's shares, in which order an attack counts them.
    order: Option<usize>,
}

/// The Guardians' begin with their three slots, whatever fills them. Past `most`, copies share a line.
fn lines(table: &Table, side: Side, most: usize) -> Vec<Line> {
    let line =
        |(order, (share, firepower))| Line { item: Item::Share(share, firepower), copies: 1, order: Some(order) };
    let mut lines: Vec<_> = table.shares(side).enumerate().map(line).collect();
    for slot in (0..SLOTS).filter(|_| side == Side::Guardians) {
        let item = match table.front().slots.get(slot) {
            Some(own) if own.card.side() == side => continue,
            Some(&blocker) => Item::Blocker(blocker),
            None => Item::FreeSlot,
        };
        lines.insert(slot, Line { item, copies: 1, order: None });
    }
    if lines.len() <= most || side == Side::Guardians {
        return lines;
    }
    lines.into_iter().fold(Vec::new(), |mut stacked: Vec<Line>, line| {
        match stacked.iter_mut().find(|other| other.item == line.item) {
            Some(same) => same.copies += 1,
            None => stacked.push(line),
        }
        stacked
    })
}

/// `doomed` are the cards that the focused choice would remove.
pub fn show(ui: &mut Canvas, offers: &mut Offers, count: &Count, (side, doomed): (Side, &[Placed]), room: Rect) {
    let across = |least: f32| ((room.width() / least) as usize).max(1);
    let lines = lines(&count.table, side, across(SLIM) * MOST_ROWS);
    if lines.is_empty() {
        ui.write(room, Style::BODY.centre().colour(FADED), t!("no-bandits"));
    }
    let roomy = lines.len() <= across(ROOMY) * ROOMY_ROWS;
    let columns = if side == Side::Guardians || roomy { across(ROOMY) } else { across(SLIM) };
    let rows = lines.len().div_ceil(columns).max(if roomy { ROOMY_ROWS } else { ROOMY_ROWS + 1 });
    let height = (room.height() + BETWEEN) / rows as f32 - BETWEEN;
    // Both sides begin next to their total.
    let mut columns: Vec<_> = room.cells(columns, REST, TIGHT).collect();
    if side == Side::Guardians {
        columns.reverse();
    }
    let cells = columns.into_iter().flat_map(|column| column.lines(height, BETWEEN).take(rows));
    let mut doomed = doomed.to_vec();
    for (line, rect) in lines.iter().zip(cells) {
        let (counted, order) = (count.counted.map(|counted| counted[side]), line.order);
        let waits = counted.zip(order).is_some_and(|(counted, order)| order >= counted);
        let is_latest = count.verdict.is_none() && order.is_some() && counted == order.map(|order| order + 1);
        let ground = if is_latest {
            LIGHT
        } else if waits || order.is_none() {
            FADED
        } else {
            PAPER
        };
        let is_it = |&placed: &Placed| line.item.placed() == Some(placed);
        let is_doomed = doomed.iter().position(is_it).map(|index| doomed.remove(index)).is_some();
        show_line(ui, offers, &count.table, (line, is_doomed), rect, ground);
    }
}

fn show_line(
    ui: &mut Canvas,
    offers: &mut Offers,
    table: &Table,
    (line, is_doomed): (&Line, bool),
    rect: Rect,
    ground: Color32,
) {
    let placed = line.item.placed();
    let (sign, name) = match line.item {
        Item::FreeSlot => {
            ui.outline(rect, ROUND, 1.5, EDGE);
            ui.write(rect, Style::BODY.centre().colour(FADED), t!("free-slot"));
            ui.explain(rect, || (t!("free-slot"), t!("role-firepower-about")));
            return;
        }
        Item::Blocker(placed) => (Sign::Blocker, words::card_name(table, placed.card)),
        Item::Share(share, each) => {
            let printed = placed.and_then(|placed| table.content.card(placed.card).firepower()).unwrap_or(each);
            let sign = Sign::Firepower { now: each * line.copies, printed: printed * line.copies };
            (sign, words::share(table, share))
        }
    };
    ui.fill(rect, ROUND.min(rect.height() / 4.0), ground, INK);
    let roomy = rect.height() >= 38.0;
    let badge = if roomy { SIGN + TIGHT } else { ICON };
    let [disc, rest] = rect.shrink2(vec2(2.0, 0.0)).columns([badge, REST], if roomy { ROUND } else { TIGHT + 1.0 });
    card::sign(ui, disc.center(), badge, sign);
    let note = match sign {
        _ if is_doomed => Some((RED, t!("share-doomed"))),
        Sign::Firepower { now, printed } if now > printed => {
            Some((GREEN, t!("share-raised", printed = printed, extra = now - printed)))
        }
        Sign::Blocker => Some((RED, t!("share-blocks"))),
        _ => None,
    };
    let print = Style::BODY.colour(INK);
    // The picture gives way to a long name.
    let pictured = roomy && placed.is_some() && ui.measure(&name, print, f32::INFINITY).x + PICTURE < rest.width();
    let [words, art] = rest.columns([REST, if pictured { PICTURE } else { 0.0 }], 0.0);
    let written = match note.filter(|_| roomy) {
        // Only a horde beyond all reason is stacked, and then the count matters more than the whole name.
        _ if line.copies > 1 => {
            ui.write(words, print.may_cut(), Phrase::list([t!("times", count = line.copies), name], " "))
        }
        Some((colour, note)) => {
            let [above, below] = words.rows([REST, REST], 0.0);
            ui.write(below, Style::BODY.colour(colour), note);
            ui.write(above, print, name)
        }
        None => ui.write(words, print, name),
    };
    if is_doomed {
        ui.painter.hline(written.x_range(), written.center().y, (2.0, RED));
    }
    let Some(placed) = placed else {
        let Item::Share(share, _) = line.item else { return };
        ui.explain(rect, || (words::share(table, share), words::share_about(share)));
        return;
    };
    if let (Art::Picture(picture), true) = (Subject::Card(placed.card).face(table).art, pictured) {
        ui.cover(&picture, art.shrink2(vec2(0.0, 3.0)), TIGHT, Color32::WHITE);
    }
    if placed.grit {
        ui.badge("horseshoe", disc.right_bottom() - vec2(2.0, ROUND), MARGIN - 3.0, BRASS);
    }
    if offers.offer_again(ui, Subject::Fielded(placed), rect) {
        ui.outline(rect, ROUND, 3.0, BRASS);
    }
}
