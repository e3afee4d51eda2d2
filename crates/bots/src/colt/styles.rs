//! Reading each rival's style from their play in this game.

use colt_rules::{Choice, Colt, Content, Event, Face, Question, View};
use tabletop::{Dice, Game, MAX_SEATS, Seat, Witnessed};

use super::{
    policy::{Policy, Scores},
    weights::SHIPPED,
};
use crate::{
    net::softmax,
    rivals::{Care, Style, Styles},
};

/// The values that are tried, each with how likely it is for a stranger.
const SHARPNESSES: [(f32, f32); 4] = [(0.25, 1.0), (0.5, 2.0), (0.8, 2.0), (1.2, 1.0)];
const SLIPS: [(f32, f32); 4] = [(0.02, 3.0), (0.12, 3.0), (0.35, 1.5), (0.9, 0.2)];
/// A rival's hand is unknown, so each play is judged in a few hands that hold the card.
const HANDS: usize = 4;
const MOST_DEALS: usize = 16;
/// It takes about this many surprises to make a rival e times as fond of an action.
const STUBBORNNESS: f32 = 4.0;
const DRAWING: usize = 6;

impl Style {
    /// Turns the policy's scores into this player's chances of making each choice.
    #[inline]
    pub(super) fn shares(&self, choices: &[Choice], scores: &mut Scores) {
        let care = if matches!(choices[0], Choice::Aim(_)) { self.aiming } else { self.planning };
        for (score, &choice) in scores.iter_mut().zip(choices) {
            *score = *score * care.sharpness + habit(choice).map_or(0.0, |habit| self.fondness[habit]);
        }
        softmax(scores);
        let any = care.slips / scores.len() as f32;
        scores.iter_mut().for_each(|share| *share = *share * (1.0 - care.slips) + any);
    }
}

#[inline]
fn habit(choice: Choice) -> Option<usize> {
    match choice {
        Choice::Play(card) | Choice::Hide(card) => Some(card.action() as usize),
        Choice::Draw => Some(DRAWING),
        _ => None,
    }
}

/// A choice that a rival made, as the policy would have scored it in one imagined world.
struct Sighting {
    choices: Vec<Choice>,
    scores: Scores,
    made: usize,
}

impl Sighting {
    fn shares(&self, style: &Style) -> Scores {
        let mut shares = self.scores.clone();
        style.shares(&self.choices, &mut shares);
        shares
    }
}

/// One list for each choice, with a sighting for each world.
#[derive(Default)]
struct Dossier {
    plans: Vec<Vec<Sighting>>,
    aims: Vec<Vec<Sighting>>,
}

pub(super) fn size_up(past: &Witnessed<Colt>, content: &Content) -> Styles {
    let (mut view, mut dice) = (past.dealt.clone(), tabletop::dice(0, 0));
    let mut dossiers: [Dossier; MAX_SEATS] = Default::default();
    for (index, event) in past.events.iter().enumerate() {
        Colt::follow(&mut view, event).expect("witnessed events follow one another");
        let (Event::Asked(ask), later) = (*event, &past.events[index + 1..]) else { continue };
        if view.viewer == tabletop::Viewer::Seat(ask.seat) {
            continue;
        }
        let Some((known, made)) = with_hindsight(&view, ask.seat, later) else { continue };
        let Dossier { plans, aims } = &mut dossiers[ask.seat.index()];
        let (list, worlds) = if ask.question == Question::Resolve { (aims, 1) } else { (plans, HANDS) };
        let sightings = (0..MOST_DEALS).filter_map(|_| sight(&known, content, made, &mut dice)).take(worlds);
        list.extend(Some(sightings.collect::<Vec<_>>()).filter(|sightings| !sightings.is_empty()));
    }
    dossiers.map(|dossier| dossier.style())
}

/// The view with this seat's face-down cards filled in, and the choice that it went on to make. `None` while any of
/// those is still unknown.
fn with_hindsight(view: &View, seat: Seat, later: &[Event]) -> Option<(View, Choice)> {
    let turned = |index: usize| {
        let mut cards =
            later.iter().filter_map(|event| if let Event::Revealed { card, .. } = event { Some(*card) } else { None });
        cards.nth(index - view.revealed)
    };
    let mut known = view.clone();
    for (index, seen) in known.pile.iter_mut().enumerate().skip(view.revealed).filter(|(_, seen)| seen.seat == seat) {
        seen.card = Some(seen.card.or_else(|| turned(index))?);
    }
    let made = match *later.first()? {
        Event::Drew { .. } | Event::Reshuffled { .. } => Choice::Draw,
        Event::Played { card, face, .. } => {
            let card = card.or_else(|| turned(view.pile.len()))?;
            if face == Face::Ghost { Choice::Hide(card) } else { Choice::Play(card) }
        }
        Event::Deed(_) => {
            let (mut after, (_, by, card)) = (view.clone(), view.acting()?);
            let mut deeds = later.iter().take_while(|event| matches!(event, Event::Deed(_)));
            deeds.try_for_each(|deed| Colt::follow(&mut after, deed)).ok()?;
            let leads_there = |&aim: &_| {
                let mut board = view.table.board;
                board.resolve(by, card.action(), Some(aim), &mut |_| {});
                board == after.table.board
            };
            Choice::Aim(view.table.board.aims(by, card.action()).into_iter().find(leads_there)?)
        }
        _ => return None,
    };
    Some((known, made))
}

fn sight(view: &View, content: &Content, made: Choice, dice: &mut Dice) -> Option<Sighting> {
    let (world, mut choices) = (Colt::imagine(view, content, dice), Vec::new());
    world.choices(&mut choices);
    let made = choices.iter().position(|&choice| choice == made)?;
    Some(Sighting { scores: Policy::new(&SHIPPED).scores(&world, &choices, &mut ()), choices, made })
}

impl Dossier {
    fn style(&self) -> Style {
        let mut style = Style { planning: likeliest(&self.plans), aiming: likeliest(&self.aims), fondness: [0.0; 7] };
        // One step of Newton's method, held back by a prior.
        let (mut surprises, mut spreads) = ([0.0; 7], [STUBBORNNESS; 7]);
        for (sighting, worlds) in self.plans.iter().flat_map(|all| all.iter().map(|one| (one, all.len() as f32))) {
            for (index, (&choice, share)) in sighting.choices.iter().zip(sighting.shares(&style)).enumerate() {
                let Some(habit) = habit(choice) else { continue };
                surprises[habit] += (f32::from(index == sighting.made) - share) / worlds;
                spreads[habit] += share * (1.0 - share) / worlds;
            }
        }
        style.fondness = std::array::from_fn(|habit| surprises[habit] / spreads[habit]);
        style
    }
}

/// The mean of the values tried, each weighted by how well it explains the choices.
fn likeliest(choices: &[Vec<Sighting>]) -> Care {
    let (mut sum, mut sharpnesses, mut all_slips) = (0.0, 0.0, 0.0);
    for ((sharpness, odds), (slips, more_odds)) in
        SHARPNESSES.into_iter().flat_map(|one| SLIPS.map(|other| (one, other)))
    {
        let care = Care { sharpness, slips };
        let style = Style { planning: care, aiming: care, fondness: [0.0; 7] };
        let likelihood =
            |worlds: &Vec<Sighting>| f64::from(worlds.iter().map(|one| one.shares(&style)[one.made]).sum::<f32>());
        let weight = f64::from(odds * more_odds) * choices.iter().map(likelihood).product::<f64>();
        sum += weight;
        sharpnesses += weight * f64::from(sharpness);
        all_slips += weight * f64::from(slips);
    }
    Care { sharpness: (sharpnesses / sum) as f32, slips: (all_slips / sum) as f32 }
}
