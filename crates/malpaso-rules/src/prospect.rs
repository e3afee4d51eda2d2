//! Trying choices before making them. The real rules play them, in a world imagined from the chooser's own view.

use tabletop::{Game, Viewer};

use crate::{Attack, BySide, Card, Choice, Event, Outlay, Placed, Question, View};

/// Where some choices would lead, as far as that does not hang on a card still face down.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Prospect {
    pub firepower: BySide<u16>,
    /// What the attack would then do.
    pub attack: Attack,
    /// The cards that would leave the battlefield.
    pub removed: Vec<Placed>,
    /// The cards that would be discarded to pay, in order, whether chosen or the only ones that could be.
    pub paid: Vec<Card>,
    /// The chooser's view at their next question, if the same play has one more. A card drawn or lost at random
    /// on the way is only a guess.
    pub next: Option<View>,
}

impl View {
    /// `None` unless the asked side, whose hand this view must have, can make all these choices in a row.
    pub fn prospect(&self, choices: &[Choice]) -> Option<Prospect> {
        let side = self.asked().map(|prompt| prompt.side).filter(|&side| self.hands[side].is_some())?;
        let (mut world, mut events) = (self.imagine(&mut tabletop::dice(0, 0)), Vec::new());
        for &choice in choices {
            world.asked().filter(|&seat| seat == side.seat())?;
            world.choose(choice, &mut events).ok()?;
        }
        // A poker card that is face down and who a recruit is both change the totals, and an attack spends them.
        let is_certain = |event: &&Event| {
            !matches!(
                event,
                Event::Showdown(_) | Event::Recruited { .. } | Event::Attacked { .. } | Event::TurnBegan { .. }
            )
        };
        let (mut table, mut hand_is_known) = (self.table.clone(), true);
        let (mut removed, mut paid) = (Vec::new(), Vec::new());
        for event in events.iter().take_while(is_certain) {
            table.follow(event).ok()?;
            match *event {
                Event::Removed { placed, .. } => removed.push(placed),
                Event::Drew { .. } | Event::Discarded { why: Outlay::RandomCost, .. } => hand_is_known = false,
                Event::Discarded { card, .. } if card.side() == side && hand_is_known => paid.push(card),
                _ => {}
            }
        }
        let goes_on = table.asked.filter(|prompt| prompt.side == side).is_some_and(|prompt| match prompt.question {
            Question::Pay { .. } | Question::Kegs { .. } | Question::Bullets | Question::Recover => hand_is_known,
            question => question.is_part_of_a_play(),
        });
        Some(Prospect {
            firepower: BySide::from_fn(|side| table.firepower(side)),
            attack: table.forecast(),
            removed,
            paid,
            next: goes_on.then(|| world.view(Viewer::Seat(side.seat()))),
        })
    }
}
