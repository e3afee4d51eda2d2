//! Where everything lies on the duel's table.

use bevy_egui::egui::{Pos2, Rect, Vec2, pos2, vec2};
use malpaso_rules::{Guardian, Placed, SLOTS, Side, Table};

use crate::{
    overlay::{Canvas, at, columns, square, within},
    table::{
        Kind, Session,
        chrome::{self, CORNER, TOP_BAR, TRAY},
    },
};

pub const CARD: Vec2 = vec2(120.0, 134.0);

/// Somewhere that an animation starts or ends.
#[derive(Clone, Copy, Debug)]
pub enum Spot {
    Hand(Side),
    Deck(Side),
    Discards(Side),
    /// Where a card is shown while it is being played.
    Centre,
    Card(Placed),
    /// The middle of a side's cards.
    Line(Side),
    Total(Side),
    Guardian(Guardian),
    Army,
}

pub struct Layout {
    pub top: Rect,
    /// The current battlefield, drawn large.
    pub field: Rect,
    pub guardians: Rect,
    pub tray: Rect,
    /// The middle 1280 points of `field`.
    page: Rect,
}

impl Layout {
    pub fn of(ui: &Canvas, session: &Session) -> Layout {
        let room = chrome::room(ui, session);
        let tray =
            room.with_min_y(room.bottom() - if session.kind == Kind::Replay { TRAY - chrome::REEL } else { TRAY });
        let guardians = at(0.0, tray.top() - 96.0, room.width(), 96.0);
        let field = room.with_min_y(TOP_BAR).with_max_y(guardians.top());
        Layout {
            top: room.with_max_y(TOP_BAR),
            field,
            guardians,
            tray,
            page: Rect::from_center_size(field.center(), vec2(1280.0, field.height())),
        }
    }

    pub fn battlefields(&self) -> impl Iterator<Item = Rect> {
        columns(within(self.page, 12.0, 10.0, 1256.0, 62.0), 6, 204.0, 6.0)
    }

    pub fn army(&self) -> Rect {
        at(self.top.right() - CORNER - 530.0, 7.0, 516.0, 44.0)
    }

    /// A side's name and the sizes of its hand, deck and discards.
    pub fn plate(&self, side: Side) -> Rect {
        within(
            self.page,
            if side == Side::Guardians { 12.0 } else { 1268.0 - 290.0 },
            self.page.height() - 222.0,
            290.0,
            62.0,
        )
    }

    fn line(&self, side: Side) -> Rect {
        let (x, width) = if side == Side::Guardians { (16.0, 3.0 * CARD.x + 24.0) } else { (800.0, 464.0) };
        within(self.page, x, self.page.height() - CARD.y - 12.0, width, CARD.y)
    }

    pub fn slots(&self) -> impl Iterator<Item = Rect> {
        columns(self.line(Side::Guardians), SLOTS, CARD.x, 12.0)
    }

    /// A horde stands in two ranks.
    pub fn bandits(&self, count: usize) -> Vec<Rect> {
        let line = self.line(Side::Mapache);
        if count <= 6 {
            return columns(line, count, CARD.x, 6.0).collect();
        }
        let rank = |y: f32, count| columns(within(line, 0.0, y, line.width(), 64.0), count, 76.0, 4.0);
        rank(0.0, count.div_ceil(2)).chain(rank(70.0, count / 2)).collect()
    }

    /// Both totals, and what the attack will do.
    pub fn balance(&self) -> Rect {
        within(self.page, 432.0, self.page.height() - 128.0, 336.0, 116.0)
    }

    pub fn total(&self, side: Side) -> Pos2 {
        self.balance().center_top() + vec2(if side == Side::Guardians { -84.0 } else { 84.0 }, 38.0)
    }

    pub fn centre(&self) -> Rect {
        Rect::from_center_size(pos2(self.balance().center().x, self.balance().top() - CARD.y / 2.0 - 30.0), CARD)
    }

    /// From the highest rank on the left to the next to fall, nearest the enemy.
    pub fn portraits(&self, count: usize) -> Vec<Rect> {
        let cells = columns(at(self.page.left() + 12.0, self.guardians.top() + 9.0, 1130.0, 62.0), count, 62.0, 8.0);
        let mut places: Vec<_> = cells.map(|cell| square(cell.center(), cell.width())).collect();
        places.reverse();
        places
    }

    pub fn recruits(&self) -> Rect {
        at(self.page.right() - 124.0, self.guardians.top() + 10.0, 112.0, 64.0)
    }

    /// Looks for a card or a guardian on `table`, and then on `other`.
    pub fn find(&self, spot: Spot, table: &Table, other: &Table) -> Rect {
        let small = |centre: Pos2| Rect::from_center_size(centre, CARD * 0.3);
        let pile = |side, x: f32| small(self.plate(side).left_top() + vec2(x, 44.0));
        let card = |table: &Table, placed| {
            let front = table.front();
            let slot =
                front.slots.iter().zip(self.slots()).chain(front.bandits.iter().zip(self.bandits(front.bandits.len())));
            slot.into_iter().find(|(other, _)| **other == placed).map(|(_, rect)| rect)
        };
        let guardian = |table: &Table, who| {
            table
                .guardians
                .iter()
                .zip(self.portraits(table.guardians.len()))
                .find(|(standing, _)| standing.guardian == who)
                .map(|(_, rect)| rect)
        };
        match spot {
            Spot::Hand(side) => pile(side, 80.0),
            Spot::Deck(side) => pile(side, 150.0),
            Spot::Discards(side) => pile(side, 222.0),
            Spot::Centre => self.centre(),
            Spot::Card(placed) => card(table, placed).or(card(other, placed)).unwrap_or(self.centre()),
            Spot::Line(side) => self.line(side),
            Spot::Total(side) => small(self.total(side)),
            Spot::Guardian(who) => guardian(table, who).or(guardian(other, who)).unwrap_or(self.recruits()),
            Spot::Army => self.army(),
        }
    }
}
