//! The director keeps track of where everyone stands while a beat is composed.

use bevy::math::Vec2;
use malpaso_rules::{Event, Malpaso, Placed, Side, Table, View};
use tabletop::Game;

use crate::{
    acting::{self, Clip, library},
    malpaso::{
        act::{Act, Film, Flight},
        cast::{CHEST, Member, WINGS, Who, cast},
        props::{self, Prop},
    },
};

pub const SHOT: f32 = 0.3;
/// Nobody on a battlefield runs as slowly as on a train's roof.
const HASTE: f32 = 2.0;

pub struct Director<'a> {
    pub table: &'a Table,
    members: Vec<Member>,
    /// Once the beat is over.
    coming: Vec<Member>,
}

pub fn sound(name: &'static str) -> Film {
    Film::sound(name, 0.0)
}

pub fn sound_of(side: Side, name: &'static str) -> Film {
    Film::sound(name, if side == Side::Guardians { -0.6 } else { 0.6 })
}

/// It swells, drifts and fades, and holds nothing up.
pub fn burst(seconds: f32, prop: Prop, at: Vec2, drift: Vec2, scale: f32) -> Film {
    let flight = Flight { prop, from: at, to: at + drift, arc: 0.0, spin: 0.0, scale, bursts: true };
    Film::act(seconds, Act::Prop(flight)).aside()
}

pub fn throw(seconds: f32, prop: Prop, [from, to]: [Vec2; 2], arc: f32, spin: f32) -> Film {
    Film::act(seconds, Act::Prop(Flight { prop, from, to, arc, spin, scale: 1.0, bursts: false }))
}

impl<'a> Director<'a> {
    /// For a beat of these events, from a view that has followed none of them.
    pub fn new(view: &'a View, events: &[Event]) -> Director<'a> {
        let mut last = view.clone();
        events
            .iter()
            .try_for_each(|event| Malpaso::follow(&mut last, event))
            .expect("the host sends only events that fit");
        Director { table: &view.table, members: cast(&view.table), coming: cast(&last.table) }
    }

    fn member(&self, who: Who) -> &Member {
        self.members.iter().find(|member| member.who == who).expect("only the cast is directed")
    }

    pub fn at(&self, who: Who) -> Vec2 {
        self.member(who).feet
    }

    pub fn chest(&self, who: Who) -> Vec2 {
        self.at(who) + CHEST * self.member(who).scale()
    }

    pub fn all(&self, test: impl Fn(Who) -> bool) -> Vec<Who> {
        self.members.iter().map(|member| member.who).filter(|&who| test(who)).collect()
    }

    pub fn company(&self, side: Side) -> Vec<Who> {
        self.all(|who| self.member(who).side() == side)
    }

    /// Those who fire a side's cards, in the cards' order.
    pub fn fighters(&self, side: Side) -> Vec<Who> {
        self.all(|who| matches!(who, Who::Post(_) | Who::Bandit(_)) && self.member(who).side() == side)
    }

    /// Esteban, or the General.
    pub fn leader(&self, side: Side) -> Option<Who> {
        if side == Side::Guardians { self.company(side).first().copied() } else { Some(Who::General) }
    }

    /// The first of its kind, as an event means it. A blocker has a place, though nobody stands in it.
    pub fn holder(&self, placed: Placed) -> Option<Who> {
        let (front, is_it) = (self.table.front(), |&other: &Placed| other == placed);
        front.slots.iter().position(is_it).map(Who::Post).or(front.bandits.iter().position(is_it).map(Who::Bandit))
    }

    pub fn perform(&self, who: Who, clip: Clip) -> Film {
        Film::act(library().motion(self.member(who).manner, clip).seconds, Act::Perform(who, clip))
    }

    /// No two quite together, and holding nothing up.
    pub fn react(&self, crowd: &[Who], clip: Clip) -> Film {
        Film::staggered((0.2 / crowd.len().max(1) as f32).min(0.04), crowd.iter().map(|&who| self.perform(who, clip)))
            .aside()
    }

    pub fn face(&mut self, who: Who, facing: f32) -> Film {
        self.members.iter_mut().filter(|member| member.who == who).for_each(|member| member.facing = facing);
        Film::act(0.0, Act::Turn(who, facing))
    }

    /// Moves a figure, in whatever pose it has.
    pub fn carry(&mut self, who: Who, to: Vec2, seconds: f32, arc: f32) -> Film {
        let from = self.at(who);
        self.members.iter_mut().filter(|member| member.who == who).for_each(|member| member.feet = to);
        Film::act(seconds, Act::Go { who, from, to, arc })
    }

    /// Runs there, and then faces as before.
    pub fn run(&mut self, who: Who, to: Vec2) -> Film {
        let (from, facing) = (self.at(who), self.member(who).facing);
        let seconds = (from.distance(to) / (library().timing.run_speed * HASTE)).max(0.25);
        let turn =
            if (to.x - from.x).abs() > 70.0 { self.face(who, (to.x - from.x).signum()) } else { Film::default() };
        let running = Film::act(seconds, Act::Perform(who, Clip::Run)).with(self.carry(who, to, seconds, 0.0));
        turn.with(running).then(self.face(who, facing))
    }

    /// Off the stage, by their own side's wing.
    pub fn flee(&mut self, who: Who) -> Film {
        let wing = if self.member(who).side() == Side::Guardians { -WINGS } else { WINGS };
        let flight = self.run(who, Vec2::new(wing, self.at(who).y));
        flight.then(Film::act(0.0, Act::Vanish(who)))
    }

    /// Whoever is new after this beat runs in from their own side's wing.
    pub fn enter(&mut self) -> Film {
        let is_new = |new: &&Member| self.members.iter().all(|old| old.who != new.who);
        let arrivals: Vec<_> = self.coming.iter().filter(is_new).cloned().collect();
        let entrances = arrivals.into_iter().map(|mut member| {
            let (who, place) = (member.who, member.feet);
            member.feet.x = WINGS * 0.78 * -member.facing;
            self.members.push(member);
            self.run(who, place).then(burst(0.4, props::DUST, place, Vec2::Y * 10.0, 0.6))
        });
        Film::staggered(0.1, entrances.collect::<Vec<_>>())
    }

    /// Where a figure will stand after this beat, once those behind `gone` have moved up.
    pub fn goal(&self, who: Who, gone: Option<Who>) -> Option<Vec2> {
        let then = match (who, gone) {
            _ if gone == Some(who) => return None,
            (Who::Post(slot), Some(Who::Post(freed))) if slot > freed => Who::Post(slot - 1),
            (Who::Bandit(place), Some(Who::Bandit(freed))) if place > freed => Who::Bandit(place - 1),
            _ => who,
        };
        self.coming.iter().find(|member| member.who == then).map(|member| member.feet)
    }

    /// Everyone goes to where the next table has them, so that nobody jumps when the beat ends.
    pub fn close_ranks(&mut self, gone: Option<Who>) -> Film {
        let moves = self.members.iter().filter_map(|member| {
            self.goal(member.who, gone).filter(|&goal| goal != member.feet).map(|goal| (member.who, goal))
        });
        Film::together(moves.collect::<Vec<_>>().into_iter().map(|(who, goal)| self.run(who, goal)))
    }

    /// Fires at a point, drawing first if need be. It yields at the shot, so that what follows is its effect.
    pub fn shoot(&self, by: Who, target: Vec2) -> Film {
        let member = self.member(by);
        let clip = if member.rest == Clip::Guard { Clip::Volley } else { Clip::Fire };
        let motion = library().motion(member.manner, clip);
        let from =
            member.feet + acting::muzzle(&motion.at(motion.strike)) * Vec2::new(member.facing, 1.0) * member.scale();
        let bang = Film::together([
            Film::act(SHOT, Act::Shot { from, to: target }).aside(),
            burst(0.7, props::SMOKE, from, Vec2::new(-10.0 * member.facing, 34.0), 0.4).after(0.1).aside(),
            sound_of(member.side(), "shot"),
        ]);
        self.perform(by, clip).yielding_after(motion.strike).then(bang)
    }
}
