use tabletop::Sink;

use super::Referee;
use crate::{Effect, Event, Outlay, Placed, Removal, Source};

impl<S: Sink<Event>> Referee<'_, S> {
    /// Announces an effect and does as much of it as needs no question. False if it has nothing to do.
    pub(super) fn trigger(&mut self, source: Source, effect: Option<Effect>) -> bool {
        let side = source.side();
        let acts = |&effect: &Effect| !self.is_over() && !effect.is_lasting() && self.table().would_act(side, effect);
        let Some(effect) = effect.filter(acts) else { return false };
        self.happen(Event::Triggered { source, effect });
        match effect {
            Effect::Draw(cards) => self.draw(side, cards),
            Effect::Raid(cards) => self.discard_at_random(side.rival(), cards, Outlay::Raided),
            Effect::Tokens(tokens) => self.happen(Event::TokensAdded { side, tokens }),
            Effect::Surge(firepower) => self.happen(Event::Surged { side, firepower }),
            Effect::Scatter(shots) => {
                for _ in 0..shots {
                    let Some(placed) = self.table().weakest(side.rival()) else { break };
                    self.shoot(placed);
                }
            }
            Effect::Regroup => {
                if let Some(placed) = self.table().straggler(side) {
                    self.happen(Event::Regrouped { placed });
                }
            }
            // A bandit has had its token since it was deployed.
            Effect::Tough => {
                if let Source::Arrival(guardian) = source {
                    self.happen(Event::GritGained { guardian });
                }
            }
            Effect::Recruit(recruits) => self.recruit(recruits),
            Effect::HastenArmy(tokens) => self.hasten_army(tokens),
            Effect::DelayArmy(tokens) => self.happen(Event::ArmyDelayed { tokens }),
            Effect::Truce => self.happen(Event::TruceCalled),
            Effect::Linger => self.happen(Event::MarkerHeld),
            Effect::Hurry => self.move_marker(self.table().marker.next_space()),
            // Only cards have these, and `carry_out` asks their questions.
            Effect::Kill(_) | Effect::Shoot(_) | Effect::Unblock | Effect::Recover | Effect::TrueGrit => {}
            Effect::Gang(_) | Effect::Outnumbered(_) => {}
        }
        true
    }

    pub(super) fn shoot(&mut self, placed: Placed) {
        self.happen(match placed {
            Placed { card, grit: true } => Event::BanditSpared { card },
            Placed { grit: false, .. } => Event::Removed { placed, why: Removal::Shot },
        });
    }
}
