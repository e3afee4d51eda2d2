//! How near a condition is to being met.

use wording::{Phrase, colt::money, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Status {
    Lost,
    Open,
    /// It would be met if the game ended now, but it can still be lost.
    OnTrack,
    Met,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Reach,
    Keep,
    Limit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Unit {
    Unshown,
    Count,
    Dollars,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gauge {
    have: u32,
    mark: u32,
    kind: Kind,
    unit: Unit,
}

impl Gauge {
    /// A count that never falls, and must come to `mark`.
    pub(crate) fn reach(have: impl Into<u32>, mark: impl Into<u32>) -> Gauge {
        Gauge { have: have.into(), mark: mark.into(), kind: Kind::Reach, unit: Unit::Count }
    }

    /// A count that may fall again, and must be at least `mark` at the end.
    pub(crate) fn keep(have: impl Into<u32>, mark: impl Into<u32>) -> Gauge {
        Gauge { kind: Kind::Keep, ..Gauge::reach(have, mark) }
    }

    /// A count that never falls, and must not pass `mark`.
    pub(crate) fn limit(have: impl Into<u32>, mark: impl Into<u32>) -> Gauge {
        Gauge { kind: Kind::Limit, ..Gauge::reach(have, mark) }
    }

    /// Something that must be so at the end.
    pub(crate) fn state(holds: bool) -> Gauge {
        Gauge::keep(holds, 1_u8)
    }

    pub(crate) fn in_dollars(self) -> Gauge {
        Gauge { unit: Unit::Dollars, ..self }
    }

    /// The numbers guide a bot, and would mean nothing to a player.
    pub(crate) fn unshown(self) -> Gauge {
        Gauge { unit: Unit::Unshown, ..self }
    }

    pub(crate) fn holds(self) -> bool {
        if self.kind == Kind::Limit { self.have <= self.mark } else { self.have >= self.mark }
    }

    pub(crate) fn is_lost(self) -> bool {
        self.kind == Kind::Limit && !self.holds()
    }

    pub(crate) fn status(self, over: bool) -> Status {
        match self.holds() {
            true if over || self.kind == Kind::Reach => Status::Met,
            true => Status::OnTrack,
            false if over || self.is_lost() => Status::Lost,
            false => Status::Open,
        }
    }

    /// From 0 to 1, which it is once the condition holds.
    pub(crate) fn nearness(self) -> f32 {
        match self.kind {
            _ if self.holds() => 1.0,
            Kind::Limit => 0.5 / (self.have - self.mark) as f32,
            Kind::Reach | Kind::Keep => self.have as f32 / self.mark as f32,
        }
    }

    /// Such as "2/3", where a count says more than the status does.
    pub(crate) fn count(self) -> Option<Phrase> {
        let counts = self.mark > u32::from(self.kind != Kind::Limit);
        match self.unit {
            Unit::Dollars => Some(money(self.have)),
            Unit::Count if counts => Some(t!("goal-count", have = self.have, mark = self.mark)),
            Unit::Count | Unit::Unshown => None,
        }
    }
}
