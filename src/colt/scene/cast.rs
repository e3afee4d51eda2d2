//! Wagons and figures are built for the deal that is being shown.

use bevy::prelude::*;
use colt_rules::Table;
use missions::{Prize, PrizeKind};

use super::{
    figures::Figure,
    puppet,
    showing::{OnTrain, Showing},
    train,
};
use crate::{colt::who::Who, settings::Earned, table::Seats};

/// The train and those aboard are its children.
#[derive(Component)]
pub struct Deal(Table, Outfit);

/// What the player's stars have bought: a hat for a lone player's bandit, and a livery for the locomotive.
#[derive(Clone, Copy, PartialEq)]
struct Outfit {
    hat: Option<(Who, Prize)>,
    livery: Option<Prize>,
}

pub fn recast(
    mut commands: Commands,
    showing: Res<Showing>,
    built: Option<Single<(Entity, &Deal)>>,
    (earned, seats): (Option<Res<Earned>>, Option<Res<Seats>>),
) {
    let (table, worn) = (&showing.table, |kind| earned.as_ref().and_then(|earned| earned.worn(kind)));
    let wearer = seats.and_then(|seats| seats.lone()).filter(|seat| seat.index() < table.seats());
    let hat = wearer.map(|seat| table.crew(seat).lead.into()).zip(worn(PrizeKind::Hat));
    let outfit = Outfit { hat, livery: worn(PrizeKind::Livery) };
    if let Some((entity, Deal(built, dressed))) = built.as_deref() {
        if built.wagons() == table.wagons() && built.board.aboard() == table.board.aboard() && *dressed == outfit {
            return;
        }
        commands.entity(*entity).despawn();
    }
    commands
        .spawn((Deal(*table, outfit), DespawnOnExit(OnTrain), Transform::default(), Visibility::default()))
        .with_children(|deal| {
            train::spawn(deal, table, outfit.livery);
            for who in Who::aboard(&table.board) {
                let hat = hat.filter(|&(wearer, _)| wearer == who).map(|(_, hat)| hat);
                deal.spawn(Figure::at_rest(&table.board, who)).with_children(|figure| puppet::spawn(figure, who, hat));
            }
        });
}
