//! Finding what sets a better choice apart, by playing it and another in the same worlds and comparing how they end.

use std::collections::BTreeMap;

use malpaso_rules::{Choice, Event, Malpaso, Side};
use rand::SeedableRng;
use tabletop::{Dice, Game};

use super::road;
use crate::{Gist, Judged, Reason, search::roll_out};

const WORLDS: usize = 200;
/// A smaller difference between two chances is too slight to give as a reason, and may be noise.
const TELLING: f32 = 0.1;

/// What a side may hope for, and roughly what it is worth in lives.
const HOPES: [(Gist, f32); 10] = [
    (Gist::Wins, 3.0),
    (Gist::HoldsTheLine, 1.5),
    (Gist::DrawsBlood, 1.5),
    (Gist::TakesTheHand, 1.0),
    (Gist::SavesLives, 1.0),
    (Gist::TakesLives, 1.0),
    (Gist::HastensArmy, 0.6),
    (Gist::DelaysArmy, 0.6),
    (Gist::Outguns, 0.4),
    (Gist::KeepsCards, 0.3),
];

pub(super) fn reason(
    choices: [Choice; 2],
    worlds: &mut impl FnMut(&mut Dice) -> Malpaso,
    dice: &mut Dice,
) -> Option<Reason> {
    let mut counts = BTreeMap::<Gist, [usize; 2]>::new();
    for _ in 0..WORLDS {
        let (start, luck) = (worlds(dice), Dice::from_rng(dice));
        let side = start.table().asked?.side;
        let ends = choices.map(|choice| {
            let (mut world, mut events) = (start.clone(), Vec::new());
            world.choose(choice, &mut events).expect("a seat's choices follow from its view");
            roll_out(&mut world, &start, Malpaso::rule_of_thumb, &mut Vec::new(), &mut events, &mut luck.clone());
            (world, events)
        });
        for (which, (end, events)) in ends.iter().enumerate() {
            for (gist, _) in HOPES.into_iter().filter(|&(gist, _)| comes(gist, side, events, end, &ends[1 - which].0)) {
                counts.entry(gist).or_default()[which] += 1;
            }
        }
    }
    let weighed = HOPES.into_iter().filter_map(|(gist, worth)| {
        let [chance, otherwise] = counts.get(&gist)?.map(|count| count as f32 / WORLDS as f32);
        (chance - otherwise >= TELLING).then_some(((chance - otherwise) * worth, Reason { gist, chance, otherwise }))
    });
    weighed.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, reason)| reason)
}

/// Whether a rollout with these events and this end fulfils a hope. `other` is where the other choice ended.
fn comes(gist: Gist, side: Side, events: &[Event], end: &Malpaso, other: &Malpaso) -> bool {
    let (table, other, defends) = (end.table(), other.table(), side == Side::Guardians);
    let mut this_round = events.iter().take_while(|&&event| event != Event::TurnBegan { side: Side::Guardians });
    let mut bleeds = || this_round.any(|event| matches!(event, Event::Killed { .. } | Event::GuardianSpared { .. }));
    let showdown = |event: &Event| if let Event::Showdown(hand) = event { Some(hand.winner) } else { None };
    // What follows the poker is too far off to be a reason.
    if let Some(winner) = events.iter().find_map(showdown) {
        return gist == Gist::TakesTheHand && winner == Some(side);
    }
    match gist {
        Gist::Wins => table.ending.is_some_and(|ending| ending.winner() == side),
        Gist::HoldsTheLine => defends && !bleeds(),
        Gist::DrawsBlood => !defends && bleeds(),
        Gist::SavesLives => defends && road::lives(table) > road::lives(other),
        Gist::TakesLives => !defends && road::lives(table) < road::lives(other),
        Gist::HastensArmy => defends && table.army < other.army,
        Gist::DelaysArmy => !defends && table.army > other.army,
        Gist::Outguns => (road::margin(table) - road::margin(other)) * if defends { 1.0 } else { -1.0 } > 0.0,
        Gist::KeepsCards => table.camps[side].hand > other.camps[side].hand,
        _ => false,
    }
}
