//! The finale's overlay: the platform, and over it at last the newspaper.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, vec2};
use colt_rules::{Colt, Stage};
use tabletop::GameName;
use wording::{colt::winners, t};

use super::{
    bands::{Bands, on_the_platform},
    confetti,
    count::crowning,
    ledger,
    newspaper::{self, Reader},
    pieces::{self, Heads},
    race::Race,
    turning_points::{TurningPoint, turning_points},
};
use crate::{
    colt::{
        act::Act,
        hud::HudSet,
        scene::{Figure, Lens},
        who::Who,
    },
    frame::Screen,
    settings::{Control, Settings},
    table::{Call, GifWanted, Goals, Playback, Requests, Shown, TableRequest, controls::closing_buttons},
    ui::{Canvas, Layout, Overlay, REST, Style, size::*, theme::*},
};

const PICK_UP: (f32, f32) = (108.0, 66.0);

#[derive(Resource, Default)]
struct FrontPage {
    /// There from when the winner is crowned.
    stories: Option<Vec<TurningPoint>>,
    /// It has been put down, to see the platform.
    aside: bool,
}

pub fn plugin(app: &mut App) {
    let systems = (go_to_press, (show_platform, show_foot, show_front_page).chain().run_if(on_the_platform)).chain();
    app.init_resource::<FrontPage>()
        .add_systems(OnEnter(Screen::Table(GameName::Colt)), |mut page: ResMut<FrontPage>| *page = default())
        .add_systems(Overlay, systems.in_set(HudSet::Over));
}

fn go_to_press(mut page: ResMut<FrontPage>, playback: Res<Playback<Colt>>, goals: Option<Res<Goals>>) {
    // A mission ends with its verdict, and makes no news.
    if playback.coming_view().stage != Stage::Over || goals.is_some() {
        *page = default();
    } else {
        page.stories.get_or_insert_with(|| turning_points(playback.dealt_view(), playback.past()));
    }
}

fn is_reading(page: &FrontPage, playback: &Playback<Colt>) -> bool {
    playback.table_view().stage == Stage::Over && page.stories.is_some() && !page.aside
}

fn show_platform(
    (mut canvas, shown, page): (ResMut<Canvas>, Shown<Colt>, Res<FrontPage>),
    (lens, settings, figures): (Res<Lens>, Res<Settings>, Query<&Figure>),
) {
    if is_reading(&page, &shown) {
        return;
    }
    let ui = &mut *canvas;
    let bands = Bands::of(ui.screen, shown.seats.chairs.len());
    let bandits = figures.iter().filter_map(|figure| match figure.who {
        Who::Bandit(bandit) => Some((bandit, lens.project_rect(figure.area()))),
        Who::Marshal => None,
    });
    let (heads, race) = (Heads(bandits.collect()), Race::new(bands.race, &shown));
    race.show(ui, &shown);
    let mut heading =
        t!(if shown.acts().any(|(act, _)| matches!(act, Act::Medal(_))) { "option-gunslinger" } else { "count" });
    if let Some((over, seconds)) = crowning(&shown) {
        let won = || over.standings().into_iter().filter(|standing| standing.winner).map(|standing| standing.seat);
        heading = winners(won());
        let columns = bands.page.with_max_y(bands.ledgers.center().y).cells(over.seats.len(), REST, 0.0);
        for (_, column) in shown.seats.all().zip(columns).filter(|(seat, _)| won().any(|winner| winner == *seat)) {
            if !settings.reduced_motion {
                confetti::show(ui, column.expand2(vec2(2.0 * MARGIN, 0.0)), seconds);
            }
        }
    }
    ledger::show(ui, &shown, bands.ledgers.shrink2(vec2(0.0, 2.0)));
    pieces::show(ui, &shown, &heads, &race);
    ui.write(bands.heading, Style::TITLE.size(34.0).centre().colour(BRASS).may_cut(), heading);
}

fn show_foot((mut canvas, shown, mut page): (ResMut<Canvas>, Shown<Colt>, ResMut<FrontPage>), mut requests: Requests) {
    let ui = &mut *canvas;
    let bands = Bands::of(ui.screen, shown.seats.chairs.len());
    let row = bands.foot.middle(PAGE - 2.0 * MARGIN, BUTTON);
    if !shown.seats.is_replay() {
        ui.bar(bands.foot, bands.foot.top());
        if *shown.call == Call::Over {
            closing_buttons(ui, &shown.seats, &mut requests, row);
        } else {
            hurry_or_skip(ui, &mut requests, row);
        }
    }
    if shown.table_view().stage == Stage::Over && page.aside {
        let button = bands.race.with_min_x(ui.screen.left()).with_max_x(bands.race.left()).head(PICK_UP.1);
        page.aside = !pick_up(ui, button.middle(PICK_UP.0, REST));
    }
}

fn pick_up(ui: &mut Canvas, button: Rect) -> bool {
    let (touch, ink) = ui.plate(newspaper::PUT_DOWN, button);
    let [icon, words] = button.shrink(TIGHT).rows([REST, LINE], 0.0);
    ui.icon("news", icon.center(), HEADING - TIGHT, ink);
    ui.write(words, Style::BOLD.size(19.0).centre().colour(ink), t!("news-pick-up"));
    touch.pressed.is_some()
}

fn hurry_or_skip(ui: &mut Canvas, requests: &mut Requests, row: Rect) {
    let clicked = ui.prompts(row.right_center(), ui.latest, &[(Control::Confirm, "hurry"), (Control::Skip, "skip")]);
    requests.write_batch(
        clicked.map(|control| if control == Control::Skip { TableRequest::Skip } else { TableRequest::Hurry }),
    );
}

fn show_front_page(
    (mut canvas, shown, mut page): (ResMut<Canvas>, Shown<Colt>, ResMut<FrontPage>),
    settings: Res<Settings>,
    (mut requests, mut gifs): (Requests, MessageWriter<GifWanted>),
) {
    let ui = &mut *canvas;
    let room = Bands::of(ui.screen, shown.seats.chairs.len()).page;
    if is_reading(&page, &shown) {
        match newspaper::show(ui, &shown, page.stories.as_deref().unwrap_or_default(), room) {
            Some(Reader::PutsItDown) => page.aside = true,
            Some(Reader::WantsGif) => _ = gifs.write(GifWanted),
            Some(Reader::Watches(request)) => _ = requests.write(request),
            None => {}
        }
    } else if let Some((_, t)) = shown.acts().find(|(act, _)| matches!(act, Act::FrontPage) && !settings.reduced_motion)
        && let Some(stories) = &page.stories
    {
        newspaper::spin_in(ui, &shown, stories, room, t);
    }
}
