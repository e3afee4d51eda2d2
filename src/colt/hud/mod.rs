//! The overlay of the Colt Express table.

mod aim;
mod banner;
mod card;
mod hand;
mod marks;
mod open_hand;
mod pile;
mod plates;
mod scores;
mod top_bar;

use bevy::prelude::*;
use colt_rules::{Colt, Forecast, Question, Stage};

use super::scene::Lens;
use crate::{
    app::Step,
    ease,
    job::Job,
    overlay::{Canvas, Layer, Overlay, at},
    storage::Settings,
    table::{
        Call, Kind, Play, Session,
        chrome::{self, TOP_BAR, TRAY},
    },
};

const PILE: f32 = 78.0;
const PLATES: f32 = 100.0;
const CAPTION: f32 = 60.0;
const SCORES: f32 = 330.0;

/// How much of the screen the overlay takes, in points. The scene has the rest.
#[derive(Resource, Default)]
pub struct Bands {
    top: f32,
    bottom: f32,
}

impl Bands {
    /// The top and bottom of the scene's room, on a screen of this height.
    pub fn stage(&self, height: f32) -> (f32, f32) {
        (self.top, height - self.bottom)
    }
}

/// What the overlay remembers while one question is open.
#[derive(Resource, Default)]
pub struct Pending {
    /// The question that this is for: which table, which choice, and whose view.
    of: Option<(u32, usize, tabletop::Viewer)>,
    forecast: Option<Forecast>,
    working: Option<Job<Forecast>>,
    /// Ghost's player has turned the card face up.
    face_up: bool,
    /// At an open table: the last input pressed.
    unseen: Option<colt_rules::Choice>,
    punch: aim::Punch,
    /// The hint has been acted on.
    hinted: bool,
}

pub fn plugin(app: &mut App) {
    let playing = resource_exists::<Play<Colt>>;
    app.init_resource::<Bands>()
        .init_resource::<Pending>()
        .add_systems(Update, measure.in_set(Step::Stage).run_if(playing))
        .add_systems(Overlay, show.in_set(Layer::Screen).run_if(playing));
}

fn is_counting(play: &Play<Colt>) -> bool {
    matches!(play.table_view().stage, Stage::Counting | Stage::Over)
}

fn measure(
    mut bands: ResMut<Bands>,
    play: Res<Play<Colt>>,
    session: Res<Session>,
    settings: Res<Settings>,
    time: Res<Time>,
    mut cuts: Local<u32>,
) {
    let counting = is_counting(&play);
    let nobody_has_a_hand = session.kind == Kind::Game && session.humans().next().is_none();
    let watching = play.coming_view().stage == Stage::Resolving
        && !matches!(session.call, Call::Curtain(_) | Call::Page(..))
        && session.lifted.is_none();
    let replay = session.kind == Kind::Replay;
    let foot = match () {
        () if counting => SCORES - if replay { 60.0 } else { 0.0 },
        // A band that slid would move the camera.
        () if replay || nobody_has_a_hand || watching && !settings.reduced_motion => PLATES + CAPTION,
        () => PLATES + TRAY,
    };
    let step = if std::mem::replace(&mut *cuts, play.cuts()) != play.cuts() || settings.reduced_motion {
        1.0
    } else {
        ease::approach(9.0, time.delta_secs())
    };
    let settle = |now: f32, wanted: f32| if (now - wanted).abs() < 0.5 { wanted } else { now.lerp(wanted, step) };
    bands.top = settle(bands.top, TOP_BAR + if counting { 52.0 } else { PILE });
    bands.bottom = settle(bands.bottom, foot + if replay { chrome::REEL } else { 0.0 });
}

fn show(
    mut commands: Commands,
    mut canvas: ResMut<Canvas>,
    mut play: ResMut<Play<Colt>>,
    mut session: ResMut<Session>,
    (lens, bands): (Res<Lens>, Res<Bands>),
    mut pending: ResMut<Pending>,
) {
    let (ui, play, session, pending) = (&mut *canvas, &mut *play, &mut *session, &mut *pending);
    pending.refresh(play, session);
    let long_pile = play.table_view().pile.len() as f32 * 50.0 + 630.0 > ui.screen.width();
    session.notes_top = TOP_BAR + 10.0 + if long_pile { PILE } else { 0.0 };
    let foot = at(0.0, (ui.screen.bottom() - bands.bottom).round(), ui.screen.width(), bands.bottom + 1.0);
    let plates = foot.with_max_y(foot.top() + PLATES);
    marks::show(ui, play, session, &lens, pending.forecast.as_ref());
    top_bar::show(ui, play, session);
    ui.bar(foot, foot.top());
    if is_counting(play) {
        return scores::show(ui, play, session, &mut commands, &lens, foot);
    }
    pile::show(ui, play, session, plates);
    plates::show(ui, play, session, plates);
    let tray = foot.with_min_y(plates.bottom()).with_max_y(chrome::room(ui, session).bottom());
    let line = at(22.0, tray.top(), tray.width() - 44.0, CAPTION - 6.0);
    let question = session.choosing().and(play.table_view().ask).map(|ask| ask.question);
    let has_tray = session.kind != Kind::Replay && (session.kind == Kind::Lesson || session.humans().next().is_some());
    match question {
        Some(Question::Resolve) => aim::show(ui, play, session, &lens, pending, line),
        _ if matches!(session.call, Call::Curtain(_) | Call::Page(..)) => {}
        None if session.kind == Kind::Replay && play.table_view().turn().is_some() => {
            let (caption, held) = line.split_left_right_at_fraction(0.4);
            chrome::caption(ui, session, caption);
            hand::in_words(ui, play.view(session), held);
        }
        None if play.coming_view().stage == Stage::Resolving || !has_tray => chrome::caption(ui, session, line),
        _ => hand::show(ui, play, session, pending, at(tray.center().x - 640.0, tray.top(), 1280.0, TRAY)),
    }
    plates::flights(ui, play, &lens, plates);
    banner::show(ui, play, at(0.0, bands.top, ui.screen.width(), foot.top() - bands.top));
}

impl Pending {
    pub fn is_working(&self) -> bool {
        self.working.as_ref().is_some_and(Job::is_running)
    }

    fn refresh(&mut self, play: &Play<Colt>, session: &Session) {
        self.forecast = self.forecast.take().or_else(|| self.working.as_mut()?.poll());
        let of = session.choosing().map(|_| (play.cuts(), play.step(), session.viewer()));
        if of != self.of {
            *self = Pending { of, ..default() };
            let view = play.view(session);
            if let Some(seat) = session.choosing().filter(|_| view.turn().is_some() && !session.memory_rules) {
                let view = view.clone();
                self.working = Some(Job::start(move || Forecast::new(&view, seat)));
            }
        }
        if !play.advice().is_empty() && !std::mem::replace(&mut self.hinted, true) {
            (self.face_up, self.punch) = (matches!(play.suggested(), Some(colt_rules::Choice::Play(_))), default());
        }
    }
}
