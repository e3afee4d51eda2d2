use arrayvec::ArrayVec;
use rand::{RngExt, seq::SliceRandom};
use serde::{Deserialize, Serialize};
use tabletop::{Dice, Game, GameName, Mismatch, Outcome, Seat, Sink, Viewer};

use crate::{
    BySide, Cards, Choice, Content, Event, Guardian, Hand, PokerCard, Refusal, Side, Table, View, content::SHIPPED,
    guardian::GUARDIANS, poker::POKER_CARDS, rules::Referee,
};

/// The true position. Seat 0 is the Guardians and seat 1 Mapache.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Malpaso {
    pub(crate) table: Table,
    pub(crate) hands: BySide<Hand>,
    /// The top card is last, here and among the recruits.
    pub(crate) decks: BySide<Cards>,
    pub(crate) recruits: ArrayVec<Guardian, GUARDIANS>,
    pub(crate) dice: Dice,
}

/// The duel has no options.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("Last Stand at Malpaso is for 2 players, not {0}")]
pub struct NotADuel(usize);

impl Malpaso {
    #[inline]
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// Spares a search the copying of a whole view at each step of an imagined game.
    #[inline]
    pub fn hand(&self, side: Side) -> &Hand {
        &self.hands[side]
    }
}

impl Game for Malpaso {
    const NAME: GameName = GameName::Malpaso;
    const RULES_VERSION: u32 = 1;

    type Setup = Setup;
    type Content = Content;
    type Choice = Choice;
    type Event = Event;
    type View = View;
    type SetupError = NotADuel;
    type Refusal = Refusal;

    fn content() -> &'static Content {
        &SHIPPED
    }

    fn has_start(content: &Content) -> bool {
        content.start().is_some()
    }

    fn usual_setup(seats: usize) -> Result<Setup, NotADuel> {
        if seats == Side::BOTH.len() { Ok(Setup) } else { Err(NotADuel(seats)) }
    }

    fn deal(_: &Setup, content: &Content, seed: u64) -> Result<Malpaso, NotADuel> {
        let (table, mut dice) = (Table::new(content), tabletop::dice(seed, 0));
        let hands = BySide::from_fn(|side| {
            let mut hand = Hand { poker: PokerCard::all(side).collect(), ..Hand::default() };
            hand.poker.remove(dice.random_range(0..POKER_CARDS));
            hand.cards.extend(content.start().iter().flat_map(|start| &start.hands[side]).copied());
            hand.cards.sort_unstable();
            hand
        });
        let decks = BySide::from_fn(|side| {
            let unused = content.start().and_then(|start| start.unused(content, side));
            let mut deck = unused.unwrap_or_else(|| content.deck(side));
            deck.shuffle(&mut dice);
            deck.extend(content.start().iter().flat_map(|start| start.draws[side].iter().rev()).copied());
            deck
        });
        let mut recruits: ArrayVec<_, _> = Guardian::all().filter(|&guardian| !table.has_met(guardian)).collect();
        recruits.shuffle(&mut dice);
        Ok(Malpaso { table, hands, decks, recruits, dice })
    }

    fn begin(&mut self, events: &mut impl Sink<Event>) {
        if self.table.content.start().is_some() {
            Referee::new(self, events).begin_guardians_turn();
        } else {
            Referee::new(self, events).open_poker_hand();
        }
    }

    fn seats(&self) -> usize {
        Side::BOTH.len()
    }

    #[inline]
    fn asked(&self) -> Option<Seat> {
        self.table.asked.map(|prompt| prompt.side.seat())
    }

    fn choices(&self, out: &mut Vec<Choice>) {
        out.clear();
        if let Some(prompt) = self.table.asked {
            self.table.offer(prompt, &self.hands[prompt.side], |choice| out.push(choice));
        }
    }

    fn choose(&mut self, choice: Choice, events: &mut impl Sink<Event>) -> Result<(), Refusal> {
        let prompt = self.table.asked.ok_or(Refusal::NotAsked)?;
        self.table.check(prompt, &self.hands[prompt.side], choice)?;
        Referee::new(self, events).answer(prompt, choice);
        Ok(())
    }

    fn conceals(&self, choice: Choice) -> bool {
        matches!(choice, Choice::Poker(_))
    }

    fn outcome(&self) -> Option<Outcome> {
        let winner = self.table.ending?.winner();
        Some(Outcome { scores: Side::BOTH.map(|side| u32::from(side == winner)).into(), winners: vec![winner.seat()] })
    }

    fn view(&self, viewer: Viewer) -> View {
        View::of(self, viewer)
    }

    fn follow(view: &mut View, event: &Event) -> Result<(), Mismatch> {
        view.follow(event)
    }

    fn witness(view: &View, event: &Event) -> Event {
        view.witness(*event)
    }

    fn imagine(view: &View, _: &Content, dice: &mut Dice) -> Malpaso {
        view.imagine(dice)
    }

    fn audit(&self, content: &Content) -> Result<(), String> {
        crate::audit::audit(self, content).map_err(str::to_owned)
    }
}
