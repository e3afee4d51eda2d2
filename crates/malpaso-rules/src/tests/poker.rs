use super::*;

const TWO: usize = 0;
const THREE: usize = 1;
const FOUR: usize = 2;
const FIVE: usize = 3;
const CHEAT: usize = 4;
const ACCUSATION: usize = 5;

fn card(side: Side, index: usize) -> PokerCard {
    PokerCard::all(side).nth(index).unwrap()
}

fn without(aside: usize) -> Scene {
    let mut scene = Scene::dealt();
    for side in Side::BOTH {
        scene.game.hands[side].poker = PokerCard::all(side).filter(|card| card.index() != aside).collect();
    }
    scene
}

fn hand(scene: &mut Scene, guardians: usize, mapache: usize) -> Vec<Event> {
    scene.choose(Poker(card(Guardians, guardians)));
    scene.choose(Poker(card(Mapache, mapache))).split_off(1)
}

fn shown(guardians: usize, mapache: usize, winner: Option<Side>) -> Event {
    let cards = BySide { guardians: card(Guardians, guardians), mapache: card(Mapache, mapache) };
    Event::Showdown(crate::Showdown { cards, winner })
}

#[test]
fn any_card_may_be_set_aside() {
    let hands: Vec<_> = (0..60).map(|seed| Malpaso::deal(&Setup, Malpaso::content(), seed).unwrap().hands).collect();
    for side in Side::BOTH {
        assert!(hands.iter().all(|hands| hands[side].poker.len() == 5));
        assert!(PokerCard::all(side).all(|card| hands.iter().any(|hands| !hands[side].poker.contains(&card))));
    }
}

#[test]
fn the_first_card_stays_secret() {
    let mut scene = without(TWO);
    let rival = scene.game.view(Viewer::Seat(Mapache.seat()));
    let events = scene.choose(Poker(card(Guardians, FIVE)));
    let laid = |card| PokerLaid { side: Guardians, card };
    assert_eq!(events, [laid(Some(card(Guardians, FIVE))), asked(Mapache, Question::Poker)]);
    assert_eq!(Malpaso::witness(&rival, &events[0]), laid(None));
}

#[test]
fn what_beats_what() {
    for (guardians, mapache, winner) in [
        (FOUR, THREE, Some(Guardians)),
        (FIVE, CHEAT, Some(Mapache)),
        (ACCUSATION, CHEAT, Some(Guardians)),
        (ACCUSATION, THREE, Some(Mapache)),
        (FOUR, FOUR, None),
        (CHEAT, CHEAT, None),
    ] {
        let events = hand(&mut without(TWO), guardians, mapache);
        assert_eq!(events, [shown(guardians, mapache, winner), asked(Guardians, Question::Poker)]);
    }
}

#[test]
fn only_an_accusation_returns() {
    let mut scene = without(TWO);
    hand(&mut scene, ACCUSATION, CHEAT);
    scene.choose(Poker(card(Guardians, ACCUSATION)));
    scene.refuses(Poker(card(Mapache, CHEAT)), Refusal::NotInHand);
}

#[test]
fn two_hands_win_the_town_and_every_spent_card_pays_its_bonus() {
    let mut scene = without(TWO);
    scene.reprint(|all| {
        all.poker.guardians[THREE].bonus = Some(Effect::Tokens(1));
        all.poker.mapache[FIVE].bonus = Some(Effect::DelayArmy(1));
        all.poker.mapache[THREE].bonus = Some(Effect::Draw(1));
        all.battlefields.towns.mapache[0].spaces[0] = Space::Recruits(1);
    });
    hand(&mut scene, THREE, FOUR);
    let events = hand(&mut scene, FOUR, FIVE);
    assert_eq!(events[..2], [shown(FOUR, FIVE, Some(Mapache)), PokerWon { side: Mapache, by_toss: false }]);
    assert_eq!(events[2..12], [[drew(Guardians); 5], [drew(Mapache); 5]].concat());
    assert_eq!(
        events[12..],
        [
            Triggered { source: Source::Bonus(card(Guardians, THREE)), effect: Effect::Tokens(1) },
            TokensAdded { side: Guardians, tokens: 1 },
            Triggered { source: Source::Bonus(card(Mapache, FIVE)), effect: Effect::DelayArmy(1) },
            ArmyDelayed { tokens: 1 },
            GUARDIANS_TURN,
            Recruited { guardian: guardian(7) },
            drew(Guardians),
            drew(Guardians),
            turn(Guardians),
        ]
    );
    let table = scene.table();
    assert_eq!((table.battlefield().id.as_str(), table.marker, table.army), ("cathouse", Marker::default(), 13));
}

#[test]
fn after_five_hands_the_most_hands_win_and_then_a_coin() {
    let mut scene = without(TWO);
    hand(&mut scene, THREE, ACCUSATION);
    for _ in 0..3 {
        hand(&mut scene, ACCUSATION, ACCUSATION);
    }
    assert_eq!(hand(&mut scene, FIVE, FIVE)[1], PokerWon { side: Guardians, by_toss: false });

    let mut scene = without(ACCUSATION);
    for same in [TWO, THREE, FOUR] {
        hand(&mut scene, same, same);
    }
    // The last cards lay themselves.
    let events = hand(&mut scene, FIVE, FIVE);
    assert_eq!(events[3], shown(CHEAT, CHEAT, None));
    assert!(matches!(events[4], PokerWon { by_toss: true, .. }));
}
