//! A moment of its own for each of the eight events.

use bevy::math::{Rect, Vec2};
use colt_rules::{Bandit, Bandits, Car, Deed, Holder, RoundEvent, Space, Token};

use super::{Act, Banner, director::Director};
use crate::colt::scene::{
    Path, Prop, Who,
    clips::Clip,
    layout::{self, CHEST, HEAD},
};

impl Director {
    pub fn round_event(&mut self, event: RoundEvent, deeds: &[Deed]) {
        let (rear, front) = layout::extent(self.board());
        let marshal = self.at(Who::Marshal);
        let (from, to) = match event {
            RoundEvent::AngryMarshal | RoundEvent::TakeItAll | RoundEvent::MarshalsRevenge => (marshal.x, marshal.x),
            RoundEvent::HostageTaking => (0.0, 200.0),
            _ => (rear, front),
        };
        let highest = if event == RoundEvent::TakeItAll { layout::FLOOR } else { layout::ROOF };
        self.cue(0.0, 0.0, Act::Look(Rect::new(from, layout::FLOOR, to, highest)));
        self.cue(0.0, 1.7, Act::Banner(Banner::Event(event)));
        self.sound(0.0, "bell", Vec2::X * f32::midpoint(rear, front));
        self.now += 1.6;
        self.sound(0.0, event.name(), Vec2::X * f32::midpoint(from, to));
        let cars = (0..=self.board().caboose().index() as u8).map(Car::new);
        match event {
            RoundEvent::AngryMarshal | RoundEvent::MarshalsRevenge => {
                self.play(Who::Marshal, Clip::Rage, 0.9);
                self.think(0.0, 0.9, Who::Marshal, "fx/anger");
                self.burst(0.2, "fx/smoke", marshal + HEAD, 2, 50.0, 0.35);
                self.now += 0.9;
            }
            RoundEvent::SwivelArm => return self.swivel_arm(deeds),
            RoundEvent::Braking => {
                self.cue(0.0, 1.4, Act::Brake);
                self.cue(0.0, 0.0, Act::Shake(12.0));
                for car in cars {
                    self.cue(0.0, 1.4, Act::Duck(car));
                    for (after, x) in [(0.0, 60.0), (0.15, 180.0), (0.4, 60.0), (0.55, 180.0), (0.8, 60.0)] {
                        self.burst(after, "fx/spark", Vec2::new(layout::left(car) + x, 4.0), 4, 52.0, 1.1);
                    }
                }
                self.now += 0.2;
            }
            RoundEvent::PassengersRebellion => {
                for car in cars {
                    let middle = layout::room(car.inside()).center();
                    self.prop(0.0, 0.9, Prop::new("fx/anger", middle + Vec2::new(56.0, 14.0)).size(0.4, 1.2).fading());
                    self.prop(
                        0.15,
                        0.9,
                        Prop::new("fx/anger", middle + Vec2::new(-60.0, 20.0)).size(0.4, 1.0).fading(),
                    );
                }
                self.now += 0.6;
            }
            RoundEvent::HostageTaking => {
                self.cue(0.0, 2.2, Act::Duck(Car::LOCOMOTIVE));
                self.prop(0.1, 0.9, Prop::new("fx/alarm", Vec2::new(172.0, 140.0)).size(0.4, 1.1).fading());
            }
            RoundEvent::Pickpocketing => self.together(deeds, 0.0, |director, deed| {
                if let Deed::Loot { to: Holder::Bandit(thief), .. } = *deed {
                    director.look_about(Who::Bandit(thief));
                }
            }),
            RoundEvent::TakeItAll => {}
        }
        if matches!(event, RoundEvent::Pickpocketing | RoundEvent::HostageTaking) {
            self.together(deeds, 0.3, |director, deed| director.deeds(std::slice::from_ref(deed)));
        } else {
            self.deeds(deeds);
        }
        self.beat.seconds = self.beat.seconds.max(self.now + 0.4);
    }

    /// A crouch, and a glance each way to see that nobody is watching.
    fn look_about(&mut self, who: Who) {
        let direction = self.resting_direction(who);
        self.play(who, Clip::Sneak, 1.0);
        self.cue(0.3, 0.0, Act::Face(who, -direction));
        self.cue(0.7, 0.0, Act::Face(who, direction));
        self.think(0.75, 0.5, who, "fx/sparkle");
        self.now += 1.0;
    }

    /// The mail crane passes down the train, and takes each bandit as it reaches them.
    fn swivel_arm(&mut self, deeds: &[Deed]) {
        const SPEED: f32 = 1150.0;
        const SACK: f32 = 160.0;
        let (rear, front) = layout::extent(self.board());
        let (start, end) = (Vec2::new(front + 300.0, 255.0), Vec2::new(rear - 460.0, 255.0));
        let seconds = start.distance(end) / SPEED;
        self.prop(
            0.0,
            seconds,
            Prop::new("fx/swivel-arm", start).to(end, Path::Straight).size(1.5, 1.5).behind_train(),
        );
        let began = self.now;
        self.together(deeds, 0.0, |director, deed| {
            if let Deed::Moved { bandit, .. } = *deed {
                let who = Who::Bandit(bandit);
                director.now += (start.x - SACK - director.at(who).x) / SPEED;
                director.cue(-0.35, 0.35, Act::Play(who, Clip::Startle));
                director.prop(0.0, 0.25, Prop::new("fx/pow", director.at(who) + CHEST).size(0.4, 1.0).fading());
                director.sound(0.0, "punch", director.at(who));
                director.feel(bandit);
            }
            director.deeds(std::slice::from_ref(deed));
        });
        self.beat.seconds = self.beat.seconds.max(began + seconds);
    }

    /// Boots and bottles fly; and bullets too, if enough are left.
    pub(super) fn rebellion(&mut self, bandits: Bandits, wounding: bool) {
        self.together(bandits.iter(), 0.22, |director, bandit| {
            let who = Who::Bandit(bandit);
            let (room, head) = (layout::room(director.board().rider(bandit).space), director.at(who) + Vec2::Y * 80.0);
            for (index, thing) in ["fx/umbrella", "fx/bottle", "fx/boot"].into_iter().enumerate() {
                let from = Vec2::new(if index == 1 { room.min.x } else { room.max.x }, room.min.y + 44.0);
                director.prop(
                    index as f32 * 0.14,
                    0.42,
                    Prop::new(thing, from).to(head, Path::Arc(30.0)).spin(9.0).size(1.4, 1.4),
                );
            }
            director.cue(0.7, 0.6, Act::Shake(4.0));
            director.play(who, Clip::HandsUp, 0.9);
            director.now += 0.7;
            if wounding {
                director.prop(0.0, 0.25, Prop::new("fx/pow", head).size(0.3, 0.8).fading());
                director.wound(bandit);
            }
            director.now += 0.4;
        });
    }

    /// The Marshal shoots a purse clean off the train.
    pub(super) fn confiscate(&mut self, bandit: Bandit) {
        let who = Who::Bandit(bandit);
        let belt = self.at(who) + Vec2::Y * 36.0;
        self.face(Who::Marshal, belt.x);
        self.play(Who::Marshal, Clip::Volley(80.0, 1), 0.6);
        self.shot(Who::Marshal, belt);
        self.play(who, Clip::HandsUp, 1.0);
        self.prop(
            0.0,
            1.1,
            Prop::new("loot/purse", belt)
                .to(belt + Vec2::new(-330.0, -230.0), Path::Arc(210.0))
                .spin(11.0)
                .size(1.3, 1.1),
        );
        self.burst(0.0, "loot/coin", belt, 6, 80.0, 0.55);
        self.sound(0.1, "purse", belt);
        self.now += 0.9;
    }

    pub(super) fn ransom(&mut self, bandit: Bandit) {
        let (who, driver) = (Who::Bandit(bandit), Vec2::new(172.0, 100.0));
        let hand = self.at(who) + CHEST;
        self.face(who, driver.x + 40.0);
        self.play(who, Clip::Volley(if hand.y > layout::ROOF { -50.0 } else { 0.0 }, 0), 1.1);
        self.sound(0.1, "cock", hand);
        self.prop(0.6, 0.5, Prop::new("loot/purse", driver).to(hand, Path::Arc(46.0)).size(0.7, 1.2));
        self.now += 1.1;
        self.play(who, Clip::Flourish, 0.6);
        self.sound(0.0, "purse", hand);
        self.burst(0.0, "loot/coin", hand, 5, 56.0, 0.55);
        self.toss(0.0, "loot/purse", hand, bandit);
        self.now += 0.6;
    }

    /// The Marshal brings out the second strongbox.
    pub(super) fn deliver(&mut self, space: Space) {
        let (floor, feet) = (self.last.floor(space), self.at(Who::Marshal));
        let place =
            layout::token_place(floor, space, Token::Strongbox, floor.count(Token::Strongbox).saturating_sub(1));
        let held = feet + Vec2::new(30.0 * self.resting_direction(Who::Marshal), 92.0);
        self.play(Who::Marshal, Clip::Rob, 1.3);
        self.prop(0.45, 0.65, Prop::new("fx/glow", held).size(0.8, 1.8).fading().behind_figures());
        self.prop(0.46, 0.64, Prop::new("loot/strongbox", feet + Vec2::Y * 20.0).to(held, Path::Burst).size(0.6, 1.6));
        self.burst(0.7, "fx/sparkle", held, 6, 70.0, 0.9);
        self.prop(1.1, 0.4, Prop::new("loot/strongbox", held).to(place, Path::Arc(30.0)).size(1.6, 0.9));
        self.now += 1.5;
        self.prop(0.0, 0.45, Prop::new("loot/strongbox", place).size(0.9, 0.9));
        self.sound(0.0, "strongbox", place);
        self.cue(0.0, 0.0, Act::Shake(6.0));
        self.dust(0.0, place);
    }
}
