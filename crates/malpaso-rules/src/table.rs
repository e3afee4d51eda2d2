//! All that both sides can see, and what can be worked out from it.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::{
    Attack, Battlefield, BySide, Card, Cards, Content, Effect, Ending, Front, Guardian, Marker, Placed, Prompt,
    Question, Side, Space, Standing, Tournament, card::DECK, guardian::GUARDIANS,
};

/// On the Army card before any poker bonus.
pub const ARMY_TOKENS: u8 = 12;
/// How many firepower cards make a gang.
const GANG: usize = 3;

/// A side's cards away from the battlefields.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Camp {
    /// How many cards it holds.
    pub hand: u8,
    /// How many cards are left to draw.
    pub deck: u8,
    /// The newest is last.
    pub discards: Cards,
}

/// Something that adds to a side's firepower.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Share {
    Card(Placed),
    /// The battlefield's own, which only the Guardians have.
    Defence,
    Tokens,
    Surge,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub content: Content,
    /// `None` between the events of a step, and at the end.
    pub asked: Option<Prompt>,
    pub poker: Tournament,
    /// Rises as each of the Guardians' turns begins, so it is 0 during the poker.
    pub round: u16,
    /// Whose turn it is.
    pub active: Side,
    pub marker: Marker,
    /// What lies at each battlefield of the row.
    pub fronts: [Front; Marker::FIELDS],
    pub camps: BySide<Camp>,
    /// The card that has left a hand and is being paid for or carried out.
    pub playing: Option<Card>,
    /// The living, lowest rank first.
    pub guardians: ArrayVec<Standing, GUARDIANS>,
    /// The dead, in the order they fell.
    pub fallen: ArrayVec<Guardian, GUARDIANS>,
    /// Tokens on the Army card.
    pub army: u8,
    /// Extra firepower for the next attack only.
    pub surge: BySide<u8>,
    /// The next attack is called off.
    pub truce: bool,
    /// The marker will not advance next turn.
    pub marker_held: bool,
    pub bridge_down: bool,
    /// Mapache has killed this turn, so the Army will come no nearer.
    pub blood_drawn: bool,
    /// Kills by the Gatling gun this turn.
    pub gatling_kills: u8,
    pub ending: Option<Ending>,
}

impl Table {
    pub(crate) fn new(content: &Content) -> Table {
        let mut guardians: ArrayVec<_, GUARDIANS> = Guardian::all()
            .filter(|&guardian| content.guardian(guardian).starts)
            .map(|guardian| Standing { guardian, grit: false })
            .collect();
        guardians.sort_by_key(|standing| content.guardian(standing.guardian).rank);
        let mut table = Table {
            content: content.clone(),
            asked: None,
            poker: Tournament::new(),
            round: 0,
            active: Side::Guardians,
            marker: Marker::default(),
            fronts: Default::default(),
            camps: BySide::from_fn(|_| Camp { hand: 0, deck: DECK as u8, discards: Cards::new() }),
            playing: None,
            guardians,
            fallen: ArrayVec::new(),
            army: ARMY_TOKENS,
            surge: BySide::default(),
            truce: false,
            marker_held: false,
            bridge_down: false,
            blood_drawn: false,
            gatling_kills: 0,
            ending: None,
        };
        content.start().inspect(|start| start.lay_out(&mut table));
        table
    }

    /// The six battlefields. Until the poker is won, the Guardians' town stands in for the winner's.
    #[inline]
    pub fn row(&self) -> [&Battlefield; Marker::FIELDS] {
        self.content.battlefields.row(self.poker.winner.unwrap_or(Side::Guardians))
    }

    /// The current battlefield.
    #[inline]
    pub fn battlefield(&self) -> &Battlefield {
        self.row()[usize::from(self.marker.field)]
    }

    /// What lies at the current battlefield.
    #[inline]
    pub fn front(&self) -> &Front {
        &self.fronts[usize::from(self.marker.field)]
    }

    /// The next space, if the current battlefield has one.
    pub fn space_ahead(&self) -> Option<Space> {
        self.space(self.marker.next_space())
    }

    pub(crate) fn space(&self, at: Marker) -> Option<Space> {
        self.row().get(usize::from(at.field))?.spaces.get(usize::from(at.space)).copied()
    }

    /// The marker is on the mine's last space.
    pub fn is_last_stand(&self) -> bool {
        self.marker.field == Marker::MINE && self.space_ahead().is_none()
    }

    /// The attacks that Esteban must outlive to escape by the shortest way, this round's included.
    pub fn attacks_to_escape(&self) -> usize {
        let stay = |spaces: &[Space]| spaces.iter().take_while(|space| !matches!(space, Space::Optional(_))).count();
        let (field, space) = (usize::from(self.marker.field), usize::from(self.marker.space));
        let later: usize = self.row()[field + 1..].iter().map(|battlefield| stay(&battlefield.spaces)).sum();
        // While they choose whether to stay on, the marker is on a space whose attack is over.
        let is_spent = self.asked.is_some_and(|prompt| prompt.question == Question::OptionalSpace);
        let is_held = self.marker_held && !self.is_last_stand();
        usize::from(!is_spent) + usize::from(is_held) + stay(&self.battlefield().spaces[space + 1..]) + later
    }

    /// The kills that would end the game now. True Grit takes one of its own.
    #[inline]
    pub fn lives(&self) -> u8 {
        self.guardians.iter().map(|one| 1 + u8::from(one.grit)).sum()
    }

    pub fn recruits_left(&self) -> usize {
        GUARDIANS.saturating_sub(self.guardians.len() + self.fallen.len())
    }

    /// Whether a guardian is in play or has fallen, rather than waiting among the recruits.
    pub(crate) fn has_met(&self, guardian: Guardian) -> bool {
        self.fallen.contains(&guardian) || self.guardians.iter().any(|standing| standing.guardian == guardian)
    }

    /// The guardians of the lowest rank, one of whom the next kill hits.
    pub fn next_to_fall(&self) -> &[Standing] {
        let rank = |standing: &Standing| self.content.guardian(standing.guardian).rank;
        self.guardians.chunk_by(|a, b| rank(a) == rank(b)).next().unwrap_or_default()
    }

    /// What a card at the current battlefield adds to its side, its lasting effect included.
    #[inline]
    pub fn card_firepower(&self, card: Card) -> u8 {
        let spec = self.content.card(card);
        let count = |side| self.front().fighters(side).count();
        let extra = match spec.effect {
            Some(Effect::Gang(extra)) if count(card.side()) >= GANG => extra,
            Some(Effect::Outnumbered(extra)) if count(card.side().rival()) > count(card.side()) => extra,
            _ => 0,
        };
        spec.firepower().unwrap_or(0) + extra
    }

    /// All that a side's total is made of, with what each adds: its cards in their order, and then the rest.
    #[inline]
    pub fn shares(&self, side: Side) -> impl Iterator<Item = (Share, u8)> {
        let cards = self.front().fighters(side).map(|placed| (Share::Card(placed), self.card_firepower(placed.card)));
        let defence = if side == Side::Guardians { self.battlefield().defence } else { 0 };
        let rest =
            [(Share::Defence, defence), (Share::Tokens, self.front().tokens[side]), (Share::Surge, self.surge[side])];
        cards.chain(rest.into_iter().filter(|&(_, firepower)| firepower > 0))
    }

    /// A side's total: its cards, tokens and surge, and for the Guardians the battlefield's defence.
    pub fn firepower(&self, side: Side) -> u16 {
        self.shares(side).map(|(_, firepower)| u16::from(firepower)).sum()
    }

    /// What the attack will do if nothing changes.
    pub fn forecast(&self) -> Attack {
        if self.truce {
            Attack::CalledOff
        } else if self.firepower(Side::Mapache) > self.firepower(Side::Guardians) {
            Attack::Kills
        } else {
            Attack::Repelled
        }
    }

    /// How many more the bandits here could kill with the Gatling gun this turn, were this the mine.
    pub fn gatling_kills_left(&self) -> u8 {
        (self.front().bandits.len() as u8).saturating_sub(self.gatling_kills)
    }

    /// The card that [`Effect::Regroup`] would bring: the earliest of the strongest, if there is room for it.
    pub fn straggler(&self, side: Side) -> Option<Placed> {
        let behind = &self.fronts[usize::from(self.marker.field.checked_sub(1)?)];
        let strongest = behind.fighters(side).rev().max_by_key(|placed| self.content.card(placed.card).firepower());
        strongest.filter(|_| side == Side::Mapache || !self.front().slots.is_full())
    }

    /// The card that [`Effect::Scatter`] would hit: the earliest of the weakest.
    pub fn weakest(&self, side: Side) -> Option<Placed> {
        self.front().fighters(side).min_by_key(|placed| self.content.card(placed.card).firepower())
    }

    /// A side's cards that are in neither its hand nor its deck.
    pub(crate) fn face_up(&self, side: Side) -> impl Iterator<Item = Card> {
        let placed = self.fronts.iter().flat_map(Front::cards).map(|placed| placed.card);
        let shown = placed.chain(self.playing).filter(move |card| card.side() == side);
        shown.chain(self.camps[side].discards.iter().copied())
    }
}
