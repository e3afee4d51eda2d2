//! A seated phone's page, from all that its seat can see.

use bots::Counsel;
use host::Seating;
use tabletop::{Outcome, Seat, Sitter};
use wording::{Language, Phrase, colt::winners, names, t};

use super::{
    handheld::{Hand, Handheld, Holding},
    page::{Mood, Offer, Shelf, TableScreen, Thing},
    voice::Voice,
};
use crate::ui::Character;

pub(super) const HINT: &str = "hint";
pub(super) const BACK: &str = "back";
pub(super) const SEAT_BACK: &str = "seat-back";

pub(super) struct Sight<G: Handheld> {
    /// Empty unless it is this seat's turn.
    pub ask: String,
    pub language: Language,
    pub seat: Seat,
    pub seating: Seating,
    pub view: G::View,
    pub past: Vec<G::Event>,
    pub said: Option<Phrase>,
    /// The names of a guide's messages.
    pub coaching: Vec<String>,
    pub open: Vec<G::Choice>,
    pub picks: Vec<G::Choice>,
    pub hint: Option<Option<Counsel<G::Choice>>>,
    pub outcome: Option<Outcome>,
    pub is_paused: bool,
}

impl<G: Handheld> Sight<G> {
    pub fn lay_out(self) -> TableScreen {
        let players = Seat::all(self.seating.players.len()).zip(&self.seating.players);
        let names = players.map(|(seat, player)| names::player(player, &G::characters(&self.view, seat)));
        let voice = &Voice::new(self.language, names.collect());
        let counsel = self.hint.as_ref().and_then(Option::as_ref);
        let hand = G::hand(&Holding {
            seat: self.seat,
            view: &self.view,
            past: &self.past,
            picks: &self.picks,
            open: &self.open,
            advice: counsel.map_or(&[], |counsel| &counsel.advice),
            by_memory: self.seating.memory_rules,
            voice,
        });
        let (mood, headline, mut details) = self.heading(&hand);
        details.extend(self.is_paused.then(|| t!("phone-paused")).filter(|_| mood != Mood::Over));
        let Hand { cards, mut buttons, train, mut shelves, .. } = hand;
        let mut tools = Vec::new();
        if mood == Mood::Turn {
            let can_hint = self.hint.is_none() && self.picks.is_empty();
            tools.extend((!self.picks.is_empty()).then(|| voice.way(BACK, t!("back"))));
            tools.extend(can_hint.then(|| voice.way(HINT, t!("hint"))));
        }
        if let Some(outcome) = &self.outcome {
            shelves.insert(0, self.scores(outcome, voice));
        } else if self.is_lent() {
            let offer = Offer::new(SEAT_BACK.to_owned(), voice.say(t!("seat-back")));
            buttons.push(Offer { step: Some(SEAT_BACK.to_owned()), ..offer });
        }
        shelves.retain(|shelf| !shelf.things.is_empty());
        let mut who = voice.portrait(&Character::of(G::characters(&self.view, self.seat)));
        who.name = voice.say(self.seat.into());
        TableScreen {
            ask: if self.is_lent() { SEAT_BACK.to_owned() } else { self.ask.clone() },
            mood,
            who: Some(who),
            progress: voice.say(G::progress(&self.view)),
            headline: voice.say(headline),
            details: details.into_iter().map(|detail| voice.say(detail)).collect(),
            clock: None,
            cards,
            buttons,
            train,
            shelves,
            tools,
        }
    }

    fn is_lent(&self) -> bool {
        self.seating.players[self.seat.index()].sitter != Sitter::Human
    }

    fn heading(&self, hand: &Hand) -> (Mood, Phrase, Vec<Phrase>) {
        let said = self.said.iter().cloned().collect();
        match (&self.outcome, hand.asked) {
            (Some(outcome), _) if outcome.winners == [self.seat] => (Mood::Over, t!("phone-you-win"), Vec::new()),
            (Some(outcome), _) => (Mood::Over, winners(outcome.winners.iter().copied()), Vec::new()),
            _ if self.is_lent() => (Mood::Wait, t!("seat-lent"), said),
            _ if !self.open.is_empty() => {
                let coaching = self.coaching.iter().map(|page| t!(page.clone()));
                let details = hand.details.iter().cloned().chain(coaching).chain(self.hint_in_words());
                (Mood::Turn, hand.question.clone(), details.collect())
            }
            _ if hand.is_show => (Mood::Watch, t!("phone-watch"), said),
            (_, Some(seat)) if seat != self.seat => (Mood::Wait, t!("waiting-for", who = seat), said),
            _ => (Mood::Wait, t!("phone-wait"), said),
        }
    }

    fn hint_in_words(&self) -> Option<Phrase> {
        let Some(counsel) = self.hint.as_ref().filter(|_| self.picks.is_empty())? else {
            return Some(t!("hint-thinking"));
        };
        let best = counsel.advice.first()?;
        let (choice, chance) = (G::describe(&self.view, best.choice), Phrase::percent(best.chance));
        Some(match G::why(counsel.reason) {
            Some(why) => t!("hint-says-why", choice = choice, why = why, chance = chance),
            None => t!("hint-says", choice = choice, chance = chance),
        })
    }

    fn scores(&self, outcome: &Outcome, voice: &Voice) -> Shelf {
        let mut seats: Vec<_> = Seat::all(outcome.scores.len()).collect();
        seats.sort_by_key(|seat| std::cmp::Reverse((outcome.winners.contains(seat), outcome.scores[seat.index()])));
        let line = |seat: Seat| Thing {
            art: Some(Character::of(G::characters(&self.view, seat)).portrait),
            text: voice.say(Phrase::list([seat.into(), G::score(outcome.scores[seat.index()])], ": ")),
        };
        Shelf { title: voice.say(t!("phone-scores")), things: seats.into_iter().map(line).collect() }
    }
}
