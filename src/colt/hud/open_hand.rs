//! A secret choice at an open table. Everyone sees the hand, so nothing on screen may depend on which card goes.

use bevy_egui::egui::{Rect, pos2, vec2};
use colt_rules::{Action, Ask, Card, Cards, Choice, Colt, Event, Question, Stage, View};
use tabletop::Seat;

use super::{Pending, card, hand};
use crate::{
    input::Command,
    overlay::{Canvas, theme::*, within},
    t,
    table::{Play, Session, chrome},
    text::Phrase,
};

/// The input of each action, then of Draw or Pass.
const INPUTS: [Command; 7] =
    [Command::Left, Command::Up, Command::Right, Command::Down, Command::Look, Command::Hint, Command::Speed];

/// The hand with its face-down cards, and any discards made since, still in it.
pub fn as_it_was(play: &Play<Colt>, own: &View, seat: Seat) -> Cards {
    let hand = own.seat(seat).secrets.as_ref().map(|secrets| secrets.hand).unwrap_or_default();
    let hidden: Cards = own.pile[own.revealed..]
        .iter()
        .filter(|seen| seen.seat == seat && seen.face.is_down())
        .filter_map(|seen| seen.card)
        .collect();
    let since_planning = play
        .past()
        .take_while(|event| own.stage == Stage::Keeping && !hidden.is_empty() && *event != Event::PlanningEnded);
    let discards = since_planning.filter_map(|event| match event {
        Event::Discarded { seat: by, cards } if by == seat => Some(cards.actions()),
        _ => None,
    });
    discards.fold(hand.plus(hidden), Cards::plus)
}

pub fn show(
    ui: &mut Canvas,
    play: &Play<Colt>,
    session: &mut Session,
    pending: &mut Pending,
    tray: Rect,
    (ask, cards, hidden): (Ask, Cards, bool),
) -> (Phrase, Option<Choice>) {
    let (crew, device) = (play.table_view().table.crew(ask.seat), chrome::device(ui, session, ask.seat));
    let placing = ask.question == Question::Place;
    if placing {
        let mut inputs = [Command::Left, Command::Right].into_iter();
        hand::boarding_plans(ui, crew, tray, |ui, _, rect| {
            ui.fill(rect, 7.0, PLANK, EDGE);
            inputs.next().inspect(|&input| ui.glyph(rect.center() - vec2(0.0, 14.0), device, input));
            PAPER
        });
    } else {
        let (places, last) = hand::places(tray, crew);
        for (card, rect) in places {
            card::in_hand(ui, rect, hand::face(crew, card, cards.count(card), true));
            if cards.contains(card) {
                hand::prospect(ui, pending, card, rect);
            }
            if !card.is_partners() {
                ui.glyph(rect.center_top() + vec2(0.0, 9.0), device, INPUTS[card.action() as usize]);
            }
        }
        if let Some((_, face)) = hand::last_place(ask.question) {
            card::in_hand(ui, last, face);
            ui.glyph(last.center_top() + vec2(0.0, 9.0), device, INPUTS[6]);
        }
    }
    let side = within(tray, 1058.0, 6.0, 214.0, 140.0);
    if crew.partner.is_some() && !placing {
        ui.prompt(pos2(side.left(), side.top() + 93.0), device, Command::Partner, t!("lower-row"));
    }
    ui.prompt(pos2(side.left(), side.top() + 124.0), device, Command::Confirm, t!("commit"));

    for (place, input) in INPUTS.into_iter().enumerate() {
        let Some(intent) = ui.take_own(input) else { continue };
        // The same tick for every input, whether or not its card is held.
        ui.sound("focus");
        pending.unseen = match Action::ALL.get(place) {
            _ if placing => [Command::Left, Command::Right]
                .into_iter()
                .zip(crew.iter())
                .find(|&(own, _)| own == input)
                .map(|(_, bandit)| Choice::Place(bandit)),
            Some(&action) => Some(Choice::Play(Card::of(action, intent.partner && crew.partner.is_some()))),
            None => hand::last_place(ask.question).map(|(choice, _)| choice),
        };
    }
    let about = t!(if placing { "open-place-about" } else { "open-about" });
    if ui.take_own(Command::Confirm).is_none() {
        return (about, None);
    }
    let choice = pending.unseen.take().map(|choice| {
        if let Choice::Play(card) = choice { hand::choice_of(ask.question, card, hidden) } else { choice }
    });
    let choice = choice.filter(|choice| play.choices().contains(choice));
    if choice.is_none() {
        ui.sound("refuse");
        session.remark(t!("open-refused"));
    }
    (about, choice)
}
