//! An invitation, as chat programs leave it.

use colt_rules::Colt;
use distant::{BadInvitation, Invitation};

use super::bare::{BareHost, loopback};

#[test]
fn an_invitation_survives_wrapping_and_quoting_and_any_damage_is_noticed() {
    let invitation = BareHost::<Colt>::open(&loopback(), &[]).party.invitation().unwrap();
    let text = invitation.to_string();
    let wrapped = |between: &str| {
        text.as_bytes().chunks(23).map(|part| str::from_utf8(part).unwrap()).collect::<Vec<_>>().join(between)
    };
    for pasted in [
        format!("  {text}\n"),
        format!("\u{feff}“{text}”"),
        format!("```\n{text}\n```"),
        format!("> {}", wrapped("\r\n> ")),
        wrapped("-\n"),
        wrapped("\u{200b}"),
        text.to_uppercase(),
        format!("[19:09] Annie: Colt Express at 8? {text} see you there, 2 of us"),
        format!(r#"{{"invitation":"{text}"}}"#),
    ] {
        assert_eq!(pasted.parse(), Ok(invitation.clone()), "{pasted}");
    }
    for place in "coltexpress1".len()..text.len() {
        let other = if text.as_bytes()[place] == b'a' { "b" } else { "a" };
        for damaged in [text[..place].to_owned(), [&text[..place], other, &text[place + 1..]].concat()] {
            assert_eq!(damaged.parse::<Invitation>(), Err(BadInvitation::Damaged), "{damaged}");
        }
    }
    let refusals = ["", "howdy", &text.replacen('1', "2", 1), &"x".repeat(9000)]
        .map(|text| text.parse::<Invitation>().unwrap_err());
    assert_eq!(
        refusals,
        [BadInvitation::Missing, BadInvitation::Missing, BadInvitation::Newer, BadInvitation::TooLong]
    );
}
