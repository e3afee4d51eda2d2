use colt_rules::{Bandit, Board, Space};

/// A figure on the train.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Who {
    Bandit(Bandit),
    Marshal,
}

impl Who {
    pub fn aboard(board: &Board) -> impl Iterator<Item = Who> + Clone + use<> {
        board.aboard().iter().map(Who::Bandit).chain([Who::Marshal])
    }

    /// Of their pictures and their acting.
    pub fn name(self) -> &'static str {
        if let Who::Bandit(bandit) = self { bandit.name() } else { "marshal" }
    }

    pub fn index(self) -> usize {
        if let Who::Bandit(bandit) = self { bandit.index() } else { Bandit::ALL.len() }
    }

    pub fn space(self, board: &Board) -> Space {
        if let Who::Bandit(bandit) = self { board.rider(bandit).space } else { board.marshal().inside() }
    }
}

impl From<Bandit> for Who {
    fn from(bandit: Bandit) -> Who {
        Who::Bandit(bandit)
    }
}
