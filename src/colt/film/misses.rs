//! A card that does nothing is the joke of the game.

use bevy::math::Vec2;
use colt_rules::Miss;

use super::{Act, director::Director};
use crate::colt::scene::{Path, Prop, Who, clips::Clip, layout::CHEST};

const SECONDS: f32 = 1.4;

impl Director {
    pub(super) fn miss(&mut self, who: Who, why: Miss) {
        let (feet, direction) = (self.at(who), self.resting_direction(who));
        let ahead = |x: f32, y: f32| feet + Vec2::new(x * direction, y);
        self.sound(SECONDS * 0.6, "miss", feet);
        match why {
            Miss::EmptyGun => return self.dry_fire(who),
            Miss::NobodyInSight => {
                self.play(who, Clip::Search, SECONDS);
                self.sound(0.1, "cock", feet);
                self.think(SECONDS * 0.66, 0.6, who, "fx/question");
                self.cue(SECONDS * 0.36, 0.0, Act::Face(who, -direction));
                self.cue(SECONDS * 0.66, 0.0, Act::Face(who, direction));
                let weed = Prop::new("scenery/tumbleweed", feet + Vec2::new(150.0, 22.0))
                    .to(feet + Vec2::new(-150.0, 22.0), Path::Bounce(4.0));
                self.prop(0.1, SECONDS, weed.size(0.8, 0.8).spin(12.0).fading());
            }
            Miss::NobodyToPunch => {
                self.play(who, Clip::Whiff, SECONDS);
                let swing = Prop::new("fx/whoosh", ahead(34.0, 62.0)).to(ahead(74.0, 58.0), Path::Burst);
                self.prop(
                    SECONDS * 0.28,
                    0.35,
                    swing.facing(if direction > 0.0 { 0.0 } else { std::f32::consts::PI }).fading(),
                );
                self.sound(SECONDS * 0.26, "whiff", feet);
                self.sound(SECONDS * 0.48, "tumble", feet);
                self.dust(SECONDS * 0.5, ahead(44.0, 0.0));
                self.burst(SECONDS * 0.52, "fx/star", ahead(70.0, 24.0), 3, 40.0, 0.8);
            }
            Miss::NothingToRob => {
                self.play(who, Clip::EmptyHanded, SECONDS);
                self.sound(0.15, "whiff", feet);
                self.miss_thing(SECONDS * 0.45, who, "loot/purse");
                self.dust(SECONDS * 0.2, ahead(34.0, 0.0));
                self.prop(
                    SECONDS * 0.46,
                    0.9,
                    Prop::new("fx/moth", ahead(24.0, 48.0))
                        .to(ahead(70.0, 104.0), Path::Bounce(3.0))
                        .size(0.7, 1.2)
                        .fading(),
                );
            }
        }
        self.now += SECONDS;
    }

    pub(super) fn dry_fire(&mut self, who: Who) {
        let muzzle = self.at(who) + CHEST + Vec2::X * 50.0 * self.resting_direction(who);
        self.play(who, Clip::DryFire, SECONDS);
        for click in [0.31, 0.41] {
            self.sound(SECONDS * click, "dry-fire", muzzle);
            self.prop(
                SECONDS * click,
                0.3,
                Prop::new("fx/dust", muzzle).to(muzzle - Vec2::Y * 14.0, Path::Burst).size(0.1, 0.3).fading(),
            );
        }
        self.prop(
            SECONDS * 0.55,
            0.8,
            Prop::new("fx/moth", muzzle).to(muzzle + Vec2::Y * 46.0, Path::Bounce(3.0)).size(0.5, 1.0).fading(),
        );
        self.miss_thing(SECONDS * 0.45, who, "fx/cartridge");
        self.now += SECONDS;
    }
}
