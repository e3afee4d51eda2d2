//! Which choices answer a question. It takes only the table and the chooser's own hand to tell.

use crate::{Card, Choice, Effect, Hand, Marker, Placed, Prompt, Question, Refusal, Role, Side, Table};

/// What a blast costs.
pub(crate) const KEGS: u8 = 2;

fn require(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal) }
}

/// Each different item, where it first appears.
fn distinct<T: PartialEq + Copy>(items: &[T]) -> impl Iterator<Item = T> {
    items.iter().enumerate().filter(|(index, item)| !items[..*index].contains(item)).map(|(_, item)| *item)
}

impl Table {
    /// Calls `offer` with each legal choice.
    pub(crate) fn offer(&self, prompt: Prompt, hand: &Hand, mut offer: impl FnMut(Choice)) {
        let mut propose = |choice| {
            if self.check(prompt, hand, choice).is_ok() {
                offer(choice);
            }
        };
        let held = hand.cards.chunk_by(Card::eq).map(|copies| Choice::Hand(copies[0]));
        match prompt.question {
            Question::Poker => hand.poker.iter().copied().map(Choice::Poker).for_each(propose),
            Question::OptionalSpace => [Choice::Enter, Choice::Skip].into_iter().for_each(propose),
            Question::Turn => held.chain([Choice::Dynamite, Choice::Gatling, Choice::EndTurn]).for_each(propose),
            Question::Pay { .. } | Question::Kegs { .. } | Question::Bullets => held.for_each(propose),
            Question::MakeRoom | Question::Shoot { .. } | Question::Unblock => distinct(&self.front().slots)
                .chain(distinct(&self.front().bandits))
                .map(Choice::Table)
                .for_each(propose),
            Question::Recover => distinct(&self.camps[prompt.side].discards).map(Choice::Discards).for_each(propose),
            Question::Victim { .. } => {
                self.next_to_fall().iter().for_each(|one| propose(Choice::Guardian(one.guardian)))
            }
            Question::TrueGrit => self.guardians.iter().for_each(|one| propose(Choice::Guardian(one.guardian))),
        }
    }

    pub(crate) fn has_answer(&self, prompt: Prompt, hand: &Hand) -> bool {
        let mut any = false;
        self.offer(prompt, hand, |_| any = true);
        any
    }

    pub(crate) fn check(&self, Prompt { side, question }: Prompt, hand: &Hand, choice: Choice) -> Result<(), Refusal> {
        if let Choice::Hand(card) = choice {
            require(hand.cards.contains(&card), Refusal::NotInHand)?;
        }
        let target = |fits| require(fits, Refusal::NotATarget);
        match (question, choice) {
            (Question::Poker, Choice::Poker(card)) => require(hand.poker.contains(&card), Refusal::NotInHand),
            (Question::OptionalSpace, Choice::Enter | Choice::Skip)
            | (Question::Turn, Choice::EndTurn)
            | (Question::Pay { .. }, Choice::Hand(_)) => Ok(()),
            (Question::Turn, Choice::Hand(card)) => self.check_play(card),
            (Question::Turn, Choice::Dynamite) if side == Side::Guardians => self.check_dynamite(hand),
            (Question::Turn, Choice::Gatling) if side == Side::Mapache => self.check_gatling(hand),
            (Question::Kegs { left }, Choice::Hand(card)) => require(self.pays_kegs(hand, card, left), Refusal::NoKegs),
            (Question::Bullets, Choice::Hand(card)) => require(self.content.card(card).icons > 0, Refusal::NoBullets),
            (Question::MakeRoom, Choice::Table(placed)) => target(self.front().fighters(side).any(|own| own == placed)),
            (Question::Shoot { up_to }, Choice::Table(placed)) => target(self.marks(side, up_to).any(|m| m == placed)),
            (Question::Unblock, Choice::Table(placed)) => target(self.front().blockers().any(|b| b == placed)),
            (Question::Recover, Choice::Discards(card)) => target(self.recoverable(side).any(|other| other == card)),
            (Question::Victim { .. }, Choice::Guardian(guardian)) => {
                target(self.next_to_fall().iter().any(|one| one.guardian == guardian))
            }
            (Question::TrueGrit, Choice::Guardian(guardian)) => {
                target(self.guardians.iter().any(|one| one.guardian == guardian && !one.grit))
            }
            _ => Err(Refusal::NotAsked),
        }
    }

    fn check_play(&self, card: Card) -> Result<(), Refusal> {
        let (spec, side, front) = (self.content.card(card), card.side(), self.front());
        require(self.camps[side].hand > spec.cost.cards(), Refusal::CannotPay)?;
        match spec.role {
            Role::Firepower(_) if side == Side::Mapache => Ok(()),
            Role::Firepower(_) => require(!front.slots.is_full() || front.fighters(side).count() > 0, Refusal::NoSlot),
            Role::Blocker => require(!front.slots.is_full(), Refusal::NoSlot),
            Role::OneShot => require(spec.effect.is_some_and(|effect| self.would_act(side, effect)), Refusal::NoEffect),
        }
    }

    /// What a side has at this battlefield besides its cards.
    pub(crate) fn set_piece(&self, side: Side) -> Option<Choice> {
        match (side, self.marker.field) {
            (Side::Guardians, Marker::BRIDGE | Marker::MINE) => Some(Choice::Dynamite),
            (Side::Mapache, Marker::MINE) => Some(Choice::Gatling),
            _ => None,
        }
    }

    fn check_dynamite(&self, hand: &Hand) -> Result<(), Refusal> {
        require(self.set_piece(Side::Guardians).is_some(), Refusal::WrongPlace)?;
        require(self.marker.field == Marker::MINE || !self.bridge_down, Refusal::BridgeDown)?;
        require(!self.front().bandits.is_empty(), Refusal::NoBandits)?;
        require(hand.cards.iter().any(|&card| self.pays_kegs(hand, card, KEGS)), Refusal::NoKegs)
    }

    fn check_gatling(&self, hand: &Hand) -> Result<(), Refusal> {
        require(self.set_piece(Side::Mapache).is_some(), Refusal::WrongPlace)?;
        require(!self.front().bandits.is_empty(), Refusal::NoBandits)?;
        require(self.gatling_kills_left() > 0, Refusal::GatlingSpent)?;
        require(hand.cards.iter().any(|&card| self.content.card(card).icons > 0), Refusal::NoBullets)
    }

    /// Whether the card settles the kegs owed, alone or with a second card of one keg.
    fn pays_kegs(&self, hand: &Hand, card: Card, owed: u8) -> bool {
        let kegs = |card| self.content.card(card).icons;
        kegs(card) == owed || kegs(card) == 1 && hand.cards.iter().filter(|&&other| kegs(other) == 1).count() >= 2
    }

    /// The rival cards that `side` could hit with an [`Effect::Shoot`].
    pub fn marks(&self, side: Side, up_to: u8) -> impl Iterator<Item = Placed> {
        let in_reach = move |placed: &Placed| self.content.card(placed.card).firepower() <= Some(up_to);
        self.front().fighters(side.rival()).filter(in_reach)
    }

    /// The cards that `side` could take back with an [`Effect::Recover`].
    pub fn recoverable(&self, side: Side) -> impl Iterator<Item = Card> {
        self.camps[side].discards.iter().copied().filter(|&card| self.content.card(card).firepower().is_some())
    }

    /// Whether an effect of `side`'s would do anything now.
    pub fn would_act(&self, side: Side, effect: Effect) -> bool {
        match effect {
            Effect::Draw(_) => self.camps[side].deck > 0 || !self.camps[side].discards.is_empty(),
            Effect::Raid(_) => self.camps[side.rival()].hand > 0,
            Effect::Recover => self.recoverable(side).next().is_some(),
            Effect::TrueGrit => self.guardians.iter().any(|one| !one.grit),
            Effect::Shoot(up_to) => self.marks(side, up_to).next().is_some(),
            Effect::Scatter(_) => self.front().fighters(side.rival()).next().is_some(),
            Effect::Unblock => self.front().blockers().next().is_some(),
            Effect::Regroup => self.straggler(side).is_some(),
            Effect::Recruit(_) => self.recruits_left() > 0,
            Effect::Truce => !self.truce,
            Effect::Linger => !self.marker_held && !self.is_last_stand(),
            Effect::Hurry => self.space_ahead().is_some(),
            Effect::Tokens(_)
            | Effect::Surge(_)
            | Effect::Gang(_)
            | Effect::Outnumbered(_)
            | Effect::Tough
            | Effect::Kill(_)
            | Effect::HastenArmy(_)
            | Effect::DelayArmy(_) => true,
        }
    }
}
