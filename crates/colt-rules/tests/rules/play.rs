//! Playing scripted games, without counting on what any one seed deals.

use colt_rules::*;
use tabletop::{Game, Seat, Viewer};

pub const A: Seat = Seat::new(0);
pub const B: Seat = Seat::new(1);
pub const C: Seat = Seat::new(2);

pub fn round(turns: &str) -> RoundCard {
    RoundCard { name: RoundName::Bridge, turns: turns.to_owned().try_into().unwrap(), event: None }
}

/// Seat A goes first. With gangs, the bandits pair off in the order listed.
pub fn scripted(bandits: &[Bandit], decks: Decks, rounds: &[&str]) -> Setup {
    let gangs = usize::from(decks == Decks::Gangs);
    let bandits: Vec<_> = bandits.chunks(1 + gangs).map(|crew| [crew.first().copied(), crew.get(1).copied()]).collect();
    let wagons = Wagon::ALL[..bandits.len() + gangs].to_vec();
    let script = Script { wagons, rounds: rounds.iter().map(|turns| round(turns)).collect(), first: A };
    Setup { bandits, options: Options { decks, ..Options::usual(4) }, script: Some(script) }
}

pub fn deal(setup: &Setup, seed: u64) -> Colt {
    Colt::deal(setup, Colt::content(), seed).unwrap()
}

pub fn begin(setup: &Setup, seed: u64) -> (Colt, Vec<Event>) {
    let (mut game, mut events) = (deal(setup, seed), Vec::new());
    game.begin(&mut events);
    (game, events)
}

/// A game at its first turn, on whichever seed deals these cards. Gangs put their lead in the caboose.
pub fn holding(setup: &Setup, cards: &[(Seat, Card)]) -> Colt {
    let at_first_turn = |seed| {
        let mut game = begin(setup, seed).0;
        while matches!(game.ask().unwrap().question, Question::Place | Question::Pick) {
            let first = choices(&game)[0];
            play(&mut game, &[first]);
        }
        game
    };
    let holds = |game: &Colt| cards.iter().all(|&(seat, card)| game.player(seat).hand.contains(card));
    (0..10_000).map(at_first_turn).find(holds).expect("some seed deals these cards")
}

/// The game with its view edited. Round cards to come and purses on the floor are dealt afresh.
pub fn rigged(game: &Colt, edit: impl FnOnce(&mut View)) -> Colt {
    let mut view = game.view(Viewer::Everyone);
    edit(&mut view);
    Colt::imagine(&view, Colt::content(), &mut tabletop::dice(0, 0))
}

pub fn secrets(view: &mut View, seat: Seat) -> &mut Secrets {
    view.seats[seat.index()].secrets.as_mut().unwrap()
}

pub fn choices(game: &Colt) -> Vec<Choice> {
    let mut choices = Vec::new();
    game.choices(&mut choices);
    choices
}

/// Makes the choices, and returns the events of the last.
pub fn play(game: &mut Colt, choices: &[Choice]) -> Vec<Event> {
    let mut events = Vec::new();
    for &choice in choices {
        events.clear();
        game.choose(choice, &mut events).unwrap_or_else(|refusal| panic!("{choice:?}: {refusal}"));
    }
    events
}

pub fn refusal(game: &Colt, choice: Choice) -> Refusal {
    game.clone().choose(choice, &mut Vec::new()).unwrap_err()
}

pub fn asked(seat: Seat, question: Question) -> Event {
    Event::Asked(Ask { seat, question })
}

pub fn to_plan(seat: Seat, turn: u8, slot: u8) -> Event {
    asked(seat, Question::Plan { turn, slot })
}

pub fn played(seat: Seat, card: Card, face: Face) -> Event {
    Event::Played { seat, card: Some(card), face }
}

/// The seat's whole hand, as just dealt.
pub fn dealt(game: &Colt, seat: Seat, count: u8) -> Event {
    Event::Dealt { seat, count, cards: Some(game.player(seat).hand) }
}
