//! Aiming a card that has been turned over. A punch is chosen in parts, as on the big screen.

use colt_rules::{Aim, Choice, Colt, Space, View};
use wording::t;

use crate::{
    colt::resolution::{Pick, explanation, next_picks, question},
    party::phones::{Holding, page::Offer},
    ui::Character,
};

fn picks(view: &View, choices: &[Choice]) -> Vec<(Pick, Vec<Choice>)> {
    let aims = choices.iter().filter_map(|&choice| if let Choice::Aim(aim) = choice { Some(aim) } else { None });
    let picks = view.acting().map(|(_, by, _)| next_picks(aims, view.table.board.rider(by).space)).unwrap_or_default();
    picks.into_iter().map(|(pick, aims)| (pick, aims.into_iter().map(Choice::Aim).collect())).collect()
}

/// The choices that share their next part with this one.
pub(super) fn narrow(view: &View, choices: &[Choice], pick: Choice) -> Vec<Choice> {
    let mut parts = picks(view, choices).into_iter().map(|(_, left)| left);
    parts.find(|left| left.contains(&pick)).unwrap_or_else(|| vec![pick])
}

/// The name of the question, and a button for each pick with the space that it points at.
pub(super) fn offers(holding: &Holding<Colt>) -> (Option<&'static str>, Vec<(Space, Offer)>) {
    let (view, mut asked) = (holding.view, None);
    let Some((_, by, card)) = view.acting() else { return (None, Vec::new()) };
    let offer = |(pick, choices): (Pick, Vec<Choice>)| {
        let aim = |choice: &Choice| if let &Choice::Aim(aim) = choice { Some(aim) } else { None };
        let aims: Vec<Aim> = choices.iter().filter_map(aim).collect();
        asked = Some(question(pick, aims[0]));
        let mut words =
            explanation(view, holding.by_memory, (by, card), pick, &aims).into_iter().map(|words| holding.say(words));
        let mut offer = Offer::new(format!("{pick:?}"), words.next().unwrap_or_default());
        offer.gist = words.collect::<Vec<_>>().join(" · ");
        match choices[..] {
            [only] => offer.ways.extend(holding.way(only, t!("phone-do-it"))),
            _ => offer.step = holding.key(choices[0]),
        }
        let space = match pick {
            Pick::Space(space) => space,
            Pick::Bandit(bandit) => {
                offer.character = Some(holding.voice.portrait(&Character::bandit(bandit)));
                view.table.board.rider(bandit).space
            }
            Pick::Token(token) => {
                offer.art = Some(format!("loot/{}", token.name()));
                view.table.board.rider(by).space
            }
        };
        (space, holding.advised(offer, &choices))
    };
    let offers = picks(view, holding.open).into_iter().map(offer).collect();
    (asked, offers)
}
