//! A puzzle's plan is laid out whole, in the gaps of a pile that is all face up, and then set rolling.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, vec2};
use colt_rules::{Action, Card, Cards, Choice, Colt, Event, Face, SeenCard};
use missions::Puzzle;
use tabletop::Seat;
use wording::{colt::name, t};

use super::{
    card::{self, Look},
    fan::{self, CARD, Held},
    tray::Tray,
};
use crate::{
    colt::hud::{Bands, pile_card},
    settings::Control,
    table::{Attempt, Goals, Playback, Requests, Shown, controls::look_prompt},
    ui::{Canvas, Layout, REST, Style, size::*, theme::*},
};

/// It outlasts the table, so that a retry starts from the last try.
#[derive(Resource, Default)]
pub struct Gaps {
    of: Option<Puzzle>,
    cards: Vec<Option<Action>>,
}

/// The pile is in sight already, so nobody need watch it being laid.
pub fn cut_past_planning(mut playback: ResMut<Playback<Colt>>) {
    let ended = playback.events().iter().position(|&event| event == Event::PlanningEnded);
    let end = ended.map_or(playback.events().len(), |index| index + 1);
    if playback.shown() < end {
        playback.play_from(end);
    }
}

pub fn show(
    (mut canvas, mut gaps, mut attempt): (ResMut<Canvas>, ResMut<Gaps>, ResMut<Attempt<Colt>>),
    (shown, bands, mut goals): (Shown<Colt>, Res<Bands>, ResMut<Goals>),
    mut requests: Requests,
) {
    let (ui, mission) = (&mut *canvas, attempt.mission.clone());
    let Some(puzzle) = mission.puzzle() else { return };
    if gaps.of.as_ref() != Some(puzzle) {
        *gaps = Gaps { of: Some(puzzle.clone()), cards: vec![None; puzzle.solution().len()] };
    }
    let (open, gaps) = (shown.choosing().is_some(), &mut gaps.cards);
    show_pile(ui, &shown, bands.pile, (puzzle, gaps), open);
    let Some(tray) = bands.hand.filter(|_| open).map(Tray::within) else { return };
    let you = mission.you();
    ui.write(tray.question, Style::BOLD.size(20.0).colour(BRASS), t!("puzzle-ask", who = name(mission.who())));
    ui.write(
        tray.deck.union(tray.ghost).shrink2(vec2(TIGHT, 0.0)).translate(vec2(TIGHT, 0.0)),
        Style::BODY.colour(FADED),
        t!("puzzle-rules"),
    );
    look_prompt(ui, &shown, &mut requests, you, tray.help.left_center());
    choose_card(ui, &shown, (tray, you), puzzle, gaps);

    if let Some(last) = gaps.iter().rposition(Option::is_some) {
        let clicked = ui.prompt(tray.confirm.left_center(), ui.latest, Control::Back, t!("puzzle-undo"));
        if clicked | ui.went_back() {
            gaps[last] = None;
        }
    }
    let plan: Option<Vec<Action>> = gaps.iter().copied().collect();
    if let Some(plan) = plan.filter(|_| roll_button(ui, tray.last_place.middle(REST, CARD.y))) {
        goals.tip = Some(t!("puzzle-in-place", count = puzzle.in_place(&plan), gaps = plan.len()));
        attempt.roll(plan.iter().map(|&action| Choice::Play(Card::of(action, false))), puzzle.works(&plan));
    }
}

/// A card in a gap can be pressed, to take it back.
fn show_pile(
    ui: &mut Canvas,
    shown: &Shown<Colt>,
    band: Rect,
    (puzzle, gaps): (&Puzzle, &mut [Option<Action>]),
    open: bool,
) {
    let (table, row) = (&shown.view().table, pile_card::row(band));
    let next = gaps.iter().position(Option::is_none);
    let mut gaps = gaps.iter_mut().enumerate();
    for (slot, rect) in puzzle.pile().iter().zip(row.cells(puzzle.pile().len(), pile_card::WIDEST, TIGHT + 2.0)) {
        let Some(seat) = table.owner(slot.bandit) else { continue };
        let gap = if slot.action.is_none() { gaps.next() } else { None };
        let Some(action) = slot.action.or(gap.as_ref().and_then(|(_, card)| **card)) else {
            let ink = if gap.map(|(index, _)| index) == next { LIGHT } else { FADED };
            ui.fill(rect, ROUND, INK, ink);
            ui.outline(rect, ROUND, 2.0, ink);
            ui.write(rect, Style::TITLE.centre().colour(ink), "?".to_owned());
            continue;
        };
        let card = Some(Card::of(action, false));
        pile_card::card(ui, rect, table.crew(seat), SeenCard { seat, card, face: Face::Up });
        ui.explain(rect, || {
            (t!("log-revealed", who = seat, card = t!(action.name())), t!(format!("{}-about", action.name())))
        });
        if let Some((index, card)) = gap.filter(|_| open) {
            let touch = ui.spot(("gap", index), rect);
            if touch.focused {
                ui.halo(rect, ROUND)
            } else {
                ui.outline(rect, ROUND, 3.0, BRASS)
            }
            if touch.pressed.is_some() {
                *card = None;
                ui.sound("back");
                ui.reset_focus();
            }
        }
    }
}

fn choose_card(
    ui: &mut Canvas,
    shown: &Shown<Colt>,
    (tray, you): (Tray, Seat),
    puzzle: &Puzzle,
    gaps: &mut [Option<Action>],
) {
    let cards = |actions: &mut dyn Iterator<Item = &Action>| actions.map(|&it| Card::of(it, false)).collect::<Cards>();
    let left = cards(&mut puzzle.hand().iter()).minus(cards(&mut gaps.iter().flatten())).unwrap_or_default();
    let (next, laid, mut focus) = (gaps.iter().position(Option::is_none), gaps.iter().flatten().count(), None);
    for place in fan::spread(tray.cards, left, false, None) {
        let (Held::Card(card), Some(next)) = (place.held, next) else { continue };
        let touch = ui.spot(("puzzle", laid, card), place.strip);
        if focus.is_none() && Some(card) == left.kinds().next() {
            ui.prefer_last();
        }
        focus = touch.focused.then_some(card).or(focus);
        if touch.pressed.is_some() {
            gaps[next] = Some(card.action());
            ui.sound("card-flip");
        }
    }
    let look = |card| Look { live: next.is_some(), focused: focus == Some(card), ..Look::IDLE };
    card::show_fan(ui, shown.view().table.crew(you), &fan::spread(tray.cards, left, false, focus), look);
    let about = focus.map_or(t!("puzzle-ready"), |card| t!(format!("{}-about", card.action().name())));
    if focus.is_some() || next.is_none() {
        ui.write(tray.about, Style::BODY.top(), about);
    }
}

fn roll_button(ui: &mut Canvas, rect: Rect) -> bool {
    let (touch, ink) = ui.plate("puzzle-roll", rect);
    ui.prefer_last();
    let [icon, words] = rect.shrink(TIGHT).rows([REST, BUTTON], 0.0);
    ui.icon("play", icon.center(), BUTTON, ink);
    ui.write(words, Style::BOLD.size(20.0).centre().colour(ink), t!("puzzle-roll"));
    touch.pressed.is_some()
}
