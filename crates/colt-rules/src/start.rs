//! A table that is laid out by hand, for a mission.

use serde::{Deserialize, Serialize};

use crate::{
    Bandit, Bandits, Board, Cards, Content, Decks, Options, RoundCard, RoundEvent, Setup, Token, Wagon, flow::HAND,
    round::ROUNDS,
};

/// Everyone may know all of it. Purses are still dealt blind, and each bandit's first is a starting purse.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Start {
    /// From the front.
    pub wagons: Vec<Wagon>,
    /// The wounds that its bandits have are from the neutral bullets.
    pub board: Board,
    /// By seat. The first one starts.
    pub bandits: Vec<Bandit>,
    pub rounds: Vec<RoundCard>,
    /// By seat, then by round: cards that a hand is sure to hold, as far as the deck has them.
    pub hands: Vec<Vec<Cards>>,
}

impl Start {
    pub fn new(wagons: Vec<Wagon>, board: Board, bandits: Vec<Bandit>, rounds: Vec<RoundCard>) -> Start {
        Start { wagons, board, bandits, rounds, hands: Vec::new() }
    }

    /// The set-up that deals it.
    pub fn setup(&self, gunslinger: bool, decks: Decks) -> Setup {
        let options = Options { powers: self.board.powers(), events: true, gunslinger, decks };
        Setup { bandits: self.bandits.iter().map(|&bandit| [Some(bandit), None]).collect(), options, script: None }
    }

    /// How many cards a bandit starts a round with.
    pub fn hand_size(&self, bandit: Bandit) -> u8 {
        HAND + u8::from(bandit == Bandit::Doc && self.board.powers())
    }

    /// Gangs choose their own places, and an expert deck has an order that a fixed hand would upset.
    pub(crate) fn fits(&self, setup: &Setup) -> bool {
        let Options { gunslinger, decks, .. } = setup.options;
        *setup == self.setup(gunslinger, decks)
            && (decks == Decks::Standard || decks == Decks::Expert && self.hands.iter().all(Vec::is_empty))
    }

    pub(crate) fn check(&self, content: &Content) -> Result<(), &'static str> {
        let (board, aboard) = (&self.board, self.bandits.iter().copied().collect::<Bandits>());
        board.check().map_err(|_| "the start could not stand on a table")?;
        let different = Wagon::ALL.iter().filter(|wagon| self.wagons.contains(wagon)).count();
        let wounds: usize = aboard.iter().map(|bandit| usize::from(board.rider(bandit).wounds)).sum();
        let early_hostages = self.rounds.iter().rev().skip(1).any(|card| card.event == Some(RoundEvent::HostageTaking));
        let can_hold = |(&bandit, hands): (&Bandit, &Vec<Cards>)| {
            let fits =
                |hand: &Cards| hand.len() <= self.hand_size(bandit) && Cards::SOLO_DECK.minus(hand.actions()).is_some();
            hands.len() <= self.rounds.len() && hands.iter().all(fits)
        };
        let rules = [
            (different == self.wagons.len() && different == board.caboose().index(), "the wagons do not fit the train"),
            (
                aboard == board.aboard() && aboard.len() == self.bandits.len() && aboard.len() >= 2,
                "the seats do not fit the bandits",
            ),
            ((1..=ROUNDS).contains(&self.rounds.len()), "there are 1 to 5 rounds"),
            (!early_hostages, "hostages are taken only in the last round"),
            (board.total(Token::Purse) <= content.purses.len(), "there are more purses than the box holds"),
            (board.total(Token::Jewel) <= content.jewels.into(), "there are more jewels than the box holds"),
            (
                wounds + usize::from(board.neutral_bullets()) == usize::from(content.neutral_bullets),
                "the wounds and the neutral bullets do not add up",
            ),
            (
                self.hands.len() <= self.bandits.len() && self.bandits.iter().zip(&self.hands).all(can_hold),
                "a hand could not come from a deck",
            ),
        ];
        rules.into_iter().find(|(holds, _)| !holds).map_or(Ok(()), |(_, fault)| Err(fault))
    }
}
