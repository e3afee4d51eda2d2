use colt_rules::*;
use tabletop::Game;

const BOX: &str = include_str!("../../../../assets/colt/box.ron");

#[test]
fn the_box_holds_the_board_games_loot_and_bullets() {
    let content = Colt::content();
    assert_eq!(content.purses(), [&[250; 8][..], &[300, 300, 350, 350, 400, 400, 450, 450, 500, 500]].concat());
    assert_eq!((content.jewels(), content.neutral_bullets()), (6, 13));
    let prices = Prices { starting_purse: 250, ransom: 250, jewel: 500, strongbox: 1000, gunslinger: 1000 };
    assert_eq!(content.prices(), prices);
}

#[test]
fn the_box_holds_the_seventeen_round_cards() {
    let listed = |cards: &[RoundCard]| {
        let line = |card: &RoundCard| {
            let eventful = !matches!(card.name, RoundName::Tunnel | RoundName::Bridge);
            assert_eq!(card.event.map(RoundEvent::name), eventful.then_some(card.name.name()));
            format!("{} {}", card.name.name(), String::from(card.turns))
        };
        cards.iter().map(line).collect::<Vec<_>>().join(", ")
    };
    let few = "angry-marshal SSTR, swivel-arm STSS, braking SSSS, take-it-all STDS, \
               passengers-rebellion SSTSS, tunnel STSTS, bridge SDS";
    let many = "angry-marshal SSR, swivel-arm STS, braking STSS, take-it-all SDR, \
                passengers-rebellion STSR, tunnel STST, bridge SD";
    assert_eq!([2, 3, 4, 5, 6].map(|seats| listed(Colt::content().rounds(seats))), [few, few, few, many, many]);
    assert_eq!(listed(Colt::content().stations()), "marshals-revenge SSTS, pickpocketing SSTS, hostage-taking SSTS");
}

#[test]
fn content_that_could_not_be_played_is_refused_with_the_reason() {
    let many_purses = format!("purses: [{}", "300, ".repeat(7));
    for (right, wrong, reason) in [
        ("wagon: Mail", "wagon: Dining", "listed once"),
        ("starting_purse: 250", "starting_purse: 300", "starting purse"),
        ("450, 450, ", "", "too few purses"),
        ("purses: [", &many_purses, "too many purses"),
        ("jewels: 6", "jewels: 5", "too few jewels"),
        ("neutral_bullets: 13", "neutral_bullets: 255", "too many"),
        ("name: Braking", "name: Bridge", "listed twice"),
        ("Some(Braking)", "Some(HostageTaking)", "only at a station"),
        ("\"SDS\"", "\"SXS\"", "'X' is not a turn"),
        ("\"SDS\"", "\"\"", "1 to 5 plays"),
        ("\"SDS\"", "\"DDD\"", "1 to 5 plays"),
        ("jewels: 6", "jewels: 6, horses: 4", "horses"),
        ("event: Some(Braking)", "evnet: Some(Braking)", "evnet"),
    ] {
        let error = ron::from_str::<Content>(&BOX.replace(right, wrong)).expect_err(wrong).to_string();
        assert!(error.contains(reason), "{wrong}: {error}");
    }
}

#[test]
fn a_round_deck_must_last_a_game() {
    let short = ["Tunnel", "Bridge", "Braking"]
        .iter()
        .fold(BOX.to_owned(), |text, name| text.replace(&format!("(name: {name}"), "//"));
    assert!(ron::from_str::<Content>(&short).unwrap_err().to_string().contains("too few round cards"));
}
