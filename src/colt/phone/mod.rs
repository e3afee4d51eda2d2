//! Colt Express on a phone: the hand, a small train to aim on, and what only this player knows.

mod aims;
mod cards;
mod shelves;
mod train;

use colt_rules::{Choice, Colt, Question, Stage, View};
use wording::{Phrase, colt::money, t};

use super::planning;
use crate::party::phones::{Hand, Handheld, Holding, Narrowed};

impl Handheld for Colt {
    fn narrow(view: &View, choices: &[Choice], picks: &[Choice]) -> Narrowed<Choice> {
        let left = picks.iter().fold(choices.to_vec(), |left, &pick| aims::narrow(view, &left, pick));
        if left.len() > 1 { Narrowed::Open(left) } else { Narrowed::Whole(left) }
    }

    fn hand(holding: &Holding<Colt>) -> Hand {
        let view = holding.view;
        let question = view.ask.map(|ask| ask.question).filter(|_| !holding.open.is_empty());
        let (cards, mut buttons) = cards::offers(holding, question.filter(|&question| question != Question::Resolve));
        let (asked, targets) = aims::offers(holding);
        let train = train::cars(holding, &targets);
        buttons.extend(targets.into_iter().map(|(_, offer)| offer));
        let turn = view.turn().map(|turn| t!(format!("turn-{}-about", turn.name())));
        Hand {
            question: t!(asked.or(question.map(planning::asking)).unwrap_or("ask-plan"), who = holding.seat),
            details: turn.into_iter().chain((question == Some(Question::Place)).then(|| t!("place-about"))).collect(),
            asked: view.ask.map(|ask| ask.seat),
            is_show: matches!(view.stage, Stage::Resolving | Stage::Counting | Stage::Over),
            cards,
            buttons,
            train,
            shelves: shelves::all(holding),
        }
    }

    fn score(score: u32) -> Phrase {
        money(score)
    }
}
