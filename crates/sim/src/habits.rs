//! Counting how a seat played a game of Colt Express.

use colt_rules::{Action, Choice, Colt, Deed, Event, Forecast, Prospect, Question, Table};
use tabletop::{Game, Record, Seat, Viewer};

/// Each time that the seat could have done something, with whether it did.
pub type Habits = Vec<(&'static str, bool)>;

pub fn of_colt(record: &Record<Colt>, seat: Seat) -> Habits {
    let mut habits = Habits::new();
    let misses = resolutions(record, seat, &mut habits);
    let own_steps = record.positions().into_iter().flatten().filter(|(_, step)| step.seat == seat);
    for (game, step) in
        own_steps.filter(|(game, _)| game.ask().is_some_and(|ask| matches!(ask.question, Question::Plan { .. })))
    {
        let card = if let Choice::Play(card) | Choice::Hide(card) = step.choice { Some(card) } else { None };
        let plays = [("plays_fire", Action::Fire), ("plays_rob", Action::Rob), ("plays_punch", Action::Punch)];
        habits.extend(plays.map(|(name, action)| (name, card.is_some_and(|card| card.action() == action))));
        habits.push(("draws", card.is_none()));
        // A forecast is slow, and a card that did something was not futile.
        let missed = misses.contains(&(game.round(), game.pile().len()));
        let is_futile = |card| Forecast::new(&game.view(Viewer::Seat(seat)), seat).card(card) == Prospect::Never;
        habits.extend(card.map(|card| ("futile_cards", missed && is_futile(card))));
    }
    habits
}

/// Returns the round and the place in the pile of each card that missed.
fn resolutions(record: &Record<Colt>, seat: Seat, habits: &mut Habits) -> Vec<(usize, usize)> {
    let mut misses = Vec::new();
    let (mut view, events) = (record.opening().view(Viewer::Everyone), record.events().copied().collect::<Vec<_>>());
    let gang = view.table.crew(seat).bandits();
    let is_foe = |table: &Table, rival| gang.iter().any(|own| table.hits(rival, own) > 0);
    for (index, event) in events.iter().enumerate() {
        match *event {
            Event::Revealed { seat: owner, card } if owner == seat => {
                let missed = matches!(events.get(index + 1), Some(Event::Deed(Deed::Missed { .. })));
                misses.extend(missed.then_some((view.rounds.len(), view.revealed)));
                habits.push(("cards_missed", missed));
                habits.extend((card.action() == Action::Punch).then_some(("punches_missed", missed)));
                habits.extend((view.rounds.len() == view.total_rounds).then_some(("last_round_missed", missed)));
            }
            Event::Deed(Deed::Shot { by, target } | Deed::Punched { by, target }) if gang.contains(by) => {
                let has_foes = view.table.board.aboard().iter().any(|rival| is_foe(&view.table, rival));
                habits.extend(has_foes.then(|| ("hits_back", is_foe(&view.table, target))));
            }
            Event::Deed(deed) => habits.extend(deed.wounded().iter().map(|hit| ("bullets_taken", gang.contains(hit)))),
            _ => {}
        }
        Colt::follow(&mut view, event).expect("a record's events have been checked");
    }
    misses
}
