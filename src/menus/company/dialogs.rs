//! Showing the top menu if it is one of these, and following a host from screen to screen.

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use super::{asking, doors::Doors, invitation, phones};
use crate::{
    frame::{FrameOrder, Screen},
    input::Input,
    menus::menu::{Menu, Menus, Next, follow, ready},
    party::{Away, Failure, Standing, Visit},
    settings::{Folders, Settings},
    table::Seats,
    ui::{Canvas, Layer, Overlay},
};

/// This computer's visit to another's table has ended before its game did.
#[derive(Message)]
pub struct VisitFailed(pub Failure);

pub fn plugin(app: &mut App) {
    app.add_message::<VisitFailed>()
        .add_systems(PreUpdate, follow_the_host.run_if(resource_exists::<Visit>).in_set(FrameOrder::Screens))
        .add_systems(Overlay, show.in_set(Layer::Menu));
}

fn show(
    mut commands: Commands,
    (mut canvas, mut menus, mut input): (ResMut<Canvas>, ResMut<Menus>, ResMut<Input>),
    (mut doors, mut settings, folders): (Doors, ResMut<Settings>, Res<Folders>),
    (visit, seats, mut clipboard): (Option<Res<Visit>>, Option<Res<Seats>>, Option<ResMut<EguiClipboard>>),
) {
    let ui = &mut *canvas;
    let next = match ready(&mut menus, ui) {
        Some(Menu::Phones) => match doors.open(Away::Phone, &settings) {
            Ok(()) => phones::show(ui, &mut doors.party, seats.is_none()),
            Err(why) => Next::Replace(Menu::network_trouble(why)),
        },
        Some(Menu::Invitation(copied)) => match doors.open(Away::Computer, &settings) {
            Ok(()) => invitation::show(ui, &mut doors.party, copied, seats.is_none()),
            Err(why) => Next::Replace(Menu::network_trouble(why)),
        },
        Some(Menu::Knock(knock)) => asking::knock(ui, knock, &mut doors.party, seats.as_deref()),
        Some(Menu::Joining(joining)) => {
            let paste = || clipboard.as_mut().and_then(|clipboard| clipboard.get_text());
            let home = (&*doors.network, &*settings, &*folders);
            Next::back_if(joining.show(ui, &mut input, (visit.as_deref(), &mut commands), home, paste))
        }
        Some(Menu::Relay(choice)) => Next::back_if(choice.show(ui, &mut input, &mut settings)),
        _ => Next::Stay,
    };
    follow(next, &mut menus, ui);
}

/// To the host's lobby, or home again with the reason.
fn follow_the_host(
    (visit, mut menus): (Res<Visit>, ResMut<Menus>),
    (screen, mut next): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    (mut commands, mut failures): (Commands, MessageWriter<VisitFailed>),
) {
    match (visit.standing(), menus.stack.last_mut()) {
        (Standing::Ended(why), Some(Menu::Joining(joining))) => joining.fail(why),
        // A finished game stays on screen, with its replay, whatever becomes of its host.
        (Standing::Ended(why), _) if visit.is_over() && why != Failure::Nonsense => return,
        (Standing::Ended(why), _) => {
            NextState::set_if_neq(&mut next, Screen::Title);
            failures.write(VisitFailed(why));
        }
        _ => {
            if visit.lobby().is_some() && *screen != Screen::Visiting {
                NextState::set(&mut next, Screen::Visiting);
            }
            return;
        }
    }
    commands.remove_resource::<Visit>();
}
