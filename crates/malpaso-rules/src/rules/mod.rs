//! What follows from a choice. Each path ends by asking a question or by ending the game.

mod cards;
mod deaths;
mod effects;
mod set_pieces;
mod tournament;
mod turn;

use tabletop::Sink;

use crate::{Choice, Ending, Event, Malpaso, Prompt, Question, Removal, Side, Table};

pub(crate) struct Referee<'a, S> {
    game: &'a mut Malpaso,
    events: &'a mut S,
}

impl<'a, S: Sink<Event>> Referee<'a, S> {
    pub(crate) fn new(game: &'a mut Malpaso, events: &'a mut S) -> Self {
        Referee { game, events }
    }

    fn table(&self) -> &Table {
        &self.game.table
    }

    /// The one way in which the table and the hands change, so a view that follows the events cannot drift.
    fn happen(&mut self, event: Event) {
        let Malpaso { table, hands, .. } = self.game;
        table.follow(&event).expect("the rules' own events fit the table");
        for side in Side::BOTH {
            hands[side].follow(side, &table.content, &event).expect("the rules' own events fit the hands");
        }
        self.events.emit(event);
    }

    fn is_over(&self) -> bool {
        self.table().ending.is_some()
    }

    fn end(&mut self, ending: Ending) {
        self.happen(Event::Ended(ending));
    }

    fn ask(&mut self, side: Side, question: Question) {
        let prompt = Prompt { side, question };
        match self.forced(prompt) {
            Some(choice) => self.answer(prompt, choice),
            None => self.happen(Event::Asked(prompt)),
        }
    }

    /// The choice that both sides can see is forced. To skip any other question would give a hand away.
    fn forced(&self, prompt: Prompt) -> Option<Choice> {
        let (table, hand) = (self.table(), &self.game.hands[prompt.side]);
        let first_card = || hand.cards.first().copied().map(Choice::Hand);
        match prompt.question {
            Question::Poker => (hand.poker.len() == 1).then(|| Choice::Poker(hand.poker[0])),
            Question::Turn => hand.cards.is_empty().then_some(Choice::EndTurn),
            Question::Pay { left } => first_card().filter(|_| hand.cards.len() == usize::from(left)),
            Question::Kegs { .. } | Question::Bullets => first_card().filter(|_| hand.cards.len() == 1),
            _ => {
                let (mut last, mut count) = (None, 0);
                table.offer(prompt, hand, |choice| (last, count) = (Some(choice), count + 1));
                last.filter(|_| count == 1)
            }
        }
    }

    /// Carries out a choice that has passed [`Table::check`].
    pub(crate) fn answer(&mut self, Prompt { side, question }: Prompt, choice: Choice) {
        match (question, choice) {
            (Question::Poker, Choice::Poker(card)) => self.lay_poker_card(card),
            (Question::OptionalSpace, Choice::Enter) => self.advance_to(self.table().marker.next_space()),
            (Question::OptionalSpace, Choice::Skip) => self.advance_to(self.table().marker.next_field()),
            (Question::Turn, Choice::Hand(card)) => self.play(card),
            (Question::Turn, Choice::Dynamite) => self.ask(side, Question::Kegs { left: crate::legal::KEGS }),
            (Question::Turn, Choice::Gatling) => self.ask(side, Question::Bullets),
            (Question::Turn, Choice::EndTurn) => self.end_turn(),
            (Question::Pay { left }, Choice::Hand(card)) => self.pay(card, left),
            (Question::MakeRoom, Choice::Table(placed)) => {
                self.happen(Event::Removed { placed, why: Removal::MadeRoom });
                self.carry_out();
            }
            (Question::Kegs { left }, Choice::Hand(card)) => self.pay_kegs(card, left),
            (Question::Bullets, Choice::Hand(card)) => self.fire_gatling(card),
            (Question::Victim { cause, left }, Choice::Guardian(guardian)) => self.hit(guardian, cause, left),
            (Question::Shoot { .. }, Choice::Table(placed)) => {
                self.shoot(placed);
                self.finish_card();
            }
            (Question::Unblock, Choice::Table(placed)) => {
                self.happen(Event::Removed { placed, why: Removal::Unblocked });
                self.finish_card();
            }
            (Question::Recover, Choice::Discards(card)) => {
                self.happen(Event::Recovered { card });
                self.finish_card();
            }
            (Question::TrueGrit, Choice::Guardian(guardian)) => {
                self.happen(Event::GritGained { guardian });
                self.finish_card();
            }
            _ => unreachable!("{choice:?} does not answer {question:?}"),
        }
    }
}
