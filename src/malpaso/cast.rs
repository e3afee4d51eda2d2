//! Who is on the stage, and where. Outside a beat this follows from the table alone.

use bevy::math::Vec2;
use colt_rules::Bandit::*;
use malpaso_rules::{Ending, Guardian, Placed, Side, Table};

use super::face::Subject;
use crate::acting::{Clip, Manner};

/// Beyond this a figure is out of sight, on the widest screen too.
pub const WINGS: f32 = 900.0;
pub const CHEST: Vec2 = Vec2::new(0.0, 52.0);
pub const OVERHEAD: Vec2 = Vec2::new(0.0, 128.0);
/// The Guardians' three slots, from the back.
pub const POSTS: [Vec2; 3] = [Vec2::new(-300.0, 66.0), Vec2::new(-258.0, 38.0), Vec2::new(-216.0, 10.0)];
/// From a post to what its holder shelters behind.
pub const SHELTER: Vec2 = Vec2::new(36.0, -4.0);
/// A crowd stands in three ranks, so that every face shows.
const RANKS: [f32; 3] = [14.0, 66.0, 40.0];
/// The first few ride on after the bandits, and the rest stay.
pub const RIDERS: usize = 3;
const SOLDIERS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    Guardian(Guardian),
    /// Whoever fires the card in this slot.
    Post(usize),
    Bandit(usize),
    General,
    Soldier(usize),
}

#[derive(Clone, Debug)]
pub struct Member {
    pub who: Who,
    pub body: String,
    pub manner: Manner,
    pub feet: Vec2,
    pub facing: f32,
    /// What it does while nothing happens.
    pub rest: Clip,
    /// The card or the guardian that it stands for.
    pub subject: Option<Subject>,
    size: f32,
}

impl Member {
    fn new(who: Who, id: &str, feet: Vec2, rest: Clip) -> Member {
        let facing = if matches!(who, Who::Bandit(_) | Who::General) { -1.0 } else { 1.0 };
        let body = format!("malpaso/figures/{id}");
        Member { who, body, manner: manner(id), feet, facing, rest, subject: None, size: 1.0 }
    }

    /// Further back is smaller.
    pub fn scale(&self) -> f32 {
        self.size * (1.04 - 0.0022 * self.feet.y.clamp(0.0, 110.0))
    }

    pub fn side(&self) -> Side {
        if matches!(self.who, Who::Bandit(_) | Who::General) { Side::Mapache } else { Side::Guardians }
    }
}

/// Each borrows the ways of whoever on the train is most like them.
fn manner(id: &str) -> Manner {
    match id {
        "mapache" | "hattie-boone" | "drifter" => Manner::Bandit(Tuco),
        "big-anders" | "rosa-valdez" | "long-rider" | "field-gun" => Manner::Bandit(Django),
        "doctor-lin" | "silas-finch" | "old-tobias" | "quartermaster" | "sapper" => Manner::Bandit(Doc),
        "dona-ines" | "isabel-montoya" | "hired-gun" => Manner::Bandit(Belle),
        "eli-turner" | "joaquin-vega" | "scout" | "horse-thief" => Manner::Bandit(Cheyenne),
        "amos-reed" | "captain-ortega" | "old-campaigner" | "lieutenant" | "soldier" => Manner::Marshal,
        _ => Manner::Plain,
    }
}

/// One of `count` places from `first` toward `last`, which close up only when they must.
fn in_crowd(place: usize, count: usize, first: f32, last: f32, widest: f32) -> Vec2 {
    let pitch = ((last - first) / (count.max(2) - 1) as f32).clamp(-widest, widest);
    Vec2::new(first + pitch * place as f32, RANKS[place % RANKS.len()])
}

pub fn cast(table: &Table) -> Vec<Member> {
    if table.poker.winner.is_none() {
        return saloon(table);
    }
    let (front, ending) = (table.front(), table.ending);
    let mood = |side, usual| match ending {
        None => usual,
        Some(ending) if ending.winner() == side => Clip::Cheer,
        Some(_) => Clip::HandsUp,
    };
    let fighter = |who, placed: Placed, id: &str, feet| Member {
        subject: Some(Subject::Fielded(placed)),
        ..Member::new(who, id, feet, mood(placed.card.side(), Clip::Guard))
    };
    if ending == Some(Ending::Escaped) {
        return guardians(table, -50.0 * table.guardians.len().min(8) as f32, 400.0, Clip::Cheer);
    }
    // Esteban is furthest from the guns, and the next to fall is nearest.
    let mut cast = guardians(table, -600.0, -362.0, mood(Side::Guardians, Clip::Idle));
    let posts = front.slots.iter().zip(POSTS).enumerate().filter(|(_, (held, _))| held.card.side() == Side::Guardians);
    if ending != Some(Ending::Overrun) {
        cast.extend(posts.map(|(slot, (&placed, feet))| fighter(Who::Post(slot), placed, "villager", feet)));
    }
    if ending == Some(Ending::ArmyArrived) {
        let place = |number| in_crowd(number, SOLDIERS, if number < RIDERS { 1.4 * WINGS } else { 640.0 }, 0.0, 80.0);
        cast.extend(
            (0..SOLDIERS).map(|number| Member::new(Who::Soldier(number), "soldier", place(number), Clip::Guard)),
        );
    } else {
        cast.extend(front.bandits.iter().enumerate().map(|(place, &placed)| {
            let feet = in_crowd(place, front.bandits.len(), 236.0, 536.0, 58.0);
            fighter(Who::Bandit(place), placed, &table.content.card(placed.card).id, feet)
        }));
    }
    let (feet, rest) = match ending {
        Some(Ending::Overrun) => (Vec2::new(0.0, 12.0), Clip::Gloat),
        _ => (Vec2::new(594.0, 30.0), mood(Side::Mapache, Clip::Idle)),
    };
    cast.push(Member { size: 1.12, ..Member::new(Who::General, "mapache", feet, rest) });
    cast
}

fn guardians(table: &Table, first: f32, last: f32, rest: Clip) -> Vec<Member> {
    let widest = if table.ending == Some(Ending::Escaped) { 100.0 } else { 44.0 };
    let living = table.guardians.iter().rev().enumerate().map(|(place, &standing)| {
        let feet = in_crowd(place, table.guardians.len(), first, last, widest);
        let id = &table.content.guardian(standing.guardian).id;
        Member {
            subject: Some(Subject::Guardian(standing)),
            ..Member::new(Who::Guardian(standing.guardian), id, feet, rest)
        }
    });
    living.collect()
}

/// The two leaders at the card table, each with their people behind them.
fn saloon(table: &Table) -> Vec<Member> {
    let mut cast = guardians(table, -310.0, -600.0, Clip::Idle);
    let hired = table.content.kinds(Side::Mapache).map(|card| table.content.card(card));
    cast.extend(hired.filter(|spec| spec.firepower().is_some()).take(5).enumerate().map(|(place, spec)| {
        Member::new(Who::Bandit(place), &spec.id, in_crowd(place + 1, 6, 310.0, 600.0, 54.0), Clip::Idle)
    }));
    cast.push(Member::new(Who::General, "mapache", Vec2::ZERO, Clip::Idle));
    for (leader, x) in [(0, -222.0), (cast.len() - 1, 222.0)] {
        (cast[leader].feet, cast[leader].size) = (Vec2::new(x, 8.0), 1.75);
    }
    cast
}
