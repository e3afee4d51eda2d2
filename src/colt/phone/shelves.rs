//! What lies in front of a player, and only they may turn over.

use colt_rules::{Colt, Token};
use wording::{
    Phrase,
    colt::{card_name, card_names, money, name},
    t,
};

use crate::party::phones::{
    Holding,
    page::{Shelf, Thing},
};

pub(super) fn all(holding: &Holding<Colt>) -> Vec<Shelf> {
    let &Holding { view, seat, .. } = holding;
    let Some(secrets) = &view.seat(seat).secrets else { return Vec::new() };
    let thing = |art: String, text| Thing { art: Some(art), text: holding.say(text) };
    let shelf = |title, things| Shelf { title: holding.say(title), things };

    let is_gang = view.table.crew(seat).partner.is_some();
    let purses = secrets.purses.iter().map(|&(bandit, value)| {
        let words = [money(value.into())].into_iter().chain(is_gang.then(|| name(bandit)));
        thing("loot/purse".to_owned(), Phrase::list(words, " · "))
    });
    let open = [(Token::Jewel, view.table.prices.jewel), (Token::Strongbox, view.table.prices.strongbox)];
    let open = open.into_iter().flat_map(|(token, price)| {
        vec![thing(format!("loot/{}", token.name()), money(price.into())); view.table.tokens(seat, token).into()]
    });
    let loot = shelf(t!("phone-loot", money = money(view.known_money(seat).0)), purses.chain(open).collect());
    // At a real table nobody may look through the pile or their deck.
    if holding.by_memory {
        return vec![loot];
    }
    let pile =
        (1_usize..).zip(&view.pile).skip(view.revealed).filter(|(_, seen)| seen.seat == seat && seen.face.is_down());
    let hidden = pile.filter_map(|(place, seen)| {
        let words = t!("phone-in-pile", card = card_name(view, seat, seen.card?), place = place);
        Some(thing(format!("cards/{}", seen.card?.action().name()), words))
    });
    let deck = view.deck(seat).filter(|deck| !deck.is_empty() && view.turn().is_some());
    let deck = deck.map(|deck| Thing { art: None, text: holding.say(card_names(view, seat, deck)) });
    let left = t!("deck-left", count = view.seat(seat).deck_size);
    vec![shelf(t!("phone-face-down"), hidden.collect()), loot, shelf(left, deck.into_iter().collect())]
}
