//! The hand, and the choices of planning that are not cards.

use colt_rules::{Bandit, Card, Choice, Colt, Forecast, Prospect, Question};
use wording::{Narrated, t};

use crate::{
    colt::planning,
    party::phones::{
        Holding,
        page::{Offer, Tag, Tone},
    },
    ui::Character,
};

fn card_of(choice: Choice) -> Option<Card> {
    match choice {
        Choice::Pick(card) | Choice::Play(card) | Choice::Hide(card) | Choice::Discard(card) => Some(card),
        Choice::Place(_) | Choice::Draw | Choice::Pass | Choice::Aim(_) => None,
    }
}

/// The cards, and the buttons.
pub(super) fn offers(holding: &Holding<Colt>, question: Option<Question>) -> (Vec<Offer>, Vec<Offer>) {
    let &Holding { view, seat, .. } = holding;
    let held = match &view.seat(seat).secrets {
        _ if question == Some(Question::Pick) => view.table.all_cards(seat).actions(),
        secrets => secrets.as_ref().map(|secrets| secrets.hand).unwrap_or_default(),
    };
    let forecast = question.and(view.turn()).filter(|_| !holding.by_memory).map(|_| Forecast::new(view, seat));
    let action = |card| Offer {
        copies: held.count(card).into(),
        ..action(holding, question, card, forecast.as_ref().and_then(|forecast| planning::prospect(forecast, card)))
    };
    let bullets = (held.bullets() > 0).then(|| Offer {
        art: Some("cards/bullet".to_owned()),
        copies: held.bullets().into(),
        gist: holding.say(t!("phone-bullet-about")),
        notes: vec![holding.say(t!("rule-bullets-about"))],
        ..Offer::new("bullets".to_owned(), holding.say(t!("rule-bullets")))
    });
    let others = holding.open.iter().filter(|&&choice| card_of(choice).is_none());
    let buttons =
        question.into_iter().flat_map(|question| others.clone().map(move |&choice| button(holding, question, choice)));
    (held.kinds().map(action).chain(bullets).collect(), buttons.collect())
}

fn action(holding: &Holding<Colt>, question: Option<Question>, card: Card, prospect: Option<Prospect>) -> Offer {
    let (view, name) = (holding.view, card.action().name());
    let crew = view.table.crew(holding.seat);
    let mut choices: Vec<_> = holding.open.iter().copied().filter(|&choice| card_of(choice) == Some(card)).collect();
    // Ghost's power leads, as it does on the big screen.
    choices.sort_by_key(|choice| !matches!(choice, Choice::Hide(_)));
    let mut offer = Offer::new(format!("{card:?}"), holding.say(t!(name)));
    (offer.art, offer.gist) = (Some(format!("cards/{name}")), holding.say(t!(format!("phone-{name}"))));
    offer.notes.push(holding.say(t!(format!("{name}-about"))));
    offer.character = (crew.partner.is_some() && card != Card::Marshal)
        .then(|| holding.voice.portrait(&Character::bandit(crew.bandit_of(card))));
    let (Some(question), Some(&first)) = (question, choices.first()) else { return offer };
    let about = holding.say(planning::about(question, Some(card), first, prospect));
    offer.notes = about.lines().map(str::to_owned).collect();
    if view.earns_cover(Choice::Play(card)) {
        offer.notes.push(holding.say(t!(if view.may_hide() { "cover-cost" } else { "cover-gain" })));
    }
    offer.ways =
        choices.iter().filter_map(|&choice| holding.way(choice, planning::deed(view, question, choice))).collect();
    offer.tag = prospect.map(|prospect| Tag {
        text: holding.say(t!(format!("short-{}", planning::prospect_name(prospect)))),
        tone: match prospect {
            Prospect::Surely | Prospect::IfYouChoose => Tone::Good,
            Prospect::IfRivalsAllow | Prospect::Perhaps => Tone::Unsure,
            Prospect::Never => Tone::Bad,
        },
    });
    holding.advised(offer, &choices)
}

fn button(holding: &Holding<Colt>, question: Question, choice: Choice) -> Offer {
    let mut offer = Offer::new(format!("{choice:?}"), holding.say(Colt::describe(holding.view, choice)));
    let portrait = |bandit: Bandit| holding.voice.portrait(&Character::bandit(bandit));
    match choice {
        Choice::Place(bandit) => offer.character = Some(portrait(bandit)),
        _ => offer.gist = holding.say(planning::about(question, None, choice, None)),
    }
    offer.art = (choice == Choice::Draw).then(|| "cards/draw".to_owned());
    offer.ways.extend(holding.way(choice, planning::deed(holding.view, question, choice)));
    holding.advised(offer, &[choice])
}
