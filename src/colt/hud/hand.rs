//! The hand: a fixed place for each action, and one for drawing or passing.

use bevy_egui::egui::{Rect, pos2, vec2};
use colt_rules::{Action, Ask, Card, Cards, Choice, Colt, Crew, Question, View};
use tabletop::{Seat, Viewer};

use super::{
    Pending,
    card::{self, Face},
    marks, open_hand,
};
use crate::{
    colt::{colour, portrait, words},
    input::Command,
    overlay::{Canvas, Style, columns, theme::*, within},
    t,
    table::{Play, Privacy, Session, Tabled, chrome},
    text::Phrase,
};

/// Each card's place, and last the place of Draw or Pass. A gang has a row for each bandit.
pub fn places(tray: Rect, crew: Crew) -> (Vec<(Card, Rect)>, Rect) {
    let cells: Vec<_> = columns(within(tray, 318.0, 8.0, 724.0, 134.0), 7, 96.0, 8.0).collect();
    let mut places = Vec::new();
    for (action, &cell) in Action::ALL.into_iter().zip(&cells) {
        if crew.partner.is_some() && action != Action::Marshal {
            places.push((Card::of(action, false), within(cell, 0.0, -3.0, cell.width(), 67.0)));
            places.push((Card::of(action, true), within(cell, 0.0, 71.0, cell.width(), 67.0)));
        } else {
            places.push((Card::of(action, false), cell));
        }
    }
    (places, cells[6])
}

pub fn face(crew: Crew, card: Card, copies: u8, live: bool) -> Face {
    let bandit = crew.partner.filter(|_| card != Card::Marshal).map(|_| crew.bandit_of(card));
    Face { picture: card.action().name(), label: t!(card.action().name()), bandit, copies, live }
}

/// The choice in the last place, and how it looks.
pub fn last_place(question: Question) -> Option<(Choice, Face)> {
    let (choice, picture, label) = match question {
        Question::Plan { .. } => (Choice::Draw, "draw", "draw"),
        Question::Cover { .. } => (Choice::Pass, "back", "no-cover"),
        Question::Keep => (Choice::Pass, "draw", "keep-rest"),
        Question::Place | Question::Pick | Question::Resolve => return None,
    };
    Some((choice, Face { picture, label: t!(label), bandit: None, copies: 1, live: true }))
}

/// What it means to pick this card now.
pub fn choice_of(question: Question, card: Card, hidden: bool) -> Choice {
    match question {
        Question::Pick => Choice::Pick(card),
        Question::Keep => Choice::Discard(card),
        _ if hidden => Choice::Hide(card),
        _ => Choice::Play(card),
    }
}

pub fn show(ui: &mut Canvas, play: &mut Play<Colt>, session: &mut Session, pending: &mut Pending, tray: Rect) {
    let Some(ask) = play.table_view().ask.filter(|_| session.choosing().is_some()) else {
        return waiting(ui, play, session, tray);
    };
    let unseen = session.is_open() && session.lifted.is_none() && Colt::privacy(play.table_view()) == Privacy::Secret;
    let choices = play.choices();
    // Whether Ghost may hide is public; whether he holds anything to hide is not.
    let may_hide = play.table_view().stage == colt_rules::Stage::Planning(0)
        && matches!(ask.question, Question::Plan { .. })
        && play.table_view().table.has_power(ask.seat, colt_rules::Bandit::Ghost);
    let device = chrome::device(ui, session, ask.seat);
    let side = within(tray, 1058.0, 6.0, 214.0, 140.0);
    if may_hide {
        let label = t!(if pending.face_up { "ghost-face-up" } else { "ghost-face-down" });
        if ui.prompt(pos2(side.left(), side.top() + 61.0), device, Command::Flip, label)
            | ui.take_own(Command::Flip).is_some()
        {
            pending.face_up = !pending.face_up;
            ui.sound("card-flip");
        }
    }
    let hidden = may_hide && !pending.face_up;
    let title = match ask.question {
        Question::Place => "ask-place",
        Question::Pick => "ask-pick",
        Question::Cover { .. } => "ask-cover",
        Question::Keep => "ask-keep",
        _ => "ask-plan",
    };
    let who = if session.chair(ask.seat).player.name.is_empty() {
        words::name(play.table_view().table.crew(ask.seat).lead)
    } else {
        ask.seat.into()
    };
    ui.write(within(tray, 16.0, 2.0, 296.0, 32.0), Style::TITLE.size(23.0).colour(PAPER), t!(title, who = who));
    let cards = shown_cards(play, session, ask);
    counts(ui, play.view(session), ask.seat, cards, side);

    let (about, choice) = if unseen {
        open_hand::show(ui, play, session, pending, tray, (ask, cards, hidden))
    } else {
        session.looking ^= ui.prompt(pos2(side.left(), side.top() + 93.0), device, Command::Look, t!("look"));
        chrome::hint_prompt(ui, session, ask.seat, pos2(side.left(), side.top() + 124.0), play.is_hinting());
        if ask.question == Question::Place {
            starting_places(ui, play, ask, tray)
        } else {
            with_cursor(ui, play, session, pending, tray, (ask, cards, hidden), &choices)
        }
    };
    ui.write(within(tray, 16.0, 36.0, 296.0, 110.0), Style::BODY.top(), about);
    if let Some(choice) = choice
        && !play.answer(session, choice)
    {
        ui.sound("refuse");
    }
}

/// What the screen may show of the cards that the asked player chooses among.
fn shown_cards(play: &Play<Colt>, session: &Session, ask: Ask) -> Cards {
    let view = play.view(session);
    match (&view.seat(ask.seat).secrets, play.open_view(session)) {
        _ if ask.question == Question::Pick => view.table.all_cards(ask.seat),
        (Some(secrets), _) => secrets.hand,
        (None, Some(own)) => open_hand::as_it_was(play, own, ask.seat),
        (None, None) => Cards::default(),
    }
}

fn counts(ui: &mut Canvas, view: &View, seat: Seat, cards: Cards, side: Rect) {
    let picking = view.ask.is_some_and(|ask| ask.question == Question::Pick);
    let bullets = if picking { 0 } else { cards.bullets() };
    let text = side.with_max_y(side.top() + 44.0).with_min_x(side.left() + if bullets > 0 { 36.0 } else { 0.0 });
    if bullets > 0 {
        ui.picture("fx/bullet-card", within(side, 0.0, 1.0, 30.0, 42.0));
    }
    ui.write(
        text,
        Style::BODY.colour(FADED),
        Phrase::list(
            [t!("bullets-in-hand", count = bullets), t!("cards-in-deck", count = view.seat(seat).deck_size)],
            "\n",
        ),
    );
    if ui.explain(side.with_max_y(side.top() + 44.0), || (t!("rule-bullets"), t!("rule-bullets-about"))) {
        ui.illustrate("cards/bullet".to_owned());
    }
}

/// The forecast's word on a card, for those that can miss.
pub fn prospect(ui: &mut Canvas, pending: &Pending, card: Card, rect: Rect) -> Option<Phrase> {
    let forecast =
        pending.forecast.as_ref().filter(|_| matches!(card.action(), Action::Fire | Action::Rob | Action::Punch))?;
    let (key, icon, ground) = marks::signs(forecast.card(card));
    if rect.height() > 90.0 {
        let strip = within(rect, 5.0, rect.height() - 56.0, rect.width() - 10.0, 23.0);
        ui.fill(strip, 3.0, ground, INK);
        ui.write(strip, Style::BODY.centre(), t!(format!("short-{key}")));
    } else {
        ui.badge(icon, rect.right_top() + vec2(-18.0, 22.0), 24.0, ground);
    }
    Some(t!(format!("{}-{key}", if card.action() == Action::Rob { "loot" } else { "target" })))
}

fn with_cursor(
    ui: &mut Canvas,
    play: &Play<Colt>,
    session: &Session,
    pending: &Pending,
    tray: Rect,
    (ask, cards, hidden): (Ask, Cards, bool),
    choices: &[Choice],
) -> (Phrase, Option<Choice>) {
    let crew = play.table_view().table.crew(ask.seat);
    let (places, last) = places(tray, crew);
    let slots = places.into_iter().map(|(card, rect)| {
        let choice = choice_of(ask.question, card, hidden);
        (choice, rect, face(crew, card, cards.count(card), choices.contains(&choice)), Some(card))
    });
    let (mut about, mut chosen) = (Phrase::Plain(String::new()), None);
    let suggested = play.suggested().or((ask.question == Question::Keep).then_some(Choice::Pass));
    for (choice, mut rect, face, card) in
        slots.chain(last_place(ask.question).map(|(choice, face)| (choice, last, face, None)))
    {
        let explanation = t!(match (card, ask.question) {
            (Some(card), _) => format!("{}-about", card.action().name()),
            (None, Question::Cover { .. }) => "rule-cover-about".to_owned(),
            (None, Question::Keep) => "keep-rest-about".to_owned(),
            (None, _) => "draw-about".to_owned(),
        });
        let touch = if face.live { ui.spot(("hand", play.step(), card), rect) } else { Default::default() };
        if face.live && suggested == Some(choice) {
            ui.prefer_last();
        }
        if session.looking || !face.live {
            ui.explain(rect, || (face.label.clone(), explanation.clone()));
        }
        if touch.focused {
            rect = rect.translate(vec2(0.0, if rect.height() > 90.0 { -4.0 } else { 0.0 }));
            ui.halo(rect, 7.0);
        }
        let live = face.live;
        card::in_hand(ui, rect, face);
        if touch.focused {
            ui.pointer_at(rect.center_top() + vec2(0.0, 14.0));
        }
        let verdict = card.filter(|_| live).and_then(|card| prospect(ui, pending, card, rect));
        if let Some(chance) = play.chance(|advised| advised == choice) {
            ui.tag(
                rect.center_top() + vec2(0.0, 26.0),
                if suggested == Some(choice) { BRASS } else { INK },
                Phrase::percent(chance),
            );
        }
        if touch.focused {
            about = Phrase::list([explanation].into_iter().chain(verdict), "\n");
        }
        chosen = chosen.or(touch.pressed.map(|_| choice));
    }
    (about, chosen)
}

/// The two ways that a gang can board, with the bandit for the caboose on the left.
pub fn boarding_plans(
    ui: &mut Canvas,
    crew: Crew,
    tray: Rect,
    mut plate: impl FnMut(&mut Canvas, Choice, Rect) -> bevy_egui::egui::Color32,
) {
    for (rect, bandit) in columns(within(tray, 318.0, 10.0, 724.0, 130.0), 2, 350.0, 20.0).zip(crew.iter()) {
        let ink = plate(ui, Choice::Place(bandit), rect);
        let order = [bandit].into_iter().chain(crew.iter().filter(|&other| other != bandit));
        for ((half, bandit), key) in columns(rect, 2, 170.0, 0.0).zip(order).zip(["in-caboose", "in-wagon-ahead"]) {
            ui.portrait(&portrait(bandit), half.center_top() + vec2(0.0, 50.0), 80.0, colour(bandit));
            ui.write(half.with_min_y(half.bottom() - 36.0), Style::BOLD.centre().colour(ink), t!(key));
        }
    }
}

fn starting_places(ui: &mut Canvas, play: &Play<Colt>, ask: Ask, tray: Rect) -> (Phrase, Option<Choice>) {
    let mut chosen = None;
    boarding_plans(ui, play.table_view().table.crew(ask.seat), tray, |ui, choice, rect| {
        let (touch, ink) = ui.plate(choice, rect);
        if play.suggested() == Some(choice) {
            ui.prefer_last();
        }
        if let Some(chance) = play.chance(|advised| advised == choice) {
            ui.tag(rect.center(), INK, Phrase::percent(chance));
        }
        chosen = chosen.or(touch.pressed.map(|_| choice));
        ink
    });
    (t!("place-about"), chosen)
}

/// While others plan, a lone player can study their hand. A shared screen shows only what is going on.
fn waiting(ui: &mut Canvas, play: &Play<Colt>, session: &mut Session, tray: Rect) {
    let view = play.view(session);
    let Viewer::Seat(seat) = session.viewer() else {
        return chrome::caption(ui, session, within(tray, 22.0, 40.0, 1236.0, 60.0));
    };
    let (crew, cards) =
        (view.table.crew(seat), view.seat(seat).secrets.as_ref().map(|secrets| secrets.hand).unwrap_or_default());
    for (card, rect) in places(tray, crew).0 {
        card::in_hand(ui, rect, face(crew, card, cards.count(card), false));
        ui.explain(rect, || (t!(card.action().name()), t!(format!("{}-about", card.action().name()))));
    }
    counts(ui, view, seat, cards, within(tray, 1058.0, 6.0, 214.0, 140.0));
    let latest = session.caption().last().map(|line| line.text.clone());
    ui.write(within(tray, 16.0, 8.0, 296.0, 130.0), Style::BODY.size(20.0), Phrase::list(latest, ""));
}

/// In a replay: the viewer's own hand, or with everything shown, that of the player whose turn it is.
pub fn in_words(ui: &mut Canvas, view: &View, rect: Rect) {
    let seat = if let Viewer::Seat(seat) = view.viewer { Some(seat) } else { view.ask.map(|ask| ask.seat) };
    let Some((seat, secrets)) = seat.and_then(|seat| Some((seat, view.seat(seat).secrets.as_ref()?))) else { return };
    if !secrets.hand.is_empty() {
        let held = t!("in-hand", cards = words::card_names(view, seat, secrets.hand));
        ui.write(
            rect,
            Style::BODY.size(19.0).right().colour(FADED).may_cut(),
            Phrase::list([seat.into(), held], " · "),
        );
    }
}
