//! The siege as both sides see it.

use bevy_egui::egui::{Color32, Rect, pos2, vec2};
use malpaso_rules::{ARMY_TOKENS, Attack, Choice, Malpaso, Placed, Side, Space, Table};

use super::{
    asking::Asking,
    card, character,
    film::Act,
    layout::{Layout, Spot},
    words,
};
use crate::{
    ease,
    overlay::{Canvas, Style, at, columns, square, theme::*, within},
    t,
    table::{Play, Tabled},
    text::Phrase,
};

pub fn show(ui: &mut Canvas, asking: &mut Asking, layout: &Layout) {
    let play = asking.play;
    let table = &play.table_view().table;
    let picture = |table: &Table| format!("malpaso/battlefields/{}", table.battlefield().id);
    ui.cover(&picture(table), layout.field, 0.0, Color32::WHITE);
    for (_, t) in play.acts().filter(|(act, _)| matches!(act, Act::Advance)) {
        ui.cover(&picture(&play.coming_view().table), layout.field, 0.0, veil(Color32::WHITE, ease::smooth(t * 2.0)));
    }
    top_bar(ui, play, layout);
    row(ui, table, layout);
    Side::BOTH.into_iter().for_each(|side| plate(ui, table, layout.plate(side), side));

    let front = table.front();
    for slot in layout.slots().skip(front.slots.len()) {
        ui.fill(slot, 7.0, veil(INK, 0.35), veil(PAPER, 0.7));
        ui.icon("shield", slot.center(), 40.0, veil(PAPER, 0.5));
        ui.explain(slot, || (t!("free-slot"), t!("role-firepower-about")));
    }
    let mut leaving = play.acts().find_map(|(act, _)| act.lifts());
    for (&placed, rect) in
        front.slots.iter().zip(layout.slots()).chain(front.bandits.iter().zip(layout.bandits(front.bandits.len())))
    {
        if leaving.take_if(|gone| *gone == placed).is_none() {
            ui.shadow(rect, 8);
            asking.offer(ui, Choice::Table(placed), rect, 7.0, || words::card_words(table, placed.card));
            card::show(ui, rect, table, placed, true);
            asking.advise(ui, Choice::Table(placed), rect.center());
        }
    }
    if let Some(playing) =
        table.playing.filter(|_| !play.acts().any(|(act, _)| matches!(act, Act::Card { from: Spot::Centre, .. })))
    {
        ui.shadow(layout.centre(), 16);
        card::show(ui, layout.centre(), table, Placed { card: playing, grit: false }, true);
        ui.explain(layout.centre(), || words::card_words(table, playing));
    }
    balance(ui, table, layout);
    guardians(ui, asking, layout);
}

pub fn top_bar(ui: &mut Canvas, play: &Play<Malpaso>, layout: &Layout) {
    let (view, coming) = (play.table_view(), &play.coming_view().table);
    let table = &view.table;
    ui.bar(layout.top, layout.top.bottom());
    let title = ui.write(at(14.0, 6.0, 190.0, 46.0), Style::TITLE.size(26.0).colour(PAPER), Malpaso::progress(view));
    let track = layout.army();
    if table.poker.winner.is_some() {
        ui.write(
            at(title.right() + 20.0, 6.0, track.left() - title.right() - 30.0, 46.0),
            Style::BOLD.size(21.0).colour(BRASS),
            words::field_name(table, table.marker.field),
        );
    }
    ui.fill(track, 8.0, PLANK, EDGE);
    ui.write(within(track, 10.0, 0.0, 130.0, 44.0), Style::BOLD.size(19.0), t!("army-tokens", n = table.army));
    let steps = table.army.max(coming.army).max(ARMY_TOKENS + 2);
    let x = |left: f32| track.right() - 46.0 - (track.width() - 220.0) * left / f32::from(steps);
    for token in 0..table.army {
        ui.painter.circle(pos2(x(f32::from(token)) + 8.0, track.center().y), 6.0, BRASS, (1.5, INK));
    }
    ui.icon("flag", track.right_center() - vec2(18.0, 0.0), 24.0, PAPER);
    let ride = play.acts().find_map(|(act, t)| matches!(act, Act::Ride).then_some(t)).unwrap_or(0.0);
    let left = f32::from(table.army) + (f32::from(coming.army) - f32::from(table.army)) * ease::smooth(ride);
    ui.picture(
        "malpaso/rider",
        Rect::from_center_size(
            pos2(x(left) - 8.0, track.center().y - 5.0 * ease::hop((ride * 3.0).fract())),
            vec2(55.0, 46.0),
        ),
    );
    if ui.explain(track, || (t!("army"), t!("army-about"))) {
        ui.illustrate("malpaso/army".to_owned());
    }
}

/// The six battlefields, each with its track of spaces.
fn row(ui: &mut Canvas, table: &Table, layout: &Layout) {
    for ((field, rect), index) in table.row().into_iter().zip(layout.battlefields()).zip(0u8..) {
        let (current, past) = (index == table.marker.field, index < table.marker.field);
        ui.fill(rect, 7.0, WOOD, INK);
        ui.cover(
            &format!("malpaso/battlefields/{}", field.id),
            within(rect, 3.0, 3.0, 50.0, 56.0),
            5.0,
            Color32::from_gray(if past { 110 } else { 255 }),
        );
        if past {
            ui.icon("check", rect.left_center() + vec2(28.0, 0.0), 26.0, PAPER);
        }
        ui.write(
            within(rect, 58.0, 4.0, rect.width() - 60.0, 24.0),
            Style::BODY.colour(if past { FADED } else { PAPER }),
            t!(format!("field-{}-short", field.id)),
        );
        for ((cell, space), place) in
            columns(within(rect, 56.0, 31.0, rect.width() - 60.0, 26.0), field.spaces.len(), 32.0, 3.0)
                .zip(&field.spaces)
                .zip(0u8..)
        {
            let here = current && place == table.marker.space;
            // An optional space is square, as its brackets are.
            ui.fill(
                cell,
                if matches!(space, Space::Optional(_)) { 1.0 } else { 13.0 },
                if here { BRASS } else { PLANK },
                if here { LIGHT } else { FADED },
            );
            match space.recruits() {
                _ if here => ui.icon("flag", cell.center(), 19.0, INK),
                0 => {}
                recruits => drop(ui.write(cell, Style::BODY.centre(), format!("+{recruits}"))),
            }
        }
        if current {
            ui.outline(rect.expand(2.0), 9.0, 3.5, BRASS);
        }
        if ui.explain(rect, || {
            (
                words::field_name(table, index),
                Phrase::list([t!("text-defence", n = field.defence), t!("duel-rule-spaces-about")], "\n"),
            )
        }) {
            ui.illustrate(format!("malpaso/battlefields/{}", field.id));
        }
    }
}

fn plate(ui: &mut Canvas, table: &Table, rect: Rect, side: Side) {
    let (who, camp) = (character(side), &table.camps[side]);
    ui.fill(rect, 8.0, WOOD, INK);
    if table.active == side {
        ui.outline(rect.expand(2.0), 9.0, 4.0, BRASS);
        ui.turned("icons/play", square(rect.center_top() - vec2(0.0, 7.0), 18.0), -std::f32::consts::FRAC_PI_2, BRASS);
    }
    ui.portrait(&who.portrait, rect.left_center() + vec2(32.0, 0.0), 54.0, who.colour);
    ui.write(within(rect, 68.0, 4.0, 214.0, 26.0), Style::BOLD.size(19.0), side.seat());
    for (place, (icon, count)) in
        [("hand", camp.hand.into()), ("deck", camp.deck.into()), ("discard", camp.discards.len())]
            .into_iter()
            .enumerate()
    {
        let cell = within(rect, 68.0 + 71.0 * place as f32, 32.0, 66.0, 24.0);
        ui.icon(icon, cell.left_center() + vec2(12.0, 0.0), 22.0, FADED);
        ui.write(cell.with_min_x(cell.left() + 28.0), Style::BODY, count);
    }
    ui.explain(rect, || {
        let copies = |card| camp.discards.iter().filter(|&&other| other == card).count();
        let kinds = table
            .content
            .kinds(side)
            .filter(|&card| copies(card) > 0)
            .map(|card| Phrase::list([words::card_name(table, card), t!("times", count = copies(card))], " "));
        let discards = (!camp.discards.is_empty()).then(|| t!("discards", cards = Phrase::list(kinds, ", ")));
        (
            who.title(),
            Phrase::list([t!("cards-about", hand = camp.hand, deck = camp.deck)].into_iter().chain(discards), "\n"),
        )
    });
}

fn balance(ui: &mut Canvas, table: &Table, layout: &Layout) {
    let sheet = layout.balance();
    ui.paper(sheet);
    for side in Side::BOTH {
        let (total, outward) = (layout.total(side), if side == Side::Guardians { -1.0 } else { 1.0 });
        ui.write(square(total, 84.0), Style::TITLE.size(50.0).centre().colour(INK), table.firepower(side));
        ui.badge(
            if side == Side::Guardians { "shield" } else { "fire" },
            total + vec2(56.0 * outward, 0.0),
            36.0,
            if side == Side::Guardians { GREEN } else { RED },
        );
        let defence = if side == Side::Guardians { table.battlefield().defence } else { 0 };
        let extras = [
            ("extra-defence", defence),
            ("extra-tokens", table.front().tokens[side]),
            ("extra-surge", table.surge[side]),
        ];
        let extras = extras.into_iter().filter(|&(_, count)| count > 0).map(|(key, count)| t!(key, n = count));
        ui.explain(square(total, 70.0), || {
            (t!("duel-rule-attack"), Phrase::list(extras.chain([t!("duel-rule-attack-about")]), "\n"))
        });
        let tokens = table.front().tokens[side] + table.surge[side];
        if tokens > 0 {
            ui.tag(pos2(total.x, sheet.top() - 4.0), BRASS, format!("+{tokens}"));
        }
    }
    ui.write(
        square(layout.total(Side::Guardians).lerp(layout.total(Side::Mapache), 0.5), 80.0),
        Style::BODY.centre().colour(SEPIA),
        t!("against"),
    );
    let strip = within(sheet, 8.0, 76.0, sheet.width() - 16.0, 32.0);
    let deadly = table.forecast() == Attack::Kills;
    ui.fill(strip, 5.0, if deadly { RED } else { GREEN }, INK);
    ui.icon(if deadly { "skull" } else { "check" }, strip.left_center() + vec2(18.0, 0.0), 22.0, PAPER);
    ui.write(strip.with_min_x(strip.left() + 32.0), Style::BOLD.size(18.0).centre(), words::forecast(table.forecast()));
}

fn guardians(ui: &mut Canvas, asking: &mut Asking, layout: &Layout) {
    let play = asking.play;
    let table = &play.table_view().table;
    ui.bar(layout.guardians, layout.guardians.top());
    for (standing, rect) in table.guardians.iter().zip(layout.portraits(table.guardians.len())) {
        if !play.acts().any(|(act, _)| matches!(act, Act::Fall(who) if *who == standing.guardian)) {
            asking.offer(ui, Choice::Guardian(standing.guardian), rect, rect.width() / 2.0, || {
                words::guardian_words(table, standing.guardian, standing.grit)
            });
            card::guardian(ui, rect, table, standing.guardian, standing.grit);
            asking.advise(ui, Choice::Guardian(standing.guardian), rect.center_top());
        }
    }
    let rect = layout.recruits();
    for (row, (icon, count)) in
        [("human", table.recruits_left()), ("skull", table.fallen.len())].into_iter().enumerate()
    {
        let line = within(rect, 20.0, 32.0 * row as f32, 92.0, 32.0);
        ui.icon(icon, line.left_center() + vec2(14.0, 0.0), 24.0, FADED);
        ui.write(line.with_min_x(line.left() + 34.0), Style::BOLD.size(19.0), count);
    }
    let fallen = || Phrase::list(table.fallen.iter().map(|&guardian| words::guardian_name(table, guardian)), ", ");
    ui.explain(rect, || {
        (
            t!("guardians"),
            Phrase::list(
                [
                    t!("recruits-left", n = table.recruits_left()),
                    t!("fallen", n = table.fallen.len(), names = fallen()),
                ],
                "\n",
            ),
        )
    });
}
