//! The true position, and which choices it allows.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tabletop::{Dice, Game, GameName, MAX_SEATS, Mismatch, Outcome, Seat, Sink, Viewer};
use tinyvec::ArrayVec;

use crate::{
    Action, Aim, Ask, Bandit, Card, Choice, Content, Event, Face, Holder, Player, Purses, Question, Refusal, RoundCard,
    Setup, SetupError, Start, Table, Turn, Turns, View, aim_set::AimSet, choice::list_plans, content, order::Order,
    round::Rounds, secrecy,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[repr(align(4))] // One machine word to copy.
pub struct PileCard {
    pub seat: Seat,
    pub card: Card,
    pub face: Face,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Phase {
    Dealt,
    Asking(Ask),
    Over,
}

/// A game of Colt Express, secrets and all. Bots see only the ones that they imagine.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Colt {
    pub(crate) table: Table,
    pub(crate) players: ArrayVec<[Player; MAX_SEATS]>,
    pub(crate) purses: Purses,
    pub(crate) rounds: Rounds,
    /// How many round cards are face up.
    pub(crate) round: u8,
    pub(crate) pile: ArrayVec<[PileCard; MAX_SEATS * Turns::MAX_PLAYS]>,
    /// How many cards of the pile have been turned over.
    pub(crate) revealed: u8,
    pub(crate) phase: Phase,
    pub(crate) dice: Dice,
    /// A mission's, for the hands that it fixes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) start: Option<Arc<Start>>,
    #[serde(skip)]
    pub(crate) notes: Notes,
}

/// What has been worked out already. It follows from the rest of a game, so it may be missing, is not saved, and makes
/// no two games differ.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Notes {
    /// Those of the card being asked about.
    pub aims: Option<AimSet>,
    pub order: Order,
}

impl PartialEq for Notes {
    fn eq(&self, _: &Notes) -> bool {
        true
    }
}

impl Eq for Notes {}

impl Colt {
    #[inline]
    pub fn table(&self) -> &Table {
        &self.table
    }

    #[inline]
    pub fn player(&self, seat: Seat) -> &Player {
        &self.players.as_inner()[seat.index()]
    }

    #[inline]
    pub fn ask(&self) -> Option<Ask> {
        if let Phase::Asking(ask) = self.phase { Some(ask) } else { None }
    }

    /// The round under way, counted from 1; 0 before the first.
    #[inline]
    pub fn round(&self) -> usize {
        self.round.into()
    }

    #[inline]
    pub fn rounds(&self) -> &[RoundCard] {
        &self.rounds
    }

    #[inline]
    pub fn pile(&self) -> &[PileCard] {
        &self.pile
    }

    /// How many cards of the pile have been turned over, the one being resolved included.
    #[inline]
    pub fn revealed(&self) -> usize {
        self.revealed.into()
    }

    /// A seat's loot, without the Gunslinger prize.
    pub fn money(&self, seat: Seat) -> u32 {
        let purses = self.table.crew(seat).iter().map(|bandit| self.purses.worth(Holder::Bandit(bandit)));
        purses.sum::<u32>() + self.table.open_worth(seat)
    }

    /// What a seat would score if the game ended now.
    pub fn score(&self, seat: Seat) -> u32 {
        self.money(seat) + self.table.prize(seat)
    }

    #[inline]
    pub(crate) fn round_card(&self) -> &RoundCard {
        &self.rounds.as_inner()[self.round() - 1]
    }

    #[inline]
    pub(crate) fn turn(&self, turn: u8) -> Turn {
        self.round_card().turns.at(turn)
    }

    /// Who acts on the card last turned over, and how.
    #[inline(always)]
    pub(crate) fn acting(&self) -> (Bandit, Action) {
        let PileCard { seat, card, .. } = self.pile.as_inner()[self.revealed() - 1];
        (self.table.crew(seat).bandit_of(card), card.action())
    }

    #[inline(always)]
    pub(crate) fn aims(&self) -> AimSet {
        self.notes.aims.unwrap_or_else(|| self.find_aims())
    }

    #[cold]
    fn find_aims(&self) -> AimSet {
        let (by, action) = self.acting();
        self.table.board.aim_set(by, action)
    }

    #[inline(always)]
    fn may_hide(&self, ask: Ask) -> bool {
        self.table.may_hide(ask, &self.round_card().turns)
    }

    #[inline]
    fn covers(&self, card: Card) -> bool {
        card != Card::Marshal && self.pile.last().is_some_and(|fire| fire.card.is_partners() != card.is_partners())
    }

    /// The choices that only gangs and expert decks bring.
    fn rarer_choices(&self, seat: Seat, question: Question, out: &mut Vec<Choice>) {
        let hand = self.player(seat).hand.kinds();
        match question {
            Question::Cover { .. } => {
                out.extend(hand.filter(|&card| self.covers(card)).map(Choice::Play).chain([Choice::Pass]))
            }
            Question::Keep => out.extend(hand.map(Choice::Discard).chain([Choice::Pass])),
            Question::Pick => out.extend(self.player(seat).deck.kinds().map(Choice::Pick)),
            _ => out.extend(self.table.crew(seat).iter().map(Choice::Place)),
        }
    }

    #[inline(always)]
    fn accept(&mut self, ask: Ask, choice: Choice, events: &mut impl Sink<Event>) -> Result<(), Refusal> {
        self.check(ask, choice)?;
        self.answer(ask, choice, events);
        Ok(())
    }

    #[inline(never)]
    fn accept_rarer(&mut self, ask: Ask, choice: Choice, events: &mut impl Sink<Event>) -> Result<(), Refusal> {
        self.accept(ask, choice, events)
    }

    #[inline(always)]
    fn check(&self, ask @ Ask { seat, question }: Ask, choice: Choice) -> Result<(), Refusal> {
        let player = self.player(seat);
        let require = |holds, refusal| if holds { Ok(()) } else { Err(refusal) };
        let held = |card| require(player.hand.contains(card), Refusal::NotHeld);
        match (question, choice) {
            (Question::Plan { .. }, Choice::Play(card)) | (Question::Keep, Choice::Discard(card)) => held(card),
            (Question::Plan { .. }, Choice::Draw) | (Question::Cover { .. } | Question::Keep, Choice::Pass) => Ok(()),
            (Question::Plan { .. }, Choice::Hide(card)) => {
                require(self.may_hide(ask), Refusal::CannotHide).and(held(card))
            }
            (Question::Cover { .. }, Choice::Play(card)) => {
                require(self.covers(card), Refusal::CannotCover).and(held(card))
            }
            (Question::Resolve, Choice::Aim(aim)) => require(self.aims().contains(aim), Refusal::OutOfReach),
            (Question::Pick, Choice::Pick(card)) => require(player.deck.contains(card), Refusal::NotHeld),
            (Question::Place, Choice::Place(bandit)) => {
                require(self.table.crew(seat).bandits().contains(bandit), Refusal::NotInGang)
            }
            _ => Err(Refusal::WrongQuestion),
        }
    }
}

impl Game for Colt {
    const NAME: GameName = GameName::Colt;
    const RULES_VERSION: u32 = 1;

    type Setup = Setup;
    type Content = Content;
    type Choice = Choice;
    type Event = Event;
    type View = View;
    type SetupError = SetupError;
    type Refusal = Refusal;

    fn content() -> &'static Content {
        &content::STANDARD
    }

    fn has_start(content: &Content) -> bool {
        content.start.is_some()
    }

    fn usual_setup(seats: usize) -> Result<Setup, SetupError> {
        if (2..=MAX_SEATS).contains(&seats) { Ok(Setup::usual(seats)) } else { Err(SetupError::Players(seats)) }
    }

    fn deal(setup: &Setup, content: &Content, seed: u64) -> Result<Colt, SetupError> {
        match &content.start {
            Some(start) => crate::deal::lay_out(start, setup, content, seed),
            None => crate::deal::deal(setup, content, seed),
        }
    }

    fn begin(&mut self, events: &mut impl Sink<Event>) {
        if self.phase == Phase::Dealt {
            self.board_train(events);
        }
    }

    #[inline]
    fn seats(&self) -> usize {
        self.players.len()
    }

    #[inline]
    fn asked(&self) -> Option<Seat> {
        self.ask().map(|ask| ask.seat)
    }

    #[inline(always)]
    fn choices(&self, out: &mut Vec<Choice>) {
        out.clear();
        let Some(ask @ Ask { seat, question }) = self.ask() else { return };
        let hand = self.player(seat).hand;
        match question {
            Question::Plan { turn, .. } => list_plans(hand, turn == 0 && self.may_hide(ask), out),
            Question::Resolve => self.aims().list(out),
            _ => self.rarer_choices(seat, question, out),
        }
    }

    #[inline(always)]
    fn choose(&mut self, choice: Choice, events: &mut impl Sink<Event>) -> Result<(), Refusal> {
        let ask = self.ask().ok_or(Refusal::NotAsked)?;
        // The same code, but the common answers each get a copy that is compiled for them alone.
        match (ask.question, choice) {
            (Question::Plan { .. }, Choice::Play(_)) => self.accept(ask, choice, events),
            (Question::Plan { .. }, Choice::Draw) => self.accept(ask, Choice::Draw, events),
            (Question::Resolve, Choice::Aim(Aim::Move(car))) => self.accept(ask, Choice::Aim(Aim::Move(car)), events),
            (Question::Resolve, Choice::Aim(Aim::Marshal(car))) => {
                self.accept(ask, Choice::Aim(Aim::Marshal(car)), events)
            }
            _ => self.accept_rarer(ask, choice, events),
        }
    }

    fn conceals(&self, choice: Choice) -> bool {
        match (self.ask().map(|ask| ask.question), choice) {
            (Some(Question::Plan { turn, .. }), Choice::Play(_)) => self.turn(turn) == Turn::Tunnel,
            _ => matches!(choice, Choice::Place(_) | Choice::Pick(_) | Choice::Hide(_)),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.phase == Phase::Over).then(|| {
            let prize = self.table.prizes();
            let scores: Vec<u32> = Seat::all(self.seats()).map(|seat| self.money(seat) + prize(seat)).collect();
            let winners = self.table.winners(&scores).collect();
            Outcome { scores, winners }
        })
    }

    fn view(&self, viewer: Viewer) -> View {
        secrecy::view(self, viewer)
    }

    fn follow(view: &mut View, event: &Event) -> Result<(), Mismatch> {
        view.follow(*event)
    }

    fn witness(view: &View, event: &Event) -> Event {
        secrecy::witness(view, *event)
    }

    fn imagine(view: &View, content: &Content, dice: &mut Dice) -> Colt {
        crate::imagine::imagine(view, content, dice)
    }

    fn audit(&self, content: &Content) -> Result<(), String> {
        crate::audit::audit(self, content)
    }
}
