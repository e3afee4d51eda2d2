//! The poker game.

use malpaso_rules::{Showdown, Side};

use super::director::{Director, sound, sound_of};
use crate::{
    acting::Clip,
    malpaso::act::{Act, Film, Reveal},
};

pub fn lay(director: &Director, side: Side) -> Film {
    let slap = director.react(director.leader(side).as_slice(), Clip::Punch);
    slap.with(Film::act(0.45, Act::Lay(side)).with(sound_of(side, "card-play")).after(0.4))
}

pub fn show_down(director: &Director, showdown: Showdown) -> Film {
    let part = |seconds, part| Film::act(seconds, Act::Showdown(showdown, part));
    let verdict = match showdown.winner {
        Some(side) => Film::in_turn([
            sound("confirm").with(reactions(director, side)),
            part(0.35, Reveal::MarkWinner),
            part(0.45, Reveal::MoveChip),
            sound("chips"),
        ]),
        None => {
            let leaders: Vec<_> = Side::BOTH.into_iter().filter_map(|side| director.leader(side)).collect();
            Film::together([sound("miss"), director.react(&leaders, Clip::Startle), part(0.35, Reveal::MarkWinner)])
        }
    };
    let time_to_read = Film::wait(0.7);
    Film::in_turn([
        sound("card-flip"),
        part(0.5, Reveal::TurnCards),
        part(0.7, Reveal::Compare),
        verdict,
        Film::tell(),
        time_to_read,
    ])
}

fn reactions(director: &Director, winner: Side) -> Film {
    let [glad, sorry] = [winner, winner.rival()].map(|side| director.leader(side));
    let crowd = director.react(&director.company(winner), Clip::Laugh);
    Film::together([crowd, director.react(glad.as_slice(), Clip::Gloat), director.react(sorry.as_slice(), Clip::Sulk)])
}

/// The loser draws, and the siege is on.
pub fn win(director: &Director, winner: Side) -> Film {
    let cheers = director.company(winner).into_iter().map(|who| Film::act(1.2, Act::Perform(who, Clip::Cheer)));
    let draws = director.react(&director.company(winner.rival()), Clip::Threaten);
    let alarm = director.react(&director.company(winner), Clip::Startle);
    Film::together([
        Film::staggered(0.05, cheers),
        sound("gunslinger"),
        draws.after(1.1),
        alarm.after(1.5),
        sound("cock").after(1.4),
    ])
}
