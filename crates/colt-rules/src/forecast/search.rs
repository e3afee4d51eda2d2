//! Proving and refuting claims about the end of the pile, over the distinct positions on the way there.

use std::{
    collections::HashMap,
    hash::{BuildHasherDefault, Hasher},
};

use tabletop::{MAX_SEATS, Seat};

use super::{
    Prospect,
    relevance::{self, BoardKey, PendingCard, Query},
};
use crate::{Board, Card, Cards, Space, Table, View};

/// A query has a goal for each space, or just one. Each goal has a bit in each of these three sets of claims.
type Claims = u64;
/// Some line of play reaches the goal.
const MAY: Claims = 0xffff;
/// Every line does.
const MUST: Claims = MAY << 16;
/// The seat can see to it that the line played does.
const CAN: Claims = MAY << 32;

const fn claims_about(goals: u64) -> Claims {
    goals | goals << 16 | goals << 32
}

/// A claim in neither set is still open.
#[derive(Clone, Copy, Default)]
struct Verdict {
    proved: Claims,
    refuted: Claims,
}

impl Verdict {
    fn settled(self) -> Claims {
        self.proved | self.refuted
    }

    fn and(self, other: Verdict) -> Verdict {
        Verdict { proved: self.proved | other.proved, refuted: self.refuted | other.refuted }
    }

    fn prospect(self, goal: usize) -> Prospect {
        let about = claims_about(1 << goal);
        let (proved, refuted) = (|kind| self.proved & about & kind != 0, |kind| self.refuted & about & kind != 0);
        match () {
            () if proved(MUST) => Prospect::Surely,
            () if proved(CAN) => Prospect::IfYouChoose,
            () if refuted(MAY) => Prospect::Never,
            () if proved(MAY) && refuted(CAN) => Prospect::IfRivalsAllow,
            () => Prospect::Perhaps,
        }
    }
}

/// What each seat's unknown cards could still be.
type Unseen = [Cards; MAX_SEATS];

pub(super) struct Search<'a> {
    table: &'a Table,
    seat: Seat,
    query: Query,
    pile: &'a [PendingCard],
    known: HashMap<(usize, BoardKey, Unseen), Verdict, BuildHasherDefault<QuickHasher>>,
    visits: usize,
    cap: usize,
}

impl Search<'_> {
    /// The prospect of each goal, and how many positions were visited.
    pub fn run(view: &View, seat: Seat, query: Query, cap: usize) -> ([Prospect; Space::COUNT], usize) {
        let (table, pile) = (&view.table, &relevance::pending_cards(view, query));
        let mut unseen = Unseen::default();
        for pending in pile.iter().filter(|pending| pending.card.is_none()) {
            unseen[pending.seat.index()] = relevance::unseen(view, pending.seat);
        }
        let goals = if matches!(query, Query::Where(_)) { (1 << table.board.spaces().count()) - 1 } else { 1 };
        let mut search = Search { table, seat, query, pile, known: HashMap::default(), visits: 0, cap: cap / 2 };
        // Refuting a "may" takes every position, so it goes last, where it cannot starve the other claims.
        let mut verdict = search.visit(0, &table.board, &unseen, claims_about(goals) & !MAY);
        let (must, can) = (verdict.proved >> 16 & MAY, verdict.proved >> 32);
        if must == 0 {
            search.cap = cap;
            verdict = verdict.and(search.visit(0, &table.board, &unseen, goals & !can));
        } else {
            verdict.refuted |= goals & !must;
        }
        (std::array::from_fn(|goal| verdict.prospect(goal)), search.visits.min(cap))
    }

    fn visit(&mut self, depth: usize, board: &Board, unseen: &Unseen, wanted: Claims) -> Verdict {
        self.visits += 1;
        let Some(pending) = self.pile.get(depth) else { return self.judge(board) };
        let key = (depth, pending.needs.key(board), *unseen);
        let known = self.known.get(&key).copied().unwrap_or_default();
        let wanted = wanted & !known.settled();
        if wanted == 0 {
            return known;
        }
        let found = match pending.card {
            Some(card) => self.play(depth, board, unseen, card, wanted),
            None => self.branch(unseen[pending.seat.index()].kinds(), false, wanted, |search, card, wanted| {
                let mut unseen = *unseen;
                let left = &mut unseen[pending.seat.index()];
                *left = left.minus(Cards::of(card)).expect("the card is one of these");
                // Forgetting what no later card can use lets more positions merge.
                match pending.unknown_later {
                    0 => *left = Cards::default(),
                    1 => *left = left.kinds().collect(),
                    _ => {}
                }
                search.play(depth, board, &unseen, card, wanted)
            }),
        };
        self.known.insert(key, known.and(found));
        known.and(found)
    }

    fn play(&mut self, depth: usize, board: &Board, unseen: &Unseen, card: Card, wanted: Claims) -> Verdict {
        let pending = &self.pile[depth];
        let by = self.table.crew(pending.seat).bandit_of(card);
        let aims = if pending.relevant.contains(card) { board.aims(by, card.action()) } else { Default::default() };
        if aims.is_empty() {
            return self.visit(depth + 1, board, unseen, wanted);
        }
        self.branch(aims.iter().copied(), pending.seat == self.seat, wanted, |search, aim, wanted| {
            let mut next = *board;
            next.resolve(by, card.action(), Some(aim), &mut |_| {});
            search.visit(depth + 1, &next, unseen, wanted)
        })
    }

    /// Weighs the options of one decision, until the wanted claims are settled or the cap is reached.
    fn branch<T>(
        &mut self,
        options: impl Iterator<Item = T>,
        own: bool,
        mut wanted: Claims,
        mut follow: impl FnMut(&mut Self, T, Claims) -> Verdict,
    ) -> Verdict {
        // One good option proves these claims; the others need every option to be good.
        let any = if own { MAY | CAN } else { MAY };
        let (mut by_one, mut by_all) = (Verdict::default(), Verdict { proved: !any, refuted: any });
        for option in options {
            if wanted == 0 || self.visits >= self.cap {
                return by_one;
            }
            let Verdict { proved, refuted } = follow(self, option, wanted);
            by_one = by_one.and(Verdict { proved: proved & any, refuted: refuted & !any });
            by_all = Verdict { proved: by_all.proved & proved, refuted: by_all.refuted & refuted };
            wanted &= !by_one.settled();
        }
        by_one.and(by_all)
    }

    fn judge(&self, board: &Board) -> Verdict {
        let proved = claims_about(match self.query {
            Query::Where(bandit) => 1 << board.rider(bandit).space.index(),
            Query::Finds(by, action) => (!board.aims(by, action).is_empty()).into(),
        });
        Verdict { proved, refuted: !proved }
    }
}

/// The standard hasher would take longer than the rules do, and nobody hostile picks these keys.
#[derive(Default)]
struct QuickHasher(u64);

impl Hasher for QuickHasher {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.0 = (self.0 ^ u64::from_le_bytes(word)).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
        }
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}
