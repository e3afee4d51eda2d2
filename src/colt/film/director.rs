//! The director keeps track of the clock and of where everyone is, and knows the stock shots.

use std::collections::HashMap;

use bevy::prelude::{Color, Rect, Vec2};
use colt_rules::{Bandit, Board, Colt, Deed, Event, Space, Token, View};
use tabletop::Game;

use super::{Act, Banner};
use crate::{
    colt::scene::{
        Path, Prop, Who,
        clips::Clip,
        layout::{self, CHEST, HEAD},
    },
    table::Beat,
};

pub struct Director {
    pub beat: Beat<Act>,
    /// When the next thing starts.
    pub now: f32,
    /// As far as the deeds staged so far.
    view: View,
    /// Once the beat is over.
    pub last: Board,
    moved: HashMap<Who, Vec2>,
    first: Board,
}

pub fn loot_picture(token: Token) -> &'static str {
    ["loot/purse", "loot/jewel", "loot/strongbox"][token as usize]
}

impl Director {
    pub fn new(view: &View, last: Board, events: usize) -> Director {
        Director {
            beat: Beat::of(events),
            now: 0.0,
            view: view.clone(),
            last,
            moved: HashMap::new(),
            first: view.table.board,
        }
    }

    pub fn board(&self) -> &Board {
        &self.view.table.board
    }

    pub fn follow(&mut self, deed: Deed) {
        Colt::follow(&mut self.view, &Event::Deed(deed)).expect("a record's events have been checked");
    }

    pub fn at(&self, who: Who) -> Vec2 {
        self.moved.get(&who).copied().unwrap_or_else(|| layout::rest(&self.first, who).0)
    }

    /// Where a figure will stand in a space that it is going to. If it is only passing through, just inside.
    pub fn goal(&self, who: Who, to: Space) -> Vec2 {
        if layout::space_of(&self.last, who) == to {
            return layout::rest(&self.last, who).0;
        }
        let room = layout::room(to);
        Vec2::new(
            if self.at(who).x > room.center().x { room.max.x - 26.0 } else { room.min.x + 26.0 },
            layout::level(to),
        )
    }

    pub fn sound(&mut self, after: f32, name: &'static str, place: Vec2) {
        let (rear, front) = layout::extent(&self.first);
        self.beat.sound(self.now + after, name, (place.x - rear) / (front - rear) * 2.0 - 1.0);
    }

    pub fn cue(&mut self, after: f32, seconds: f32, act: Act) {
        self.beat.cue(self.now + after, seconds, act);
    }

    /// Props do not hold the beat up: smoke may hang on into the next.
    pub fn prop(&mut self, after: f32, seconds: f32, prop: Prop) {
        let length = self.beat.seconds.max(self.now + after + 0.01);
        self.cue(after, seconds, Act::Prop(prop));
        self.beat.seconds = length;
    }

    pub fn play(&mut self, who: Who, clip: Clip, seconds: f32) {
        self.cue(0.0, seconds, Act::Play(who, clip));
    }

    /// Turns a figure towards an x, and returns the direction.
    pub fn face(&mut self, who: Who, x: f32) -> f32 {
        let direction = (x - self.at(who).x).signum();
        self.cue(0.0, 0.0, Act::Face(who, direction));
        direction
    }

    pub fn resting_direction(&self, who: Who) -> f32 {
        layout::rest(&self.first, who).1
    }

    /// Moves a figure in a clip, and the clock with it.
    pub fn go(&mut self, who: Who, to: Vec2, clip: Clip, seconds: f32, arc: f32) {
        self.play(who, clip, seconds);
        self.carry(who, to, seconds, arc);
        self.now += seconds;
    }

    pub fn carry(&mut self, who: Who, to: Vec2, seconds: f32, arc: f32) {
        self.cue(0.0, seconds, Act::Go { who, from: self.at(who), to, arc });
        self.moved.insert(who, to);
    }

    pub fn put(&mut self, who: Who, at: Vec2) {
        self.moved.insert(who, at);
    }

    pub fn run(&mut self, who: Who, to: Vec2, units_a_second: f32) {
        let distance = self.at(who).distance(to);
        if distance > 4.0 {
            self.face(who, to.x);
            self.go(who, to, Clip::Run, (distance / units_a_second).max(0.1), 0.0);
        }
    }

    /// Points the camera at everywhere that anyone in the beat stands or goes.
    pub fn frame_the_cast(&mut self) {
        let places = self.beat.cues.iter().flat_map(|cue| match cue.act {
            Act::Go { from, to, .. } => vec![from, to],
            Act::Play(who, _) => vec![layout::rest(&self.first, who).0],
            _ => vec![],
        });
        if let Some(frame) = places.map(|feet| Rect::from_corners(feet, feet)).reduce(|all, one| all.union(one)) {
            self.beat.cue(0.0, 0.0, Act::Look(frame));
        }
    }

    /// Stages several things from the same moment, each a little after the last.
    pub fn together<T>(
        &mut self,
        each: impl IntoIterator<Item = T>,
        stagger: f32,
        mut stage: impl FnMut(&mut Director, T),
    ) {
        let (start, mut end) = (self.now, self.now);
        for (index, item) in each.into_iter().enumerate() {
            self.now = start + stagger * index as f32;
            stage(self, item);
            end = end.max(self.now);
        }
        self.now = end;
    }

    /// A fan of small things from one point.
    pub fn burst(&mut self, after: f32, picture: &'static str, from: Vec2, count: u8, reach: f32, size: f32) {
        for index in 0..count {
            let angle = 0.35 + 2.45 * (f32::from(index) + 0.5) / f32::from(count);
            let to = from + Vec2::from_angle(angle) * reach * if index % 2 == 0 { 1.0 } else { 0.65 };
            self.prop(
                after,
                0.55,
                Prop::new(picture, from).to(to, Path::Burst).size(size * 0.5, size).spin(angle * 2.0 - 3.0).fading(),
            );
        }
    }

    pub fn dust(&mut self, after: f32, feet: Vec2) {
        for side in [-1.0, 1.0] {
            self.prop(
                after,
                0.45,
                Prop::new("fx/dust", feet)
                    .to(feet + Vec2::new(side * 30.0, 12.0), Path::Burst)
                    .size(0.25, 0.7)
                    .fading(),
            );
        }
    }

    /// A mark over a head, such as a question.
    pub fn think(&mut self, after: f32, seconds: f32, who: Who, picture: &'static str) {
        let above = self.at(who) + HEAD + Vec2::new(26.0, 8.0);
        self.prop(
            after,
            seconds,
            Prop::new(picture, above).to(above + Vec2::Y * 16.0, Path::Burst).size(0.4, 1.0).fading(),
        );
    }

    /// A thought of what is lacking, crossed out.
    pub fn miss_thing(&mut self, after: f32, who: Who, picture: &'static str) {
        let beside = self.at(who) + HEAD + Vec2::new(-56.0 * self.resting_direction(who), -8.0);
        for (layer, picture) in ["fx/thought", picture, "fx/crossed"].into_iter().enumerate() {
            let late = layer as f32 * 0.08;
            self.prop(after + late, 0.85 - late, Prop::new(picture, beside).size(0.75, 1.0).fading());
        }
    }

    /// The flash, the smoke and the tracer of a shot.
    pub fn shot(&mut self, by: Who, target: Vec2) {
        let shoulder = self.at(by) + CHEST;
        let direction = (target - shoulder).normalize_or(Vec2::X);
        let muzzle = shoulder + direction * 46.0;
        self.prop(
            0.0,
            0.16,
            Prop::new("fx/flash", muzzle + direction * 26.0).facing(direction.to_angle()).size(0.7, 1.15),
        );
        self.prop(0.0, 0.24, Prop::tracer(muzzle, target));
        self.prop(
            0.05,
            0.9,
            Prop::new("fx/smoke", muzzle).to(muzzle + Vec2::new(-24.0, 36.0), Path::Burst).size(0.15, 0.5).fading(),
        );
        self.cue(0.0, 0.0, Act::Shake(5.0));
        self.sound(0.0, if by == Who::Marshal { "marshal-shot" } else { "shot" }, muzzle);
    }

    /// The flinch, and the bullet card flying to the victim's plate.
    pub fn wound(&mut self, target: Bandit) {
        let who = Who::Bandit(target);
        let chest = self.at(who) + CHEST;
        self.play(who, Clip::Hit, 0.6);
        self.burst(0.0, "fx/spark", chest, 5, 44.0, 0.9);
        self.sound(0.06, "hit", chest);
        self.toss(0.1, "fx/bullet-card", chest, target);
        self.feel(target);
    }

    pub fn feel(&mut self, target: Bandit) {
        self.beat.hits.extend(self.view.table.owner(target).map(|seat| (self.now, seat)));
    }

    pub fn toss(&mut self, after: f32, picture: &'static str, from: Vec2, to: Bandit) {
        if let Some(to) = self.view.table.owner(to) {
            self.cue(after, 0.55, Act::Toss { picture, from, to });
        }
    }

    pub fn power(&mut self, bandit: Bandit) {
        let (who, sound) = (
            Who::Bandit(bandit),
            ["power-ghost", "power-doc", "power-belle", "power-tuco", "power-django", "power-cheyenne"][bandit.index()],
        );
        let chest = self.at(who) + CHEST;
        self.cue(0.0, 1.15, Act::Banner(Banner::Power(bandit)));
        self.sound(0.0, sound, chest);
        self.play(
            who,
            if bandit == Bandit::Ghost { Clip::Vanish } else { Clip::Flourish },
            if bandit == Bandit::Ghost { 1.1 } else { 0.7 },
        );
        self.prop(
            0.0,
            0.8,
            Prop::new("fx/glow", chest).size(0.8, 2.2).tinted(Color::srgb(1.0, 0.9, 0.55)).fading().behind_figures(),
        );
        let (picture, count, size) = match bandit {
            Bandit::Ghost => ("fx/smoke", 7, 0.55),
            Bandit::Belle => ("fx/heart", 5, 0.9),
            Bandit::Doc => ("cards/back", 7, 0.15),
            Bandit::Cheyenne => ("loot/coin", 5, 0.6),
            Bandit::Tuco => ("fx/star", 5, 0.9),
            Bandit::Django => ("fx/sparkle", 5, 0.9),
        };
        self.burst(0.12, picture, chest + Vec2::Y * 14.0, count, 78.0, size);
        self.now += 0.65;
    }
}
