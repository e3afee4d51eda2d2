//! Where everything lies on the duel's table.

use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};
use malpaso_rules::{BySide, Guardian, Placed, SLOTS, Side, Table};

use super::{act::Place, card::CARD};
use crate::{
    table::{
        Seats,
        controls::bands::{self, CORNER, TOP_BAR, TRAY},
    },
    ui::{Canvas, Layout, REST, size::*, square},
};

/// From the edge of the page, and between the parts on it.
const INSET: f32 = 12.0;
const SPACING: f32 = 14.0;
pub const BETWEEN_CARDS: f32 = 6.0;
const GUARDIAN_BAR: f32 = 96.0;
/// The height of a battlefield's tile, a side's plate and a guardian's portrait.
const TILE: f32 = 62.0;
const ARMY: Vec2 = vec2(516.0, 44.0);
const PLATE_WIDTH: f32 = 290.0;
const PLATE_PORTRAIT: f32 = 56.0;
const BALANCE: Vec2 = vec2(336.0, 116.0);
const TOTALS: f32 = 76.0;
const BESIDE_BALANCE: f32 = 32.0;
const RECRUITS: f32 = 112.0;
const ONE_RANK: usize = 6;
const HORDE_CARD: f32 = 76.0;
/// The scale of a card that lies on a pile.
const PILED: f32 = 0.3;

pub struct Regions {
    pub top: Rect,
    /// The current battlefield, drawn large.
    pub field: Rect,
    pub guardians: Rect,
    pub tray: Rect,
    /// The part of `field` that every window has.
    page: Rect,
}

/// A side's name, and the sizes of its hand, deck and discards.
pub struct Plate {
    pub whole: Rect,
    pub portrait: Rect,
    pub name: Rect,
    pub piles: [Rect; 3],
}

impl Regions {
    pub fn of(ui: &Canvas, seats: &Seats) -> Regions {
        // A replay's controls take the foot of the tray, so that nothing above it moves.
        let [top, field, guardians, tray] = ui.screen.rows([TOP_BAR, REST, GUARDIAN_BAR, TRAY], 0.0);
        let tray = tray.intersect(bands::room(ui, seats));
        Regions { top, field, guardians, tray, page: field.middle(PAGE, REST).shrink(INSET) }
    }

    pub fn battlefields(&self) -> Rect {
        self.page.head(TILE)
    }

    pub fn army(&self) -> Rect {
        let [_, army, _] = self.top.middle(REST, ARMY.y).columns([REST, ARMY.x, CORNER], SPACING);
        army
    }

    pub fn plate(&self, side: Side) -> Plate {
        let [_, row, _] = self.page.rows([REST, TILE, CARD.y], SPACING);
        let whole = if side == Side::Guardians { row.left_end(PLATE_WIDTH) } else { row.right_end(PLATE_WIDTH) };
        let [portrait, words] = whole.shrink(TIGHT).columns([PLATE_PORTRAIT, REST], 2.0 * TIGHT);
        let [name, piles] = words.rows([LINE, REST], 0.0);
        Plate { whole, portrait, name, piles: piles.columns([REST; 3], TIGHT) }
    }

    /// The Guardians' cards, the balance, and the bandits.
    fn front(&self) -> [Rect; 3] {
        let slots = SLOTS as f32 * (CARD.x + INSET) - INSET;
        self.page.shrink2(vec2(TIGHT, 0.0)).foot(CARD.y).columns([slots, BALANCE.x, REST], BESIDE_BALANCE)
    }

    fn line(&self, side: Side) -> Rect {
        let [guardians, _, bandits] = self.front();
        if side == Side::Guardians { guardians } else { bandits }
    }

    pub fn slots(&self) -> impl Iterator<Item = Rect> {
        self.line(Side::Guardians).cells(SLOTS, CARD.x, INSET)
    }

    /// A horde stands in two ranks.
    fn bandits(&self, count: usize) -> Vec<Rect> {
        let line = self.line(Side::Mapache);
        if count <= ONE_RANK {
            return line.cells(count, CARD.x, BETWEEN_CARDS).collect();
        }
        let [back, front] = line.rows([REST, REST], BETWEEN_CARDS);
        back.cells(count.div_ceil(2), HORDE_CARD, TIGHT).chain(front.cells(count / 2, HORDE_CARD, TIGHT)).collect()
    }

    /// Every card on the battlefield.
    pub fn cards(&self, table: &Table) -> Vec<(Placed, Rect)> {
        let front = table.front();
        let bandits = front.bandits.iter().copied().zip(self.bandits(front.bandits.len()));
        front.slots.iter().copied().zip(self.slots()).chain(bandits).collect()
    }

    /// Both totals, and what the attack will do.
    pub fn balance(&self) -> Rect {
        let [_, between, _] = self.front();
        between.foot(BALANCE.y)
    }

    pub fn totals(&self) -> BySide<Pos2> {
        let [left, right] = self.balance().head(TOTALS).columns([REST, REST], 0.0);
        BySide::from_fn(|side| if side == Side::Guardians { left.center() } else { right.center() })
    }

    pub fn centre(&self) -> Rect {
        Rect::from_center_size(self.balance().center_top() - vec2(0.0, CARD.y / 2.0 + BESIDE_BALANCE), CARD)
    }

    fn guardian_row(&self) -> [Rect; 2] {
        self.guardians.middle(PAGE, REST).shrink2(vec2(INSET, GAP)).head(TILE).columns([REST, RECRUITS], SPACING)
    }

    /// From the highest rank on the left to the next to fall, nearest the enemy.
    pub fn portraits(&self, count: usize) -> Vec<Rect> {
        let [row, _] = self.guardian_row();
        let mut places: Vec<_> =
            row.cells(count, TILE, 2.0 * TIGHT).map(|cell| square(cell.center(), cell.width())).collect();
        places.reverse();
        places
    }

    pub fn recruits(&self) -> Rect {
        let [_, recruits] = self.guardian_row();
        recruits
    }

    /// Looks for a card or a guardian on `table`, and then on `other`.
    pub fn find(&self, place: Place, table: &Table, other: &Table) -> Rect {
        let small = |centre: Pos2| Rect::from_center_size(centre, CARD * PILED);
        let pile = |side, index: usize| small(self.plate(side).piles[index].left_end(ICON).center());
        let card =
            |table, placed| self.cards(table).into_iter().find(|&(there, _)| there == placed).map(|(_, rect)| rect);
        let guardian = |table: &Table, who: Guardian| {
            let index = table.guardians.iter().position(|standing| standing.guardian == who)?;
            Some(self.portraits(table.guardians.len())[index])
        };
        match place {
            Place::Hand(side) => pile(side, 0),
            Place::Deck(side) => pile(side, 1),
            Place::Discards(side) => pile(side, 2),
            Place::Centre => self.centre(),
            Place::Card(placed) => card(table, placed).or(card(other, placed)).unwrap_or(self.centre()),
            Place::Line(side) => self.line(side),
            Place::Total(side) => small(self.totals()[side]),
            Place::Guardian(who) => guardian(table, who).or(guardian(other, who)).unwrap_or(self.recruits()),
            Place::Army => self.army(),
        }
    }
}
