//! Seating phones and other computers, and telling them how the lobby stands.

use bevy::prelude::*;
use tabletop::{GameName, MAX_SEATS, Seat, Sitter};

use super::seating::{Claim, Far, Lobby};
use crate::{
    menus::naming::look_alike,
    party::{Away, Party, Roll, RollSeat, Visitor, Wish},
    settings::SeatPlan,
    ui::Canvas,
};

/// Seconds for which a seat is kept for a visitor who has gone without being ready.
const PATIENCE: f32 = 30.0;

pub fn attend(mut ui: ResMut<Canvas>, mut lobby: ResMut<Lobby>, mut party: ResMut<Party>) {
    for (visitor, wishes) in party.take_wishes() {
        if !wishes.into_iter().all(|wish| lobby.grant(&mut ui, visitor, wish)) {
            party.refuse_name(visitor);
        }
    }
    for seat in 0..lobby.seats().len() {
        let is_left = match &mut lobby.claims[seat] {
            Claim::Awaited(away) => !party.is_open(*away),
            Claim::Far(Far { visitor: Some(visitor), ready, absent, .. }) => {
                ready.iter_mut().for_each(|seconds| *seconds += ui.delta);
                *absent = if party.is_present(*visitor) { 0.0 } else { *absent + ui.delta };
                !party.is_open(visitor.away) || ready.is_none() && *absent > PATIENCE
            }
            _ => false,
        };
        if is_left {
            lobby.leave(seat);
        }
    }
    lobby.tell(&mut party);
}

impl Lobby {
    pub(super) fn tell(&self, party: &mut Party) {
        if party.is_open(Away::Phone) || party.is_open(Away::Computer) {
            party.show_lobby(self.roll(), std::array::from_fn(|seat| self.far(seat)?.visitor));
        } else {
            party.close();
        }
    }

    fn roll(&self) -> Roll {
        let seat = |(seat, plan): (usize, &SeatPlan)| {
            let (away, ready) = match self.claims[seat] {
                Claim::Far(far) => (Some(far.away), Some(far.ready.is_some())),
                Claim::Awaited(away) => (Some(away), None),
                Claim::Guest(guest) => (None, Some(guest.ready.is_some())),
                Claim::Free | Claim::Host => (None, (plan.sitter == Sitter::Human).then_some(true)),
            };
            // A bot's seat remembers who last sat there, which is nobody else's business.
            let name = ready.map(|_| plan.name.clone()).unwrap_or_default();
            RollSeat { plan: SeatPlan { name, ..plan.clone() }, away, ready }
        };
        Roll {
            game: self.game,
            seats: self.seats().iter().enumerate().map(seat).collect(),
            options: self.plan.options,
            memory_rules: self.plan.memory_rules,
            room: [Away::Phone, Away::Computer].map(|away| self.places_for(away).len()),
            next: self.places_for(Away::Phone).first().copied().map(Seat::new),
        }
    }

    /// In the order in which they are filled: those kept for such a visitor, then as for a pad.
    pub(super) fn places_for(&self, away: Away) -> Vec<usize> {
        let seats = self.seats();
        let kept = (0..seats.len()).filter(|&seat| self.claims[seat] == Claim::Awaited(away));
        let mut free: Vec<_> = (0..seats.len()).filter(|&seat| self.claims[seat] == Claim::Free).collect();
        free.sort_by_key(|&seat| seats[seat].sitter != Sitter::Human);
        let others = free.into_iter().chain(seats.len()..self.most_seats()).filter(|_| !self.is_fixed);
        kept.chain(others).collect()
    }

    /// Without a change of decks.
    pub(super) fn most_seats(&self) -> usize {
        if self.game == GameName::Malpaso { 2 } else { MAX_SEATS / (1 + usize::from(self.has_gangs())) }
    }

    /// Returns `false` only for a name that somebody has. Any other wish that cannot be had is passed over.
    fn grant(&mut self, ui: &mut Canvas, visitor: Visitor, wish: Wish) -> bool {
        let own: Vec<_> =
            (0..MAX_SEATS).filter(|&seat| self.far(seat).is_some_and(|far| far.visitor == Some(visitor))).collect();
        match wish {
            Wish::Sit => self.seat(ui, visitor),
            Wish::Stand { player } => own.get(player).into_iter().for_each(|&seat| self.leave(seat)),
            Wish::Name { player, name } => {
                let (Some(&seat), name) = (own.get(player), SeatPlan::as_name(name.trim())) else { return true };
                if name != self.seats()[seat].name {
                    if self.names_taken(ui, seat).iter().any(|taken| look_alike(taken, &name)) {
                        return false;
                    }
                    self.rename(seat, name.trim());
                }
            }
            Wish::Pick { player, slot, bandit } => {
                let is_free = bandit.is_none_or(|bandit| !self.plan.taken().contains(bandit));
                let may = self.game == GameName::Colt && is_free && slot <= usize::from(self.has_gangs());
                own.get(player)
                    .filter(|_| may)
                    .into_iter()
                    .for_each(|&seat| self.plan.colt[seat].bandits[slot] = bandit);
            }
            Wish::Ready(is_ready) => {
                for seat in own {
                    if let Claim::Far(Far { ready, .. }) = &mut self.claims[seat] {
                        *ready = is_ready.then(|| ready.unwrap_or_default());
                    }
                }
            }
        }
        true
    }

    fn seat(&mut self, ui: &mut Canvas, visitor: Visitor) {
        let Some(&seat) = self.places_for(visitor.away).first() else { return };
        if seat == self.seats().len() {
            self.resize(seat + 1);
        }
        let plan = &mut self.seats_mut()[seat];
        (plan.sitter, plan.name) = (Sitter::Human, String::new());
        self.claims[seat] = Claim::Far(Far { visitor: Some(visitor), ..Far::new(visitor.away) });
        ui.sound("join");
    }
}
