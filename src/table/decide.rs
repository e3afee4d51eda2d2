//! Choices that do not come from a player's hand: bots', and what the menus ask for.

use bevy::prelude::*;
use tabletop::{Bot, Notes, Record, Sitter, Viewer};

use super::{Call, Chair, Kind, Opening, Play, Request, Review, Session, Tabled, play::Hint};
use crate::{
    job::Job,
    menus::{Menu, Menus},
    overlay::Canvas,
    storage::Saver,
    t,
};

/// A bot thinks while the playback runs, but answers only once the picture has caught up.
pub fn bots<G: Tabled>(
    mut play: ResMut<Play<G>>,
    mut session: ResMut<Session>,
    mut canvas: ResMut<Canvas>,
    menus: Res<Menus>,
    saver: Res<Saver>,
) {
    let play = &mut *play;
    let Some(seat) = play.record.position().asked().filter(|_| session.kind != Kind::Replay) else { return };
    let Sitter::Bot(bot) = session.chair(seat).player.sitter else {
        if let Hint::Thinking(job) = &mut play.hint
            && let Some(advice) = job.poll()
        {
            if let Some(best) = advice.first() {
                let choice = G::describe(play.view_of(Viewer::Seat(seat)), best.choice);
                session.remark(t!("hint-says", choice = choice, chance = crate::text::Phrase::percent(best.chance)));
            }
            play.hint = Hint::Ready(advice);
            canvas.reset_focus();
        }
        return;
    };
    if play.thinking.as_ref().is_none_or(|(thinker, _)| *thinker != bot) {
        let scripted = play.tip().and_then(|tip| tip.only);
        let (view, content, mut dice) =
            (play.record.position().view(Viewer::Seat(seat)), play.record.content().clone(), play.record.bot_dice());
        play.thinking = Some((
            bot,
            Job::start(move || scripted.unwrap_or_else(|| bots::choose::<G>(bot, &view, &content, &mut dice))),
        ));
    }
    let may_answer = play.is_caught_up() && menus.depth() == 0 && !session.looking && saver.is_idle() && !play.unsaved;
    if let Some(choice) = play.thinking.as_mut().filter(|_| may_answer).and_then(|(_, job)| job.poll()) {
        assert!(play.commit(seat, choice), "{bot} chose {choice:?}, which is not legal");
    }
}

pub fn requests<G: Tabled>(
    mut commands: Commands,
    mut play: ResMut<Play<G>>,
    mut session: ResMut<Session>,
    mut menus: ResMut<Menus>,
) {
    let (play, session) = (&mut *play, &mut *session);
    for request in std::mem::take(&mut session.requests) {
        match request {
            // On a shared screen a hint waits for the curtain.
            Request::Hint if session.is_shared() && (session.lifted.is_none() || session.choosing().is_none()) => {
                if matches!(session.call, Call::Choice(_) | Call::Curtain(_)) {
                    session.peeking = true;
                    session.requests = vec![request];
                }
            }
            Request::Hint => hint(play, session),
            Request::TakeBack => take_back(play, session),
            Request::Review(seat) => menus.open(Menu::Review(Review::start(&play.record, seat))),
            Request::Rematch => {
                let record = &play.record;
                let notes = Notes { assisted: false, ..record.notes.clone() };
                let again = Record::<G>::start(
                    record.setup().clone(),
                    record.content().clone(),
                    super::open::fresh_seed(),
                    notes,
                );
                commands.queue(Opening {
                    games: session.games,
                    ..Opening::new_game(again.expect("this set-up has been played"), session.chairs.clone())
                });
            }
            Request::Watch(step, viewer) if session.kind == Kind::Replay => {
                session.watching = viewer;
                play.limit = play.events_before(step);
                play.seek(session, play.limit);
            }
            Request::Watch(step, viewer) => {
                commands.queue(Opening {
                    chairs: session.chairs.clone(),
                    games: session.games,
                    ..Opening::replay(play.record.clone())
                });
                commands.queue(move |world: &mut World| {
                    world.resource_mut::<Session>().requests.push(Request::Watch(step, viewer))
                });
            }
            Request::Close if session.games > 0 => {
                commands.queue(Opening {
                    chairs: session.chairs.clone(),
                    games: session.games,
                    ..Opening::resumed(play.record.clone())
                });
            }
            Request::Close => commands.queue(super::close),
            Request::PlayOn => match play_on(play, session) {
                Some(opening) => commands.queue(opening),
                None => session.remark(t!("older-rules")),
            },
        }
    }
}

fn hint<G: Tabled>(play: &mut Play<G>, session: &Session) {
    if let (Some(seat), Hint::Unasked) = (session.choosing(), &play.hint) {
        let (view, content, mut dice) =
            (play.view_of(Viewer::Seat(seat)).clone(), play.record.content().clone(), play.record.bot_dice());
        play.hint = Hint::Thinking(Job::start(move || bots::advise::<G>(&view, &content, &mut dice)));
        (play.record.notes.assisted, play.unsaved) = (true, true);
    }
}

fn take_back<G: Tabled>(play: &mut Play<G>, session: &mut Session) {
    let own = play
        .record
        .steps()
        .iter()
        .rposition(|step| Some(step.seat) == session.lone())
        .filter(|_| session.can_take_back);
    let Some(mut record) = own.and_then(|step| play.record.rewound(step)) else { return };
    record.notes.assisted = true;
    *play = Play { slot: play.slot.take(), unsaved: true, ..Play::new(record, play.guide) };
    play.seek(session, play.events.len());
    session.call = Call::Nobody;
    session.remark(t!("taken-back"));
}

/// A new game from the last choice that the replay has reached.
fn play_on<G: Tabled>(play: &Play<G>, session: &Session) -> Option<Opening<G>> {
    let reached = (0..play.step()).take_while(|&step| play.events_before(step + 1) <= play.shown).count();
    let unfinished = play.step() - usize::from(play.record.position().asked().is_none());
    let mut record = play.record.rewound(reached.min(unfinished))?;
    // The player has seen what is coming.
    record.notes.assisted = true;
    let mut chairs: Vec<_> = session.chairs.iter().map(|chair| Chair::new(chair.player.clone(), None)).collect();
    let yours = match session.watching {
        Viewer::Seat(seat) => Some(seat),
        _ => record.position().asked().filter(|_| session.humans().next().is_none()),
    };
    if let Some(seat) = yours.filter(|&seat| !session.chair(seat).is_human()) {
        for (index, chair) in
            chairs.iter_mut().enumerate().filter(|(index, chair)| chair.is_human() || *index == seat.index())
        {
            chair.player.sitter = if index == seat.index() { Sitter::Human } else { Sitter::Bot(Bot::Outlaw) };
        }
    }
    Some(Opening { from_start: false, ..Opening::new_game(record, chairs) })
}
