//! Which of the places that bandits may come to are worth marking.

use bots::Whereabouts;
use colt_rules::{Bandit, Forecast, Prospect, Space, View};
use tabletop::Seat;

/// A place as likely as this is always marked, and a rival's only then.
const PROBABLE: f32 = 0.55;
/// The planner's own bandit has up to this many marks for places that are merely possible.
const FEW: usize = 3;
const POSSIBLE: f32 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Odds {
    /// Whatever anyone does.
    Sure,
    /// The planner's own choices can make sure of it.
    Yours,
    Chance(f32),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Likely {
    pub bandit: Bandit,
    pub own: bool,
    pub space: Space,
    pub odds: Odds,
    /// The spaces entered on the way. Only a bandit's likeliest place has them.
    pub path: Vec<Space>,
}

/// The planner's own first, and likeliest first. Nothing is marked for a bandit who will just stay put.
pub fn places(view: &View, seat: Seat, forecast: &Forecast) -> Vec<Likely> {
    let (all, crew, board) = (bots::whereabouts(view, seat), view.table.crew(seat), &view.table.board);
    let rivals = board.aboard().iter().filter(|&bandit| !crew.bandits().contains(bandit));
    let of_bandit = |bandit: Bandit| {
        let (own, proved) = (crew.bandits().contains(bandit), forecast.places(bandit));
        let worth_marking = |&(rank, place): &(usize, &Whereabouts)| {
            place.chance >= PROBABLE || own && (rank == 0 || rank < FEW && place.chance >= POSSIBLE)
        };
        let likely = |(rank, place): (usize, &Whereabouts)| {
            let odds = match proved.iter().find(|(space, _)| *space == place.space) {
                Some((_, Prospect::Surely)) => Odds::Sure,
                Some((_, Prospect::IfYouChoose)) => Odds::Yours,
                _ => Odds::Chance(place.chance),
            };
            let path = if rank == 0 { place.path.clone() } else { Vec::new() };
            Likely { bandit, own, space: place.space, odds, path }
        };
        let ranked = all.iter().filter(|place| place.bandit == bandit).enumerate();
        let mut places: Vec<Likely> = ranked.filter(worth_marking).map(likely).collect();
        match &mut places[..] {
            [only] if only.space == board.rider(bandit).space => places.clear(),
            // A trail to one of several equal choices would look like advice.
            [first, second, ..] if second.odds == Odds::Yours => first.path.clear(),
            _ => {}
        }
        places
    };
    crew.iter().chain(rivals).flat_map(of_bandit).collect()
}
