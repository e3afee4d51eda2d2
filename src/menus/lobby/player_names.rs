//! No two at a table may go by one name, or the log could not tell them apart.

use colt_rules::Bandit;
use malpaso_rules::Side;
use tabletop::Sitter;
use wording::{names, t};

use super::seating::Lobby;
use crate::{
    menus::naming::look_alike,
    ui::{Canvas, Character},
};

/// What the log calls whoever has no name of their own.
fn characters(ui: &mut Canvas) -> Vec<String> {
    let ids = Bandit::ALL.map(Bandit::name);
    let gangs = ids.into_iter().flat_map(|first| ids.map(|second| names::characters(&[first, second])));
    let alone = Bandit::ALL.map(Character::bandit).into_iter().chain(Side::BOTH.map(Character::side));
    alone.map(|character| character.title()).chain(gangs).chain([t!("marshal")]).map(|name| ui.say(&name)).collect()
}

impl Lobby {
    /// The names that the player in this seat may not take.
    pub(super) fn names_taken(&self, ui: &mut Canvas, seat: usize) -> Vec<String> {
        let others =
            self.seats().iter().enumerate().filter(|&(other, plan)| other != seat && plan.sitter == Sitter::Human);
        others.map(|(_, plan)| plan.name.clone()).chain(characters(ui)).collect()
    }

    /// A seat that a bot has for now remembers its last player's name, and must give this one up.
    pub(crate) fn rename(&mut self, seat: usize, name: &str) {
        for (index, plan) in self.seats_mut().iter_mut().enumerate() {
            if index == seat {
                name.clone_into(&mut plan.name);
            } else if look_alike(&plan.name, name) {
                plan.name.clear();
            }
        }
    }

    /// For a set-up that was remembered with such names. People keep theirs before bots' seats do.
    pub(super) fn forget_clashing_names(&mut self, ui: &mut Canvas) {
        let (mut taken, mut seats) = (characters(ui), self.seats_mut().iter_mut().collect::<Vec<_>>());
        seats.sort_by_key(|plan| plan.sitter != Sitter::Human);
        for plan in seats {
            if taken.iter().any(|name| look_alike(name, &plan.name)) {
                plan.name.clear();
            }
            taken.push(plan.name.clone());
        }
    }
}
