//! The way into the lobby, and from it to the table.

use bevy::prelude::*;
use colt_rules::{Colt, Decks, Options, Setup};
use host::{AnyOpening, Guide, Hosted, Opening};
use malpaso_rules::Malpaso;
use tabletop::{GameName, Notes, Player, Sitter};

use super::seating::{Claim, Lobby};
use crate::{
    colt,
    frame::Screen,
    input::Device,
    malpaso,
    party::Away,
    settings::{LastSetup, SeatPlan, Settings},
    sound::Sounds,
    table::SitDown,
    ui::Canvas,
};

/// Replaces whatever is on screen with a game's lobby.
#[derive(Message, Clone, Copy, Debug)]
pub struct OpenLobby {
    pub game: GameName,
    /// The device that gets the main cursor.
    pub host: Device,
    pub seed: Option<u64>,
}

pub fn open(
    mut commands: Commands,
    (mut requests, mut screen): (MessageReader<OpenLobby>, ResMut<NextState<Screen>>),
    (settings, mut ui, mut sounds): (Res<Settings>, ResMut<Canvas>, ResMut<Sounds>),
) {
    let Some(&OpenLobby { game, host, seed }) = requests.read().last() else { return };
    let mut lobby = Lobby::new(game, host, seed, &settings);
    lobby.forget_clashing_names(&mut ui);
    commands.insert_resource(lobby);
    sounds.music = Some("title");
    // Leaving one lobby for another would remove the new one with the old.
    NextState::set_if_neq(&mut screen, Screen::Lobby);
}

impl Lobby {
    /// For the command line: a game that starts by itself once each visitor is ready.
    pub fn awaiting(game: GameName, seats: &[(Sitter, Option<Away>)], seed: Option<u64>) -> Lobby {
        let mut lobby = Lobby { is_fixed: true, guided: false, ..Lobby::new(game, Device::Keyboard, seed, &default()) };
        (lobby.plan.options, lobby.plan.colt) = (Options::usual(seats.len()), vec![default(); seats.len()]);
        for (seat, &(sitter, away)) in seats.iter().enumerate() {
            lobby.seats_mut()[seat].sitter = sitter;
            lobby.claims[seat] =
                away.map_or(if sitter == Sitter::Human { Claim::Host } else { Claim::Free }, Claim::Awaited);
        }
        lobby
    }

    /// Next time they may not come, and their seats would wait for nobody.
    fn without_visitors(&self) -> LastSetup {
        let mut plan = self.plan.clone();
        let seats = if self.game == GameName::Colt { &mut plan.colt[..] } else { &mut plan.malpaso };
        let mut visitors = seats.iter_mut().enumerate().filter(|&(seat, _)| self.away(seat).is_some());
        if let Some((_, first)) = self.devices().next().is_none().then(|| visitors.next()).flatten() {
            *first = SeatPlan { sitter: Sitter::Human, ..default() };
        }
        visitors.for_each(|(_, seat)| *seat = default());
        plan
    }

    /// The set-up is remembered for next time, and so is each introduction that has been given.
    pub(super) fn start(&self, settings: &mut Settings) -> SitDown {
        if !self.is_fixed {
            settings.last_setup = self.without_visitors();
        }
        let player = |seat: &SeatPlan| match seat.sitter {
            Sitter::Human => Player { sitter: seat.sitter, name: seat.name.clone() },
            bot => bot.into(),
        };
        let notes = Notes { players: self.seats().iter().map(player).collect(), ..default() };
        let with_people = self.devices().next().is_some() && !self.is_fixed;
        let opening = match self.game {
            GameName::Malpaso => {
                settings.malpaso_introduced |= with_people;
                self.deal::<Malpaso>(malpaso_rules::Setup, notes, self.guided.then_some(malpaso::first_turn))
            }
            GameName::Colt => {
                let notes = Notes { open_table: self.is_open_table(), memory_rules: self.plan.memory_rules, ..notes };
                let bandits = self.plan.colt.iter().map(|seat| seat.bandits).collect();
                let setup = Setup { bandits, options: self.plan.options, script: None };
                let introduce = with_people
                    && match setup.options.decks {
                        Decks::Gangs => !std::mem::replace(&mut settings.gangs_introduced, true),
                        Decks::Expert => !std::mem::replace(&mut settings.expert_introduced, true),
                        Decks::Standard => false,
                    };
                self.deal::<Colt>(setup, notes, introduce.then_some(colt::introduction))
            }
        };
        SitDown::new(opening, (0..self.seats().len()).map(|seat| self.device(seat)).collect())
    }

    fn deal<G: Hosted>(&self, setup: G::Setup, notes: Notes, guide: Option<Guide<G>>) -> AnyOpening {
        let opening = Opening::<G>::deal(setup, self.seed, notes).expect("the lobby keeps its plan legal");
        let opening = opening.with_tempers(self.seats().iter().map(|seat| seat.temper));
        guide.into_iter().fold(opening, Opening::guided).into()
    }
}
