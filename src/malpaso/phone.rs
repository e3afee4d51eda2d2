//! The duel on a phone. A play is a draft here too, so nothing is spent until its last choice.

use malpaso_rules::{Choice, Event, Malpaso, Prompt, Question, Side, View};
use wording::{Phrase, malpaso as words, t};

use super::{
    draft::Draft,
    face::{Art, Face, Sign, Subject},
    hand, question,
};
use crate::party::phones::{
    Hand, Handheld, Holding, Narrowed,
    page::{Mark, Offer, Shelf, Thing},
};

impl Handheld for Malpaso {
    fn narrow(view: &View, _: &[Choice], picks: &[Choice]) -> Narrowed<Choice> {
        Draft::of(view, picks)
            .map_or_else(Narrowed::Whole, |draft| Narrowed::Open(draft.view().unwrap_or(view).choices()))
    }

    fn hand(holding: &Holding<Malpaso>) -> Hand {
        let (draft, side) =
            (Draft::of(holding.view, holding.picks).unwrap_or_default(), Side::BOTH[holding.seat.index()]);
        let view = draft.view().unwrap_or(holding.view);
        let prompt = view.asked().filter(|_| !holding.open.is_empty());
        let offer = |choice, copies| Offer { copies, ..offer(holding, &draft, prompt, choice) };
        let cards =
            hand::in_hand(view, prompt, holding.open, side).into_iter().map(|(choice, copies)| offer(choice, copies));
        let buttons = prompt.map(|prompt| question::buttons_for(view, prompt.question)).unwrap_or_default();
        let drafted = question::picked_card(holding.view, holding.picks).map(|card| Event::Played { card });
        let cause = words::cause(&view.table, drafted.as_ref().map_or(holding.past, std::slice::from_ref));
        let asked = prompt.map(|prompt| Phrase::list([holding.seat.into(), words::question(prompt.question)], ": "));
        let asked_seat = holding.view.asked().map(|prompt| prompt.side.seat());
        Hand {
            question: asked.unwrap_or_default(),
            details: cause.into_iter().chain(totals(holding.view)).collect(),
            asked: asked_seat,
            is_show: asked_seat.is_none() && view.table.poker.winner.is_some(),
            cards: cards.collect(),
            buttons: buttons.into_iter().map(|choice| offer(choice, 1)).collect(),
            train: Vec::new(),
            shelves: vec![laid(holding, side)],
        }
    }

    fn score(score: u32) -> Phrase {
        t!(if score > 0 { "phone-won" } else { "phone-lost-duel" })
    }
}

fn totals(view: &View) -> Option<Phrase> {
    let firepower = view.table.poker.winner.map(|_| view.firepower())?;
    let totals = t!("phone-totals", defence = firepower.guardians, attack = firepower.mapache);
    Some(Phrase::list([totals, words::forecast(view.forecast())], " "))
}

fn laid(holding: &Holding<Malpaso>, side: Side) -> Shelf {
    let card = holding.view.hands[side].as_ref().and_then(|hand| hand.laid);
    let thing = card.map(|card| Thing { art: None, text: holding.say(words::poker_name(&holding.view.table, card)) });
    Shelf { title: holding.say(t!("phone-face-down")), things: thing.into_iter().collect() }
}

fn offer(holding: &Holding<Malpaso>, draft: &Draft, prompt: Option<Prompt>, choice: Choice) -> Offer {
    let view = draft.view().unwrap_or(holding.view);
    let face = Subject::of(&view.table, choice).face(&view.table);
    let mut offer = Offer::new(format!("{choice:?}"), holding.say(face.name.clone()));
    (offer.gist, offer.marks) = (holding.say(face.gist.clone()), marks(holding, &face));
    match face.art {
        // A battlefield is a large picture for a small button.
        Art::Picture(_) if matches!(Subject::of(&view.table, choice), Subject::Button(_)) => {}
        Art::Picture(art) | Art::Portrait(art) => offer.art = Some(art),
        Art::Number(number) => offer.numeral = Some(number.to_string()),
    }
    let mut notes = face.rules;
    if let Some(Prompt { question, .. }) = prompt {
        if holding.open.contains(&choice) {
            notes.extend(draft.caveat(holding.view, choice).into_iter().chain(prospect(holding, draft, choice)));
        } else {
            notes.extend(view.why_not(choice).map(words::refusal));
        }
        let goes_on = || Draft::of(holding.view, &[holding.picks, &[choice]].concat()).is_ok();
        let label = match (question, choice) {
            (Question::Turn, Choice::Hand(_)) | (_, Choice::Poker(_)) => t!("do-play", card = face.name),
            (_, Choice::Hand(_)) => t!("choice-discard", card = face.name),
            (_, Choice::Table(_) | Choice::Discards(_) | Choice::Guardian(_)) => t!("phone-choose", card = face.name),
            _ => face.name,
        };
        let label = holding.key(choice).map(|_| if goes_on() { t!("phone-and-on", deed = label) } else { label });
        offer.ways.extend(label.and_then(|label| holding.way(choice, label)));
    }
    offer.notes = notes.into_iter().map(|note| holding.say(note).replace(&offer.gist, "").trim().to_owned()).collect();
    offer.notes.retain(|note| !note.is_empty());
    if holding.picks.is_empty() { holding.advised(offer, &[choice]) } else { offer }
}

/// The totals that it would lead to, if they differ.
fn prospect(holding: &Holding<Malpaso>, draft: &Draft, choice: Choice) -> Option<Phrase> {
    let (prospect, at_best) = draft.prospect(holding.view, choice).filter(|_| choice != Choice::EndTurn)?;
    let (key, totals) = (if at_best { "prospect-at-best" } else { "prospect" }, prospect.firepower);
    (holding.view.table.poker.winner.is_some() && totals != holding.view.firepower())
        .then(|| t!(key, defence = totals.guardians, attack = totals.mapache))
}

fn marks(holding: &Holding<Malpaso>, face: &Face) -> Vec<Mark> {
    let counted = |(icon, count): (&'static str, u8)| {
        let key = match icon {
            "dice" => "text-cost-random",
            "discard" => "text-cost-chosen",
            "keg" => "text-kegs",
            _ => "text-bullets",
        };
        (count > 0).then(|| (icon, Some(count), t!(key, n = count)))
    };
    let sign = face.sign.map(|sign| match sign {
        Sign::Firepower { now, .. } => ("fire", Some(now), t!("text-firepower", n = now)),
        Sign::Blocker => ("lock", None, t!("text-blocker")),
        Sign::OneShot => ("star", None, t!("text-one-shot")),
        Sign::Rank(rank) => ("crown", Some(rank), t!("text-rank", n = rank)),
    });
    let all = [sign, counted(face.cost), counted(face.icons), face.grit.then(|| ("horseshoe", None, t!("text-grit")))];
    let mark = |(icon, count, label): (_, Option<u8>, _)| Mark {
        icon,
        text: count.map(|count| count.to_string()).unwrap_or_default(),
        label: holding.say(label),
    };
    all.into_iter().flatten().map(mark).collect()
}
