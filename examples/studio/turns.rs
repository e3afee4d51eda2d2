//! Pictures of ten turns of the duel, for a reader who knows no rules, and the answers.

use std::fmt::Write;

use colt_express::{frame::Speed, harness::Harness, malpaso::Draft, table::Shown};
use malpaso_rules::{Malpaso, Question, Side, View};
use rand::seq::IteratorRandom;
use tabletop::{Game, Viewer};
use wording::{Language, Phrase, Words, malpaso as words};

use crate::support::{KEYS, duels, set_speed};

const PICTURES: u64 = 10;

/// Returns the key. Each picture is of a random question from the second round on, in a duel of its own between bots.
pub fn photograph(game: &mut Harness, first_seed: u64, save: &dyn Fn(&str, image::RgbaImage)) -> String {
    set_speed(game, Speed::Instant);
    let mut key = String::new();
    for number in 1..=PICTURES {
        let (seed, side) = (first_seed + number, Side::BOTH[number as usize % 2]);
        let record = duels::played(seed, |_| false, |_| None);
        let positions: Vec<_> = record.positions().unwrap().map(|(position, _)| position).collect();
        let is_real_choice = |&step: &usize| {
            let view = positions[step].view(Viewer::Seat(side.seat()));
            view.table.round > 1 && view.choices().len() > 1
        };
        let step = (0..positions.len()).filter(is_real_choice).choose(&mut tabletop::dice(seed, 1)).unwrap();
        // A player comes to a question within a play by making the choices before it.
        let begins = |&earlier: &usize| !positions[earlier].table().asked.unwrap().question.is_part_of_a_play();
        let first = (0..=step).rfind(begins).unwrap();
        duels::sit_as(game, record.rewound(first).unwrap(), side);
        for made in first..step {
            if game.get::<Draft>().picks().len() == made - first {
                duels::choose(game, KEYS, record.steps()[made].choice);
            }
        }
        game.frames(20);
        save(&format!("{number:02}"), game.photograph());
        let asked = game.get::<Draft>().view().cloned();
        let view = game.shown(|shown: Shown<Malpaso>| shown.view().clone());
        let past: Vec<_> = record.rewound(step).unwrap().events().copied().collect();
        writeln!(key, "{number:02} {}", answer(&view, asked.as_ref().unwrap_or(&view), &past))
            .expect("a string takes any text");
    }
    key
}

/// `asked` is the view at the question on screen, and `view` the one whose totals are.
fn answer(view: &View, asked: &View, past: &[malpaso_rules::Event]) -> String {
    let (table, prompt, english) = (&view.table, asked.asked().unwrap(), Words::new(Language::English));
    let say = |phrase: Phrase| english.say(&phrase, &mut Vec::new());
    let sum = |side| {
        let parts: Vec<_> =
            table.shares(side).map(|(share, n)| format!("{n} {}", say(words::share(table, share)))).collect();
        format!(
            "{} = {}",
            table.firepower(side),
            if parts.is_empty() { "nothing".to_owned() } else { parts.join(" + ") }
        )
    };
    let rolled_out = bots::chances::<Malpaso>(view, &table.content, &mut tabletop::dice(0, 0))[0];
    let spent =
        if matches!(prompt.question, Question::Victim { .. }) { " (and any surge that the attack spent)" } else { "" };
    format!(
        "ahead: the Guardians' chance is {:.0}% by the meter (40 to 60 is level) and {:.0}% by rollouts\n   \
         asked: {:?} to {}, because: {}\n   defence {}\n   attack {}{spent}",
        100.0 * bots::upper_hand(table),
        100.0 * rolled_out,
        prompt.side,
        say(words::question(prompt.question)),
        say(words::cause(&asked.table, past).unwrap_or_default()),
        sum(Side::Guardians),
        sum(Side::Mapache),
    )
}
