//! A plate a player: loot, bullets, wounds and cards.

use bevy_egui::egui::{Color32, Rect, pos2, vec2};
use colt_rules::{AMMO, Bandit, Colt, Decks, Stage, View};
use tabletop::{Game, Seat, Sitter};

use crate::{
    colt::{colour, film::Act, portrait, scene::Lens, words},
    ease,
    menus::sitter_name,
    overlay::{Canvas, Style, at, columns, square, theme::*, within},
    t,
    table::{Kind, Play, Session},
    text::Phrase,
};

pub fn place(band: Rect, seats: usize, seat: Seat) -> Rect {
    columns(band.shrink2(vec2(8.0, 8.0)), seats, 420.0, 6.0).nth(seat.index()).unwrap_or(band)
}

/// Whose turn it is, or whose card is being resolved.
fn active(view: &View) -> Option<Seat> {
    let resolving = view.revealed.checked_sub(1).filter(|_| view.stage == Stage::Resolving);
    view.ask.map(|ask| ask.seat).or(resolving.map(|index| view.pile[index].seat))
}

pub fn show(ui: &mut Canvas, play: &Play<Colt>, session: &Session, band: Rect) {
    let view = play.view(session);
    for seat in session.seats() {
        let (plate, crew) = (place(band, view.seats.len(), seat), view.table.crew(seat));
        let on = active(play.coming_view()).or(active(view)) == Some(seat);
        ui.fill(plate, 8.0, PLANK, EDGE);
        if on {
            ui.outline(plate.expand(2.0), 9.0, 4.0, BRASS);
            ui.turned(
                "icons/play",
                square(plate.center_top() - vec2(0.0, 7.0), 18.0),
                -std::f32::consts::FRAC_PI_2,
                BRASS,
            );
        }
        let halves = columns(plate, crew.iter().count(), plate.width(), 0.0);
        halves.zip(crew.iter()).for_each(|(half, bandit)| rider(ui, view, half, bandit));
        let face = within(plate, 0.0, 0.0, 52.0, plate.height());
        if view.table.first == seat {
            ui.badge("first", face.left_bottom() + vec2(15.0, -15.0), 24.0, BRASS);
            ui.explain(square(face.left_bottom() + vec2(15.0, -15.0), 24.0), || {
                (t!("first-player"), t!("first-player-about"))
            });
        }
        let sitter = session.chair(seat).player.sitter;
        let mark = square(face.right_bottom() + vec2(-11.0, -15.0), 22.0);
        ui.icon(
            if sitter == Sitter::Human { "human" } else { "bot" },
            mark.center(),
            18.0,
            if sitter == Sitter::Human { PAPER } else { FADED },
        );
        ui.explain(mark, || (seat.into(), sitter_name(sitter)));

        let heading = within(plate, 54.0, 3.0, plate.width() - 59.0, 26.0);
        let sum = ui.write(heading, Style::BOLD.right().colour(BRASS), worth(view, seat));
        ui.explain(sum, || (t!("loot"), purses(view, seat)));
        let name = if crew.partner.is_some() {
            heading.with_max_x(plate.center().x)
        } else {
            heading.with_max_x(sum.left() - 2.0)
        };
        let lead = session.chair(seat).player.name.is_empty().then(|| words::name(crew.lead));
        ui.write(name, Style::BOLD.size(18.0).may_cut(), lead.unwrap_or(seat.into()));
        if let Some(partner) = crew.partner {
            ui.write(
                heading.with_min_x(plate.center().x + 55.0).with_max_x(sum.left() - 2.0),
                Style::BOLD.size(18.0).may_cut(),
                words::name(partner),
            );
        }

        let seen = view.seat(seat);
        let cards = at(plate.right() - 86.0, plate.top() + 56.0, 84.0, 24.0);
        counter(ui, within(cards, 0.0, 0.0, 41.0, 24.0), "icons/hand", FADED, seen.hand_size);
        counter(ui, within(cards, 41.0, 0.0, 43.0, 24.0), "icons/deck", FADED, seen.deck_size);
        ui.explain(cards, || (t!("cards"), card_counts(view, session, seat)));
    }
}

/// Exact if the viewer knows the purses, and otherwise the least that it can be.
fn worth(view: &View, seat: Seat) -> Phrase {
    let (known, unseen) = view.known_money(seat);
    let cheapest = Colt::content().purses().iter().min().copied().unwrap_or_default();
    if unseen == 0 {
        words::money(known)
    } else {
        t!("money-at-least", amount = known + unseen as u32 * u32::from(cheapest))
    }
}

fn purses(view: &View, seat: Seat) -> Phrase {
    match view.seat(seat).secrets.as_ref().filter(|secrets| !secrets.purses.is_empty()) {
        Some(secrets) => t!(
            "own-purses",
            values = Phrase::list(secrets.purses.iter().map(|&(_, value)| words::money(value.into())), ", ")
        ),
        None => t!("loot-about"),
    }
}

fn card_counts(view: &View, session: &Session, seat: Seat) -> Phrase {
    let seen = view.seat(seat);
    let mut lines = vec![t!("cards-about", hand = seen.hand_size, deck = seen.deck_size)];
    if view.table.options.decks == Decks::Expert && !seen.discards.is_empty() {
        let telling =
            session.is_open() && view.pile[view.revealed..].iter().any(|card| card.seat == seat && card.face.is_down());
        lines.push(t!(
            "discards",
            cards = if telling { seen.discards.len().into() } else { words::card_names(view, seat, seen.discards) }
        ));
    }
    if session.kind == Kind::Replay {
        lines.extend(
            seen.secrets
                .as_ref()
                .filter(|_| seen.hand_size > 0)
                .map(|secrets| t!("in-hand", cards = words::card_names(view, seat, secrets.hand))),
        );
    }
    Phrase::list(lines, "\n")
}

fn counter(ui: &mut Canvas, rect: Rect, picture: &str, tint: Color32, count: u8) {
    ui.turned(picture, square(rect.left_center() + vec2(10.0, 0.0), 20.0), 0.0, tint);
    ui.write(rect.with_min_x(rect.left() + 20.0).with_max_x(rect.left() + 46.0), Style::BODY, count);
}

fn rider(ui: &mut Canvas, view: &View, half: Rect, bandit: Bandit) {
    let rider = view.table.board.rider(bandit);
    let face = square(half.left_top() + vec2(28.0, 29.0), 48.0);
    ui.portrait(&portrait(bandit), face.center(), 48.0, colour(bandit));
    ui.explain(face, || (words::name(bandit), words::power(bandit, view.table.options.powers)));

    let wounds = at(half.right() - 45.0, half.top() + 30.0, 43.0, 24.0);
    let pitch = ((wounds.left() - half.left() - 54.0) / rider.loot.kinds().count().max(1) as f32).min(46.0);
    for (place, token) in rider.loot.kinds().enumerate() {
        let rect = within(half, 53.0 + pitch * place as f32, 30.0, pitch, 24.0);
        counter(ui, rect, &format!("loot/{}", token.name()), Color32::WHITE, rider.loot.count(token));
        ui.explain(rect, || (t!(token.name()), words::token_about(view, token)));
    }
    counter(ui, wounds, "icons/wound", Color32::from_rgb(0xf0, 0x8a, 0x78), rider.wounds);
    ui.explain(wounds, || {
        let shooters = view.table.board.aboard().iter().map(|by| (words::name(by), view.table.hits(by, bandit)));
        let neutral = rider.wounds.saturating_sub(shooters.clone().map(|(_, hits)| hits).sum());
        let sources = shooters
            .chain([(t!("neutral-bullets"), neutral)])
            .filter(|&(_, hits)| hits > 0)
            .map(|(who, hits)| t!("wounds-from", who = who, count = hits));
        (t!("wounds"), Phrase::list([t!("wounds-about")].into_iter().chain(sources), "\n"))
    });

    let belt = within(half, 56.0, 59.0, 57.0, 18.0);
    for round in 0..AMMO {
        let slot = within(belt, f32::from(round) * 9.5, 0.0, 7.5, 18.0);
        // A spent round is shorter as well as darker.
        if round < rider.ammo {
            ui.painter.rect_filled(slot, 3.5, BRASS)
        } else {
            ui.painter.rect_filled(slot.with_min_y(slot.top() + 12.0), 1.5, INK)
        };
    }
    ui.explain(belt, || (t!("ammo"), t!("ammo-about", count = rider.ammo)));
}

/// What flies to and from the plates.
pub fn flights(ui: &mut Canvas, play: &Play<Colt>, lens: &Lens, band: Rect) {
    let plate = |seat| place(band, play.table_view().seats.len(), seat);
    for (act, t) in play.acts() {
        match *act {
            Act::Toss { picture, from, to } => {
                let (from, to) = (lens.project(from), plate(to).center());
                let centre = from.lerp(to, ease::smooth(t)) - vec2(0.0, 50.0 * ease::hop(t));
                let size = if picture.starts_with("loot") { vec2(40.0, 40.0) } else { vec2(30.0, 42.0) };
                ui.turned(
                    picture,
                    Rect::from_center_size(centre, size * (0.9 + 0.6 * ease::hop(t))),
                    t * std::f32::consts::TAU,
                    Color32::WHITE,
                );
            }
            Act::Pass(seat) => ui.badge(
                "check",
                plate(seat).center_top() - vec2(0.0, 30.0 * ease::out(t)),
                34.0 * ease::hold(t, 0.2),
                PAPER,
            ),
            Act::Deal(seat) | Act::Discard(seat) => {
                let t = if matches!(act, Act::Deal(_)) { t } else { 1.0 - t };
                let to = pos2(plate(seat).right() - 74.0, plate(seat).bottom() - 16.0);
                let centre = (to + vec2(50.0, -150.0)).lerp(to, ease::out(t));
                let rect = Rect::from_center_size(centre, vec2(40.0, 55.0) * (1.1 - 0.6 * t));
                ui.turned("cards/back", rect, 0.6 * (1.0 - t), veil(Color32::WHITE, ease::hold(t, 0.15)));
            }
            _ => {}
        }
    }
}
