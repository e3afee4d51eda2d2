//! The three networks, and the file that they ship in.

use std::sync::LazyLock;

use super::{features, policy};
use crate::net::Net;

/// The file holds each weight as a little-endian `i16` of this many parts to 1.
const SCALE: f32 = 2048.0;

pub(super) const PLAN_WIDTH: usize = 96;
pub(super) const AIM_WIDTH: usize = 48;
pub(super) const STANDING_WIDTH: usize = 48;

pub(super) static SHIPPED: LazyLock<Weights> = LazyLock::new(|| {
    Weights::from_bytes(include_bytes!("../../../../assets/bots/colt.weights"))
        .expect("assets/bots/colt.weights does not fit the networks: make it again with `colt-sim train`")
});

#[derive(Clone)]
pub(super) struct Weights {
    /// Scores the cards in a hand.
    pub plan: Net<PLAN_WIDTH>,
    /// Scores one way to resolve a card.
    pub aim: Net<AIM_WIDTH>,
    /// Scores a seat between rounds.
    pub standing: Net<STANDING_WIDTH>,
}

impl Weights {
    pub fn zeroed() -> Weights {
        Weights {
            plan: Net::zeroed(features::PLAN_INPUTS, policy::PLAN_OUTPUTS),
            aim: Net::zeroed(features::AIM_INPUTS, policy::AIM_OUTPUTS),
            standing: Net::zeroed(features::STANDING_INPUTS, 1),
        }
    }

    fn each(&mut self) -> impl Iterator<Item = &mut f32> {
        self.plan.weights().chain(self.aim.weights()).chain(self.standing.weights())
    }

    pub fn into_bytes(mut self) -> Vec<u8> {
        self.each().flat_map(|weight| ((*weight * SCALE).round() as i16).to_le_bytes()).collect()
    }

    fn from_bytes(bytes: &[u8]) -> Option<Weights> {
        let (mut weights, mut stored) = (Weights::zeroed(), bytes.as_chunks().0.iter());
        for weight in weights.each() {
            *weight = f32::from(i16::from_le_bytes(*stored.next()?)) / SCALE;
        }
        stored.next().is_none().then_some(weights)
    }
}
