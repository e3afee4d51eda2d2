//! What each bot does with a question.

use rand::seq::IndexedRandom;
use tabletop::{Bot, Dice, Temper};

use crate::{
    Judged, reference,
    search::{self, Knowledge},
};

pub(crate) fn choose<G: Judged>(bot: Bot, temper: Temper, known: Knowledge<G>, dice: &mut Dice) -> G::Choice {
    let Knowledge { view, content, .. } = known;
    let (world, mut choices) = (G::imagine(view, content, dice), Vec::new());
    world.choices(&mut choices);
    let seat = world.asked().expect("a bot chooses only when it is asked");
    if let [only] = choices[..] {
        return only;
    }
    match bot {
        Bot::Random => *choices.choose(dice).expect("the asked seat has a choice"),
        Bot::Reference => reference::choose::<G>(seat, view, content, dice),
        Bot::Greenhorn => world.at_a_glance(true, temper, &choices, dice),
        // Proving a card futile takes far longer than choosing one, so only the chosen card is checked.
        Bot::Outlaw => loop {
            let choice = world.at_a_glance(false, temper, &choices, dice);
            if !G::is_futile(view, content, choice) {
                break choice;
            }
            choices.retain(|&other| other != choice);
        },
        Bot::Gunslinger | Bot::Legend => {
            choices.retain(|&choice| !G::is_futile(view, content, choice));
            let (rollouts, past) =
                if bot == Bot::Legend { (G::BUDGET.legend, known.past) } else { (G::BUDGET.gunslinger, None) };
            search::best(&world, &choices, rollouts, temper, Knowledge { past, ..known }, dice)
        }
    }
}
