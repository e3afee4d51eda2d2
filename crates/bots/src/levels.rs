//! What each bot does with a question.

use rand::seq::IndexedRandom;
use tabletop::{Bot, Dice};

use crate::{Judged, reference, search};

pub(crate) fn choose<G: Judged>(bot: Bot, view: &G::View, content: &G::Content, dice: &mut Dice) -> G::Choice {
    let (world, mut choices) = (G::imagine(view, content, dice), Vec::new());
    world.choices(&mut choices);
    let seat = world.asked().expect("a bot chooses only when it is asked");
    if let [only] = choices[..] {
        return only;
    }
    match bot {
        Bot::Random => *choices.choose(dice).expect("the asked seat has a choice"),
        Bot::Reference => reference::choose::<G>(seat, view, content, dice),
        Bot::Greenhorn => world.careless(&choices, dice),
        Bot::Outlaw => world.rule_of_thumb(&choices, dice),
        Bot::Gunslinger => search::best(&world, &choices, G::BUDGET.gunslinger, view, content, dice),
        Bot::Legend => search::best(&world, &choices, G::BUDGET.legend, view, content, dice),
    }
}
