//! Guessing rivals' face-down cards by how well each guess explains their play.

use colt_rules::{Card, Cards, Choice, Colt, Content, Face, Question, Stage, View};
use tabletop::{Dice, Game, Seat};

use super::{
    features::Planning,
    outlook::Outlook,
    policy::plan_scores,
    weights::{SHIPPED, Weights},
};
use crate::{
    net::draw,
    rivals::{Style, Styles},
};

const GUESSES: usize = 96;

/// One rival's hidden cards. A rival plays without seeing the others', so each can be guessed alone.
struct Suspect {
    seat: Seat,
    /// Where its hidden cards lie in the pile.
    hidden: Vec<usize>,
    guesses: Vec<Vec<Card>>,
    shares: Vec<f32>,
}

pub(super) fn worlds<'a>(
    view: &View,
    content: &'a Content,
    styles: &Styles,
    mut dice: Dice,
) -> impl FnMut(&mut Dice) -> Colt + use<'a> {
    let mut suspects: Vec<Suspect> = Seat::all(view.seats.len())
        .map(|seat| {
            let hidden = |&index: &usize| view.pile[index].seat == seat && view.pile[index].card.is_none();
            let hidden = (view.revealed..view.pile.len()).filter(hidden).collect();
            Suspect { seat, hidden, guesses: Vec::new(), shares: Vec::new() }
        })
        .filter(|suspect| !suspect.hidden.is_empty())
        .collect();
    let guesses = if suspects.is_empty() { 0 } else { GUESSES };
    for _ in 0..guesses {
        let world = Colt::imagine(view, content, &mut dice);
        for suspect in &mut suspects {
            suspect.guesses.push(suspect.hidden.iter().map(|&index| world.pile()[index].card).collect());
            suspect.shares.push(likelihood(
                &SHIPPED,
                &world,
                suspect.seat,
                &styles[suspect.seat.index()],
                view.stage,
                &mut dice,
            ));
        }
    }
    for suspect in &mut suspects {
        let sum: f32 = suspect.shares.iter().sum();
        suspect.shares.iter_mut().for_each(|share| *share /= sum);
    }
    let mut guessed = view.clone();
    move |dice| {
        for suspect in &suspects {
            for (&index, &card) in suspect.hidden.iter().zip(&suspect.guesses[draw(&suspect.shares, dice)]) {
                guessed.pile[index].card = Some(card);
            }
        }
        Colt::imagine(&guessed, content, dice)
    }
}

/// How likely a seat of this style is to have played its waiting cards. A view does not say when a rival drew,
/// or what it held once hands are put away, so those are approximated.
fn likelihood(weights: &Weights, world: &Colt, seat: Seat, style: &Style, stage: Stage, dice: &mut Dice) -> f32 {
    let (table, pile, player) = (world.table(), &world.pile()[world.revealed()..], world.player(seat));
    let (mut hand, mut deck) = (player.hand, player.deck);
    if !matches!(stage, Stage::Planning(_)) {
        hand = hand.plus(deck.draw(2, dice));
    }
    let own = || pile.iter().enumerate().filter(|(_, played)| played.seat == seat);
    hand = hand.plus(own().map(|(_, played)| played.card).collect());
    let plays: usize = world.rounds()[world.round() - 1].turns.iter().map(|turn| turn.plays()).sum();
    let mut played_before = world.pile()[..world.revealed()].iter().filter(|played| played.seat == seat).count();
    let (mut outlook, mut followed, mut likelihood) = (Outlook::new(table.board), 0, 1.0);
    for (index, played) in own() {
        outlook.follow(table, seat, &pile[followed..index]);
        followed = index;
        if played.face != Face::Cover {
            let plays_left = plays.saturating_sub(played_before);
            let question = question_at(world, seat, played_before);
            let at = Planning { seat, question, pile: &pile[..index], outlook: &outlook, hand, deck, plays_left };
            let way = if played.face == Face::Ghost { Choice::Hide } else { Choice::Play };
            let choices: Vec<Choice> = hand.kinds().map(way).chain([Choice::Draw]).collect();
            let mut shares = plan_scores(weights, world, &at, &choices, &mut ());
            style.shares(&choices, &mut shares);
            let share = shares[hand.kinds().take_while(|&card| card != played.card).count()];
            // An imagined world already hides a card twice as often when there are two of it.
            let copies = if played.face.is_down() { hand.count(played.card) } else { 1 };
            likelihood *= share / f32::from(copies);
            played_before += 1;
        }
        hand = hand.minus(Cards::of(played.card)).unwrap_or(hand);
    }
    likelihood
}

/// The question that a seat is put for its play of this number.
fn question_at(world: &Colt, seat: Seat, play: usize) -> Question {
    let (table, turns) = (world.table(), &world.rounds()[world.round() - 1].turns);
    let slots = (0..).zip(turns.iter()).flat_map(|(turn, kind)| {
        let own = move |&slot: &usize| kind.seat(slot, table.first, table.seats()) == seat;
        (0..table.seats() * kind.plays()).filter(own).map(move |slot| Question::Plan { turn, slot: slot as u8 })
    });
    slots.take(play + 1).last().expect("every round has a turn")
}
