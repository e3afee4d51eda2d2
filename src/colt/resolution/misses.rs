//! A card that does nothing is the joke of the game: confidence, nothing, embarrassment.

use bevy::math::Vec2;
use colt_rules::{Bandit, Miss};

use crate::colt::{
    act::{Film, Role},
    acting::{Clip, library},
    film::{
        Director,
        effects::{burst, dust, lacking, over_head, prop},
        featuring, framing, peak, perform,
    },
    layout,
    prop::{Path, Prop},
    who::Who,
};

pub fn miss(director: &mut Director, bandit: Bandit, why: Miss) -> Film {
    let (who, space) = (Who::Bandit(bandit), director.board().rider(bandit).space);
    let clip = match why {
        Miss::EmptyGun => Clip::DryFire,
        Miss::NobodyInSight => Clip::Search,
        Miss::NobodyToPunch => Clip::Whiff,
        Miss::NothingToRob => Clip::EmptyHanded,
    };
    // They act toward the middle of the train, with empty floor ahead.
    let (middle, (rear, front)) = (layout::room(space).center().x, layout::extent(director.board()));
    let way = (f32::midpoint(rear, front) - middle).signum();
    let feet = Vec2::new(middle - way * 24.0, layout::level(space));
    let places = Film::together([
        director.carry(who, feet, 0.16, 3.0).aside(),
        director.face(who, feet.x + way * layout::CAR),
        director.clear(space, &[who], feet.x, feet.x + way * layout::CAR),
    ]);
    let motion = library().motion(who, clip);
    let (ahead, rest) = (|x: f32, y: f32| feet + Vec2::new(x * way, y), motion.seconds - motion.strike);
    let moth = |from: Vec2| Prop::new("fx/moth", from).to(from + Vec2::new(20.0 * way, 44.0), Path::Bounce(3.0));
    let nobody = |at: Vec2| {
        prop(rest, Prop::new("fx/nobody", at).size(0.85, 0.9).fading().behind_figures())
            .with(prop(rest, Prop::new("fx/crossed", at).size(0.5, 0.8).fading()))
    };
    let nothing = match why {
        Miss::EmptyGun => Film::together([
            Film::staggered(0.14, [(); 2].map(|()| director.sound("dry-fire", feet))),
            prop(rest, moth(ahead(50.0, 50.0)).size(0.5, 1.0).fading()).after(0.2),
            lacking(rest, "fx/cartridge", ahead(88.0, 84.0)),
        ]),
        Miss::NobodyInSight => {
            let weed = Prop::new("scenery/tumbleweed", ahead(190.0, 20.0)).to(ahead(60.0, 20.0), Path::Bounce(3.0));
            Film::together([
                prop(rest, weed.size(0.6, 0.6).spin(9.0 * way).fading()),
                prop(rest, Prop::new("fx/reticle", ahead(108.0, 88.0)).size(1.2, 0.6).fading()),
                nobody(ahead(108.0, 54.0)),
                over_head(rest, "fx/question", feet, -way),
            ])
        }
        Miss::NobodyToPunch => Film::together([
            prop(
                0.35,
                Prop::new("fx/whoosh", ahead(34.0, 62.0)).to(ahead(74.0, 58.0), Path::Burst).pointing(way).fading(),
            ),
            director.sound("whiff", feet),
            nobody(ahead(84.0, 62.0)),
            Film::together([
                director.sound("tumble", feet),
                dust(ahead(44.0, 0.0)),
                burst("fx/star", ahead(60.0, 24.0), 3, 36.0, 0.7),
            ])
            .after(rest * 0.3),
        ]),
        Miss::NothingToRob => Film::together([
            director.sound("whiff", feet).with(dust(ahead(34.0, 0.0))),
            prop(rest, moth(ahead(24.0, 40.0)).size(0.7, 1.1).fading()).after(0.15),
            lacking(rest, "loot/purse", ahead(84.0, 80.0)),
        ]),
    };
    let embarrassment = director.sound("miss", feet).with(over_head(0.5, "fx/sweat", feet - Vec2::Y * 26.0, -way));
    let scene = Film::together([
        framing([feet, ahead(100.0, 0.0)]),
        places,
        perform(who, clip),
        nothing.with(Film::tell().after(0.1)).after(motion.strike).aside(),
        embarrassment.after(motion.peak - 0.1).aside(),
        peak(motion.peak),
        director.onlookers(&[who], feet, motion.strike + 0.2, Clip::Laugh),
    ]);
    featuring(scene, [(who, Role::Actor)])
}
