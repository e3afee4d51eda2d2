//! The order of play. Each step runs on until it has a question for somebody.

use std::hint::select_unpredictable;

use tabletop::{Game, Seat, Sink};

use crate::{
    Action, Aim, Ask, Bandit, Board, Car, Card, Cards, Choice, Colt, Crew, Decks, Deed, Event, Face, Holder, PileCard,
    Question, Table, Turn, Way, game::Phase, order::Order,
};

pub(crate) const HAND: u8 = 6;
const DRAW: u8 = 3;

impl Colt {
    /// Carries out a choice that has been checked.
    #[inline(always)]
    pub(crate) fn answer(&mut self, Ask { seat, question }: Ask, choice: Choice, events: &mut impl Sink<Event>) {
        match (question, choice) {
            (Question::Plan { turn, slot }, Choice::Play(card)) => {
                let kind = self.turn(turn);
                self.play(seat, card, select_unpredictable(kind == Turn::Tunnel, Face::Tunnel, Face::Up), events);
                if self.table.earns_cover(kind, card) && !self.player(seat).hand.is_empty() {
                    self.put(seat, Question::Cover { turn, slot }, events);
                } else {
                    self.plan_after(turn, slot, events);
                }
            }
            (Question::Plan { turn, slot } | Question::Cover { turn, slot }, _) => {
                match choice {
                    Choice::Hide(card) => self.play(seat, card, Face::Ghost, events),
                    Choice::Play(card) => self.play(seat, card, Face::Cover, events),
                    Choice::Draw => self.draw(seat, DRAW, |count, cards| Event::Drew { seat, count, cards }, events),
                    _ => events.emit(Event::Passed { seat }),
                }
                self.plan_after(turn, slot, events);
            }
            (_, Choice::Aim(aim)) => {
                let (by, action) = self.acting();
                self.act(by, action, Some(aim), events);
                self.resolve_pile(events);
            }
            (_, Choice::Place(bandit)) => self.place(seat, bandit, events),
            (_, Choice::Pick(card)) => {
                let player = &mut self.players[seat.index()];
                (player.deck, player.hand) =
                    (player.deck.minus(Cards::of(card)).expect("the pick was checked"), Cards::of(card));
                events.emit(Event::Picked { seat, card: Some(card) });
                self.deal_hand(seat, events);
                match self.next_in_order(seat) {
                    Some(next) => self.put(next, Question::Pick, events),
                    None => self.begin_planning(events),
                }
            }
            (_, Choice::Discard(card)) => {
                self.discard(seat, Cards::of(card), events);
                self.keep(Some(seat), events);
            }
            _ => {
                events.emit(Event::Passed { seat });
                self.keep(self.next_in_order(seat), events);
            }
        }
    }

    #[inline]
    fn put(&mut self, seat: Seat, question: Question, events: &mut impl Sink<Event>) {
        self.phase = Phase::Asking(Ask { seat, question });
        events.emit(Event::Asked(Ask { seat, question }));
    }

    /// The next seat, until it is the first player's again.
    fn next_in_order(&self, seat: Seat) -> Option<Seat> {
        Some(seat.after(1, self.seats())).filter(|&next| next != self.table.first)
    }

    fn in_order(&self) -> impl Iterator<Item = Seat> + use<> {
        let (first, seats) = (self.table.first, self.seats());
        (0..seats).map(move |steps| first.after(steps, seats))
    }

    pub(crate) fn board_train(&mut self, events: &mut impl Sink<Event>) {
        if self.table.options.decks == Decks::Gangs {
            self.put(self.table.first, Question::Place, events)
        } else {
            self.begin_round(events)
        }
    }

    fn place(&mut self, seat: Seat, bandit: Bandit, events: &mut impl Sink<Event>) {
        self.players[seat.index()].in_caboose = Some(bandit);
        events.emit(Event::Placed { seat, in_caboose: Some(bandit) });
        if let Some(next) = self.next_in_order(seat) {
            return self.put(next, Question::Place, events);
        }
        let caboose = self.table.board.caboose();
        for seat in self.in_order() {
            let chosen = self.players[seat.index()].in_caboose.take();
            for bandit in self.table.crew(seat).iter() {
                let car = if chosen == Some(bandit) { caboose } else { Car::new(caboose.0 - 1) };
                let (board, mut tell) = self.board_and_secrets(events);
                board.send(bandit, car.inside(), Way::Boarded, &mut tell);
            }
        }
        self.begin_round(events);
    }

    fn begin_round(&mut self, events: &mut impl Sink<Event>) {
        self.round += 1;
        self.pile.clear();
        self.revealed = 0;
        events.emit(Event::RoundBegan { card: *self.round_card(), first: self.table.first });
        if self.table.options.decks == Decks::Gangs {
            return self.put(self.table.first, Question::Pick, events);
        }
        self.in_order().for_each(|seat| self.deal_hand(seat, events));
        self.begin_planning(events);
    }

    fn deal_hand(&mut self, seat: Seat, events: &mut impl Sink<Event>) {
        let doc = self.table.has_power(seat, Bandit::Doc);
        if doc {
            events.emit(Event::Deed(Deed::Power(Bandit::Doc)));
        }
        if let Some(sure) = self.sure_cards(seat) {
            return self.deal_around(seat, sure, HAND + u8::from(doc), events);
        }
        let kept = if self.table.options.decks == Decks::Expert { self.player(seat).hand.len() } else { 0 };
        let count = (HAND + u8::from(doc)).saturating_sub(kept);
        self.draw(seat, count, |count, cards| Event::Dealt { seat, count, cards }, events);
    }

    /// What a mission puts into this round's hand.
    #[inline]
    fn sure_cards(&self, seat: Seat) -> Option<Cards> {
        self.start.as_ref()?.hands.get(seat.index())?.get(self.round() - 1).copied()
    }

    #[cold]
    fn deal_around(&mut self, seat: Seat, sure: Cards, count: u8, events: &mut impl Sink<Event>) {
        let player = &mut self.players[seat.index()];
        player.hand = sure.actions().plus(Cards::of_bullets(sure.bullets().min(player.deck.bullets())));
        player.deck = player.deck.minus(player.hand).expect("a standard deck is whole between rounds");
        player.draw(count - player.hand.len(), &mut self.dice);
        events.emit(Event::Dealt { seat, count: player.hand.len(), cards: Some(player.hand) });
    }

    #[inline(always)]
    fn draw(
        &mut self,
        seat: Seat,
        count: u8,
        event: impl Fn(u8, Option<Cards>) -> Event,
        events: &mut impl Sink<Event>,
    ) {
        let player = &mut self.players[seat.index()];
        let mut drawn = player.draw(count, &mut self.dice);
        if !player.discards.is_empty() && drawn.len() < count {
            std::hint::cold_path();
            if !drawn.is_empty() {
                events.emit(event(drawn.len(), Some(drawn)));
            }
            player.deck = std::mem::take(&mut player.discards);
            events.emit(Event::Reshuffled { seat });
            drawn = player.draw(count - drawn.len(), &mut self.dice);
        }
        events.emit(event(drawn.len(), Some(drawn)));
    }

    fn begin_planning(&mut self, events: &mut impl Sink<Event>) {
        self.notes.order = self.order_from(0, 1);
        events.emit(Event::TurnBegan { turn: 0 });
        self.put(self.table.first, Question::Plan { turn: 0, slot: 0 }, events);
    }

    /// Asks for the play after this one, if there is any.
    #[inline(always)]
    fn plan_after(&mut self, turn: u8, slot: u8, events: &mut impl Sink<Event>) {
        if self.notes.order.is_unknown() {
            // A game that was loaded or imagined has no notes.
            self.notes.order = self.order_from(turn, slot + 1);
        }
        let Some((seat, opens_turn)) = self.notes.order.pop() else { return self.end_planning(events) };
        let (turn, slot) = (turn + u8::from(opens_turn), select_unpredictable(opens_turn, 0, slot + 1));
        if opens_turn {
            events.emit(Event::TurnBegan { turn });
        }
        self.put(seat, Question::Plan { turn, slot }, events);
    }

    #[inline(never)]
    fn order_from(&self, turn: u8, slot: u8) -> Order {
        Order::starting_at(&self.round_card().turns, turn, slot, self.table.first, self.seats())
    }

    #[inline(always)]
    fn play(&mut self, seat: Seat, card: Card, face: Face, events: &mut impl Sink<Event>) {
        self.players[seat.index()].hand.remove(Cards::of(card));
        self.pile.push(PileCard { seat, card, face });
        events.emit(Event::Played { seat, card: Some(card), face });
    }

    fn end_planning(&mut self, events: &mut impl Sink<Event>) {
        events.emit(Event::PlanningEnded);
        if self.table.options.decks != Decks::Expert {
            for player in &mut self.players {
                player.deck = player.deck.plus(std::mem::take(&mut player.hand));
            }
            return self.resolve_pile(events);
        }
        for seat in self.in_order() {
            let bullets = self.player(seat).hand.bullets();
            if bullets > 0 {
                self.discard(seat, Cards::of_bullets(bullets), events);
            }
        }
        // After the last round no hand is used again.
        self.keep(Some(self.table.first).filter(|_| self.round() < self.rounds.len()), events);
    }

    fn discard(&mut self, seat: Seat, cards: Cards, events: &mut impl Sink<Event>) {
        let player = &mut self.players[seat.index()];
        (player.hand, player.discards) =
            (player.hand.minus(cards).expect("the discard was checked"), player.discards.plus(cards));
        events.emit(Event::Discarded { seat, cards });
    }

    /// Asks the first seat from here on that still holds cards.
    fn keep(&mut self, from: Option<Seat>, events: &mut impl Sink<Event>) {
        match std::iter::successors(from, |&seat| self.next_in_order(seat))
            .find(|&seat| !self.player(seat).hand.is_empty())
        {
            Some(seat) => self.put(seat, Question::Keep, events),
            None => self.resolve_pile(events),
        }
    }

    fn resolve_pile(&mut self, events: &mut impl Sink<Event>) {
        let (mut index, len) = (self.revealed(), self.pile.len());
        while index < len {
            let PileCard { seat, card, .. } = self.pile.as_inner()[index];
            index += 1;
            self.revealed = index as u8;
            let player = &mut self.players[seat.index()];
            let home = if self.table.options.decks == Decks::Expert { &mut player.discards } else { &mut player.deck };
            *home = home.plus(Cards::of(card));
            events.emit(Event::Revealed { seat, card });
            let by = self.table.crew(seat).bandit_of(card);
            // A copy for each action, so that the processor has to guess the action only once.
            let acted = match card {
                Card::Move | Card::PartnerMove => self.act_if_forced(by, Action::Move, events),
                Card::Climb | Card::PartnerClimb => self.act_if_forced(by, Action::Climb, events),
                Card::Fire | Card::PartnerFire => self.act_if_forced(by, Action::Fire, events),
                Card::Rob | Card::PartnerRob => self.act_if_forced(by, Action::Rob, events),
                Card::Punch | Card::PartnerPunch => self.act_if_forced(by, Action::Punch, events),
                Card::Marshal => self.act_if_forced(by, Action::Marshal, events),
            };
            if !acted {
                return self.put(seat, Question::Resolve, events);
            }
        }
        self.end_round(events);
    }

    #[inline(always)]
    fn act_if_forced(&mut self, by: Bandit, action: Action, events: &mut impl Sink<Event>) -> bool {
        let mut aims = self.table.board.aim_set(by, action);
        if aims.has_several() {
            self.notes.aims = Some(aims);
            return false;
        }
        // Apart, so that a miss need not wait for all that a hit calls for.
        match aims.next() {
            None => self.act(by, action, None, events),
            aim => self.act(by, action, aim, events),
        }
        true
    }

    #[inline(always)]
    fn act(&mut self, by: Bandit, action: Action, aim: Option<Aim>, events: &mut impl Sink<Event>) {
        let (board, mut tell) = self.board_and_secrets(events);
        board.resolve(by, action, aim, &mut tell);
    }

    /// The board, and a listener that does the secret side of its deeds: purses' values, and bullets into decks.
    #[inline(always)]
    fn board_and_secrets(&mut self, events: &mut impl Sink<Event>) -> (&mut Board, impl FnMut(Deed)) {
        let Colt { table: Table { options, prices, board, crews, memory, .. }, players, purses, dice, .. } = self;
        let on_top = u8::from(options.decks == Decks::Expert);
        (
            board,
            #[inline(always)]
            move |deed: Deed| {
                memory.note(deed);
                for hit in deed.wounded().iter() {
                    // Spare crews come last, and asking them too takes no branch.
                    let owns = |crew: &Crew| (crew.lead == hit) | (crew.partner == Some(hit));
                    let owners = crews.as_inner().iter().rfold(0u32, |bits, crew| bits << 1 | u32::from(owns(crew)));
                    let player = &mut players[owners.trailing_zeros() as usize];
                    player.deck = player.deck.plus(Cards::of_bullets(1));
                    player.bullets_on_top += on_top;
                }
                events.emit(Event::Deed(purses.settle(deed, prices.ransom, dice)));
            },
        )
    }

    #[inline(never)]
    fn end_round(&mut self, events: &mut impl Sink<Event>) {
        if let Some(event) = self.round_card().event {
            events.emit(Event::Struck(event));
            let (board, mut tell) = self.board_and_secrets(events);
            board.strike(event, &mut tell);
        }
        if self.round() == self.rounds.len() {
            return self.count_loot(events);
        }
        self.table.first = self.table.first.after(1, self.seats());
        self.begin_round(events);
    }

    fn count_loot(&mut self, events: &mut impl Sink<Event>) {
        self.phase = Phase::Over;
        events.emit(Event::Arrived);
        for bandit in self.table.crews.iter().flat_map(|crew| crew.iter()) {
            self.purses.of(Holder::Bandit(bandit)).for_each(|value| events.emit(Event::PurseShown { bandit, value }));
        }
        let prize = self.table.prizes();
        for seat in Seat::all(self.seats()).filter(|&seat| prize(seat) > 0) {
            events.emit(Event::Gunslinger { seat });
        }
        events.emit(Event::Finished);
    }
}
