use colt_rules::Bandit;

/// A way of moving, which any figure on the rig can take. Each has its file in `assets/acting`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    Bandit(Bandit),
    Marshal,
    /// The common clips alone.
    Plain,
}

impl Manner {
    pub(super) fn all() -> impl Iterator<Item = Manner> {
        Bandit::ALL.map(Manner::Bandit).into_iter().chain([Manner::Marshal, Manner::Plain])
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Manner::Bandit(bandit) => bandit.name(),
            Manner::Marshal => "marshal",
            Manner::Plain => "common",
        }
    }

    pub(super) fn index(self) -> usize {
        match self {
            Manner::Bandit(bandit) => bandit.index(),
            Manner::Marshal => Bandit::ALL.len(),
            Manner::Plain => Bandit::ALL.len() + 1,
        }
    }
}
