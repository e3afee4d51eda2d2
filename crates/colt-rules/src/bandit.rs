use serde::{Deserialize, Serialize};

use crate::Card;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Bandit {
    #[default]
    Ghost,
    Doc,
    Belle,
    Tuco,
    Django,
    Cheyenne,
}

impl Bandit {
    pub const ALL: [Bandit; 6] =
        [Bandit::Ghost, Bandit::Doc, Bandit::Belle, Bandit::Tuco, Bandit::Django, Bandit::Cheyenne];

    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    pub const fn name(self) -> &'static str {
        ["ghost", "doc", "belle", "tuco", "django", "cheyenne"][self.index()]
    }

    /// A gang is by default one of these three and one of the others.
    pub(crate) const fn leads(self) -> bool {
        matches!(self, Bandit::Ghost | Bandit::Doc | Bandit::Belle)
    }
}

/// A set of bandits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Bandit>", into = "Vec<Bandit>")]
pub struct Bandits(u8);

impl Bandits {
    #[inline]
    pub(crate) const fn from_bits(bits: u8) -> Bandits {
        Bandits(bits)
    }

    #[inline]
    pub(crate) const fn bits(self) -> u8 {
        self.0
    }

    #[inline]
    pub const fn contains(self, bandit: Bandit) -> bool {
        self.0 >> bandit.index() & 1 == 1
    }

    #[inline]
    #[must_use]
    pub const fn with(self, bandit: Bandit) -> Bandits {
        Bandits(self.0 | 1 << bandit.index())
    }

    #[inline]
    #[must_use]
    pub const fn without(self, bandit: Bandit) -> Bandits {
        Bandits(self.0 & !(1 << bandit.index()))
    }

    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Asks of all six, members or not, as that needs no branch.
    #[inline(always)]
    pub(crate) fn those(self, test: impl Fn(Bandit) -> bool) -> Bandits {
        Bandits(self.0 & Bandit::ALL.iter().fold(0, |set, &bandit| set | u8::from(test(bandit)) << bandit.index()))
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Bandit> + Clone {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let next = Bandit::ALL.get(left.trailing_zeros() as usize).copied();
            left &= left.wrapping_sub(1);
            next
        })
    }
}

impl std::ops::BitOr for Bandits {
    type Output = Bandits;

    #[inline]
    fn bitor(self, other: Bandits) -> Bandits {
        Bandits(self.0 | other.0)
    }
}

impl FromIterator<Bandit> for Bandits {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Bandit>>(bandits: I) -> Bandits {
        bandits.into_iter().fold(Bandits::default(), Bandits::with)
    }
}

impl From<Vec<Bandit>> for Bandits {
    fn from(bandits: Vec<Bandit>) -> Bandits {
        bandits.into_iter().collect()
    }
}

impl From<Bandits> for Vec<Bandit> {
    fn from(bandits: Bandits) -> Vec<Bandit> {
        bandits.iter().collect()
    }
}

/// One player's bandit, or gang of two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Crew {
    pub lead: Bandit,
    pub partner: Option<Bandit>,
}

impl Crew {
    #[inline]
    pub fn bandits(self) -> Bandits {
        Bandits::default().with(self.lead).with(self.partner.unwrap_or(self.lead))
    }

    /// The lead first.
    pub fn iter(self) -> impl Iterator<Item = Bandit> + Clone {
        std::iter::once(self.lead).chain(self.partner)
    }

    /// Whose card this is.
    #[inline]
    pub fn bandit_of(self, card: Card) -> Bandit {
        if card.is_partners() { self.partner.unwrap_or(self.lead) } else { self.lead }
    }
}
