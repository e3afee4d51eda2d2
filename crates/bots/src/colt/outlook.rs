//! The policy's forecast of the pile. A Move is aimed only when it resolves, so it is kept open until a later card
//! shows where its player means to be.

use colt_rules::{Action, Aim, Bandit, Bandits, Board, Car, Deed, PileCard, Table, Way};
use tabletop::Seat;

use super::forecast::{is_known, loot_in_reach, tempting};

#[derive(Clone, Copy)]
pub(super) struct Outlook {
    /// The likeliest train.
    pub board: Board,
    /// By bandit: a bit for each car that it could be in by then, its car on `board` among them.
    leeway: [u8; 6],
    /// By bandit: cards that should find nothing.
    pub misses: [u8; 6],
    /// Those with a face-down card to come.
    pub hiding: Bandits,
    pub marshal_moves: u8,
}

const fn bit(car: Car) -> u8 {
    1 << car.index()
}

#[inline(always)]
fn cars(mut bits: u8) -> impl Iterator<Item = Car> {
    std::iter::from_fn(move || {
        let next = (bits != 0).then(|| Car::new(bits.trailing_zeros() as u8));
        bits &= bits.wrapping_sub(1);
        next
    })
}

impl Outlook {
    #[inline]
    pub fn new(board: Board) -> Outlook {
        let leeway = Bandit::ALL.map(|bandit| bit(board.rider(bandit).space.car));
        Outlook { board, leeway, misses: [0; 6], hiding: Bandits::default(), marshal_moves: 0 }
    }

    /// Where else than on `board` a bandit could be, at the same level.
    #[inline(always)]
    pub fn other_cars(&self, bandit: Bandit) -> impl Iterator<Item = Car> + use<> {
        cars(self.leeway[bandit.index()] & !bit(self.board.rider(bandit).space.car) & self.open_cars(bandit))
    }

    /// Follows cards as `seat` knows them.
    pub fn follow(&mut self, table: &Table, seat: Seat, cards: &[PileCard]) {
        for played in cards {
            let crew = table.crew(played.seat);
            if is_known(played, seat) {
                self.play(crew.bandit_of(played.card), crew.bandits(), played.card.action());
            } else {
                crew.iter().for_each(|bandit| self.leeway[bandit.index()] |= self.a_move_on(bandit));
                self.hiding = self.hiding | crew.bandits();
            }
        }
    }

    #[inline(always)]
    pub fn play(&mut self, by: Bandit, gang: Bandits, action: Action) {
        let here = self.board.rider(by).space;
        let aim = match action {
            Action::Move => {
                let (reached, open) = (self.a_move_on(by), self.open_cars(by));
                self.leeway[by.index()] = if reached & open == 0 { reached } else { reached & open };
                let worth = |&car: &Car| loot_in_reach(&self.board, here.along(car));
                let car = cars(self.leeway[by.index()]).max_by_key(worth).expect("every car has a neighbour");
                self.board = self.board.with_bandit_in(by, car);
                return;
            }
            Action::Climb => {
                let worth = |&car: &Car| loot_in_reach(&self.board, car.inside());
                let better = self.other_cars(by).max_by_key(worth).filter(|car| worth(car) > worth(&here.car));
                if let Some(car) = better.filter(|_| here.roof) {
                    self.board = self.board.with_bandit_in(by, car);
                }
                Some(Aim::Climb)
            }
            Action::Marshal => {
                self.marshal_moves += 1;
                tempting(&self.board, by, gang, action).map(|(aim, _)| aim)
            }
            Action::Fire | Action::Rob | Action::Punch => self.best_from_anywhere(by, gang, action),
        };
        self.misses[by.index()] += u8::from(aim.is_none());
        let leeway = &mut self.leeway;
        self.board.resolve(by, action, aim, &mut |deed| {
            if let Deed::Moved { bandit, to, way } = deed
                && way != Way::Climbed
            {
                leeway[bandit.index()] = bit(to.car);
            }
        });
    }

    /// Settles the bandit where this card does best, and narrows its leeway to where the card acts.
    #[inline(always)]
    fn best_from_anywhere(&mut self, by: Bandit, gang: Bandits, action: Action) -> Option<Aim> {
        let (start, mut best) = (self.board, tempting(&self.board, by, gang, action));
        let mut acting = u8::from(best.is_some()) << start.rider(by).space.car.index();
        for car in self.other_cars(by) {
            let there = start.with_bandit_in(by, car);
            let Some((aim, appeal)) = tempting(&there, by, gang, action) else { continue };
            acting |= bit(car);
            if best.is_none_or(|(_, most)| appeal > most) {
                (best, self.board) = (Some((aim, appeal)), there);
            }
        }
        let (aim, _) = best?;
        // What is robbed or knocked loose ties a bandit to the spot, where a shot does not.
        self.leeway[by.index()] = if action == Action::Fire { acting } else { bit(self.board.rider(by).space.car) };
        Some(aim)
    }

    #[inline(always)]
    fn a_move_on(&self, bandit: Bandit) -> u8 {
        let from = self.leeway[bandit.index()];
        let further =
            if self.board.rider(bandit).space.roof { from << 2 | from >> 2 | from << 3 | from >> 3 } else { 0 };
        (from << 1 | from >> 1 | further) & u8::MAX >> (7 - self.board.caboose().index())
    }

    /// Nobody stays inside with the Marshal.
    #[inline(always)]
    fn open_cars(&self, bandit: Bandit) -> u8 {
        if self.board.rider(bandit).space.roof { u8::MAX } else { !bit(self.board.marshal()) }
    }
}
