use colt_rules::{Bandit::*, *};
use tabletop::{Game, Viewer};

use crate::{play::*, scene::*};

fn seen_by(viewer: Viewer, game: &Colt, event: Event) -> Event {
    Colt::witness(&game.view(viewer), &event)
}

#[test]
fn a_face_down_card_is_known_to_its_owner_until_it_resolves() {
    let mut game = holding(&scripted(&[Tuco, Doc], Decks::Standard, &["T"]), &[(A, Card::Climb), (B, Card::Move)]);
    let event = play(&mut game, &[Choice::Play(Card::Climb)])[0];
    assert_eq!(seen_by(Viewer::Seat(A), &game, event), event);
    for viewer in [Viewer::Seat(B), Viewer::Table] {
        assert_eq!(seen_by(viewer, &game, event), Event::Played { seat: A, card: None, face: Face::Tunnel });
        assert_eq!(game.view(viewer).pile, [SeenCard { seat: A, card: None, face: Face::Tunnel }]);
    }
    play(&mut game, &[Choice::Play(Card::Move)]);
    assert_eq!(game.view(Viewer::Table).pile[0].card, Some(Card::Climb));
}

#[test]
fn only_the_robber_learns_what_a_purse_is_worth() {
    let mut game = holding(&scripted(&[Tuco, Doc], Decks::Standard, &["S", "S"]), &[(A, Card::Rob)]);
    let event = play(&mut game, &[Choice::Play(Card::Rob), Choice::Draw])[3];
    let (token, from, to) = (Token::Purse, Holder::Floor(inside(2)), Holder::Bandit(Tuco));
    let value = Some(game.money(A) as Money - 250);
    assert_eq!(seen_by(Viewer::Seat(A), &game, event), Event::Deed(Deed::Loot { token, from, to, value }));
    assert_eq!(seen_by(Viewer::Seat(B), &game, event), Event::Deed(handed(token, from, to)));
    assert_eq!(game.view(Viewer::Seat(B)).known_money(A), (0, 2));
}

#[test]
fn deals_that_differ_only_in_secrets_look_alike() {
    let opening = |rounds, seed| begin(&scripted(&[Tuco, Doc, Belle], Decks::Standard, rounds), seed).0;
    let (one, other) = (opening(&["S", "T"], 1), opening(&["S", "D"], 2));
    assert_eq!(one.view(Viewer::Table), other.view(Viewer::Table));
}
