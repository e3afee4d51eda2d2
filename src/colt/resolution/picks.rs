//! What can be pointed at to aim a card. A punch is chosen in parts: whom, what they drop, and which way they go.

use bevy::prelude::*;
use colt_rules::{Action, Aim, Bandit, Card, Choice, Colt, Holder, Space, Token};
use tabletop::Seat;

use crate::{
    colt::{
        layout,
        scene::{Figure, LootToken, Offered, Showing},
        who::Who,
    },
    table::{Attention, Shown},
};

/// Between the kinds of loot on offer.
const SPREAD: f32 = 58.0;
/// What is shown beyond a car, both ends and both edges together.
const AROUND: Vec2 = Vec2::new(2.0 * layout::CAR + 100.0, 70.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pick {
    Space(Space),
    Bandit(Bandit),
    Token(Token),
}

#[derive(Resource, Default)]
pub struct Picks {
    /// The card being aimed by somebody at this screen.
    pub card: Option<(Seat, Bandit, Card)>,
    pub chosen: Vec<Pick>,
    /// What can be picked next, each with the aims that it leaves open.
    pub open: Vec<(Pick, Vec<Aim>)>,
    hinted: bool,
}

/// The things that must be pointed at, in order.
fn parts(aim: Aim, from: Space) -> Vec<Pick> {
    match aim {
        Aim::Move(car) => vec![Pick::Space(from.along(car))],
        Aim::Climb => vec![Pick::Space(from.other_level())],
        Aim::Marshal(car) => vec![Pick::Space(car.inside())],
        Aim::Rob(token) => vec![Pick::Token(token)],
        Aim::Fire(target) => vec![Pick::Bandit(target)],
        Aim::Punch { target, drop, to } => [Pick::Bandit(target)]
            .into_iter()
            .chain(drop.map(Pick::Token))
            .chain([Pick::Space(from.along(to))])
            .collect(),
    }
}

pub fn follow_question(mut picks: ResMut<Picks>, shown: Shown<Colt>) {
    let aims = shown
        .asking
        .choices()
        .iter()
        .filter_map(|&choice| if let Choice::Aim(aim) = choice { Some(aim) } else { None });
    let aiming = shown.choosing().is_some() && aims.clone().next().is_some();
    let Some(card @ (_, by, _)) = shown.table_view().acting().filter(|_| aiming) else {
        *picks = Picks::default();
        return;
    };
    // A hint may favour another victim than the one already picked.
    if !shown.asking.advice().is_empty() && !std::mem::replace(&mut picks.hinted, true) {
        picks.chosen.clear();
    }
    let from = shown.table_view().table.board.rider(by).space;
    let left = aims.filter(|&aim| picks.chosen.iter().all(|pick| parts(aim, from).contains(pick)));
    (picks.card, picks.open) = (Some(card), next_picks(left, from));
}

/// What can be picked next among these aims, each with the aims that it leaves open.
pub fn next_picks(aims: impl Iterator<Item = Aim>, from: Space) -> Vec<(Pick, Vec<Aim>)> {
    let left: Vec<_> = aims.map(|aim| (aim, parts(aim, from))).collect();
    // A part with one answer is not asked.
    let part = (0..3).find(|&part| left.iter().any(|(_, parts)| parts.get(part) != left[0].1.get(part))).unwrap_or(0);
    let mut open: Vec<(Pick, Vec<Aim>)> = Vec::new();
    for (aim, &pick) in left.iter().filter_map(|(aim, parts)| Some((*aim, parts.get(part)?))) {
        match open.iter_mut().find(|(other, _)| *other == pick) {
            Some((_, aims)) => aims.push(aim),
            None => open.push((pick, vec![aim])),
        }
    }
    open
}

/// Whoever is aiming and whoever could be hit stand out from the rest.
pub fn light_bandits(picks: Res<Picks>, mut showing: ResMut<Showing>) {
    showing.choosing_among.clear();
    let Some((_, by, card)) = picks.card else { return };
    let targets = picks.open.iter().flat_map(|(_, aims)| aims).filter_map(|&aim| match aim {
        Aim::Fire(target) | Aim::Punch { target, .. } => Some(Who::Bandit(target)),
        _ => None,
    });
    showing
        .choosing_among
        .extend([if card == Card::Marshal { Who::Marshal } else { by.into() }].into_iter().chain(targets));
}

/// A punch or a theft is chosen among a crowd, so the camera stays on its car and those either side.
pub fn close_in(picks: Res<Picks>, attention: Res<Attention>, mut showing: ResMut<Showing>) {
    let Some((_, by, card)) = picks.card.filter(|_| !attention.looking) else { return };
    if matches!(card.action(), Action::Punch | Action::Rob) {
        let room = layout::room(showing.table.board.rider(by).space);
        showing.choosing_in = Some(Rect::from_center_size(room.center(), room.size() + AROUND));
    }
}

/// One token of each kind on offer comes out of its heap, or out of the victim's pocket.
pub fn open_out_loot(
    mut commands: Commands,
    (picks, showing): (Res<Picks>, Res<Showing>),
    figures: Query<&Figure>,
    tokens: Query<(Entity, &LootToken, Option<&Offered>)>,
) {
    let offer = |token: &LootToken| {
        let (_, by, _) = picks.card?;
        let place = picks.open.iter().position(|(pick, _)| *pick == Pick::Token(token.token))?;
        let space = showing.table.board.rider(by).space;
        let holder = match picks.open[place].1[0] {
            Aim::Punch { target, .. } => Holder::Bandit(target),
            _ => Holder::Floor(space),
        };
        // In a row at the front edge, where it hides no face.
        let (feet, room) = (figures.iter().find(|figure| figure.who == by.into())?.feet, layout::room(space));
        let across = (place as f32 - (picks.open.len() - 1) as f32 / 2.0) * SPREAD;
        let at = Vec2::new(f32::midpoint(feet.x, room.center().x) + across, room.min.y + 2.0);
        (token.holder == holder && token.nth == 0).then_some(Offered(at))
    };
    for (entity, token, offered) in &tokens {
        match (offer(token), offered) {
            (Some(wanted), now) if now != Some(&wanted) => _ = commands.entity(entity).try_insert(wanted),
            (None, Some(_)) => _ = commands.entity(entity).try_remove::<Offered>(),
            _ => {}
        }
    }
}
