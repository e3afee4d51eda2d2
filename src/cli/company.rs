//! The command line's part in games with phones and with other computers.

use std::{error::Error, str::FromStr, thread, time::Duration};

use bevy::prelude::*;
use distant::Invitation;
use serde_json::json;
use tabletop::{GameName, Sitter};
use wording::{Phrase, Words, t};

use crate::{
    app::crash,
    frame::Screen,
    menus::{Lobby, VisitFailed, invitation_cause},
    party::{Away, Network, Party, Standing, Visit},
    settings::{Folders, Settings},
};

/// The first frames are slow, and a phone that called during them would be kept waiting.
const SETTLING_FRAMES: u32 = 5;

/// One of `--seats`.
#[derive(Clone, Copy)]
pub struct Occupant(pub Sitter, Option<Away>);

impl FromStr for Occupant {
    type Err = String;

    fn from_str(name: &str) -> Result<Occupant, String> {
        match name.trim().to_ascii_lowercase().as_str() {
            "phone" => Ok(Occupant(Sitter::Human, Some(Away::Phone))),
            "remote" => Ok(Occupant(Sitter::Human, Some(Away::Computer))),
            _ => name.parse().map(|sitter| Occupant(sitter, None)).map_err(|error| format!("{error}, phone, remote")),
        }
    }
}

/// In the player's language.
pub fn say(settings: &Settings, phrase: &Phrase) -> String {
    Words::new(settings.language()).say(phrase, &mut Vec::new())
}

/// `None` if every seat is at this computer.
pub fn wait_for_visitors(
    game: GameName,
    seats: &[Occupant],
    seed: Option<u64>,
    network: &Network,
    settings: &Settings,
) -> Result<Option<(Lobby, Party)>, Box<dyn Error>> {
    let (mut party, seats): (_, Vec<_>) = (Party::default(), seats.iter().map(|seat| (seat.0, seat.1)).collect());
    for away in seats.iter().filter_map(|&(_, away)| away) {
        crash::check_display()?;
        let opened = party.open(away, network, &network.reach(settings));
        opened.map_err(|error| say(settings, &t!("cannot-listen", why = error.to_string())))?;
    }
    Ok(seats.iter().any(|(_, away)| away.is_some()).then(|| (Lobby::awaiting(game, &seats, seed), party)))
}

/// Waits for the host's answer, so that a refusal opens no window.
pub fn join(text: &str, home @ (_, settings, _): (&Network, &Settings, &Folders)) -> Result<Visit, Box<dyn Error>> {
    let invitation: Invitation = text.parse().map_err(|flaw| say(settings, &invitation_cause(flaw)))?;
    // Or it would take a seat that it could never play.
    crash::check_display()?;
    let visit = Visit::invited(&invitation, false, home);
    let mut visit = visit.map_err(|error| say(settings, &t!("cannot-listen", why = error.to_string())))?;
    visit.is_eager = true;
    while visit.standing() == Standing::Calling {
        thread::park_timeout(Duration::from_millis(50));
        visit.listen();
    }
    match visit.standing() {
        Standing::Ended(why) => Err(say(settings, &why.words()).into()),
        _ => Ok(visit),
    }
}

/// Each is printed once, as soon as it works.
pub fn print_ways_in(
    party: Res<Party>,
    screen: Res<State<Screen>>,
    mut printed: Local<[bool; 2]>,
    mut frames: Local<u32>,
) {
    *frames = frames.saturating_add(u32::from(*screen != Screen::Title));
    if *frames > SETTLING_FRAMES && !printed[0] {
        printed[0] = party.phones_address().inspect(|address| println!("{}", json!({ "phones": address }))).is_some();
    }
    if *frames > SETTLING_FRAMES && !printed[1] {
        let invitation = party.invitation().map(|invitation| invitation.to_string());
        printed[1] = invitation.inspect(|text| println!("{}", json!({ "invitation": text }))).is_some();
    }
}

pub fn print_failure_and_quit(
    mut failures: MessageReader<VisitFailed>,
    settings: Res<Settings>,
    mut exit: MessageWriter<AppExit>,
) {
    if let Some(VisitFailed(why)) = failures.read().next() {
        eprintln!("colt-express: {}", say(&settings, &why.words()));
        exit.write(AppExit::error());
    }
}
