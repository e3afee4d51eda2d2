//! Games that differ only in what the second seat alone knows.

use colt_rules::{Bandit, Choice, Colt, Script, Setup, Turn, Wagon};
use malpaso_rules::Malpaso;
use tabletop::{Game, Notes, Record, Seat, Sitter, Viewer, Witnessed};

use crate::support::cast;

const RIVAL: Seat = Seat::new(1);

/// Plays on for as long as `choice` has something to say.
fn played<G: Game>(
    setup: &G::Setup,
    seed: u64,
    mut choice: impl FnMut(&G, &[G::Choice]) -> Option<G::Choice>,
) -> Record<G> {
    let mut record = Record::<G>::start(setup.clone(), G::content().clone(), seed, Notes::default()).unwrap();
    record.notes = Notes::of(vec![Sitter::Human; record.position().seats()]);
    let mut choices = Vec::new();
    loop {
        record.position().choices(&mut choices);
        let Some(choice) = choice(record.position(), &choices) else { return record };
        record.play(record.position().asked().unwrap(), choice).unwrap();
    }
}

/// The first two of these games that the first seat cannot tell apart, but the second can.
fn pair<G: Game>(games: impl Iterator<Item = Record<G>>) -> [Record<G>; 2] {
    let seen = |record: &Record<G>, seat| Witnessed::of(record, Viewer::Seat(seat));
    let mut earlier: Vec<(Witnessed<G>, Record<G>)> = Vec::new();
    for record in games {
        let own = seen(&record, Seat::new(0));
        if let Some((_, twin)) =
            earlier.iter().find(|(other, twin)| *other == own && seen(twin, RIVAL).view != seen(&record, RIVAL).view)
        {
            return [twin.clone(), record];
        }
        earlier.push((own, record));
    }
    panic!("no twins were found");
}

/// They differ in their seeds, the rival's hand, the purses on the train and the rival's card in a tunnel, which has
/// just been played. The first seat is asked next.
pub fn robberies() -> [Record<Colt>; 2] {
    let rounds = Colt::content().rounds(3).iter().copied().filter(|card| card.turns.get(1) == Some(&Turn::Tunnel));
    let script = Script {
        wagons: vec![Wagon::Mail, Wagon::Dining, Wagon::Saloon],
        rounds: rounds.take(1).collect(),
        first: RIVAL,
    };
    let setup = Setup { script: Some(script), ..cast(&[Bandit::Belle, Bandit::Tuco, Bandit::Django]) };
    let game = |seed| {
        played::<Colt>(&setup, seed, |game, choices| match (game.view(Viewer::Table).turn()?, game.asked()?.index()) {
            (Turn::Tunnel, 0) => None,
            (Turn::Tunnel, 1) => Some(choices[seed as usize % (choices.len() - 1)]),
            (_, 0) => Some(choices[0]),
            _ => Some(Choice::Draw),
        })
    };
    pair((0x5eed_0000_0000..).map(game).take(500))
}

/// They differ in their seeds, and in the rival's poker cards and deck. The first seat is asked to lay a card.
pub fn duels() -> [Record<Malpaso>; 2] {
    let game = |seed| {
        played::<Malpaso>(&malpaso_rules::Setup, seed, |game, choices| {
            (game.asked() == Some(RIVAL)).then(|| choices[0])
        })
    };
    pair((0x5eed_0000_0000..).map(game).take(500))
}
