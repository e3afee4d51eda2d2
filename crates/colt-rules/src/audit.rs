//! Checking that a position is whole.

use tabletop::{Game, Seat};

use crate::{AMMO, Ask, Bandit, Bandits, Cards, Colt, Content, Decks, Holder, Question, Rider, RoundEvent, Token};

pub(crate) fn audit(game: &Colt, content: &Content) -> Result<(), String> {
    game.table.board.check()?;
    let checks: [(fn(&Colt, &Content) -> bool, &str); 7] = [
        (seats_match, "its players, bandits and wagons do not match"),
        (rules_agree, "its prices, options and round cards do not agree"),
        (bullets_add_up, "its bullets do not add up"),
        (cards_add_up, "its cards do not add up"),
        (purses_add_up, "its purses do not add up"),
        (jewels_add_up, "its jewels do not add up"),
        (question_fits, "its question does not fit the round"),
    ];
    checks.into_iter().find(|(holds, _)| !holds(game, content)).map_or(Ok(()), |(_, fault)| Err(fault.to_owned()))
}

fn seats_match(game: &Colt, content: &Content) -> bool {
    let (table, seats) = (&game.table, game.seats());
    let gangs = table.options.decks == Decks::Gangs;
    let crewed: Bandits = table.crews.iter().flat_map(|crew| crew.iter()).collect();
    seats >= 2
        && table.seats() == seats
        && table.first.index() < seats
        && crewed == table.board.aboard()
        && crewed.len() == seats * (1 + usize::from(gangs))
        && table.crews.iter().all(|crew| crew.partner.is_some() == gangs)
        && table.wagons.len() == content.start().map_or(seats + usize::from(gangs), |start| start.wagons.len())
        && table.wagons.len() == table.board.caboose().index()
        && Bandit::ALL.iter().all(|&bandit| crewed.contains(bandit) || table.board.rider(bandit) == Rider::default())
        && game.pile.iter().all(|card| card.seat.index() < seats)
        && game.revealed() <= game.pile.len()
        && game.round() <= game.rounds.len()
        && !game.rounds.is_empty()
}

fn rules_agree(game: &Colt, content: &Content) -> bool {
    let table = &game.table;
    // Ransoms are paid once, at the very end: there is no room for more purses.
    let early_hostages = game.rounds.iter().rev().skip(1).any(|card| card.event == Some(RoundEvent::HostageTaking));
    table.prices == content.prices
        && table.options.powers == table.board.powers()
        && !early_hostages
        && game.start == content.start
        && content.start().is_none_or(|start| start.fits(&start.setup(table.options.gunslinger, table.options.decks)))
        && (table.memory.ransomed.is_empty() || game.outcome().is_some())
}

fn bullets_add_up(game: &Colt, content: &Content) -> bool {
    let (table, board) = (&game.table, &game.table.board);
    let aboard = board.aboard().iter();
    let fired = |by| Bandit::ALL.into_iter().map(|target| i32::from(table.hits(by, target))).sum::<i32>();
    let neutral = |target| {
        i32::from(board.rider(target).wounds) - aboard.clone().map(|by| i32::from(table.hits(by, target))).sum::<i32>()
    };
    let (handed_out, left) = (aboard.clone().map(neutral).sum::<i32>(), i32::from(board.neutral_bullets()));
    let in_box = i32::from(content.neutral_bullets);
    let loaded = |bandit| i32::from(content.start().map_or(AMMO, |start| start.board.rider(bandit).ammo));
    aboard.clone().all(|by| fired(by) == loaded(by) - i32::from(board.rider(by).ammo) && neutral(by) >= 0)
        && (handed_out + left == in_box || left == 0 && handed_out <= in_box)
}

fn cards_add_up(game: &Colt, _: &Content) -> bool {
    Seat::all(game.seats()).all(|seat| {
        let player = game.player(seat);
        let waiting =
            game.pile[game.revealed()..].iter().filter(|card| card.seat == seat).map(|card| Cards::of(card.card));
        let left = waiting
            .chain([player.hand, player.deck, player.discards])
            .try_fold(game.table.all_cards(seat), Cards::minus);
        left.is_some_and(Cards::is_empty) && player.bullets_on_top <= player.deck.bullets()
    })
}

fn purses_add_up(game: &Colt, content: &Content) -> bool {
    let (table, board) = (&game.table, &game.table.board);
    let mut in_box = content.purses.clone();
    in_box.extend(table.memory.ransomed.iter().map(|_| table.prices.ransom));
    let from_box = game.purses.iter().all(|(_, value)| {
        in_box.iter().position(|&other| other == value).map(|index| in_box.swap_remove(index)).is_some()
    });
    let held = board.aboard().iter().map(|bandit| (Holder::Bandit(bandit), board.rider(bandit).loot));
    let mut holders = held.chain(board.spaces().map(|space| (Holder::Floor(space), board.floor(space))));
    let dealt = table.memory.ransomed.len() + at_the_start(game, content, Token::Purse);
    // Only the Marshal's revenge takes purses away, and an imagined world does not keep those.
    let lost = dealt.checked_sub(board.total(Token::Purse));
    let revenge = game.rounds[..game.round()].iter().any(|card| card.event == Some(RoundEvent::MarshalsRevenge));
    let has_first_purse = |bandit| {
        table.memory.lost_a_purse.contains(bandit)
            || game.purses.of(Holder::Bandit(bandit)).any(|value| value == table.prices.starting_purse)
    };
    from_box
        && board.aboard().iter().all(has_first_purse)
        && lost.is_some_and(|lost| lost == 0 || revenge)
        && holders.all(|(holder, loot)| game.purses.of(holder).count() == usize::from(loot.count(Token::Purse)))
}

fn jewels_add_up(game: &Colt, content: &Content) -> bool {
    let board = &game.table.board;
    board.total(Token::Jewel) == at_the_start(game, content, Token::Jewel)
        && board.total(Token::Strongbox) >= at_the_start(game, content, Token::Strongbox)
}

fn at_the_start(game: &Colt, content: &Content, token: Token) -> usize {
    let coupled = content.wagons.iter().filter(|cargo| game.table.wagons.contains(&cargo.wagon));
    match (content.start(), token) {
        (Some(start), _) => start.board.total(token),
        (None, Token::Purse) => {
            game.table.board.aboard().len() + coupled.map(|cargo| usize::from(cargo.purses)).sum::<usize>()
        }
        (None, Token::Jewel) => coupled.map(|cargo| usize::from(cargo.jewels)).sum(),
        (None, Token::Strongbox) => 1,
    }
}

fn question_fits(game: &Colt, _: &Content) -> bool {
    let Some(Ask { seat, question }) = game.ask() else { return true };
    let (begun, decks) = (game.round() > 0, game.table.options.decks);
    seat.index() < game.seats()
        && match question {
            Question::Place => !begun && decks == Decks::Gangs,
            Question::Pick => {
                begun && decks == Decks::Gangs && game.pile.is_empty() && !game.player(seat).deck.actions().is_empty()
            }
            Question::Keep => begun && decks == Decks::Expert,
            Question::Resolve => begun && game.revealed() > 0 && game.aims().next().is_some(),
            Question::Plan { turn, slot } | Question::Cover { turn, slot } => {
                begun
                    && game
                        .round_card()
                        .turns
                        .get(usize::from(turn))
                        .is_some_and(|turn| usize::from(slot) < game.seats() * turn.plays())
                    && game.revealed() == 0
                    && pile_fits(game, turn, slot, matches!(question, Question::Cover { .. }))
            }
        }
}

/// No more cards than the plays so far could have added, so that the rest of the round has room.
fn pile_fits(game: &Colt, turn: u8, slot: u8, covering: bool) -> bool {
    let earlier: usize = game.round_card().turns[..turn.into()].iter().map(|turn| game.seats() * turn.plays()).sum();
    let gangs = game.table.options.decks == Decks::Gangs;
    let most = (earlier + usize::from(slot)) * (1 + usize::from(gangs)) + usize::from(covering);
    game.pile.len() <= most && (gangs || !covering)
}
