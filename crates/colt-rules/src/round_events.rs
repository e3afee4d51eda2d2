//! The eight events that end a round.

use crate::{Board, Car, Deed, Holder, RoundEvent, Shooter, Token, Way, board::STRONGBOXES};

impl Board {
    pub fn strike(&mut self, event: RoundEvent, tell: &mut impl FnMut(Deed)) {
        let over_marshal = self.bandits_in(self.marshal().roof());
        match event {
            RoundEvent::AngryMarshal => {
                self.hand_out(over_marshal, Shooter::Marshal, tell);
                if let Some(car) = self.car_beyond(self.marshal(), 1) {
                    self.move_marshal(car, tell);
                }
            }
            RoundEvent::SwivelArm => {
                let to = self.caboose().roof();
                for bandit in self.bandits_where(|at| at.roof && at != to).iter() {
                    self.send(bandit, to, Way::Swept, tell);
                }
            }
            RoundEvent::Braking => {
                for bandit in self.bandits_where(|at| at.roof).iter() {
                    if let Some(car) = self.car_beyond(self.rider(bandit).space.car, -1) {
                        self.send(bandit, car.roof(), Way::Braked, tell);
                    }
                }
            }
            RoundEvent::TakeItAll => {
                if self.total(Token::Strongbox) < STRONGBOXES {
                    self.hand_over(Token::Strongbox, Holder::Away, Holder::Floor(self.marshal().inside()), tell);
                }
            }
            RoundEvent::PassengersRebellion => {
                self.hand_out(self.bandits_where(|at| !at.roof), Shooter::Passengers, tell)
            }
            RoundEvent::MarshalsRevenge => {
                for bandit in over_marshal.iter() {
                    if self.rider(bandit).loot.count(Token::Purse) > 0 {
                        self.hand_over(Token::Purse, Holder::Bandit(bandit), Holder::Away, tell);
                    }
                }
            }
            RoundEvent::Pickpocketing => {
                for bandit in self.aboard().iter() {
                    let here = self.rider(bandit).space;
                    if self.bandits_in(here).len() == 1 && self.floor(here).count(Token::Purse) > 0 {
                        self.hand_over(Token::Purse, Holder::Floor(here), Holder::Bandit(bandit), tell);
                    }
                }
            }
            RoundEvent::HostageTaking => {
                for bandit in self.bandits_where(|at| at.car == Car::LOCOMOTIVE).iter() {
                    self.hand_over(Token::Purse, Holder::Away, Holder::Bandit(bandit), tell);
                }
            }
        }
    }
}
