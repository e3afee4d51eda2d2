//! The six actions, and meeting the Marshal.

use bevy::math::Vec2;
use colt_rules::{Bandit, Bandits, Car, Deed, Holder, Shooter, Space, Token, Way};

use super::{
    Act,
    director::{Director, loot_picture},
};
use crate::colt::scene::{
    Path, Prop, Who,
    clips::Clip,
    layout::{self, CHEST},
};

const ARM: f32 = 50.0;

impl Director {
    pub fn deeds(&mut self, deeds: &[Deed]) {
        let way = |deed: &Deed| if let Deed::Moved { way, .. } = deed { Some(*way) } else { None };
        // Those who flee, or are thrown, go all at once.
        for group in deeds.chunk_by(|a, b| way(a).is_some() && way(a) == way(b)) {
            self.together(group, 0.14, |director, &deed| {
                director.stage(deed);
                director.follow(deed);
            });
        }
        self.beat.seconds = self.beat.seconds.max(self.now);
    }

    fn stage(&mut self, deed: Deed) {
        match deed {
            Deed::Moved { bandit, to, way } => self.travel(bandit, to, way),
            Deed::MarshalMoved { to } => self.patrol(to),
            Deed::Caught { bandits } => self.catch(bandits),
            Deed::Shot { by, target } => self.fire(by, target),
            Deed::Punched { by, target } => self.punch(by, target),
            Deed::Loot { token, from, to, .. } => self.loot(token, from, to),
            Deed::Wounded { bandits, by: Shooter::Marshal } => self.marshal_fires(bandits),
            Deed::Wounded { bandits, by: Shooter::Passengers } => self.rebellion(bandits, true),
            Deed::Spared { bandits, by: Shooter::Passengers } => self.rebellion(bandits, false),
            Deed::Spared { by: Shooter::Marshal, .. } => self.dry_fire(Who::Marshal),
            Deed::Power(bandit) => self.power(bandit),
            Deed::Missed { bandit, why } => self.miss(Who::Bandit(bandit), why),
        }
    }

    fn travel(&mut self, bandit: Bandit, to: Space, way: Way) {
        let who = Who::Bandit(bandit);
        let (from, goal) = (self.at(who), self.goal(who, to));
        match way {
            Way::Boarded => {
                self.put(who, goal + Vec2::new(-150.0, -70.0));
                self.sound(0.0, "leap", goal);
                self.go(who, goal, Clip::Leap, 0.6, 70.0);
                self.land(goal);
            }
            Way::Ran if to.roof => self.leap(who, goal),
            Way::Ran => {
                self.sound(0.0, "steps", from);
                self.dust(0.0, from);
                self.cue(0.4, 0.5, Act::Duck(to.car));
                self.run(who, goal, (from.distance(goal) / 0.85).max(200.0));
            }
            Way::Climbed | Way::Fled => {
                let haste = if way == Way::Fled { 1.35 } else { 1.0 };
                self.run(who, layout::ladder(to.other_level()), 420.0 * haste);
                self.face(who, f32::MIN);
                self.sound(0.0, "ladder", from);
                self.go(who, layout::ladder(to), Clip::Climb, 0.6 / haste, 0.0);
                self.run(who, goal, 420.0 * haste);
            }
            Way::Braked => {
                self.face(who, goal.x);
                self.go(who, goal, Clip::Stumble, 0.8, 22.0);
                self.land(goal);
            }
            Way::Punched | Way::Blasted | Way::Swept => {
                let seconds = 0.95 + from.distance(goal) / 1800.0;
                self.face(who, 2.0 * from.x - goal.x);
                self.play(who, Clip::Tumble, seconds);
                self.carry(who, goal, seconds * 0.55, if to.roof { 60.0 } else { 16.0 });
                self.sound(seconds * 0.5, "tumble", goal);
                self.dust(seconds * 0.55, goal);
                self.burst(seconds * 0.55, "fx/star", goal + Vec2::Y * 26.0, 3, 44.0, 0.8);
                self.now += seconds;
            }
        }
    }

    fn land(&mut self, feet: Vec2) {
        self.sound(0.0, "land", feet);
        self.dust(0.0, feet);
    }

    fn leap(&mut self, who: Who, goal: Vec2) {
        let from = self.at(who);
        let direction = self.face(who, goal.x);
        let mut gaps: Vec<f32> = (0..6)
            .map(|car| layout::left(Car::new(car)))
            .filter(|&gap| (gap - from.x) * (gap - goal.x) < 0.0)
            .collect();
        gaps.sort_by(|a, b| (a * direction).total_cmp(&(b * direction)));
        let speed = 300.0 + 130.0 * gaps.len() as f32;
        self.sound(0.0, "steps", from);
        for gap in gaps {
            let (edge, beyond) = (Vec2::new(gap - 50.0 * direction, from.y), Vec2::new(gap + 56.0 * direction, from.y));
            if (edge.x - self.at(who).x) * direction > 0.0 {
                self.run(who, edge, speed);
            }
            self.sound(0.0, "leap", edge);
            self.go(
                who,
                if (goal.x - beyond.x) * direction < 0.0 { goal } else { beyond },
                Clip::Leap,
                170.0 / speed,
                40.0,
            );
            self.land(self.at(who));
        }
        self.run(who, goal, speed);
    }

    fn patrol(&mut self, to: Car) {
        let (from, goal) = (self.at(Who::Marshal), self.goal(Who::Marshal, to.inside()));
        let company = self.board().bandits_in(to.inside());
        // He stops short of those he has come for, and takes their place when they have gone.
        let goal = if company.is_empty() { goal } else { goal + Vec2::X * 78.0 * (from.x - goal.x).signum() };
        self.face(Who::Marshal, goal.x);
        self.sound(0.0, "spurs", from);
        self.go(Who::Marshal, goal, Clip::Stride, if company.is_empty() { 1.0 } else { 0.7 }, 0.0);
    }

    fn catch(&mut self, bandits: Bandits) {
        let marshal = self.at(Who::Marshal);
        self.sound(0.0, "alarm", marshal);
        let room = layout::room(self.board().marshal().inside());
        for (place, who) in bandits.iter().map(Who::Bandit).enumerate() {
            // They back away, so that he has room to raise his gun.
            let away = if (self.at(who).x - marshal.x).abs() < 70.0 {
                (room.center().x - marshal.x - 1.0).signum()
            } else {
                0.0
            };
            if away != 0.0 {
                let x = (marshal.x + away * (82.0 + 22.0 * place as f32)).clamp(room.min.x + 16.0, room.max.x - 16.0);
                self.carry(who, Vec2::new(x, marshal.y), 0.25, 10.0);
            }
            self.face(who, marshal.x);
            self.play(who, Clip::Startle, 0.42);
            self.think(0.0, 0.5, who, "fx/alarm");
        }
        self.now += 0.36;
    }

    /// Degrees above level from one figure to another.
    fn elevation(&self, from: Who, to: Who) -> f32 {
        let offset = self.at(to) - self.at(from);
        offset.y.atan2(offset.x.abs()).to_degrees()
    }

    fn marshal_fires(&mut self, bandits: Bandits) {
        self.cue(0.0, 0.9, Act::Duck(self.board().marshal()));
        for target in bandits.iter() {
            let there = self.at(Who::Bandit(target));
            self.face(Who::Marshal, there.x);
            self.play(Who::Marshal, Clip::Volley(self.elevation(Who::Marshal, Who::Bandit(target)), 1), 0.5);
            self.shot(Who::Marshal, there + CHEST);
            self.splinters(self.at(Who::Marshal), there);
            self.wound(target);
            self.now += 0.2;
        }
        self.now += 0.22;
    }

    fn splinters(&mut self, from: Vec2, to: Vec2) {
        if (from.y - to.y).abs() > 60.0 {
            self.burst(0.0, "fx/splinter", Vec2::new(f32::midpoint(from.x, to.x), layout::ROOF), 6, 64.0, 0.9);
        }
    }

    fn fire(&mut self, by: Bandit, target: Bandit) {
        const SECONDS: f32 = 0.9;
        let (shooter, victim) = (Who::Bandit(by), Who::Bandit(target));
        let (here, there) = (self.at(shooter), self.at(victim));
        self.face(shooter, there.x);
        self.face(victim, here.x);
        self.play(shooter, Clip::Fire(self.elevation(shooter, victim)), SECONDS);
        self.sound(0.12, "cock", here);
        for space in [by, target].map(|bandit| self.board().rider(bandit).space) {
            self.cue(0.25, 0.8, Act::Duck(space.car));
        }
        self.now += SECONDS * Clip::SHOT;
        self.shot(shooter, there + CHEST);
        self.splinters(here, there);
        self.wound(target);
        self.now += 0.1;
    }

    fn punch(&mut self, by: Bandit, target: Bandit) {
        const SECONDS: f32 = 0.7;
        let (puncher, victim) = (Who::Bandit(by), Who::Bandit(target));
        let there = self.at(victim);
        // The blow comes from the side that sends the victim the right way.
        let direction = (layout::rest(&self.last, victim).0.x - there.x).signum();
        self.run(puncher, there - Vec2::X * ARM * direction, 480.0);
        self.face(puncher, there.x);
        self.face(victim, self.at(puncher).x);
        self.play(puncher, Clip::Punch, SECONDS);
        self.cue(0.0, 1.0, Act::Duck(self.board().rider(by).space.car));
        self.now += SECONDS * Clip::BLOW;
        self.prop(0.0, 0.28, Prop::new("fx/pow", there + Vec2::new(-10.0 * direction, 74.0)).size(0.4, 1.0).fading());
        self.sound(0.0, "punch", there);
        self.cue(0.0, 0.0, Act::Shake(7.0));
        self.play(victim, Clip::Hit, 0.3);
        self.feel(target);
        self.now += 0.07;
    }

    fn loot(&mut self, token: Token, from: Holder, to: Holder) {
        let picture = loot_picture(token);
        match (from, to) {
            (Holder::Floor(space), Holder::Bandit(bandit)) => self.rob(bandit, token, space),
            (Holder::Bandit(victim), Holder::Floor(space)) => {
                let floor = self.last.floor(space);
                let place = layout::token_place(floor, space, token, floor.count(token).saturating_sub(1));
                self.prop(
                    0.0,
                    0.7,
                    Prop::new(picture, self.at(Who::Bandit(victim)) + CHEST)
                        .to(place, Path::Arc(90.0))
                        .spin(std::f32::consts::TAU)
                        .size(1.1, 0.9),
                );
                // It lies there until the count catches up and the real token takes over.
                self.prop(0.7, 0.45, Prop::new(picture, place).size(0.9, 0.9));
                self.sound(0.68, "drop", place);
            }
            (Holder::Bandit(victim), Holder::Bandit(thief)) => {
                let hand = self.at(Who::Bandit(thief)) + CHEST + Vec2::Y * 14.0;
                self.prop(
                    0.0,
                    0.5,
                    Prop::new(picture, self.at(Who::Bandit(victim)) + CHEST)
                        .to(hand, Path::Arc(34.0))
                        .size(1.0, 1.3)
                        .spin(std::f32::consts::TAU),
                );
                self.cue(0.3, 0.6, Act::Play(Who::Bandit(thief), Clip::Flourish));
                self.sound(0.5, "purse", hand);
                self.toss(0.5, picture, hand, thief);
            }
            (Holder::Bandit(bandit), Holder::Away) => self.confiscate(bandit),
            (Holder::Away, Holder::Bandit(bandit)) => self.ransom(bandit),
            (_, Holder::Floor(space)) => self.deliver(space),
            (_, Holder::Away) => {}
        }
    }

    pub(super) fn rob(&mut self, bandit: Bandit, token: Token, space: Space) {
        const SECONDS: f32 = 1.0;
        let (who, picture, floor) = (Who::Bandit(bandit), loot_picture(token), self.board().floor(space));
        let place = layout::token_place(floor, space, token, floor.count(token).saturating_sub(1));
        let direction = self.resting_direction(who);
        let (low, high) =
            (self.at(who) + Vec2::new(34.0 * direction, 14.0), self.at(who) + Vec2::new(26.0 * direction, 96.0));
        self.play(who, Clip::Rob, SECONDS);
        if !space.roof {
            self.cue(0.0, SECONDS, Act::Duck(space.car));
        }
        self.cue(0.08, 0.0, Act::Lift(token, space));
        self.prop(0.08, 0.28, Prop::new(picture, place).to(low, Path::Burst).size(0.9, 1.0));
        self.prop(0.36, 0.3, Prop::new(picture, low).to(high, Path::Burst).size(1.0, 1.25));
        self.burst(0.5, if token == Token::Jewel { "fx/sparkle" } else { "loot/coin" }, high, 5, 56.0, 0.55);
        self.sound(0.36, token.name(), low);
        self.toss(0.66, picture, high, bandit);
        self.now += SECONDS;
    }
}
