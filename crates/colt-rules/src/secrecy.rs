//! Who knows what. Nothing reaches a viewer except through these two functions.

use tabletop::{Game, Seat, Viewer};

use crate::{
    Bandit, Colt, Deed, Event, Holder, Money, Question, SeatView, Secrets, SeenCard, Stage, View, game::Phase,
};

pub(crate) fn view(game: &Colt, viewer: Viewer) -> View {
    let over = game.phase == Phase::Over;
    let seat_view = |seat: Seat| {
        let player = game.player(seat);
        SeatView {
            hand_size: player.hand.len(),
            deck_size: player.deck.len(),
            discards: player.discards,
            bullets_on_top: player.bullets_on_top,
            shown_purses: if over { purses(game, seat) } else { Vec::new() },
            gunslinger: over && game.table.prize(seat) > 0,
            secrets: viewer.knows(seat).then(|| Secrets {
                hand: player.hand,
                in_caboose: player.in_caboose,
                purses: purses(game, seat),
            }),
        }
    };
    let pile = game.pile.iter().enumerate().map(|(index, played)| {
        let known = index < game.revealed() || !played.face.is_down() || viewer.knows(played.seat);
        SeenCard { seat: played.seat, card: known.then_some(played.card), face: played.face }
    });
    View {
        viewer,
        table: game.table,
        stage: stage(game.phase),
        ask: game.ask(),
        rounds: game.rounds[..game.round()].to_vec(),
        total_rounds: game.rounds.len(),
        pile: pile.collect(),
        revealed: game.revealed(),
        seats: Seat::all(game.seats()).map(seat_view).collect(),
    }
}

pub(crate) fn witness(view: &View, event: Event) -> Event {
    let knows = |seat| view.viewer.knows(seat);
    let holds = |holder| matches!(holder, Holder::Bandit(bandit) if view.table.owner(bandit).is_some_and(knows));
    // No wildcard, so that a new event or deed has to be placed here.
    match event {
        Event::Placed { seat, in_caboose } => Event::Placed { seat, in_caboose: in_caboose.filter(|_| knows(seat)) },
        Event::Picked { seat, card } => Event::Picked { seat, card: card.filter(|_| knows(seat)) },
        Event::Dealt { seat, count, cards } => Event::Dealt { seat, count, cards: cards.filter(|_| knows(seat)) },
        Event::Drew { seat, count, cards } => Event::Drew { seat, count, cards: cards.filter(|_| knows(seat)) },
        Event::Played { seat, card, face } => {
            Event::Played { seat, card: card.filter(|_| !face.is_down() || knows(seat)), face }
        }
        Event::Deed(Deed::Loot { token, from, to, value }) => {
            Event::Deed(Deed::Loot { token, from, to, value: value.filter(|_| holds(from) || holds(to)) })
        }
        Event::Deed(
            Deed::Moved { .. }
            | Deed::MarshalMoved { .. }
            | Deed::Caught { .. }
            | Deed::Shot { .. }
            | Deed::Punched { .. }
            | Deed::Wounded { .. }
            | Deed::Spared { .. }
            | Deed::Power(_)
            | Deed::Missed { .. },
        )
        | Event::Asked(_)
        | Event::RoundBegan { .. }
        | Event::Reshuffled { .. }
        | Event::TurnBegan { .. }
        | Event::Passed { .. }
        | Event::PlanningEnded
        | Event::Discarded { .. }
        | Event::Revealed { .. }
        | Event::Struck(_)
        | Event::Arrived
        | Event::PurseShown { .. }
        | Event::Gunslinger { .. }
        | Event::Finished => event,
    }
}

/// Sorted, so that the order they were dealt in tells nothing.
fn purses(game: &Colt, seat: Seat) -> Vec<(Bandit, Money)> {
    let held = |bandit| game.purses.of(Holder::Bandit(bandit)).map(move |value| (bandit, value));
    let mut purses: Vec<_> = game.table.crew(seat).iter().flat_map(held).collect();
    purses.sort_unstable();
    purses
}

fn stage(phase: Phase) -> Stage {
    match phase {
        Phase::Dealt => Stage::Boarding,
        Phase::Over => Stage::Over,
        Phase::Asking(ask) => match ask.question {
            Question::Place => Stage::Boarding,
            Question::Pick => Stage::Dealing,
            Question::Plan { turn, .. } | Question::Cover { turn, .. } => Stage::Planning(turn),
            Question::Keep => Stage::Keeping,
            Question::Resolve => Stage::Resolving,
        },
    }
}
