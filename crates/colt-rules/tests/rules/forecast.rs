use colt_rules::{Bandit::*, Prospect::*, *};
use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};
use tabletop::{Dice, Game, Seat, Silence, Viewer, dice};

use crate::scene::*;

const ME: Seat = Seat::new(0);

/// The table's view of a scene whose bandits sit in the order listed. `None` is a face-down card.
fn planning(scene: Scene, decks: Decks, pile: &[(usize, Option<Card>)]) -> View {
    let crews = scene.riders.chunks(if decks == Decks::Gangs { 2 } else { 1 });
    let bandits = crews.map(|crew| [0, 1].map(|index| crew.get(index).map(|rider| rider.0))).collect();
    let options = Options { decks, powers: scene.powers, ..Options::usual(4) };
    let mut view =
        Colt::deal(&Setup { bandits, options, script: None }, Colt::content(), 0).unwrap().view(Viewer::Table);
    let seen = |&(seat, card): &(usize, Option<Card>)| SeenCard {
        seat: Seat::new(seat),
        card,
        face: if card.is_some() { Face::Up } else { Face::Tunnel },
    };
    (view.table.board, view.stage, view.pile) = (scene.board(), Stage::Planning(0), pile.iter().map(seen).collect());
    view
}

fn foresee(scene: Scene, pile: &[(usize, Option<Card>)]) -> Forecast {
    Forecast::new(&planning(scene, Decks::Standard, pile), ME)
}

#[test]
fn with_an_empty_pile_the_board_tells_all() {
    let forecast = foresee(scene(&[(Doc, inside(2)), (Ghost, inside(3))]), &[]);
    assert_eq!(forecast.places(Doc), [(inside(2), Surely)]);
    assert_eq!(forecast.places(Ghost), []);
    assert_eq!(
        Card::ALL[..7].iter().map(|&card| forecast.card(card)).collect::<Vec<_>>(),
        [Surely, Surely, Surely, Never, Never, Surely, Never]
    );
}

#[test]
fn your_choices_are_told_from_your_rivals() {
    let scene = scene(&[(Doc, inside(2)), (Ghost, inside(2))]).lying(inside(1), Loot::new(1, 0, 0));
    let mine = foresee(scene.clone(), &[(0, Some(Card::Move))]);
    assert_eq!(mine.places(Doc), [(inside(1), IfYouChoose), (inside(3), IfYouChoose)]);
    assert_eq!((mine.card(Card::Rob), mine.card(Card::Fire)), (IfYouChoose, Surely));
    let theirs = foresee(scene, &[(1, Some(Card::Punch))]);
    assert_eq!(theirs.places(Doc), [(inside(1), IfRivalsAllow), (inside(3), IfRivalsAllow)]);
    assert_eq!((theirs.card(Card::Rob), theirs.card(Card::Punch)), (IfRivalsAllow, Never));
}

#[test]
fn moving_last_lets_you_answer_a_rival() {
    let scene = scene(&[(Doc, inside(2)), (Ghost, inside(2))]);
    let moves = |order: [usize; 2]| foresee(scene.clone(), &order.map(|seat| (seat, Some(Card::Move))));
    assert_eq!(moves([1, 0]).card(Card::Punch), IfYouChoose);
    assert_eq!(moves([0, 1]).card(Card::Punch), IfRivalsAllow);
}

#[test]
fn a_face_down_card_is_any_that_its_owner_could_still_have() {
    let scene = scene(&[(Doc, inside(3)), (Ghost, inside(3))]);
    assert_eq!(foresee(scene.clone(), &[(1, None)]).places(Doc).len(), 3);
    let mut view = planning(scene, Decks::Expert, &[(1, None)]);
    view.seats[1].discards = Cards::of(Card::Punch);
    assert_eq!(Forecast::new(&view, ME).places(Doc), [(inside(3), Surely)]);
}

#[test]
fn the_table_does_not_know_your_own_face_down_card() {
    let forecast = foresee(scene(&[(Doc, inside(4)), (Ghost, inside(1))]), &[(0, None)]);
    assert_eq!(forecast.places(Doc), [inside(3), inside(4), roof(4)].map(|space| (space, IfRivalsAllow)));
}

/// Walks every line of play, merging nothing. For each goal: whether it may, must and can be reached.
fn enumerate(view: &View, board: Board, depth: usize, decks: &[Cards], goals: &impl Fn(&Board) -> u64) -> [u64; 3] {
    let Some(seen) = view.pile.get(depth) else { return [goals(&board); 3] };
    let join =
        |own| move |a: [u64; 3], b: [u64; 3]| [a[0] | b[0], a[1] & b[1], if own { a[2] | b[2] } else { a[2] & b[2] }];
    let play = |card: Card| {
        let mut decks = decks.to_vec();
        if seen.card.is_none() {
            decks[seen.seat.index()] = decks[seen.seat.index()].minus(Cards::of(card)).unwrap();
        }
        let by = view.table.crew(seen.seat).bandit_of(card);
        let aims = board.aims(by, card.action());
        let lines = aims.iter().copied().map(Some).chain(aims.is_empty().then_some(None)).map(|aim| {
            let mut board = board;
            board.resolve(by, card.action(), aim, &mut |_| {});
            enumerate(view, board, depth + 1, &decks, goals)
        });
        lines.reduce(join(seen.seat == ME)).unwrap()
    };
    seen.card.map_or(decks[seen.seat.index()], Cards::of).kinds().map(play).reduce(join(false)).unwrap()
}

fn assert_exact(view: &View) {
    let (crew, board) = (view.table.crew(ME), view.table.board);
    let places: Vec<_> = crew.iter().flat_map(|bandit| board.spaces().map(move |space| (bandit, space))).collect();
    let cards: Vec<_> = view.table.all_cards(ME).kinds().collect();
    let goals = |board: &Board| {
        let there = places.iter().map(|&(bandit, space)| board.rider(bandit).space == space);
        let finds = cards.iter().map(|&card| !board.aims(crew.bandit_of(card), card.action()).is_empty());
        there.chain(finds).enumerate().map(|(goal, met)| u64::from(met) << goal).sum()
    };
    let unplayed = |seat| {
        let played = view.pile.iter().filter(|seen| seen.seat == seat).filter_map(|seen| seen.card);
        view.table.all_cards(seat).minus(played.collect()).unwrap()
    };
    let decks: Vec<_> = Seat::all(view.seats.len()).map(unplayed).collect();
    let claims = enumerate(view, board, 0, &decks, &goals);
    let expected = (0..places.len() + cards.len()).map(|goal| match claims.map(|claim| claim >> goal & 1 == 1) {
        [_, true, _] => Surely,
        [_, _, true] => IfYouChoose,
        [true, _, _] => IfRivalsAllow,
        _ => Never,
    });
    let forecast = Forecast::new(view, ME);
    let found = places.iter().map(|&(bandit, space)| prospect_of(&forecast, bandit, space));
    let found: Vec<_> = found.chain(cards.iter().map(|&card| forecast.card(card))).collect();
    assert_eq!(found, expected.collect::<Vec<_>>(), "{board:?}\n{:?}", view.pile);
}

fn prospect_of(forecast: &Forecast, bandit: Bandit, space: Space) -> Prospect {
    forecast.places(bandit).iter().find(|place| place.0 == space).map_or(Never, |place| place.1)
}

/// Crowded, with little loot and ammunition, so that cards get in each other's way.
fn random_view(cards: usize, face_down: usize, dice: &mut Dice) -> View {
    let (decks, seats, aboard) = match dice.random_range(0..7) {
        gangs @ 0..2 => (Decks::Gangs, gangs + 2, 2 * gangs + 4),
        seats => (Decks::Standard, seats, seats),
    };
    let (mut bandits, caboose) = (Bandit::ALL, dice.random_range(2..=6));
    bandits.shuffle(dice);
    let mut scene =
        Scene { caboose, marshal: dice.random_range(0..=caboose), powers: dice.random_bool(0.8), ..scene(&[]) };
    let loot = |dice: &mut Dice| Loot::new(dice.random_range(0..5) / 2, dice.random_range(0..3) / 2, 0);
    for &bandit in &bandits[..aboard] {
        let car = dice.random_range(caboose - 2..=caboose);
        let space = if car == scene.marshal || dice.random_bool(0.3) { roof(car) } else { inside(car) };
        scene.riders.push((bandit, Rider { space, ammo: dice.random_range(0..4), wounds: 0, loot: loot(dice) }));
        if dice.random_bool(0.4) {
            scene.floor.push((space, loot(dice)));
        }
    }
    let table = planning(scene.clone(), decks, &[]).table;
    let mut left: Vec<_> = Seat::all(seats).map(|seat| table.all_cards(seat)).collect();
    let mut pile = Vec::new();
    for index in 0..cards {
        let seat = dice.random_range(0..seats);
        pile.push((seat, left[seat].draw(1, dice).kinds().next().filter(|_| index >= face_down)));
    }
    pile.shuffle(dice);
    planning(scene, decks, &pile)
}

#[test]
fn up_to_six_face_up_cards_it_equals_a_full_enumeration() {
    for seed in 0..6_000 {
        assert_exact(&random_view((seed as usize % 10).min(6), 0, &mut dice(seed, 0)));
    }
}

#[test]
fn short_piles_with_face_down_cards_equal_a_full_enumeration_too() {
    for seed in 0..600 {
        assert_exact(&random_view(4, 1 + seed as usize % 3, &mut dice(seed, 1)));
    }
}

#[test]
fn the_widest_piles_of_six_are_exact() {
    let mut scene = Scene { caboose: 6, ..scene(&Bandit::ALL.map(|bandit| (bandit, roof(3)))) };
    scene.riders.iter_mut().for_each(|(_, rider)| rider.loot = Loot::new(1, 1, 0));
    for punches in [0, 1, 2] {
        let card = |seat| (seat, Some(if seat + punches > 5 { Card::Punch } else { Card::Move }));
        assert_exact(&planning(scene.clone(), Decks::Standard, &[5, 4, 3, 2, 1, 0].map(card)));
    }
}

/// The board once the first `cards` of the pile have resolved, if these events get that far.
fn follow_until(view: &mut View, events: &[Event], cards: usize) -> Option<Board> {
    events.iter().find_map(|event| {
        let done = match event {
            Event::Revealed { .. } => view.revealed == cards,
            Event::Struck(_) | Event::RoundBegan { .. } | Event::Arrived => true,
            _ => false,
        };
        let board = view.table.board;
        Colt::follow(view, event).unwrap();
        done.then_some(board)
    })
}

fn play_on(game: &Colt, dice: &mut Dice) -> Board {
    let (cards, mut view, mut game, mut choices) =
        (game.pile().len(), game.view(Viewer::Everyone), game.clone(), vec![]);
    loop {
        let mut events = Vec::new();
        game.choices(&mut choices);
        game.choose(*choices.choose(dice).unwrap(), &mut events).unwrap();
        if let Some(board) = follow_until(&mut view, &events, cards) {
            return board;
        }
    }
}

#[test]
fn surely_and_never_are_not_contradicted_by_what_then_happens() {
    let fits = |prospect, happened| prospect != if happened { Never } else { Surely };
    let (mut forecasts, mut choices) = (0, Vec::new());
    for seed in 0..20 {
        let mut setup = Setup::usual(2 + seed as usize % 5);
        if seed >= 15 {
            setup.options.decks = Decks::Expert;
        }
        let (mut game, dice) = (Colt::deal(&setup, Colt::content(), seed).unwrap(), &mut dice(seed, 1));
        game.begin(&mut Silence);
        while let Some(Ask { seat, question }) = game.ask() {
            if matches!(question, Question::Plan { .. } | Question::Cover { .. }) && dice.random_bool(0.15) {
                let viewer = if dice.random() { Viewer::Table } else { Viewer::Seat(seat) };
                let view = game.view(viewer);
                let (forecast, crew) = (Forecast::new(&view, seat), view.table.crew(seat));
                for _ in 0..20 {
                    let board = play_on(&Colt::imagine(&view, Colt::content(), dice), dice);
                    for (bandit, space) in crew.iter().flat_map(|bandit| board.spaces().map(move |at| (bandit, at))) {
                        let prospect = prospect_of(&forecast, bandit, space);
                        assert!(
                            fits(prospect, board.rider(bandit).space == space),
                            "seed {seed}: {bandit:?} {space:?}"
                        );
                    }
                    for card in view.table.all_cards(seat).kinds() {
                        let finds = !board.aims(crew.bandit_of(card), card.action()).is_empty();
                        assert!(fits(forecast.card(card), finds), "seed {seed}: {card:?}");
                    }
                }
                forecasts += 1;
            }
            game.choices(&mut choices);
            game.choose(*choices.choose(dice).unwrap(), &mut Silence).unwrap();
        }
    }
    assert!(forecasts > 150);
}
