//! The pile, turn by turn, in the order that it will resolve.

use std::f32::consts::PI;

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{Rect, vec2};
use colt_rules::{Ask, Colt, Event, Face, Question, Stage, View};
use wording::{Phrase, colt::card_name, t};

use super::{
    bands::Bands,
    pile_card,
    slots::{Slot, slots},
    tilt::tilted,
};
use crate::{
    colt::act::Act,
    table::{Requests, Shown, TableRequest},
    timeline::ease,
    ui::{Canvas, Layout, size::*, theme::*},
};

const SIGN: f32 = 32.0;
const BETWEEN: f32 = 3.0;
/// The share of a card's flight after which it has hit the pile.
const SLAM: f32 = 0.75;

/// Under memory rules the cards lie in one run after the signs, as gaps would tell who drew.
fn places(shown: &Shown<Colt>, view: &View, band: Rect) -> Vec<(Slot, Rect)> {
    let mut slots = slots(view, shown.past());
    let signs = slots.iter().filter(|slot| matches!(slot, Slot::Turn(_))).count();
    let row = pile_card::row(band);
    let pitch =
        ((row.width() - signs as f32 * (SIGN + GAP)) / (slots.len() - signs).max(1) as f32).min(pile_card::WIDEST);
    if shown.seats.by_memory() {
        let next = slots.iter().copied().find(|slot| matches!(slot, Slot::Awaited(_)));
        slots.retain(|slot| matches!(slot, Slot::Turn(_) | Slot::Card { .. }));
        slots.sort_by_key(|slot| !matches!(slot, Slot::Turn(_)));
        slots.extend(next);
    }
    let mut left = row.left();
    let place = |slot| {
        let (before, width) = if let Slot::Turn(_) = slot { (GAP - BETWEEN, SIGN) } else { (0.0, pitch - BETWEEN) };
        let rect = row.with_min_x((left + before).round()).left_end(width.round());
        left += before + width + BETWEEN;
        (slot, rect)
    };
    slots.into_iter().map(place).collect()
}

pub fn show(mut canvas: ResMut<Canvas>, shown: Shown<Colt>, bands: Res<Bands>, mut requests: Requests) {
    let (ui, view) = (&mut *canvas, shown.view());
    let (mut next, places) = (view.turn().is_some(), places(&shown, view, bands.pile));
    if let Some(at) = shown.seats.is_replay().then(|| ui.take_drag("pile", bands.pile)).flatten() {
        let passed = places.iter().map(|&(slot, _)| slot).take(places.partition_point(|(_, rect)| rect.left() <= at.x));
        requests.write_batch(moment(&shown, &passed.collect::<Vec<_>>()).map(TableRequest::Jump));
    }
    for (slot, rect) in places {
        match slot {
            Slot::Turn(index) => {
                let Some(&turn) = view.round_card().and_then(|card| card.turns.get(index)) else { continue };
                pile_card::sign(ui, rect, turn, view.stage == Stage::Planning(index as u8));
                ui.explain(rect, || (t!(format!("turn-{}", turn.name())), t!(format!("turn-{}-about", turn.name()))));
            }
            Slot::Awaited(seat) => pile_card::awaited(ui, rect, view.table.crew(seat), std::mem::take(&mut next)),
            Slot::Drew(seat, count) => {
                pile_card::draw(ui, rect, view.table.crew(seat), count);
                ui.explain(rect, || (t!("draw"), t!("log-drew", who = seat, count = count)));
            }
            Slot::Card { index, missed } => card(ui, &shown, rect, index, missed),
        }
    }
}

/// Where a replay goes for the last of these slots: to its choice while the round is planned, and afterwards to the
/// turning of its card.
fn moment(shown: &Shown<Colt>, slots: &[Slot]) -> Option<usize> {
    let (view, is_start) = (shown.view(), |event: &Event| matches!(event, Event::RoundBegan { .. }));
    let began = shown.past().iter().rposition(is_start)? + 1;
    let round = || (began..).zip(&shown.events()[began..]).take_while(|(_, event)| !is_start(event));
    let is_play = |slot: &&Slot| match **slot {
        Slot::Turn(_) => false,
        Slot::Card { index, .. } => view.pile[index].face != Face::Cover,
        Slot::Awaited(_) | Slot::Drew(..) => true,
    };
    let plays = slots.iter().filter(is_play).count();
    let mut asked =
        round().filter(|(_, event)| matches!(event, Event::Asked(Ask { question: Question::Plan { .. }, .. })));
    match (*slots.last()?, view.stage) {
        (Slot::Card { index, .. }, Stage::Resolving) => {
            round().filter(|(_, event)| matches!(event, Event::Revealed { .. })).nth(index).map(|(number, _)| number)
        }
        (_, Stage::Resolving) => None,
        (Slot::Turn(_), _) => asked.nth(plays).map(|(number, _)| number + 1),
        _ => asked.nth(plays - 1).map(|(number, _)| number + 1),
    }
}

fn card(ui: &mut Canvas, shown: &Shown<Colt>, place: Rect, index: usize, missed: bool) {
    let view = shown.view();
    let flipped = shown.begun().any(|cue| matches!(cue.act, Act::Flip));
    let resolving = view.revealed.checked_sub(1).filter(|_| view.stage == Stage::Resolving);
    let current = if flipped { Some(view.revealed) } else { resolving };
    let on_top = current.map_or(index + 1 == view.pile.len() && view.turn().is_some(), |current| index == current);
    let forgotten = shown.seats.by_memory() && !on_top;
    let (mut seen, mut rect) = (view.pile[index], place);
    if flipped && on_top {
        let flip = shown.acts().find_map(|(act, t)| matches!(act, Act::Flip).then_some(t)).unwrap_or(1.0);
        if shown.seats.by_memory() || seen.face.is_down() {
            rect = rect.middle(rect.width(), rect.height() * (flip * PI).cos().abs().max(0.15));
        }
        if flip > 0.5 {
            seen = shown.coming_view().pile.get(index).copied().unwrap_or(seen);
        }
    }
    if forgotten {
        ui.card_back(rect);
    } else {
        pile_card::card(ui, rect, view.table.crew(seen.seat), seen);
    }
    if current == Some(index) {
        ui.outline(rect.expand(BETWEEN), ROUND, BETWEEN + 1.0, LIGHT);
    } else if index < view.revealed {
        pile_card::spent(ui, rect, missed && !forgotten);
    } else if seen.face.is_down() && seen.card.is_some() && !forgotten {
        pile_card::secret_mark(ui, rect);
    }
    if !forgotten {
        ui.explain(place, || match seen.card {
            Some(card) => {
                let notes = [(seen.face == Face::Cover).then(|| t!("rule-cover")), missed.then(|| t!("pile-missed"))];
                let about =
                    [t!(format!("{}-about", card.action().name()))].into_iter().chain(notes.into_iter().flatten());
                (
                    t!("log-revealed", who = seen.seat, card = card_name(view, seen.seat, card)),
                    Phrase::list(about, "\n"),
                )
            }
            None => (seen.seat.into(), t!("face-down-about")),
        });
    }
}

/// A card is swung up from its player's plate, and slammed down.
pub fn lay_card(mut canvas: ResMut<Canvas>, shown: Shown<Colt>, bands: Res<Bands>) {
    let (ui, view) = (&mut *canvas, shown.view());
    let lay = shown.begun().find_map(|cue| if let Act::Lay(seat) = cue.act { Some(seat) } else { None });
    let Some((seat, &laid)) = lay.zip(shown.coming_view().pile.get(view.pile.len())) else { return };
    let t = shown.acts().find_map(|(act, t)| matches!(act, Act::Lay(_)).then_some(t)).unwrap_or(1.0);
    let places = places(&shown, view, bands.pile);
    let next = places.iter().find(|(slot, _)| matches!(slot, Slot::Awaited(_))).filter(|_| laid.face != Face::Cover);
    let after_last = places.iter().rfind(|(slot, _)| matches!(slot, Slot::Card { .. }));
    let after_last = after_last.map(|(_, last)| last.translate(vec2(last.width() + BETWEEN, 0.0)));
    let Some(to) = next.map(|&(_, rect)| rect).or(after_last) else { return };

    let (flight, landed) = ((t / SLAM).min(1.0), ((t - SLAM) / (1.0 - SLAM)).max(0.0));
    let centre = bands.plate(view.seats.len(), seat).center().lerp(to.center(), ease::smooth(flight));
    let height = ease::hop(flight * flight);
    let squash = vec2(0.16, -0.12) * ease::hop(landed);
    let rect = Rect::from_center_size(centre, to.size() * (1.0 + 1.1 * height) * (vec2(1.0, 1.0) + squash));
    if landed > 0.0 {
        ui.outline(to.expand(GAP * ease::out(landed)), ROUND, BETWEEN, veil(PAPER, 1.0 - landed));
    }
    tilted(ui, centre, -0.35 * height, |ui| {
        ui.shadow(rect, (24.0 * height) as u8);
        pile_card::card(ui, rect, view.table.crew(seat), laid);
    });
}
