//! Deciding whom the screen is waiting for, and whether the curtain stands between.

use bevy::{
    input::gamepad::{GamepadRumbleIntensity, GamepadRumbleRequest},
    prelude::*,
};
use tabletop::{Seat, Viewer};

use super::{Call, Kind, Mark, Play, Privacy, Session, Tabled, play::Hint, playback::buzz};
use crate::{
    app::QuitAfterGame,
    input::{Device, Input},
    menus::{Menu, Menus},
    overlay::Canvas,
    sound::Sounds,
    storage::{Saver, Settings},
};

pub fn call<G: Tabled>(
    mut play: ResMut<Play<G>>,
    mut session: ResMut<Session>,
    (mut input, mut menus, mut canvas, mut sounds): (ResMut<Input>, ResMut<Menus>, ResMut<Canvas>, ResMut<Sounds>),
    (settings, saver, quit): (Res<Settings>, Res<Saver>, Option<Res<QuitAfterGame>>),
    mut rumble: MessageWriter<GamepadRumbleRequest>,
    mut exit: MessageWriter<AppExit>,
    mut last_called: Local<Option<Seat>>,
) {
    let (play, session) = (&mut *play, &mut *session);
    canvas.words.seats = session.seats().map(|seat| session.name(seat)).collect();
    if session.kind == Kind::Replay {
        return;
    }
    let asked = play.record.position().asked();
    session.decided = asked.is_none();
    session.secret_next =
        session.is_open() && G::privacy(&play.record.position().view(Viewer::Table)) == Privacy::Secret;
    let answered = std::mem::take(&mut play.answered);
    if answered {
        session.peeking = false;
        let mut events = play.record.steps().last().into_iter().flat_map(|step| &step.events);
        if events.any(|event| G::mark(event) >= Some(Mark::Show)) {
            session.lifted = None;
        }
    }
    session.lifted = session.lifted.filter(|&seat| asked == Some(seat) && session.chair(seat).is_human());
    keep_seats_filled(session, &input, &mut menus);
    if session.is_shared() && session.lifted.is_none() && !matches!(play.hint, Hint::Unasked) {
        (play.hint, session.remark) = (Hint::Unasked, None);
    }

    // The next choice waits for the last one to reach the disk, so that a crash costs one at most.
    let ready = play.is_caught_up() && !answered && (saver.is_idle() || session.call != Call::Nobody);
    let tip = if ready { play.tip() } else { None };
    let call = match asked {
        _ if !ready => Call::Nobody,
        None => Call::Over,
        Some(seat) if !session.chair(seat).is_human() => Call::Nobody,
        Some(seat) => match tip.iter().flat_map(|tip| tip.pages).find(|page| !session.pages_read.contains(*page)) {
            Some(page) => Call::Page(seat, page),
            None if session.lifted.is_none() && needs_curtain(session, seat, G::privacy(play.table_view())) => {
                Call::Curtain(seat)
            }
            None => Call::Choice(seat),
        },
    };
    session.task = tip.and_then(|tip| tip.task).filter(|_| matches!(call, Call::Choice(_)));
    let own_choice = session.lone().is_some_and(|seat| play.record.steps().iter().any(|step| step.seat == seat));
    session.can_take_back =
        session.kind == Kind::Game && own_choice && asked.is_some() && play.record.positions().is_some();
    if call == Call::Nobody && asked != *last_called {
        *last_called = None;
    }
    if call == session.call {
        return;
    }
    session.call = call;
    if call != Call::Nobody {
        session.skipping = false;
        if menus.depth() == 0 {
            input.flush();
        }
        if settings.toggle_holds {
            input.release_partner();
        }
    }
    match call {
        Call::Page(seat, _) | Call::Curtain(seat) | Call::Choice(seat) if last_called.replace(seat) != Some(seat) => {
            sounds.play("your-turn", 0.0);
            rumble.write_batch(buzz(session.chair(seat).device, GamepadRumbleIntensity::weak_motor(0.6), &settings));
        }
        Call::Over if session.outcome.is_none() => {
            session.outcome = play.record.position().outcome();
            session.games += 1;
            for winner in session.outcome.iter().flat_map(|outcome| &outcome.winners) {
                session.chairs[winner.index()].wins += 1;
            }
            if quit.is_some() && session.kind == Kind::Game {
                println!("{}", tabletop::result_line(session.outcome.as_ref()));
                exit.write(AppExit::Success);
            }
        }
        _ => {}
    }
}

fn needs_curtain(session: &Session, seat: Seat, privacy: Privacy) -> bool {
    let has_pad = matches!(session.chair(seat).device, Some(Device::Pad(_)));
    let private = match privacy {
        Privacy::Public => false,
        Privacy::Hand => !session.open_table,
        Privacy::Secret => !session.open_table || !has_pad,
    };
    session.is_shared() && (private || session.peeking)
}

/// Stops the game for a human seat that has no device.
fn keep_seats_filled(session: &mut Session, input: &Input, menus: &mut Menus) {
    let empty =
        session.humans().find(|&seat| session.chair(seat).device.is_none_or(|device| !input.is_connected(device)));
    if let Some(seat) = empty.filter(|_| !session.decided) {
        session.lifted = None;
        if !menus.has(|menu| matches!(menu, Menu::Claim(_))) {
            menus.open(Menu::Claim(seat));
        }
    }
}
