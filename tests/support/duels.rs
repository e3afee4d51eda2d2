//! Finding positions of the duel, and making its choices as a player does.

use colt_express::{harness::Harness, input::Device, malpaso::Draft, settings::Control};
use host::Opening;
use malpaso_rules::{Choice, Malpaso, Prompt, Question, Setup, Side, Table};
use tabletop::{Bot, Game, Notes, Record, Sitter, Viewer};

use super::{KEYS, asking, game_where, sit_down, wait};

/// A duel up to the first position that `stop` likes, or to its end. `outlaw` makes each choice that `script` does not.
pub fn played(
    seed: u64,
    stop: impl Fn(&Malpaso) -> bool,
    script: impl Fn(&Malpaso) -> Option<Choice>,
) -> Record<Malpaso> {
    let notes = Notes::of([Sitter::Bot(Bot::Outlaw); 2]);
    let mut record = Record::<Malpaso>::start(Setup, Malpaso::content().clone(), seed, notes).unwrap();
    while let Some(seat) = record.position().asked().filter(|_| !stop(record.position())) {
        let view = record.position().view(Viewer::Seat(seat));
        let advised = || bots::choose::<Malpaso>(Bot::Outlaw, &view, Malpaso::content(), &mut record.bot_dice());
        record.play(seat, script(record.position()).unwrap_or_else(advised)).unwrap();
    }
    record
}

/// The first duel between bots that comes to a position that `stop` likes.
pub fn between_bots(stop: impl Fn(&Malpaso) -> bool) -> Record<Malpaso> {
    (0..2_000)
        .map(|seed| played(seed, &stop, |_| None))
        .find(|record| stop(record.position()))
        .expect("some duel gets there")
}

pub fn is_turn_of(duel: &Malpaso, side: Side) -> bool {
    duel.table().asked == Some(Prompt { side, question: Question::Turn })
}

/// Both have hoarded: twelve bandits face three guns, and `side` is to play from twelve different cards or more.
pub fn crowded(side: Side) -> Record<Malpaso> {
    let is_crowded = |duel: &Malpaso| {
        let (table, kinds) = (duel.table(), duel.hand(side).cards.chunk_by(|a, b| a == b).count());
        is_turn_of(duel, side) && table.front().bandits.len() >= 12 && table.front().slots.is_full() && kinds >= 12
    };
    let hoard = |duel: &Malpaso| {
        let (table, view) = (duel.table(), duel.view(Viewer::Everyone));
        let Prompt { side, .. } = table.asked.filter(|asked| asked.question == Question::Turn)?;
        let is_free_gun = |&choice: &Choice| {
            let Choice::Hand(card) = choice else { return false };
            table.content.card(card).firepower().is_some() && table.content.card(card).cost.cards() == 0
        };
        let wanted = table.round >= 12 && table.front().fighters(side).count() < [3, 12][side as usize];
        Some(view.choices().into_iter().filter(|_| wanted).find(is_free_gun).unwrap_or(Choice::EndTurn))
    };
    // Left alone the Army would come first, so Mapache keeps up one gun's worth of attacks.
    let script = |duel: &Malpaso| {
        let is_needed = is_turn_of(duel, Side::Mapache) && duel.table().army <= 2 && duel.table().round < 12;
        hoard(duel).filter(|_| !is_needed)
    };
    let found = (0..2_000).map(|seed| played(seed, is_crowded, script)).find(|record| is_crowded(record.position()));
    found.expect("some duel gets there")
}

/// The keyboard takes this side, against `outlaw`.
pub fn sit_as(game: &mut Harness, mut record: Record<Malpaso>, side: Side) {
    let notes = Notes::of(Side::BOTH.map(|whose| if whose == side { Sitter::Human } else { Sitter::Bot(Bot::Outlaw) }));
    (record.notes.players, record.notes.people) = (notes.players, Vec::new());
    sit_down(game, Opening::resume(record), &[KEYS; 2]);
    wait(game);
}

/// Sits down with this card playable among four kinds or more, at a table that `likes`.
pub fn sit_holding(game: &mut Harness, id: &str, likes: impl Fn(&Table) -> bool) -> Choice {
    let content = Malpaso::content();
    let mut cards = Side::BOTH.into_iter().flat_map(|side| content.kinds(side));
    let card = cards.find(|&card| content.card(card).id == id).unwrap();
    let holds = |duel: &Malpaso| {
        is_turn_of(duel, card.side())
            && likes(duel.table())
            && duel.hand(card.side()).cards.chunk_by(|a, b| a == b).count() >= 4
            && duel.view(Viewer::Everyone).why_not(Choice::Hand(card)).is_none()
    };
    sit_as(game, game_where::<Malpaso>(&Setup, holds), card.side());
    Choice::Hand(card)
}

/// What the spot in the tray for a choice of the open question is known by.
pub fn spot(game: &Harness, choice: Choice) -> ((usize, usize), Choice) {
    ((asking::<Malpaso>(game).step(), game.get::<Draft>().picks().len()), choice)
}

pub fn steer(game: &mut Harness, device: Device, choice: Choice) {
    game.steer(device, spot(game, choice));
}

pub fn choose(game: &mut Harness, device: Device, choice: Choice) {
    steer(game, device, choice);
    game.press(device, Control::Confirm);
}
