//! What a view tells a screen, so that no screen works a rule out again.

use colt_rules::{Bandit::*, *};
use tabletop::{Game, Viewer};

use crate::play::*;

/// What the table sees at each question of a round in which Ghost goes second and everyone draws.
fn at_each_play(turns: &str, powers: bool, tell: fn(&View) -> bool) -> Vec<bool> {
    let mut setup = scripted(&[Tuco, Ghost], Decks::Standard, &[turns]);
    setup.options.powers = powers;
    let (mut game, mut told) = (holding(&setup, &[]), Vec::new());
    while game.ask().is_some() {
        let view = game.view(Viewer::Table);
        assert_eq!(view.may_hide(), choices(&game).iter().any(|choice| matches!(choice, Choice::Hide(_))));
        assert_eq!(view.conceals_play(), choices(&game).iter().any(|&choice| game.conceals(choice)));
        told.push(tell(&view));
        play(&mut game, &[Choice::Draw]);
    }
    assert!(!tell(&game.view(Viewer::Table)), "nobody is asked at the end");
    told
}

#[test]
fn everyone_knows_when_ghost_may_hide() {
    assert_eq!(at_each_play("SS", true, View::may_hide), [false, true, false, false]);
    assert_eq!(at_each_play("SS", false, View::may_hide), [false; 4]);
}

#[test]
fn ghost_has_nothing_to_hide_in_a_round_that_opens_with_a_tunnel() {
    assert_eq!(at_each_play("TS", true, View::may_hide), [false; 4]);
}

#[test]
fn ghost_may_hide_only_the_first_card_of_an_opening_speed_up() {
    assert_eq!(at_each_play("DS", true, View::may_hide), [false, false, true, false, false, false]);
}

#[test]
fn a_play_is_concealed_by_a_tunnel_or_by_ghost() {
    assert_eq!(at_each_play("STS", true, View::conceals_play), [false, true, true, true, false, false]);
}

#[test]
fn a_card_is_hidden_until_it_is_turned_over_and_acts() {
    let mut game = holding(&scripted(&[Tuco, Doc], Decks::Standard, &["ST"]), &[(A, Card::Rob), (B, Card::Move)]);
    let told = |game: &Colt| {
        let view = game.view(Viewer::Table);
        ([A, B].map(|seat| view.has_hidden_card(seat)), view.acting())
    };
    play(&mut game, &[Choice::Draw, Choice::Play(Card::Move)]);
    assert_eq!(told(&game), ([false, false], None));
    play(&mut game, &[Choice::Play(Card::Rob)]);
    assert_eq!(told(&game), ([true, false], None));
    play(&mut game, &[Choice::Draw]);
    assert_eq!(told(&game), ([true, false], Some((B, Doc, Card::Move))));
    while let Some(&first) = choices(&game).first() {
        play(&mut game, &[first]);
    }
    assert_eq!(told(&game), ([false, false], None));
}

#[test]
fn a_partners_card_is_acted_on_by_the_partner() {
    let setup = scripted(&[Tuco, Doc, Belle, Django], Decks::Gangs, &["S"]);
    let mut game = holding(&setup, &[(A, Card::PartnerMove)]);
    play(&mut game, &[Choice::Play(Card::PartnerMove), Choice::Draw]);
    assert_eq!(game.view(Viewer::Table).acting(), Some((A, Doc, Card::PartnerMove)));
}

#[test]
fn a_view_survives_being_sent() {
    let mut game = holding(&scripted(&[Tuco, Doc], Decks::Standard, &["TS"]), &[(A, Card::Rob)]);
    play(&mut game, &[Choice::Play(Card::Rob)]);
    for view in Viewer::all(2).map(|viewer| game.view(viewer)) {
        assert_eq!(ron::from_str::<View>(&ron::to_string(&view).unwrap()).unwrap(), view);
    }
}
