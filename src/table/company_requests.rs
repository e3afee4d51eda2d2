//! What the screen asks of the people elsewhere.

use bevy::prelude::*;
use wording::t;

use super::{coach::Remark, messages::TableRequest, presence::Presence, seats::Seats};
use crate::party::{Emote, Party, Standing, Visit};

pub fn grant(
    mut requests: MessageReader<TableRequest>,
    (mut party, visit, seats): (ResMut<Party>, Option<Res<Visit>>, Res<Seats>),
    (mut presence, mut remark): (ResMut<Presence>, ResMut<Remark>),
) {
    for request in requests.read() {
        let emote = match (request, &visit) {
            (TableRequest::SeatBack, Some(visit)) => {
                visit.ask_seats_back();
                continue;
            }
            // Only the host can deal again, so a guest asks.
            (TableRequest::Rematch, Some(visit)) => {
                let has_host = !matches!(visit.standing(), Standing::Ended(_));
                remark.make(t!(if has_host { "rematch-asked" } else { "join-closed" }));
                Emote::Rematch
            }
            (&TableRequest::Emote(emote), _) => emote,
            _ => continue,
        };
        let Some(seat) = seats.speaker() else { continue };
        visit.iter().for_each(|visit| visit.emote(seat, emote));
        party.emote(seat, emote);
        presence.hear(seat, emote);
    }
}
