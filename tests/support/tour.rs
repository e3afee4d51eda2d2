//! A walk past every screen. The studio photographs each stop, and a test checks that its words fit.

use colt_express::{
    colt::act::Act,
    frame::Speed,
    harness::Harness,
    malpaso,
    menus::{OpenLobby, welcome},
    settings::{Control, FileTrouble},
    table::Call,
};
use colt_rules::{
    Aim, Ask, Bandit, Card, Choice, Colt, Content, Decks, Event, Options, Question, Script, Setup, Token, Turn, Wagon,
};
use malpaso_rules::{Cause, Ending, Malpaso, Marker, Side};
use missions::Origin;
use tabletop::{FileError, Flaw, Game, GameName, Notes, Record, Seat, Viewer};
use wording::t;

use super::{duels, *};

pub type Stop<'a> = &'a mut dyn FnMut(&mut Harness, &str);

pub fn tour(game: &mut Harness, stop: Stop) {
    set_speed(game, Speed::Instant);
    front(game, stop);
    tables(game, stop);
    endings(game, stop);
    couch(game, stop);
    duel(game, stop);
    attempts::tour(game, stop);
    company::tour(game, stop);
}

fn visit(game: &mut Harness, stop: Stop, button: &'static str) {
    game.choose(KEYS, button);
    game.frames(2);
    stop(game, button);
    game.press(KEYS, Control::Back);
}

fn rulebook(game: &mut Harness, stop: Stop, name: &str, pages: usize) {
    game.choose(KEYS, "rules");
    for page in 1..=pages {
        stop(game, &format!("{name}-{page}"));
        game.press(KEYS, Control::Right);
    }
    game.press(KEYS, Control::Back);
}

fn front(game: &mut Harness, stop: Stop) {
    game.apply(welcome);
    stop(game, "first-launch");
    game.choose(KEYS, "offer-no");
    game.frames(70);
    stop(game, "title");
    visit(game, stop, "credits");
    rulebook(game, stop, "rules", 7);
    game.choose(KEYS, "settings");
    stop(game, "settings");
    visit(game, stop, "controls");
    game.press(KEYS, Control::Back);
    let error =
        FileError { path: "/home/player/.local/share/colt-express/saves/game.ron".into(), flaw: Flaw::CutShort };
    game.send(FileTrouble::new(t!("fell-back"), &error));
    stop(game, "bad-file");
    game.press(KEYS, Control::Back);
    game.choose(KEYS, "game-colt");
    game.choose(KEYS, ("bandit", 0usize, 0usize));
    stop(game, "lobby");
    visit(game, stop, "seed");
    for _ in 0..3 {
        game.choose(KEYS, "players");
    }
    game.choose(KEYS, ("bandit", 0usize, 1usize));
    stop(game, "lobby-gangs");
    attempt(game, Origin::Tutorial);
    wait(game);
    stop(game, "tutorial-page");
    assert!((0..2).all(|_| answer(game)));
    game.press(KEYS, Control::Left);
    game.press(KEYS, Control::Confirm);
    stop(game, "tutorial-task");
}

fn asks(game: &Colt, test: impl Fn(Question) -> bool) -> bool {
    game.ask().is_some_and(|Ask { seat, question }| seat == Seat::new(0) && test(question))
}

fn sit(game: &mut Harness, setup: &Setup, test: impl Fn(&Colt) -> bool) {
    resume(game, game_where::<Colt>(setup, test), &[KEYS]);
    wait(game);
    game.frames(40);
}

fn tables(game: &mut Harness, stop: Stop) {
    for seats in [2, 4, 6] {
        sit(game, &Setup::usual(seats), |game| {
            game.round() == 2 + seats / 4
                && asks(game, |question| matches!(question, Question::Plan { turn: 2, .. }))
                && game.player(Seat::new(0)).hand.contains(Card::Fire)
        });
        game.steer(KEYS, ("hand", asking::<Colt>(game).step(), Some(Card::Fire)));
        stop(game, &format!("table-{seats}"));
    }
    game.press(KEYS, Control::Hint);
    game.frames(3);
    stop(game, "hint");
    game.press(KEYS, Control::Look);
    game.press(KEYS, Control::Up);
    stop(game, "look-around");
    game.press(KEYS, Control::Look);
    game.press(KEYS, Control::Pause);
    stop(game, "pause");
    visit(game, stop, "log");
    visit(game, stop, "seats");

    let aims = |game: &Colt, test: fn(Aim) -> bool| {
        let mut choices = Vec::new();
        game.choices(&mut choices);
        asks(game, |question| question == Question::Resolve)
            && choices.iter().any(|&choice| matches!(choice, Choice::Aim(aim) if test(aim)))
    };
    sit(game, &Setup::usual(4), |game| game.round() == 4 && aims(game, |aim| matches!(aim, Aim::Move(_))));
    stop(game, "choose-move");
    sit(game, &Setup::usual(5), |game| aims(game, |aim| matches!(aim, Aim::Rob(_))));
    stop(game, "choose-loot");
    let with = |decks, seats| Setup { options: Options { decks, ..Options::usual(seats) }, ..Setup::usual(seats) };
    sit(game, &with(Decks::Gangs, 3), |game| asks(game, |question| question == Question::Place));
    stop(game, "gang-boarding");
    sit(game, &with(Decks::Gangs, 3), |game| asks(game, |question| matches!(question, Question::Cover { .. })));
    stop(game, "gang-cover");
    sit(game, &with(Decks::Expert, 3), |game| game.round() == 3 && asks(game, |question| question == Question::Keep));
    stop(game, "expert-keep");
    sit(game, &Setup::usual(3), |game| {
        asks(game, |_| true)
            && game.view(Viewer::Table).turn().is_some()
            && game.rounds()[game.round() - 1].name == colt_rules::RoundName::Bridge
    });
    stop(game, "bridge");
    resume(game, crowd(), &[KEYS]);
    wait(game);
    game.frames(40);
    stop(game, "crowd");
}

/// All six in the caboose with a heap of loot, and a punch to aim.
fn crowd() -> Record<Colt> {
    let text = ron::to_string(Colt::content()).unwrap();
    let heaped = text
        .replace("Saloon,purses:4,jewels:1", "Saloon,purses:7,jewels:4")
        .replace("SecondClass,purses:3", "SecondClass,purses:0")
        .replace("purses:0,jewels:3", "purses:0,jewels:0");
    let content: Content = ron::from_str(&heaped).unwrap();
    let wagons = vec![Wagon::Mail, Wagon::FirstClass, Wagon::Baggage, Wagon::Dining, Wagon::SecondClass, Wagon::Saloon];
    let setup = Setup {
        script: Some(Script { wagons, rounds: content.rounds(6)[1..2].to_vec(), first: Seat::new(0) }),
        ..cast(&Bandit::ALL)
    };
    let gather = |seed| {
        let mut record = Record::<Colt>::start(setup.clone(), content.clone(), seed, Notes::default()).unwrap();
        loop {
            let (Ask { seat, question }, caboose) =
                (record.position().ask()?, record.position().table().board.caboose());
            let choice = match (question, seat.index()) {
                (Question::Resolve, 0) => return Some(record),
                (Question::Resolve, _) => Choice::Aim(Aim::Move(caboose)),
                (Question::Plan { turn: 0, .. }, 1 | 3 | 5) => Choice::Play(Card::Move),
                (Question::Plan { turn: 2, .. }, 0) => Choice::Play(Card::Punch),
                _ => Choice::Draw,
            };
            record.play(seat, choice).ok()?;
        }
    };
    (0..).find_map(gather).unwrap()
}

/// Shows the finale of the game that has just ended once more, at leisure.
fn count(game: &mut Harness, stop: Stop, seats: usize) {
    let arrival = playback::<Colt>(game).past().iter().position(|event| *event == Event::Arrived).unwrap();
    set_speed(game, Speed::Normal);
    game.world().resource_mut::<Playback<Colt>>().play_from(arrival);
    let moments: [(&str, fn(&Act) -> bool); 3] = [
        ("purses", |act| matches!(act, Act::Count(_, Token::Purse, _))),
        ("prize", |act| matches!(act, Act::Medal(_))),
        ("crown", |act| matches!(act, Act::Crown)),
    ];
    let has_prize = playback::<Colt>(game).table_view().table.options.gunslinger;
    for (name, is_it) in moments.into_iter().filter(|&(name, _)| has_prize || name != "prize") {
        game.until(|game| playback::<Colt>(game).acts().any(|(act, t)| is_it(act) && t > 0.4));
        stop(game, &format!("count-{name}-{seats}"));
    }
    set_speed(game, Speed::Instant);
}

fn endings(game: &mut Harness, stop: Stop) {
    for seats in [2, 6] {
        start(game, Setup::usual(seats), 11, &[KEYS], false);
        finish(game);
        count(game, stop, seats);
        game.frames(30);
        stop(game, &format!("final-scores-{seats}"));
    }
    game.choose(KEYS, "news-put-down");
    stop(game, "platform");
    game.press(KEYS, Control::Confirm);
    visit(game, stop, "gif-save");
    game.frames(3);
    visit(game, stop, "review");
    game.choose(KEYS, "watch-replay");
    game.choose(KEYS, "replay-round-on");
    (0..2).for_each(|_| game.choose(KEYS, "replay-round-on"));
    game.choose(KEYS, "replay-card-back");
    game.frames(20);
    stop(game, "replay");
    (0..9).for_each(|_| game.choose(KEYS, "replay-card-back"));
    game.press(KEYS, Control::Log);
    game.frames(30);
    stop(game, "replay-with-log");
    game.press(KEYS, Control::Log);
    game.choose(KEYS, "close");
    game.frames(3);
    game.choose(KEYS, "to-title");
    for list in ["saved-games", "replays", "statistics"] {
        visit(game, stop, list);
    }
    stop(game, "title-continue");
}

fn couch(game: &mut Harness, stop: Stop) {
    let pads = [XBOX, SONY, NINTENDO, XBOX, SONY].map(|vendor| game.plug(vendor));
    game.send(OpenLobby { game: GameName::Colt, host: pads[0], seed: None });
    for (turns, &pad) in pads[1..].iter().enumerate() {
        game.press(pad, Control::Confirm);
        (0..=turns % 2).for_each(|_| game.press(pad, Control::Right));
    }
    game.press(pads[1], Control::Confirm);
    game.press(KEYS, Control::Confirm);
    game.press(KEYS, Control::Right);
    stop(game, "lobby-couch");
    game.choose(pads[2], ("name", 2usize));
    ['A', 'N', 'A'].into_iter().for_each(|letter| game.choose(pads[2], letter));
    stop(game, "naming");

    let mut tunnel = game_where::<Colt>(&Setup::usual(4), |game| {
        game.ask().is_some_and(|ask| ask.seat == Seat::new(1))
            && game.view(Viewer::Table).turn() == Some(Turn::Tunnel)
            && game.pile().last().is_some_and(|card| card.face.is_down())
    });
    resume(game, tunnel.clone(), &pads[..4]);
    wait(game);
    stop(game, "curtain");
    tunnel.notes.open_table = true;
    resume(game, tunnel, &pads[..4]);
    wait(game);
    game.frames(30);
    stop(game, "face-down-turn");
    game.connect(pads[2], None);
    stop(game, "pad-lost");
    let mut gangs = game_where::<Colt>(&Setup::usual(2), |game| game.view(Viewer::Table).turn() == Some(Turn::Tunnel));
    gangs.notes.open_table = true;
    resume(game, gangs, &pads[..2]);
    wait(game);
    stop(game, "face-down-gang");
    pads.into_iter().for_each(|pad| game.connect(pad, None));
}

pub fn duel(game: &mut Harness, stop: Stop) {
    set_speed(game, Speed::Instant);
    game.send(OpenLobby { game: GameName::Malpaso, host: KEYS, seed: None });
    stop(game, "malpaso-lobby");
    sit_down(game, deal_duel(3, &[KEYS]).guided(malpaso::first_turn), &[KEYS]);
    wait(game);
    stop(game, "malpaso-guide");
    assert!((0..4).all(|_| answer(game)));
    assert!(matches!(wait(game), Call::Choice(_)));
    stop(game, "malpaso-poker");
    let turn = |duel: &Malpaso, side, field, bandits| {
        let table = duel.table();
        table.asked.is_some_and(|prompt| prompt.side == side && prompt.question == malpaso_rules::Question::Turn)
            && table.marker.field == field
            && table.front().bandits.len() >= bandits
            && table.front().slots.len() > 1
            && table.camps[side].hand > 3
    };
    resume(
        game,
        game_where::<Malpaso>(&malpaso_rules::Setup, |duel| turn(duel, Side::Guardians, Marker::BRIDGE, 3)),
        &[KEYS],
    );
    wait(game);
    stop(game, "malpaso-bridge");
    game.press(KEYS, Control::Pause);
    rulebook(game, stop, "malpaso-rules", 3);
    duel_questions(game, stop);
    resume(
        game,
        game_where::<Malpaso>(&malpaso_rules::Setup, |duel| turn(duel, Side::Mapache, Marker::MINE, 5)),
        &[KEYS, KEYS],
    );
    wait(game);
    stop(game, "malpaso-curtain");
    answer(game);
    game.press(KEYS, Control::Hint);
    game.frames(3);
    stop(game, "malpaso-mine");
    finish(game);
    stop(game, "malpaso-end");
    game.choose(KEYS, "watch-replay");
    (0..3).for_each(|_| game.choose(KEYS, "replay-round-on"));
    game.frames(20);
    stop(game, "malpaso-replay");
    game.press(KEYS, Control::Hint);
    stop(game, "malpaso-replay-plain");
    for (ending, name) in Ending::ALL.into_iter().zip(["overrun", "army", "escape"]) {
        resume(game, duels::between_bots(|duel| duel.table().ending == Some(ending)), &[KEYS]);
        wait(game);
        stop(game, &format!("malpaso-end-{name}"));
    }
}

fn duel_questions(game: &mut Harness, stop: Stop) {
    let rifle = duels::sit_holding(game, "lever-rifle", |table| table.front().bandits.len() > 1);
    duels::steer(game, KEYS, rifle);
    stop(game, "malpaso-prospect");
    game.press(KEYS, Control::Confirm);
    stop(game, "malpaso-pay");
    let gun = duels::sit_holding(game, "six-shooter", |table| {
        table.front().blockers().count() == 1 && table.front().fighters(Side::Guardians).count() == 2
    });
    duels::choose(game, KEYS, gun);
    stop(game, "malpaso-make-room");
    let victim = malpaso_rules::Question::Victim { cause: Cause::Attack, left: 1 };
    resume(game, duels::between_bots(|duel| duel.table().asked.is_some_and(|asked| asked.question == victim)), &[KEYS]);
    wait(game);
    stop(game, "malpaso-victim");
    for side in Side::BOTH {
        duels::sit_as(game, duels::crowded(side), side);
        stop(game, &format!("malpaso-twelve-{}", wording::malpaso::side_id(side)));
    }
    game.press(KEYS, Control::Look);
    (0..2).for_each(|_| game.press(KEYS, Control::Up));
    stop(game, "malpaso-look");
    game.press(KEYS, Control::Look);
}
