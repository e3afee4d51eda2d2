//! The final count: purses turn over one by one, then Gunslinger, then the crown.

use bevy::prelude::Commands;
use bevy_egui::egui::{Color32, Rect, pos2, vec2};
use colt_rules::{Colt, Stage, Token, View};
use tabletop::Seat;

use crate::{
    colt::{
        colour,
        film::Act,
        portrait,
        scene::{Lens, Who},
        words,
    },
    ease,
    overlay::{Canvas, Style, at, columns, rows, square, theme::*, within},
    t,
    table::{
        Call, Play, Session,
        chrome::{self, TOP_BAR},
    },
    text::Phrase,
};

pub fn show(
    ui: &mut Canvas,
    play: &Play<Colt>,
    session: &mut Session,
    commands: &mut Commands,
    lens: &Lens,
    foot: Rect,
) {
    // The table's view, so that a lone player's purses turn over with everyone else's.
    let (view, standings) = (play.table_view(), play.coming_view().standings());
    let crowning = play.acts().find_map(|(act, t)| matches!(act, Act::Crown).then_some(t)).unwrap_or(1.0);
    for (sheet, seat) in
        columns(within(foot, 10.0, 16.0, foot.width() - 20.0, 242.0), view.seats.len(), 300.0, 8.0).zip(session.seats())
    {
        let standing = standings.iter().find(|standing| standing.seat == seat);
        column(ui, play, session, sheet, seat);
        if let Some(standing) = standing {
            let rank = standings
                .iter()
                .filter(|other| {
                    (other.total, view.table.wounds(seat)) > (standing.total, view.table.wounds(other.seat))
                })
                .count()
                + 1;
            if standing.winner {
                ui.outline(sheet.expand(3.0), 9.0, 5.0, BRASS);
                let fall = 220.0 * (1.0 - ease::out(crowning * 1.6));
                ui.turned(
                    "ui/crown",
                    Rect::from_center_size(sheet.left_top() + vec2(28.0, -8.0 - fall), vec2(56.0, 42.0)),
                    -0.25,
                    Color32::WHITE,
                );
            } else {
                ui.tag(sheet.left_top() + vec2(10.0, 8.0), INK, rank);
            }
        }
    }
    for standing in standings.iter().filter(|standing| standing.winner) {
        for bandit in view.table.crew(standing.seat).iter() {
            let head = super::marks::figure_rect(lens, &view.table.board, Who::Bandit(bandit)).center_top();
            ui.picture(
                "ui/crown",
                Rect::from_center_size(head - vec2(0.0, 20.0 + 3.0 * (ui.clock * 4.0).sin()), vec2(40.0, 30.0)),
            );
        }
    }
    if view.stage == Stage::Over {
        let winners = words::winners(standings.iter().filter(|standing| standing.winner).map(|standing| standing.seat));
        ui.write(
            at(40.0, TOP_BAR + 4.0, ui.screen.width() - 80.0, 54.0),
            Style::TITLE.size(42.0).centre().colour(PAPER).outlined(),
            winners,
        );
    }
    let row = within(foot, 22.0, 272.0, foot.width() - 44.0, 46.0);
    match session.call {
        Call::Over => chrome::closing_buttons(ui, session, commands, row),
        _ if session.kind == crate::table::Kind::Replay => {}
        _ => chrome::caption(ui, session, row),
    }
}

fn column(ui: &mut Canvas, play: &Play<Colt>, session: &Session, sheet: Rect, seat: Seat) {
    let view: &View = play.table_view();
    let (crew, seen, table) = (view.table.crew(seat), view.seat(seat), &view.table);
    ui.paper(sheet);
    for (place, bandit) in crew.iter().enumerate() {
        ui.portrait(&portrait(bandit), sheet.left_top() + vec2(34.0 + 40.0 * place as f32, 34.0), 54.0, colour(bandit));
    }
    let heading =
        within(sheet, 26.0 + 40.0 * crew.iter().count() as f32, 6.0, 0.0, 30.0).with_max_x(sheet.right() - 6.0);
    ui.write(heading, Style::BOLD.size(21.0).colour(INK).may_cut(), seat);
    let wins = session.chair(seat).wins;
    let note = if session.games > 1 { t!("tally", count = wins) } else { t!("hits-taken", count = table.wounds(seat)) };
    ui.write(heading.translate(vec2(0.0, 26.0)), Style::BODY.colour(SEPIA), note);

    let tokens = |token| table.tokens(seat, token);
    let purses: u32 = seen.shown_purses.iter().map(|&(_, value)| u32::from(value)).sum();
    let priced = |token, price: u16| u32::from(tokens(token)) * u32::from(price);
    let lines = [
        ("loot/purse", t!("times", count = tokens(Token::Purse)), purses, "purse"),
        ("loot/jewel", t!("times", count = tokens(Token::Jewel)), priced(Token::Jewel, table.prices.jewel), "jewel"),
        (
            "loot/strongbox",
            t!("times", count = tokens(Token::Strongbox)),
            priced(Token::Strongbox, table.prices.strongbox),
            "strongbox",
        ),
        (
            "ui/gunslinger",
            t!("shots", count = table.shots(seat)),
            if seen.gunslinger { table.prize(seat) } else { 0 },
            "option-gunslinger",
        ),
    ];
    let first = within(sheet, 10.0, 68.0, sheet.width() - 20.0, 29.0);
    for (row, (picture, count, amount, key)) in
        rows(first, 1.0).zip(lines).take(if table.options.gunslinger { 4 } else { 3 })
    {
        ui.picture(picture, square(row.left_center() + vec2(13.0, 0.0), 27.0));
        ui.write(row.with_min_x(row.left() + 30.0), Style::BODY.colour(SEPIA), count);
        ui.write(
            row,
            Style::BOLD.size(18.0).right().colour(INK),
            if amount == 0 { "–".to_owned().into() } else { words::money(amount) },
        );
        if key == "purse" {
            ui.explain(row, || {
                (t!(key), Phrase::list(seen.shown_purses.iter().map(|&(_, value)| words::money(value.into())), ", "))
            });
        } else if key == "option-gunslinger" {
            ui.explain(row, || (t!(key), t!("option-gunslinger-about")));
        }
    }
    ui.painter.hline(first.x_range(), sheet.bottom() - 50.0, (1.5, SEPIA));
    ui.write(
        sheet.with_min_y(sheet.bottom() - 48.0),
        Style::TITLE.size(32.0).centre().colour(RED),
        words::money(view.known_money(seat).0),
    );

    for (act, t) in play.acts() {
        match *act {
            Act::TurnPurse(bandit, value) if crew.bandits().contains(bandit) => {
                let centre = pos2(sheet.center().x, sheet.top() + 70.0 - 96.0 * ease::out(t * 1.5));
                let turning = vec2(((t * 2.5).min(1.0) * std::f32::consts::PI).cos().abs().max(0.08), 1.0);
                ui.picture(
                    if t < 0.2 { "loot/purse" } else { "loot/coin" },
                    Rect::from_center_size(centre, turning * 76.0),
                );
                if t > 0.25 {
                    ui.write(
                        square(centre, 140.0),
                        Style::BOLD.size(26.0).centre().outlined(),
                        words::money(value.into()),
                    );
                }
            }
            Act::Medal(winner) if winner == seat => {
                let (from, to) = (pos2(sheet.center().x, sheet.top() - 90.0), first.left_center() + vec2(13.0, 90.0));
                let landing = ease::smooth((t - 0.55) / 0.45);
                ui.picture(
                    "ui/gunslinger",
                    square(from.lerp(to, landing), 27.0 + 110.0 * ease::out(t * 4.0) * (1.0 - landing)),
                );
            }
            _ => {}
        }
    }
}
