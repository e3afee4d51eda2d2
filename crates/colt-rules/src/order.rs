//! Who plays next, worked out once a round.

use tabletop::{MAX_SEATS, Seat};

use crate::{Turn, Turns};

/// The plays still to come, the next one lowest. Each has four bits: its seat plus one, and [`OPENS_TURN`].
/// The round's end is a turn with no seat, which tells it from an order that has not been worked out.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Order(u128);

const OPENS_TURN: u64 = 8;

/// By kind of turn, number of seats and first player.
static TURNS: [[[u64; MAX_SEATS]; MAX_SEATS + 1]; 4] = {
    let (mut turns, mut index) = ([[[OPENS_TURN; MAX_SEATS]; MAX_SEATS + 1]; 4], 0);
    while index < 4 * 7 * 6 * 12 {
        let (kind, seats, first, slot) = (Turn::ALL[index % 4], index / 4 % 7, index / 28 % 6, index / 168);
        if first < seats && slot < seats * kind.plays() {
            let seat = kind.seat(slot, Seat::new(first), seats);
            turns[kind as usize][seats][first] |= (seat.index() as u64 + 1) << (4 * slot);
        }
        index += 1;
    }
    turns
};

impl Order {
    /// From this slot of this turn to the round's end.
    #[inline]
    pub fn starting_at(turns: &Turns, turn: u8, slot: u8, first: Seat, seats: usize) -> Order {
        let put_before = |later: u128, &kind: &Turn| {
            later << (4 * seats * kind.plays()) | u128::from(TURNS[kind as usize][seats][first.index()])
        };
        Order(turns[turn.into()..].iter().rfold(OPENS_TURN.into(), put_before) >> (4 * slot))
    }

    #[inline(always)]
    pub fn is_unknown(self) -> bool {
        self.0 as u8 == 0
    }

    /// Takes the next play: its seat, and whether it opens a turn.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(Seat, bool)> {
        let play = self.0 as u64;
        self.0 >>= 4;
        let seat = (play as usize & 7).wrapping_sub(1);
        (seat < MAX_SEATS).then(|| (Seat::new(seat), play & OPENS_TURN != 0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn from_any_play_on_the_order_is_that_of_the_turns() {
        for letters in ["S", "STDR", "DDR", "RRRRR", "TDD"] {
            let turns = Turns::try_from(letters.to_owned()).unwrap();
            for (seats, first) in (2..=MAX_SEATS).flat_map(|seats| Seat::all(seats).map(move |first| (seats, first))) {
                let slots = |(turn, &kind): (u8, &Turn)| {
                    (0..seats * kind.plays()).map(move |slot| (turn, slot as u8, kind.seat(slot, first, seats)))
                };
                let plays: Vec<_> = (0..).zip(turns.iter()).flat_map(slots).collect();
                for (index, &(turn, slot, _)) in plays.iter().enumerate() {
                    let mut order = Order::starting_at(&turns, turn, slot + 1, first, seats);
                    for &(_, slot, seat) in &plays[index + 1..] {
                        assert_eq!(order.pop(), Some((seat, slot == 0)));
                    }
                    assert!(!order.is_unknown() && order.pop().is_none());
                }
            }
        }
    }
}
