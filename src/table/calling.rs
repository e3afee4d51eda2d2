//! Deciding whom the screen is waiting for.

use bevy::prelude::*;
use host::{Privacy, Purpose};
use tabletop::Seat;

use super::{
    asking::{Asking, GameProgress, Hint},
    call::Call,
    coach::{Coach, Remark},
    curtain::Curtain,
    messages::{GameOver, MenuWanted},
    mission::{Attempt, Goals},
    playback::{Attention, Playback},
    seats::Seats,
    staged::Staged,
    tally::Tally,
};
use crate::{
    frame::Pause,
    input::{Device, Input, Rumble},
    settings::Settings,
    sound::Sounds,
    ui::Canvas,
};

pub fn call<G: Staged>(
    (mut call, mut curtain, mut coach, mut progress): (
        ResMut<Call>,
        ResMut<Curtain>,
        ResMut<Coach>,
        ResMut<GameProgress>,
    ),
    (mut asking, playback, seats): (ResMut<Asking<G>>, Res<Playback<G>>, Res<Seats>),
    (mut remark, attempt, goals): (ResMut<Remark>, Option<Res<Attempt<G>>>, Option<Res<Goals>>),
) {
    progress.decided = asking.outcome.is_some();
    progress.is_puzzle = goals.as_ref().is_some_and(|goals| goals.is_puzzle);
    if seats.is_replay() {
        return;
    }
    if let Some(question) = &asking.question {
        progress.can_take_back = question.can_take_back;
        progress.secret_next = seats.is_open() && question.privacy == Privacy::Secret;
        curtain.lifted.take_if(|&mut seat| seat != question.seat || !seats.chair(seat).is_human());
    } else if progress.decided {
        (progress.can_take_back, progress.secret_next, curtain.lifted) = (false, false, None);
    }
    // A hint is as secret as the hand that it is for.
    if seats.is_shared() && curtain.lifted.is_none() && matches!(asking.hint, Hint::Thinking | Hint::Ready(_)) {
        (asking.hint, remark.0) = (Hint::Unasked, None);
    }

    let over = goals.map_or(progress.decided && playback.is_caught_up(), |goals| goals.verdict.is_some());
    let open = playback.is_caught_up() && attempt.is_none_or(|attempt| attempt.asks(playback.shown()));
    let ours = asking
        .question
        .as_ref()
        .filter(|question| open && !question.choices.is_empty() && seats.locals().any(|seat| seat == question.seat));
    let mut pages = ours.iter().flat_map(|question| &question.coaching.pages);
    coach.page = pages.find(|&page| !coach.pages_read.contains(page)).or(coach.aside.as_ref()).cloned();
    call.set_if_neq(match ours {
        None if over => Call::Over,
        None => seats.lone().filter(|_| coach.page.is_some()).map_or(Call::Nobody, Call::Page),
        Some(question) if coach.page.is_some() => Call::Page(question.seat),
        Some(question) if curtain.hides(&seats, question.seat, question.privacy) => Call::Curtain(question.seat),
        Some(question) => Call::Choice(question.seat),
    });
    coach.task = ours.filter(|_| call.choosing().is_some()).and_then(|question| question.coaching.task.clone());
}

/// A new call needs a fresh press, and a player whose turn has come hears and feels it.
pub fn announce<G: Staged>(
    (call, asking, seats): (Res<Call>, Res<Asking<G>>, Res<Seats>),
    (settings, pause): (Res<Settings>, Res<State<Pause>>),
    (mut attention, mut input, mut sounds, mut rumble): (ResMut<Attention>, ResMut<Input>, ResMut<Sounds>, Rumble),
    mut last_called: Local<Option<Seat>>,
) {
    let asked = asking.question.as_ref().map(|question| question.seat);
    last_called.take_if(|&mut seat| call.is_added() || asked.is_some_and(|asked| asked != seat));
    if matches!(*call, Call::Curtain(_)) && *pause == Pause::Running {
        input.distrust_flurries();
    }
    if !call.is_changed() || *call == Call::Nobody {
        return;
    }
    attention.skipping = false;
    if *pause == Pause::Running {
        input.flush_answers();
    }
    if settings.toggle_holds {
        input.release_partner();
    }
    if let Some(seat) = call.seat().filter(|&seat| last_called.replace(seat) != Some(seat)) {
        sounds.play("your-turn", 0.0);
        rumble.nudge(seats.chair(seat).device);
    }
}

pub fn count_result<G: Staged>(
    (call, asking, seats): (Res<Call>, Res<Asking<G>>, Res<Seats>),
    mut tally: ResMut<Tally>,
    mut over: MessageWriter<GameOver>,
) {
    if let Some(outcome) = asking.outcome.as_ref().filter(|_| *call == Call::Over && tally.outcome.is_none()) {
        tally.count(outcome);
        over.write_batch((seats.purpose == Purpose::Game).then(|| GameOver(outcome.clone())));
    }
}

/// Stops the game for a person who has no device.
pub fn keep_seats_filled(
    (mut seats, progress, input): (ResMut<Seats>, Res<GameProgress>, Res<Input>),
    mut curtain: ResMut<Curtain>,
    mut menus: MessageWriter<MenuWanted>,
) {
    // Two like pads that were out together may come back as each other, so their players claim their seats anew.
    for chair in &mut seats.chairs {
        chair.device.take_if(|device| matches!(*device, Device::Pad(pad) if input.roster.could_swap(pad)));
    }
    let empty = seats.all().find(|&seat| seats.lacks_device(seat, &input));
    if let Some(seat) = empty.filter(|_| !progress.decided && !seats.is_replay()) {
        curtain.lifted = None;
        menus.write(MenuWanted::Claim(seat));
    }
}

pub fn name_seats(seats: Res<Seats>, mut canvas: ResMut<Canvas>) {
    canvas.words.seats = seats.all().map(|seat| seats.name(seat)).collect();
}
