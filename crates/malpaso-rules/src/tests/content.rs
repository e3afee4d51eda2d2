use std::{collections::HashSet, mem::discriminant};

use super::*;

#[test]
fn the_shipped_decks_are_varied() {
    for side in Side::BOTH {
        let deck = &Malpaso::content().decks[side];
        assert!((24..=26).contains(&deck.len()));
        let blank: Vec<_> = deck.iter().filter(|card| card.effect.is_none()).map(|card| card.copies).collect();
        assert!(blank.len() * 3 <= deck.len() && blank.iter().sum::<u8>() * 3 <= 62);
        let effects: HashSet<_> = deck.iter().filter_map(|card| card.effect.as_ref().map(discriminant)).collect();
        assert!(effects.len() >= 10);
    }
}

#[test]
fn faulty_components_are_refused_as_they_are_read() {
    let faults: [(fn(&mut Components), &str); 9] = [
        (|all| all.decks.mapache[0].copies += 1, "62 cards"),
        (|all| all.decks.mapache[0].id = "../Up".into(), "kebab case"),
        (|all| all.decks.mapache[0].id = "church".into(), "used once"),
        (|all| all.decks.guardians[0].role = Blocker, "only Mapache"),
        (|all| all.decks.guardians[0].effect = Some(Effect::Kill(1)), "does not suit"),
        (|all| all.decks.guardians[0].cost = Cost::Chosen(0), "1 to 9"),
        (|all| all.guardians[8].rank = 9, "highest rank"),
        (|all| all.guardians[0].death = Some(Effect::Recover), "cannot have that effect"),
        (|all| all.battlefields.mine.spaces[3] = Space::Optional(1), "no optional space"),
    ];
    for (spoil, message) in faults {
        let mut components = blank_components();
        spoil(&mut components);
        let error = ron::from_str::<Content>(&ron::to_string(&components).unwrap()).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}
