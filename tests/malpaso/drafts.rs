//! Nothing is spent until a play's last choice, and a choice of one is not asked.

use colt_express::{
    harness::Harness,
    malpaso::Draft,
    settings::Control,
    table::{Call, TableRequest},
    ui::Canvas,
};
use malpaso_rules::{Choice, Event, Malpaso, Outlay, Question, Setup, Side};
use tabletop::{Game, Viewer};
use wording::{Language, malpaso as words};

use super::{open_question, open_view, place_of, say};
use crate::{assert_no_faults, assert_shows, fresh, support::*};

fn position(game: &Harness) -> Malpaso {
    game.record::<Malpaso>().position().clone()
}

fn with_every_slot_full(game: &mut Harness) -> Choice {
    duels::sit_holding(game, "lever-rifle", |table| {
        let own: Vec<_> = table.front().fighters(Side::Guardians).collect();
        own.len() == 3 && own[0] != own[1]
    })
}

#[test]
fn a_card_can_be_put_back_at_each_step_by_pad_and_nothing_has_been_spent() {
    let (mut game, _home) = fresh();
    let (pad, rifle) = (game.plug(XBOX), with_every_slot_full(&mut game));
    let before = position(&game);
    duels::choose(&mut game, pad, rifle);
    assert_shows(&game, "Lever Rifle has a cost.");
    assert_shows(&game, "Choosing it discards it.");
    let price = open_view(&mut game).choices()[1];
    duels::choose(&mut game, pad, price);
    assert_shows(&game, "Lever Rifle needs a slot, and all three are full.");
    assert_shows(&game, "Goes if chosen");
    for (question, focus) in [(Question::Pay { left: 1 }, price), (Question::Turn, rifle)] {
        game.press(pad, Control::Back);
        assert_eq!((open_question(&mut game), &position(&game)), (question, &before));
        assert_eq!(game.get::<Canvas>().focused(pad), Some(bevy_egui::egui::Id::new(duels::spot(&game, focus))));
    }
    assert_no_faults(&game);
}

#[test]
fn the_mouse_makes_a_whole_play_and_taking_it_back_undoes_all_of_it() {
    let (mut game, _home) = fresh();
    let mut play = vec![with_every_slot_full(&mut game)];
    let (before, steps) = (position(&game), game.record::<Malpaso>().steps().len());
    for _ in 0..3 {
        assert_eq!(position(&game), before);
        game.click(place_of(&game, play[play.len() - 1]).unwrap().center());
        play.extend(game.get::<Draft>().view().map(|next| next.choices()[1]));
    }
    wait(&mut game);
    let made: Vec<_> = game.record::<Malpaso>().steps()[steps..].iter().map(|step| step.choice).collect();
    assert_eq!((made.len(), made), (3, play));
    game.send(TableRequest::TakeBack);
    game.frames(10);
    assert_eq!((position(&game), open_question(&mut game)), (before, Question::Turn));
}

#[test]
fn no_question_with_one_answer_is_ever_put_to_a_player() {
    let (mut game, _home) = fresh();
    let mut spared = 0;
    for seed in 0..3 {
        sit_down(&mut game, deal_duel(seed, &[KEYS]), &[KEYS]);
        while let Call::Choice(_) = wait(&mut game) {
            assert!(open_view(&mut game).choices().len() > 1);
            answer(&mut game);
        }
        let record = game.record::<Malpaso>();
        let asked =
            record.positions().unwrap().map(|(position, _)| position.view(Viewer::Seat(Side::Guardians.seat())));
        spared += asked.filter(|view| view.choices().len() == 1).count();
    }
    assert!(spared > 3, "{spared}");
}

#[test]
fn a_card_says_what_it_will_discard_when_there_is_no_other_way_to_pay() {
    let (mut game, _home) = fresh();
    let forced = |duel: &Malpaso| {
        let (hand, content) = (&duel.hand(Side::Mapache).cards, &duel.table().content);
        let [card, price] = hand[..] else { return None };
        let is_it = content.card(card).id == "long-rider" && card != price && duels::is_turn_of(duel, Side::Mapache);
        is_it.then_some((card, price))
    };
    let record = game_where::<Malpaso>(&Setup, |duel| forced(duel).is_some());
    let (card, price) = forced(record.position()).unwrap();
    let name = say(Language::English, words::card_name(record.position().table(), price));
    let steps = record.steps().len();
    duels::sit_as(&mut game, record, Side::Mapache);
    duels::steer(&mut game, KEYS, Choice::Hand(card));
    assert_shows(&game, &format!("This also discards: {name}."));
    game.press(KEYS, Control::Confirm);
    wait(&mut game);
    let paid = Event::Discarded { card: price, why: Outlay::ChosenCost };
    assert_eq!(game.record::<Malpaso>().steps()[steps].events[..2], [Event::Played { card }, paid]);
}

#[test]
fn a_hint_gives_a_reason_and_goes_on_through_the_cost() {
    let (mut game, _home) = fresh();
    let rifle = duels::sit_holding(&mut game, "lever-rifle", |table| table.front().bandits.len() > 1);
    game.press(KEYS, Control::Hint);
    game.frames(3);
    assert!(["this way", "sets it far apart"].iter().any(|reason| game.text().contains(reason)), "{}", game.text());
    duels::choose(&mut game, KEYS, rifle);
    game.until(|game| game.text().contains("Legend suggests: Discard"));
    assert!(game.text().matches('%').count() > open_view(&mut game).choices().len());
}

#[test]
fn a_duel_that_was_saved_in_the_middle_of_a_payment_goes_on_from_there() {
    let (mut game, _home) = fresh();
    let is_paying = |duel: &Malpaso| {
        let view = duel.view(Viewer::Seat(Side::Guardians.seat()));
        view.choices().len() > 1 && view.asked().unwrap().question == Question::Pay { left: 1 }
    };
    resume(&mut game, game_where::<Malpaso>(&Setup, is_paying), &[KEYS]);
    wait(&mut game);
    assert_shows(&game, "has a cost.");
    finish(&mut game);
    assert_no_faults(&game);
}
