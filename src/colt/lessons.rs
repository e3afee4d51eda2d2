//! The tutorial, and the introduction to gangs. Both are real games with a coach.

use colt_rules::{
    Aim, Bandit, Car, Card, Choice, Colt, Decks, Options, Question, RoundCard, RoundEvent, RoundName, Script, Setup,
    Token, View, Wagon,
};
use host::{Coaching, Opening};
use tabletop::{Bot, Game, Notes, Seat, Silence, Sitter};

fn you(pages: &[&str], task: &str, choice: Choice) -> Coaching<Choice> {
    Coaching::pages(pages).task(task).only(choice)
}

fn rival(choice: Choice) -> Coaching<Choice> {
    Coaching::default().only(choice)
}

/// Every choice of the first three rounds, in order. The fourth is played unaided.
fn script() -> [Coaching<Choice>; 19] {
    use Choice::{Draw, Play};
    [
        you(&["tutor-welcome", "tutor-plan"], "task-rob", Play(Card::Rob)),
        rival(Play(Card::Rob)),
        you(&["tutor-pile"], "task-climb", Play(Card::Climb)),
        rival(Play(Card::Fire)),
        you(&["tutor-resolve"], "task-jewel", Choice::Aim(Aim::Rob(Token::Jewel))),
        rival(Play(Card::Climb)),
        you(&["tutor-missed", "tutor-preview"], "task-fire", Play(Card::Fire)),
        rival(Play(Card::Fire)),
        you(&["tutor-roofs"], "task-move", Play(Card::Move)),
        you(&[], "task-close-in", Choice::Aim(Aim::Move(Car::new(1)))),
        you(&["tutor-bullets"], "task-punch", Play(Card::Punch)),
        rival(Play(Card::Climb)),
        you(&["tutor-draw"], "task-draw", Draw),
        rival(Draw),
        you(&["tutor-marshal"], "task-marshal", Play(Card::Marshal)),
        rival(Draw),
        you(&["tutor-tunnel"], "task-tunnel", Play(Card::Rob)),
        rival(Draw),
        you(
            &[],
            "task-push",
            Choice::Aim(Aim::Punch { target: Bandit::Tuco, drop: Some(Token::Purse), to: Car::LOCOMOTIVE }),
        ),
    ]
}

/// The choice before which the coach points at a bullet in the player's hand.
const BULLET_LESSON: usize = 10;

fn coach(_: &View, step: usize) -> Coaching<Choice> {
    script().into_iter().nth(step).unwrap_or_else(|| Coaching::pages(&["tutor-caught", "tutor-alone"]))
}

pub fn tutorial() -> Opening<Colt> {
    let round = |name, turns: &str, event| RoundCard {
        name,
        turns: turns.to_owned().try_into().expect("these are turns"),
        event,
    };
    let rounds = vec![
        round(RoundName::Bridge, "SS", None),
        round(RoundName::Bridge, "SS", None),
        round(RoundName::Tunnel, "SSST", None),
        round(RoundName::Pickpocketing, "SSTS", Some(RoundEvent::Pickpocketing)),
    ];
    let setup = Setup {
        bandits: vec![[Some(Bandit::Doc), None], [Some(Bandit::Tuco), None]],
        options: Options { powers: false, events: true, gunslinger: true, decks: Decks::Standard },
        script: Some(Script { wagons: vec![Wagon::SecondClass, Wagon::Dining], rounds, first: Seat::new(0) }),
    };
    // The decks are really shuffled, so the lesson takes the first seed that deals what it teaches.
    let choices: Vec<_> = script().into_iter().filter_map(|coaching| coaching.only).collect();
    let deals = |&seed: &u64| Colt::deal(&setup, Colt::content(), seed).is_ok_and(|game| teaches(game, &choices));
    let seed = (0..100_000).find(deals).expect("some seed deals the lesson");
    let players = [Sitter::Human, Sitter::Bot(Bot::Greenhorn)].map(Into::into).into();
    let opening = Opening::deal(setup, Some(seed), Notes { players, ..Notes::default() });
    opening.expect("it was dealt a moment ago").lesson(coach)
}

fn teaches(mut game: Colt, choices: &[Choice]) -> bool {
    game.begin(&mut Silence);
    choices.iter().enumerate().all(|(step, &choice)| {
        let bullet_in_hand = game.player(Seat::new(0)).hand.bullets() > 0;
        (step != BULLET_LESSON || bullet_in_hand) && game.choose(choice, &mut Silence).is_ok()
    })
}

pub fn gang_introduction(view: &View, _: usize) -> Coaching<Choice> {
    Coaching::pages(match view.ask.map(|ask| ask.question) {
        Some(Question::Place) => &["gang-two", "gang-place"],
        Some(Question::Pick) => &["gang-pick"],
        Some(Question::Plan { .. }) => &["gang-plan"],
        Some(Question::Cover { .. }) => &["gang-cover"],
        _ => &[],
    })
}
