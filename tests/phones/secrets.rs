//! Twin games send a phone the same bytes.

use colt_express::{
    party::Party,
    table::{Call, Staged},
};
use host::Opening;
use tabletop::Record;

use crate::{
    fresh,
    support::{company::open_door, phone::Phone, *},
    twins,
};

/// All that the first seat's phone is sent as it takes the seat and makes its choice.
fn bytes_sent<G: Staged>(record: Record<G>) -> Vec<String> {
    let (mut game, _home) = fresh();
    sit_down(&mut game, Opening::resume(record), &[KEYS; 3]);
    open_door(&mut game);
    game.frames(3);
    let mut phone = Phone::scan(&mut game, "en");
    phone.choose(&mut game, "0");
    let knock = game.get::<Party>().knock().unwrap();
    game.world().resource_mut::<Party>().answer(&knock, true);
    phone.wait(&mut game, |phone| phone.is("turn") && !phone.shows("paused"));
    phone.choose(&mut game, "0");
    game.until(|game| game.call() != Call::Nobody);
    game.frames(10);
    leave(&mut game);
    phone.wait(&mut game, |phone| phone.closed_with.is_some());
    let token = phone.token.clone().unwrap();
    phone.heard.iter().map(|text| text.replace(&token, "")).collect()
}

#[test]
fn twin_robberies_send_a_phone_the_same_bytes() {
    let [one, other] = twins::robberies().map(bytes_sent);
    assert!(one.iter().any(|page| page.contains("Your face-down cards")) && one.len() >= 5);
    assert_eq!(one, other);
}

#[test]
fn twin_duels_send_a_phone_the_same_bytes() {
    let [one, other] = twins::duels().map(bytes_sent);
    assert!(one.iter().any(|page| page.contains("Your face-down cards")) && one.len() >= 5);
    assert_eq!(one, other);
}
