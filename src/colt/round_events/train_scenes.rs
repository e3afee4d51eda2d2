//! Events that strike the whole train: the mail crane, the brakes and the passengers.

use bevy::math::{Rect, Vec2};
use colt_rules::{Bandits, Board, Car, Deed};

use crate::colt::{
    act::{Act, Film, Role},
    acting::{Clip, library},
    film::{
        Director,
        effects::{burst, lacking, prop, shake},
        featuring, framing,
        gunplay::wound,
        peak, perform, perform_for,
        travel::travel,
    },
    layout::{self, CHEST, HEAD, ROOF},
    prop::{Path, Prop},
    who::Who,
};

fn cars(board: &Board) -> impl Iterator<Item = Car> + use<> {
    (0..=board.caboose().index() as u8).map(Car::new)
}

/// Everywhere that these deeds take anyone from or to, or else the whole train.
fn frame_moves(director: &Director, deeds: &[Deed]) -> Film {
    let moved = deeds
        .iter()
        .filter_map(|deed| if let Deed::Moved { bandit, to, .. } = deed { Some((*bandit, *to)) } else { None });
    let places: Vec<_> =
        moved.flat_map(|(bandit, to)| [director.at(bandit), director.goal(bandit.into(), to)]).collect();
    if places.is_empty() {
        return Film::act(0.0, Act::Frame(layout::whole_train(director.board())));
    }
    framing(places.iter().copied().chain([places[0].with_y(layout::FLOOR / 2.0)]))
}

fn thrown(director: &mut Director, deed: Deed) -> Film {
    if let Deed::Moved { bandit, to, way } = deed { travel(director, bandit, to, way) } else { Film::tell() }
}

/// The crane passes down the train, and takes each bandit as it reaches them.
pub fn swivel_arm(director: &mut Director, deeds: &[Deed]) -> Film {
    const SPEED: f32 = 950.0;
    /// From the middle of the crane's picture to its sack.
    const SACK: f32 = 160.0;
    let (rear, front) = layout::extent(director.board());
    let on_roofs = director.board().bandits_where(|space| space.roof).iter().map(|bandit| director.at(bandit).x);
    let first = on_roofs.reduce(f32::max).filter(|_| !deeds.is_empty()).unwrap_or(front);
    let (start, end) = (Vec2::new(first + SACK + 520.0, 255.0), Vec2::new(rear - 460.0, 255.0));
    let crane = Prop::new("fx/swivel-arm", start).to(end, Path::Straight).size(1.5, 1.5).behind_train();
    let mut film = frame_moves(director, deeds).with(Film::act(start.distance(end) / SPEED, Act::Prop(crane)));
    for &deed in deeds {
        let Deed::Moved { bandit, .. } = deed else { continue };
        let (who, feet) = (Who::Bandit(bandit), director.at(bandit));
        let reached = (start.x - SACK - feet.x) / SPEED;
        let warning = director.face(who, start.x).with(perform(who, Clip::Startle).yielding_after(0.3));
        let knock = Film::together([
            prop(0.3, Prop::new("fx/pow", feet + CHEST).size(0.4, 0.9).fading()),
            director.sound("punch", feet),
            director.jolt(bandit),
            peak(0.1),
            director.stage(deed, thrown),
        ]);
        film = film.with(warning.then(knock).after(reached - 0.3));
    }
    film
}

pub fn braking(director: &mut Director, deeds: &[Deed]) -> Film {
    const SECONDS: f32 = 1.5;
    let sparks = cars(director.board()).map(|car| {
        let wheel = |x: f32| burst("fx/spark", Vec2::new(layout::left(car) + x, 4.0), 4, 52.0, 1.1);
        Film::staggered(0.2, [60.0, 180.0, 60.0, 180.0, 60.0].map(wheel)).with(Film::act(SECONDS, Act::Duck(car)))
    });
    Film::together([frame_moves(director, deeds), Film::act(SECONDS, Act::Brake), shake(10.0), Film::together(sparks)])
        .with(director.stage_all(deeds, thrown).after(0.2))
}

/// Every wagon rises, and the camera goes to each that has a bandit in it.
pub fn rebellion(director: &mut Director, deeds: &[Deed]) -> Film {
    const WITHOUT_VICTIMS: f32 = 1.4;
    let (victims, armed) = match deeds.first() {
        Some(&Deed::Wounded { bandits, .. }) => (bandits, true),
        Some(&Deed::Spared { bandits, .. }) => (bandits, false),
        _ => (Bandits::default(), false),
    };
    let board = *director.board();
    let occupied = cars(&board).filter(|car| victims.iter().any(|bandit| board.rider(bandit).space.car == *car));
    let peltings: Vec<_> = occupied.map(|car| pelt(director, car, armed)).collect();
    let tempo = 1.0 + 0.12 * peltings.len().saturating_sub(1) as f32;
    let film = match peltings.len() {
        0 => Film::act(0.0, Act::Frame(layout::whole_train(&board))).with(Film::wait(WITHOUT_VICTIMS)),
        _ => Film::in_turn(peltings).at_tempo(tempo).then(Film::tell().with(Film::wait(0.4))),
    };
    Film::together(cars(&board).map(|car| Film::act(film.seconds(), Act::Riot(car)))).with(film)
}

/// Boots and bottles fly; and a bullet each, if enough are left.
fn pelt(director: &mut Director, car: Car, armed: bool) -> Film {
    const PELTING: f32 = 0.62;
    let (room, victims) = (layout::room(car.inside()), director.board().bandits_in(car.inside()));
    let throws = victims.iter().map(|bandit| {
        let (who, feet) = (Who::Bandit(bandit), director.at(bandit));
        let things =
            [("fx/umbrella", room.max.x), ("fx/bottle", room.min.x), ("fx/boot", room.max.x)].map(|(thing, x)| {
                let thrown = Prop::new(thing, Vec2::new(x, room.min.y + 70.0)).to(feet + HEAD * 0.9, Path::Arc(20.0));
                prop(0.34, thrown.spin(7.0).size(1.1, 1.1))
                    .with(burst("fx/star", feet + HEAD, 2, 30.0, 0.6).after(0.34))
                    .aside()
            });
        let pistol =
            Vec2::new(if feet.x < room.center().x { room.max.x - 30.0 } else { room.min.x + 30.0 }, room.min.y + 62.0);
        let shot = match armed {
            true => Film::together([
                prop(0.3, Prop::tracer(pistol, feet + CHEST)),
                prop(0.18, Prop::new("fx/flash", pistol).pointing(feet.x - pistol.x).size(0.5, 0.8)),
                director.sound("shot", feet),
                wound(director, bandit),
            ]),
            false => lacking(0.6, "fx/cartridge", Vec2::new(room.center().x, ROOF)),
        };
        let pelted = perform_for(who, Clip::Cower, PELTING).with(Film::staggered(0.12, things).aside());
        featuring(pelted.then(shot.with(Film::wait(0.36))), [(who, Role::Target)]).yielding_after(PELTING + 0.4)
    });
    let scene = Film::staggered(0.1, throws.collect::<Vec<_>>()).with(peak(PELTING * 0.7));
    let frame = Rect::from_center_size(room.center(), room.size() + Vec2::new(200.0, 60.0));
    Film::act(0.0, Act::Frame(frame)).then(Film::wait(library().timing.camera_lead)).then(scene).then(Film::wait(0.3))
}
