//! Missions on the train.

mod condition;
mod start;
mod tally;
mod words;

use colt_rules::{
    Action, Aim, Ask, Bandit, Card, Choice, Colt, Content, Event, Question, RoundCard, Stage, View, Wagon,
};
pub use condition::Condition;
use serde::Deserialize;
pub(crate) use start::{Held, Robber};
pub use start::{Place, Start};
use tabletop::{Mistake, Seat};
pub use tally::Tally;
use wording::Phrase;

use crate::{Gauge, Layout, Mission, MissionGame, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub enum Play {
    Move,
    Climb,
    Fire,
    Rob,
    Punch,
    Marshal,
    Draw,
    Hide(Action),
    Aim(Aim),
}

impl Play {
    pub(crate) const CARDS: [Play; 6] = [Play::Move, Play::Climb, Play::Fire, Play::Rob, Play::Punch, Play::Marshal];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub enum Moment {
    /// A round, and a card of its pile that has just been resolved. Both count from 1.
    Card(usize, usize),
}

fn wagons(layout: &Layout<Colt>) -> &[Wagon] {
    layout.content.start().map_or(&[], |start| &start.wagons)
}

impl Mission<Colt> {
    pub fn rounds(&self) -> &[RoundCard] {
        self.content().start().map_or(&[], |start| &start.rounds)
    }

    /// By seat.
    pub fn bandits(&self) -> &[Bandit] {
        &self.layout.cast
    }

    /// Whether the final count decides any of its stars.
    pub fn is_about_money(&self) -> bool {
        self.file.goal.iter().chain(&self.file.stars).any(|condition| condition.is_about_money())
    }
}

impl MissionGame for Colt {
    type Start = Start;
    type Who = Bandit;
    type Play = Play;
    type Condition = Condition;
    type Moment = Moment;
    type Tally = Tally;

    fn lay_out(start: &Start) -> Result<Layout<Colt>, Mistake> {
        start.lay_out()
    }

    fn check_play(play: &Play, layout: &Layout<Colt>) -> Result<(), Mistake> {
        match *play {
            Play::Hide(_) if !layout.cast.contains(&Bandit::Ghost) => Err(Mistake::new("only Ghost can hide a card")),
            Play::Aim(Aim::Fire(target) | Aim::Punch { target, .. }) if !layout.cast.contains(&target) => {
                Err(Mistake::new(format!("{target:?} is not in the start")))
            }
            Play::Aim(Aim::Move(car) | Aim::Marshal(car) | Aim::Punch { to: car, .. }) => {
                Place::of(car.inside()).check(wagons(layout).len())
            }
            _ => Ok(()),
        }
    }

    fn check_condition(condition: &Condition, layout: &Layout<Colt>, you: Seat) -> Result<(), Mistake> {
        condition.check(layout, you)
    }

    fn check_moment(Moment::Card(round, card): Moment, layout: &Layout<Colt>) -> Result<(), Mistake> {
        let turns = layout.content.start().zip(round.checked_sub(1)).and_then(|(start, index)| start.rounds.get(index));
        let plays: usize = turns.iter().flat_map(|card| card.turns.iter()).map(|turn| turn.plays()).sum();
        let cause = format!("round {round} has no card {card}; both count from 1");
        Mistake::unless((1..=plays * layout.cast.len()).contains(&card), "after", cause)
    }

    fn is_play(play: &Play, choice: Choice, _: &Content) -> bool {
        match (*play, choice) {
            (Play::Draw, Choice::Draw) => true,
            (Play::Hide(action), Choice::Hide(card)) => card == Card::of(action, false),
            (Play::Aim(aim), Choice::Aim(other)) => aim == other,
            (play, Choice::Play(card)) => play == Play::CARDS[card.action() as usize],
            _ => false,
        }
    }

    fn tally(layout: &Layout<Colt>, you: Seat) -> Tally {
        Tally::new(layout.cast[you.index()], you)
    }

    fn gauge(condition: &Condition, view: &View, content: &Content, tally: &Tally) -> Gauge {
        condition.gauge(view, content, tally)
    }

    fn is_over(view: &View) -> bool {
        view.stage == Stage::Over
    }

    fn forbids(condition: &Condition, choice: Choice, _: &Content) -> bool {
        condition.forbids(choice)
    }

    fn wording(condition: &Condition, layout: &Layout<Colt>) -> Phrase {
        words::wording(*condition, wagons(layout))
    }

    fn play_due(view: &View, _: &Tally) -> Option<(usize, usize)> {
        let Some(Ask { question: Question::Plan { turn, slot }, .. }) = view.ask else { return None };
        let (earlier, now) = view.round_card()?.turns.split_at(turn.into());
        let plays: usize = earlier.iter().map(|turn| turn.plays()).sum();
        Some((view.rounds.len() - 1, plays + usize::from(slot) % now.first()?.plays()))
    }

    fn has_come(Moment::Card(round, card): Moment, view: &View, next: &Event) -> bool {
        let goes_on = matches!(next, Event::Deed(_) | Event::Asked(Ask { question: Question::Resolve, .. }));
        view.stage == Stage::Resolving && (view.rounds.len(), view.revealed) == (round, card) && !goes_on
    }

    fn aim(puzzle: &Puzzle, view: &View, tally: &Tally) -> Option<Choice> {
        puzzle.aim(view, tally).map(Choice::Aim)
    }
}
