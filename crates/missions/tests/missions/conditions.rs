//! What each condition on the train counts, on a round that is scripted for both seats.

use missions::Status::{self, Lost, Met};
use tabletop::Bot;

use crate::on_the_train;

/// Cheyenne robs a jewel, is shot, punches a purse out of Tuco and into the Marshal, and climbs. Tuco's Rob misses.
fn status(condition: &str) -> Status {
    let text = format!(
        r#"(
        format: 1, title: "Test", you: Cheyenne, goal: [Punches(1)], stars: [{condition}],
        start: (
            wagons: [Mail, Dining], loot: [(Inside(1), [Jewel])], rounds: [(Bridge, "SSSS")], gunslinger: true,
            bandits: [
                (who: Cheyenne, at: Inside(1), hands: [[Rob, Punch, Climb]]),
                (who: Tuco, at: Inside(2), loot: [Purse, Strongbox], hands: [[Fire, Move, Rob]]),
            ],
        ),
        rivals: [(who: Tuco, plans: [[Fire, Move, Rob, Draw]])],
        coach: [
            (only: Rob), (only: Draw), (only: Punch), (only: Climb),
            (only: Aim(Punch(target: Tuco, drop: Some(Purse), to: 0))),
        ],
    )"#
    );
    let mission = on_the_train(&text);
    mission.standings_in(&mission.attempt(Bot::Random, 0, 1).1).stars[0].status
}

#[test]
fn each_condition_is_met_and_missed_where_it_should_be() {
    let pairs = [
        ("Wins(Tuco)", "Richest"),
        ("Money(1000)", "Money(1001)"),
        ("Hold(Purse, 2)", "Hold(Purse, 3)"),
        ("Hold(Jewel, 1)", "Hold(Strongbox, 1)"),
        ("Holds(Tuco, Strongbox)", "Holds(Tuco, Purse)"),
        ("Deny(Tuco, Purse)", "Deny(Tuco, Strongbox)"),
        ("KeepLoot", "Broke(Tuco)"),
        ("Punches(1)", "Punches(2)"),
        ("Wounds(1)", "Wounds(0)"),
        ("Shield(Tuco, 1)", "Shield(Tuco, 0)"),
        ("Wound(Tuco, 1)", "Wound(Tuco, 2)"),
        ("Herd(Tuco)", "Shoot(Tuco, 1)"),
        ("HerdAny(1)", "HerdAny(2)"),
        ("Power(1)", "Power(2)"),
        ("NoMisses", "NoDraws"),
        ("Never(Fire)", "Never(Rob)"),
        ("EndAt(Roof(1))", "EndAt(Inside(1))"),
        ("EndAt(AnyRoof)", "EndAt(Car(2))"),
        ("Leave(Tuco, Car(0))", "Leave(Tuco, Inside(0))"),
        ("Spoil(1)", "Spoil(2)"),
    ];
    for (met, missed) in pairs {
        assert_eq!((status(met), status(missed)), (Met, Lost), "{met}, {missed}");
    }
    for missed in ["Shots(1)", "Gunslinger", "Beat(Tuco)", "Lead(1)"] {
        assert_eq!(status(missed), Lost, "{missed}");
    }
}

#[test]
fn an_attempt_ends_as_soon_as_its_goal_is_lost_and_then_earns_no_star() {
    let text = crate::examples()[0]
        .replace("Hold(Strongbox, 1)", "Never(Marshal)")
        .replace("goal:", "coach: [(only: Marshal)], goal:");
    let (stars, record) = on_the_train(&text).attempt(Bot::Random, 0, 1);
    assert_eq!((stars, record.steps().len()), ([false; 3], 1));
}

#[test]
fn legend_plays_for_the_goal_and_not_for_money() {
    let text = crate::examples()[0].replace("Hold(Strongbox, 1)", "EndAt(Inside(2)), Never(Rob)");
    let wins = |bot| (0..12).filter(|&seed| on_the_train(&text).attempt(bot, 0, seed).0[0]).count();
    assert!(wins(Bot::Legend) >= 10 && wins(Bot::Outlaw) <= 2, "{} {}", wins(Bot::Legend), wins(Bot::Outlaw));
}
