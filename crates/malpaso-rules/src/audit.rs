//! Whether a position, perhaps from a file, is one that the rules can carry on from.

use crate::{
    Card, Cause, Content, Guardian, Malpaso, PokerCard, Prompt, Question, Role, SLOTS, Side, Space, Table,
    legal::KEGS,
    poker::{POKER_CARDS, POKER_HANDS},
};

type Verdict = Result<(), &'static str>;

fn require(holds: bool, fault: &'static str) -> Verdict {
    if holds { Ok(()) } else { Err(fault) }
}

pub(crate) fn audit(game: &Malpaso, content: &Content) -> Verdict {
    let table = &game.table;
    require(table.content == *content, "it is played with other cards than those listed")?;
    require(table.space(table.marker).is_some(), "the marker is off the track")?;
    for side in Side::BOTH {
        audit_cards(game, side)?;
        audit_poker(game, side)?;
    }
    audit_fronts(table)?;
    audit_guardians(game)?;
    match (table.asked, table.ending) {
        (Some(prompt), None) => audit_question(game, prompt),
        (None, Some(_)) => Ok(()),
        (None, None) => require(*table == Table::new(content), "it has begun and not ended, but asks nobody"),
        (Some(_), Some(_)) => Err("it has ended, but asks a question"),
    }
}

fn audit_cards(game: &Malpaso, side: Side) -> Verdict {
    let (hand, deck, camp) = (&game.hands[side].cards, &game.decks[side], &game.table.camps[side]);
    let mut cards: Vec<Card> = game.table.face_up(side).chain(hand.iter().chain(deck).copied()).collect();
    cards.sort_unstable();
    require(cards == game.table.content.deck(side).as_slice(), "a card is lost or made up")?;
    require(hand.is_sorted(), "a hand is out of order")?;
    require((hand.len(), deck.len()) == (camp.hand.into(), camp.deck.into()), "a hand or a deck is miscounted")
}

fn audit_poker(game: &Malpaso, side: Side) -> Verdict {
    let (hand, poker) = (&game.hands[side], &game.table.poker);
    let shown = || poker.showdowns.iter().map(|showdown| showdown.cards[side]);
    let spent = shown().filter(|&card| !game.table.content.poker_card(card).returns());
    let cards: Vec<PokerCard> = spent.chain(hand.poker.iter().copied()).chain(hand.laid).collect();
    let different = PokerCard::all(side).filter(|card| cards.contains(card)).count();
    let whole = cards.len() == POKER_CARDS - 1 && different == cards.len() && shown().all(|c| cards.contains(&c));
    require(whole, "a poker card is lost or made up")?;
    let counted = (hand.poker.len(), hand.laid.is_some()) == (poker.held[side].into(), poker.laid[side]);
    require(counted, "a poker hand is miscounted")
}

fn audit_fronts(table: &Table) -> Verdict {
    let stays = |card| table.content.card(card).role != Role::OneShot;
    let is_bandit = |card: Card| card.side() == Side::Mapache && table.content.card(card).firepower().is_some();
    let in_place = table.fronts.iter().all(|front| {
        front.bandits.iter().all(|placed| is_bandit(placed.card))
            && front.slots.iter().all(|placed| stays(placed.card) && !is_bandit(placed.card) && !placed.grit)
    });
    require(in_place, "a card lies where it cannot")
}

fn audit_guardians(game: &Malpaso) -> Verdict {
    let table = &game.table;
    let living = || table.guardians.iter().map(|standing| standing.guardian);
    let mut all: Vec<Guardian> = living().chain(table.fallen.iter().chain(&game.recruits).copied()).collect();
    all.sort_unstable();
    require(all.into_iter().eq(Guardian::all()), "a guardian is lost or made up")?;
    require(living().is_sorted_by_key(|one| table.content.guardian(one).rank), "the guardians are out of order")
}

fn audit_question(game: &Malpaso, prompt: Prompt) -> Verdict {
    let (table, side) = (&game.table, prompt.side);
    require(table.army > 0 && !table.guardians.is_empty(), "it should have ended")?;
    let playing = table.playing.map(|card| (card.side(), table.content.card(card).role));
    let (idle, guardians) = (playing.is_none(), side == Side::Guardians);
    let mid_effect = playing.is_none_or(|playing| playing == (table.active, Role::OneShot));
    let has_room = |role| match role {
        Role::Firepower(_) if guardians => table.front().blockers().count() < SLOTS,
        Role::Blocker => !table.front().slots.is_full(),
        _ => true,
    };
    let fits = match prompt.question {
        Question::Poker => {
            let in_order = !table.poker.laid.mapache && table.poker.laid.guardians != guardians;
            idle && in_order && table.poker.showdowns.len() < POKER_HANDS && table.marker == Default::default()
        }
        Question::OptionalSpace => idle && guardians && matches!(table.space_ahead(), Some(Space::Optional(_))),
        Question::Turn => idle,
        Question::Pay { left } => {
            (1..=table.camps[side].hand).contains(&left)
                && playing.is_some_and(|(owner, role)| owner == side && has_room(role))
        }
        Question::MakeRoom => guardians && matches!(playing, Some((Side::Guardians, Role::Firepower(_)))),
        Question::Kegs { left } => idle && guardians && (1..=KEGS).contains(&left),
        Question::Bullets => idle && !guardians && table.gatling_kills_left() > 0,
        Question::Victim { cause, left } => guardians && left > 0 && (idle || mid_effect && cause == Cause::Card),
        Question::Shoot { .. } | Question::Unblock | Question::Recover | Question::TrueGrit => mid_effect,
    };
    let in_turn = side == table.active || matches!(prompt.question, Question::Poker | Question::Victim { .. });
    let in_phase = table.poker.winner.is_none() == (prompt.question == Question::Poker);
    require(fits && in_turn && in_phase && table.has_answer(prompt, &game.hands[side]), "its question does not fit it")
}
