//! Wagons and figures are built for the deal that is being shown.

use bevy::prelude::*;
use colt_rules::Table;

use super::{
    figures::Figure,
    puppet,
    showing::{OnTrain, Showing},
    train,
};
use crate::colt::who::Who;

/// The train and those aboard are its children.
#[derive(Component)]
pub struct Deal(Table);

pub fn recast(mut commands: Commands, showing: Res<Showing>, built: Option<Single<(Entity, &Deal)>>) {
    let table = &showing.table;
    if let Some((entity, Deal(built))) = built.as_deref() {
        if built.wagons() == table.wagons() && built.board.aboard() == table.board.aboard() {
            return;
        }
        commands.entity(*entity).despawn();
    }
    commands.spawn((Deal(*table), DespawnOnExit(OnTrain), Transform::default(), Visibility::default())).with_children(
        |deal| {
            train::spawn(deal, table);
            for who in Who::aboard(&table.board) {
                deal.spawn(Figure::at_rest(&table.board, who)).with_children(|figure| puppet::spawn(figure, who));
            }
        },
    );
}
