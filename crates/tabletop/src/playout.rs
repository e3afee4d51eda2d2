//! The checks that every game gets for free, run on seeded random games.

use rand::seq::IndexedRandom;

use crate::{Bot, Dice, Game, Notes, Record, Seat, Sitter, Viewer, dice};

const MAX_CHOICES: usize = 5_000;

/// Plays one random game and returns its record.
///
/// # Panics
/// If the game loses a piece, does not end, accepts an illegal choice, changes on a refusal,
/// shows a secret, or does not survive being saved.
pub fn check<G: Game>(setup: &G::Setup, seed: u64) -> Record<G> {
    let content = G::content();
    let mut record =
        Record::<G>::start(setup.clone(), content.clone(), seed, Notes::default()).expect("a legal set-up");
    let seats = record.position().seats();
    record.notes = Notes::of(vec![Sitter::Bot(Bot::Random); seats]);
    record.opening().audit(content).expect("a whole opening");
    let mut views: Vec<_> = Viewer::all(seats).map(|viewer| (viewer, record.opening().view(viewer))).collect();
    let (mut dice, mut choices, mut ever_offered) = (dice(seed, u64::MAX), Vec::new(), Vec::new());
    let mut fresh = record.prologue().to_vec();
    loop {
        let game = record.position();
        game.audit(content).unwrap_or_else(|fault| panic!("seed {seed}: {fault}"));
        game.choices(&mut choices);
        for (viewer, view) in &mut views {
            for event in &fresh {
                let seen = G::witness(view, event);
                G::follow(view, &seen).unwrap_or_else(|_| panic!("seed {seed}: {viewer:?} cannot follow {seen:?}"));
            }
            assert_eq!(*view, game.view(*viewer), "seed {seed}: events and view disagree for {viewer:?}");
            imagined_worlds_fit(game, *viewer, &choices, &mut dice);
        }
        let Some(seat) = game.asked() else { break };
        assert!(game.outcome().is_none() && record.steps().len() < MAX_CHOICES, "seed {seed}: no end");
        concealed_choices_look_alike(game, seat, &choices);
        refuses_without_change(game, ever_offered.iter().filter(|choice| !choices.contains(choice)));
        let choice = *choices.choose(&mut dice).expect("the asked seat has a choice");
        if !ever_offered.contains(&choice) {
            ever_offered.push(choice);
        }
        assert!(record.play(seat.after(1, seats), choice).is_err(), "seed {seed}: played out of turn");
        record.play(seat, choice).expect("an offered choice is legal");
        fresh.clone_from(&record.steps()[record.steps().len() - 1].events);
    }
    refuses_without_change(record.position(), ever_offered.iter());
    let outcome = record.position().outcome().expect("a game that asks nobody is over");
    assert!(choices.is_empty() && !outcome.winners.is_empty() && outcome.scores.len() == seats);
    assert_eq!(Record::from_text(&record.to_text()).expect("its own record opens"), record);
    record
}

fn imagined_worlds_fit<G: Game>(game: &G, viewer: Viewer, choices: &[G::Choice], dice: &mut Dice) {
    let view = game.view(viewer);
    let world = G::imagine(&view, G::content(), dice);
    assert_eq!(world.view(viewer), view, "an imagined world must give its view back");
    world.audit(G::content()).expect("an imagined world is whole");
    if game.asked().is_some_and(|seat| viewer.knows(seat)) {
        let mut imagined = Vec::new();
        world.choices(&mut imagined);
        assert_eq!(imagined, choices, "a seat's choices must follow from its view");
    }
}

fn concealed_choices_look_alike<G: Game>(game: &G, seat: Seat, choices: &[G::Choice]) {
    for viewer in Viewer::all(game.seats()).filter(|viewer| !viewer.knows(seat)) {
        let view = game.view(viewer);
        let mut sights = choices.iter().filter(|&&choice| game.conceals(choice)).map(|&choice| {
            let mut events = Vec::new();
            game.clone().choose(choice, &mut events).expect("an offered choice is legal");
            G::witness(&view, &events[0])
        });
        if let Some(first) = sights.next() {
            assert!(sights.all(|sight| sight == first), "{viewer:?} can tell concealed choices apart: {first:?}");
        }
    }
}

fn refuses_without_change<'a, G: Game>(game: &G, illegal: impl Iterator<Item = &'a G::Choice>) {
    let (mut tried, mut events) = (game.clone(), Vec::new());
    for &choice in illegal {
        assert!(tried.choose(choice, &mut events).is_err(), "{choice:?} was not offered, but accepted");
    }
    assert!(tried == *game && events.is_empty(), "a refusal changed the game");
}
