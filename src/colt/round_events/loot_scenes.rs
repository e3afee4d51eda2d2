//! Events that move loot: pockets picked, a ransom paid, a purse shot away and a strongbox brought out.

use bevy::math::Vec2;
use colt_rules::{Bandit, Car, Deed, Holder, Space, Token};

use crate::colt::{
    act::{Act, Film, Role},
    acting::{self, Clip, library},
    film::{
        Director,
        effects::{burst, dust, glow, over_head, prop, shake},
        featuring, framing,
        gunplay::shoot,
        peak, perform, perform_for,
    },
    layout::{self, CHEST, FLOOR},
    prop::{Path, Prop},
    who::Who,
};

const PURSE: &str = "loot/purse";
const STRONGBOX: &str = "loot/strongbox";
/// The driver's chest, in the cab.
const DRIVER: Vec2 = Vec2::new(172.0, 100.0);

fn taker(deed: Deed) -> Option<Bandit> {
    if let Deed::Loot { to: Holder::Bandit(bandit), .. } = deed { Some(bandit) } else { None }
}

fn pocket(director: &Director, thief: Bandit, at: Vec2) -> Film {
    let value = Act::Value { thief, token: Token::Purse, at, toward: director.facing(thief) };
    Film::together([director.sound("purse", at), Film::tell(), Film::act(0.7, value).aside()])
}

/// One thief after another, each in close-up.
pub fn pickpocketing(director: &mut Director, deeds: &[Deed]) -> Film {
    if deeds.is_empty() {
        return Film::act(0.0, Act::Frame(layout::whole_train(director.board())));
    }
    let thefts =
        director.stage_all(deeds, |director, deed| taker(deed).map(|thief| pick(director, thief)).unwrap_or_default());
    thefts.at_tempo(1.0 + 0.15 * (deeds.len() - 1) as f32)
}

fn pick(director: &mut Director, thief: Bandit) -> Film {
    let (who, space) = (Who::Bandit(thief), director.board().rider(thief).space);
    let (place, motion) =
        (layout::top_token(director.board(), space, Token::Purse), library().motion(who, Clip::Pickpocket));
    let way = if place.x < layout::room(space).center().x - 1.0 { -1.0 } else { 1.0 };
    let fingers = acting::hand(&motion.at(motion.strike));
    let stand = Vec2::new(place.x - way * fingers.x, layout::level(space));
    let tiptoe = director.carry(who, stand, motion.strike * 0.6, 0.0).with(director.face(who, place.x + way));
    let (hand, shown) = (director.reach(who, fingers), motion.seconds * 0.9 - motion.strike);
    // Light fingers: the purse comes up to meet them.
    let lift = Film::act(0.0, Act::Lift(Token::Purse, space))
        .with(Film::act(0.2, Act::Prop(Prop::new(PURSE, place).to(hand, Path::Burst).size(0.85, 0.9))));
    let held = Film::together([
        prop(shown, Prop::held(PURSE, who).size(0.9, 1.1)),
        burst("fx/sparkle", hand, 3, 40.0, 0.7),
        pocket(director, thief, hand),
        director.toss(PURSE, hand, thief).after(shown).aside(),
    ]);
    let theft = Film::together([
        perform(who, Clip::Pickpocket),
        tiptoe,
        lift.then(held).after(motion.strike - 0.2),
        peak(motion.peak),
    ]);
    framing([stand]).then(Film::wait(library().timing.camera_lead)).then(featuring(theft, [(who, Role::Actor)]))
}

pub fn hostage_taking(director: &mut Director, deeds: &[Deed]) -> Film {
    let thieves = deeds.iter().filter_map(|&deed| taker(deed));
    let frame = framing(thieves.map(|thief| director.at(thief)).chain([DRIVER.with_y(FLOOR)]));
    let ransoms = deeds.iter().map(|&deed| {
        director.stage(deed, |director, deed| taker(deed).map(|thief| ransom(director, thief)).unwrap_or_default())
    });
    let film = Film::staggered(0.3, ransoms.collect::<Vec<_>>());
    let fright = over_head(1.0, "fx/sweat", DRIVER.with_y(FLOOR), -0.5)
        .with(Film::act(film.seconds(), Act::Duck(Car::LOCOMOTIVE)));
    frame.with(if deeds.is_empty() { Film::default() } else { fright }).with(film)
}

fn ransom(director: &mut Director, thief: Bandit) -> Film {
    const FLIGHT: f32 = 0.45;
    let who = Who::Bandit(thief);
    // Those in the cab keep to its back, where they do not hide the driver.
    let backing = director.step_out(who, director.at(who).x * 0.55).aside();
    let hand = director.at(thief) + CHEST;
    let (seconds, offset) = (library().motion(who, Clip::Threaten).seconds, DRIVER - hand);
    let threat = Film::together([
        backing,
        director.face(who, DRIVER.x + 40.0),
        Film::act(
            seconds,
            Act::Perform { who, clip: Clip::Threaten, aim: offset.y.atan2(offset.x.abs().max(40.0)).to_degrees() },
        ),
        director.sound("cock", hand).after(0.1),
        prop(FLIGHT, Prop::new(PURSE, DRIVER).to(hand, Path::Arc(40.0)).size(0.7, 1.1)).after(seconds - FLIGHT),
        peak(seconds - FLIGHT / 2.0),
    ]);
    let paid =
        Film::together([perform(who, Clip::Gloat), pocket(director, thief, hand), director.toss(PURSE, hand, thief)]);
    featuring(threat.then(paid), [(who, Role::Actor)])
}

/// The Marshal shoots a purse clean off the train.
pub fn confiscate(director: &mut Director, bandit: Bandit) -> Film {
    let (who, belt) = (Who::Bandit(bandit), director.at(bandit) + Vec2::Y * 36.0);
    let flying =
        Prop::new(PURSE, belt).to(belt + Vec2::new(-330.0, -230.0), Path::Arc(190.0)).spin(11.0).size(1.3, 1.1);
    let loss = Film::together([
        perform_for(who, Clip::HandsUp, 0.45).then(perform(who, Clip::Sulk)).yielding_after(0.6),
        prop(1.1, flying),
        burst("loot/coin", belt, 6, 80.0, 0.55),
        director.sound("purse", belt).with(Film::tell()).after(0.1),
        director.jolt(bandit),
        peak(0.14),
    ]);
    featuring(
        shoot(director, Who::Marshal, Clip::Fire, belt).then(loss),
        [(Who::Marshal, Role::Actor), (who, Role::Target)],
    )
}

/// He heaves the second strongbox out, shows it, and sets it down.
pub fn deliver(director: &mut Director, space: Space) -> Film {
    const TEMPO: f32 = 0.7;
    const SETTING_DOWN: f32 = 0.3;
    let (who, place) = (Who::Marshal, layout::top_token(&director.last.table.board, space, Token::Strongbox));
    let (motion, turn) = (library().motion(who, Clip::Rob), director.face(Who::Marshal, place.x));
    let (aloft, held) =
        (director.reach(who, acting::hand(&motion.at(motion.peak))), motion.seconds * 0.85 - motion.strike);
    let showing = Film::together([
        perform(who, Clip::Rob).yielding_after(motion.strike + held),
        prop(held, Prop::held(STRONGBOX, who).size(0.8, 1.6)).after(motion.strike),
        glow(0.5, aloft, 2.0)
            .with(burst("fx/sparkle", aloft, 6, 70.0, 0.9))
            .with(Film::tell())
            .after(motion.peak - 0.1),
        peak(motion.peak),
        director.onlookers(&[who], place, motion.peak, Clip::Startle),
    ]);
    let down =
        Film::act(SETTING_DOWN, Act::Prop(Prop::new(STRONGBOX, aloft).to(place, Path::Arc(16.0)).size(1.6, 0.85)));
    let thud = Film::together([
        Film::act(0.4, Act::Drop(Token::Strongbox, space)),
        director.sound("strongbox", place),
        shake(6.0),
        dust(place),
    ]);
    let scene = framing([director.at(who)]).with(turn).with(showing.at_tempo(TEMPO)).then(down).then(thud);
    featuring(Film::act(scene.seconds(), Act::Hush).with(scene), [(who, Role::Actor)])
}
