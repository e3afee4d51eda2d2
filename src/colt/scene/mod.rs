//! The train and everyone on it, as entities. They follow what is shown, never the true position.

mod camera;
pub mod clips;
mod figures;
pub mod layout;
mod loot;
pub mod poses;
mod props;
mod puppet;
mod scenery;
mod track;
mod train;

use bevy::prelude::*;
use colt_rules::{Action, Aim, Bandit, Bandits, Car, Colt, Decks, Event, RoundName, Setup, Stage, Table, Turn, View};
use tabletop::{Game, Viewer};

pub use camera::Lens;
pub use figures::{Figure, Who};
pub use loot::LootToken;
pub use props::{Path, Prop};
pub use track::{Journey, Terrain};
pub use train::CarBody;

use crate::{
    app::Step,
    storage::Settings,
    table::{Play, Session},
};

/// Back to front.
mod depth {
    pub const SKY: f32 = 0.0;
    pub const FAR: f32 = 10.0;
    pub const TRACK: f32 = 20.0;
    pub const TRAIN: f32 = 30.0;
    pub const FIGURES: f32 = 40.0;
    pub const LOOT: f32 = 60.0;
    pub const PROPS: f32 = 70.0;
    pub const FOREGROUND: f32 = 80.0;
}

/// What the scene is to show this frame.
#[derive(Resource, Clone, PartialEq)]
pub struct Set {
    pub table: Table,
    /// Once the current beat is over.
    pub coming: Table,
    pub terrain: Terrain,
    pub canyon: bool,
    /// From 0 in the morning to 1 at dusk.
    pub hour: f32,
    pub arrived: bool,
    /// Gangs have yet to say where they start.
    pub boarding: bool,
    pub cheering: Bandits,
    /// Nothing eases into place this frame: the picture has jumped.
    pub cut: bool,
    /// Reduced motion.
    pub still: bool,
    cuts: Option<u32>,
}

/// Marks what is built again when the train or its riders change.
#[derive(Component)]
struct Cast;

pub fn plugin(app: &mut App) {
    let table = title_table();
    let set = Set {
        table,
        coming: table,
        terrain: Terrain::Ground,
        canyon: false,
        hour: 0.0,
        arrived: false,
        boarding: false,
        cheering: default(),
        cut: true,
        still: false,
        cuts: Some(0),
    };
    app.insert_resource(set)
        .init_resource::<Lens>()
        .init_resource::<Journey>()
        .add_systems(Startup, (camera::spawn, scenery::spawn, track::spawn, props::prepare))
        .add_systems(Update, (read_set, recast, loot::count).chain().in_set(Step::Stage))
        .add_systems(
            Update,
            (
                camera::follow,
                track::travel,
                track::lay,
                scenery::scroll,
                train::run,
                train::passengers,
                figures::act,
                puppet::pose,
                loot::arrange,
                props::spawn,
                props::fly,
            )
                .chain()
                .in_set(Step::Animate),
        );
}

/// The train behind the title: a real deal, a little way into the robbery.
fn title_table() -> Table {
    let mut setup = Setup::usual(4);
    setup.bandits =
        [Bandit::Ghost, Bandit::Belle, Bandit::Django, Bandit::Cheyenne].map(|bandit| [Some(bandit), None]).into();
    let mut table = Colt::deal(&setup, Colt::content(), 7).expect("four players can play").view(Viewer::Table).table;
    for (bandit, car, roof) in
        [(Bandit::Ghost, 4, true), (Bandit::Belle, 2, false), (Bandit::Django, 1, true), (Bandit::Cheyenne, 3, false)]
    {
        table.board.resolve(bandit, Action::Move, Some(Aim::Move(Car::new(car))), &mut drop);
        if roof {
            table.board.resolve(bandit, Action::Climb, Some(Aim::Climb), &mut drop);
        }
    }
    table
}

fn read_set(
    mut set: ResMut<Set>,
    play: Option<Res<Play<Colt>>>,
    settings: Res<Settings>,
    mut title: Local<Option<Table>>,
) {
    let cuts = play.as_ref().map(|play| play.cuts());
    let (cut, still) = (cuts != set.cuts, settings.reduced_motion);
    let Some(play) = play else {
        let table = *title.get_or_insert_with(title_table);
        *set = Set {
            table,
            coming: table,
            terrain: Terrain::Ground,
            canyon: false,
            hour: 0.72,
            arrived: false,
            boarding: false,
            cheering: default(),
            cut,
            still,
            cuts,
        };
        return;
    };
    let (view, coming): (&View, &View) = (play.table_view(), play.coming_view());
    let round = coming.round_card().map(|card| card.name);
    let arrived = matches!(coming.stage, Stage::Counting | Stage::Over);
    let terrain = match (coming.turn(), round) {
        (Some(Turn::Tunnel), _) => Terrain::Tunnel,
        (_, Some(RoundName::Bridge)) if !arrived => Terrain::Bridge,
        _ => Terrain::Ground,
    };
    let winners = coming.standings().into_iter().filter(|standing| standing.winner);
    *set = Set {
        table: view.table,
        coming: coming.table,
        terrain,
        canyon: !arrived && matches!(round, Some(RoundName::Bridge | RoundName::Tunnel | RoundName::Braking)),
        hour: coming.rounds.len().saturating_sub(1) as f32 / coming.total_rounds.saturating_sub(1).max(1) as f32,
        arrived,
        boarding: view.table.options.decks == Decks::Gangs
            && coming.stage == Stage::Boarding
            && !play.past().any(|event| matches!(event, Event::Deed(_))),
        cheering: winners.flat_map(|standing| view.table.crew(standing.seat).iter()).collect(),
        cut,
        still,
        cuts,
    };
}

fn recast(mut commands: Commands, set: Res<Set>, old: Query<Entity, With<Cast>>, mut built: Local<Option<Table>>) {
    let same = |other: &Table| other.wagons() == set.table.wagons() && other.board.aboard() == set.table.board.aboard();
    if built.as_ref().is_some_and(same) {
        return;
    }
    *built = Some(set.table);
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    train::spawn(&mut commands, &set.table);
    figures::spawn(&mut commands, &set.table);
}

/// The other game covers the whole screen with its own table.
fn is_covered(session: Option<&Session>) -> bool {
    session.is_some_and(|session| session.game != tabletop::GameName::Colt)
}
