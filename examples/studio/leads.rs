//! Pictures of late tables for a reader to name the leader in, and the answers.

use std::fmt::Write;

use colt_express::{frame::Speed, harness::Harness};
use colt_rules::{Colt, Setup};
use rand::seq::IteratorRandom;
use tabletop::{Bot, Game, Notes, Record, Seat, Sitter, Viewer};

use crate::support::{KEYS, resume, set_speed, wait};

const PICTURES: u64 = 10;
const READER: Seat = Seat::new(0);

/// Returns the key, a line a picture.
pub fn photograph(game: &mut Harness, first_seed: u64, save: &dyn Fn(&str, image::RgbaImage)) -> String {
    set_speed(game, Speed::Instant);
    let mut key = String::new();
    for number in 1..=PICTURES {
        let record = late_position(3 + number as usize % 4, first_seed + number);
        resume(game, record.clone(), &[KEYS]);
        wait(game);
        game.frames(40);
        save(&format!("{number:02}"), game.photograph());
        writeln!(key, "{number:02} {}", answer(record.position())).expect("a string takes any text");
    }
    key
}

/// A game between bots, at any one of the first seat's questions in round 4 or 5.
fn late_position(seats: usize, seed: u64) -> Record<Colt> {
    let notes = Notes::of(vec![Sitter::Bot(Bot::Outlaw); seats]);
    let mut record = Record::<Colt>::start(Setup::usual(seats), Colt::content().clone(), seed, notes).unwrap();
    let mut late = Vec::new();
    while let Some(ask) = record.position().ask() {
        if ask.seat == READER && record.position().round() >= 4 {
            late.push(record.steps().len());
        }
        let view = record.position().view(Viewer::Seat(ask.seat));
        let choice = bots::choose::<Colt>(Bot::Outlaw, &view, Colt::content(), &mut record.bot_dice());
        record.play(ask.seat, choice).unwrap();
    }
    record.rewound(late.into_iter().choose(&mut tabletop::dice(seed, 1)).unwrap()).unwrap()
}

fn answer(position: &Colt) -> String {
    let [known, truth] =
        [Viewer::Seat(READER), Viewer::Everyone].map(|viewer| position.view(viewer).worths(Colt::content()));
    let name = |seat| position.table().crew(seat).iter().map(|bandit| bandit.name()).collect::<Vec<_>>().join(" & ");
    let seats = Seat::all(position.seats());
    let leaders: Vec<_> = seats.clone().filter(|seat| known[seat.index()].place == 1).map(name).collect();
    let sums = seats.map(|seat| {
        let (worth, truly) = (known[seat.index()], truth[seat.index()].least);
        format!("{} {}-{} (prize {}, truly {truly})", name(seat), worth.least, worth.most, worth.prize)
    });
    format!("{}: {}", leaders.join(" = "), sums.collect::<Vec<_>>().join(", "))
}
