//! The learned evaluation: how well each seat stands between rounds.

use arrayvec::ArrayVec;
use colt_rules::Colt;
use tabletop::{Game, MAX_SEATS, Seat};

use super::{
    features,
    weights::{STANDING_WIDTH, Weights},
};
use crate::net::{Hidden, Inputs};

/// One for each seat; their softmax is the chances of winning.
pub(super) type Standings = ArrayVec<f32, MAX_SEATS>;

/// Hands and the next round card are left out, so that their luck adds no noise. `watch` sees each use of the network.
pub(super) fn standings(
    weights: &Weights,
    world: &Colt,
    rounds_left: usize,
    mut watch: impl FnMut(Seat, &Inputs, &Hidden<STANDING_WIDTH>),
) -> Standings {
    let (table, seats) = (world.table(), Seat::all(world.seats()));
    let money: Standings = seats.clone().map(|seat| world.money(seat) as f32 / 1000.0).collect();
    let mut of_bandit = |seat, by| {
        let inputs = features::standing(table, &money, seat, by, rounds_left);
        let hidden = weights.standing.hidden(&inputs);
        watch(seat, &inputs, &hidden);
        weights.standing.output(&hidden, 0)
    };
    seats.map(|seat| table.crew(seat).iter().map(|by| of_bandit(seat, by)).sum()).collect()
}
