//! The six actions, with the powers that bend them.

use crate::{Action, Aim, Bandit, Bandits, Board, Car, Deed, Holder, Miss, Shooter, Space, Token, Way};

/// At most five victims, three tokens and two directions.
pub type Aims = arrayvec::ArrayVec<Aim, 30>;

impl Board {
    /// Every way that a card can act. With none, it does nothing.
    #[inline]
    pub fn aims(&self, by: Bandit, action: Action) -> Aims {
        let mut aims = Aims::new();
        self.each_aim(by, action, |aim| aims.push(aim));
        aims
    }

    /// [`Board::aims`], for those who need no list.
    #[inline(always)]
    pub fn each_aim(&self, by: Bandit, action: Action, mut offer: impl FnMut(Aim)) {
        let here = self.rider(by).space;
        match action {
            Action::Move => self.cars_within(here.car, if here.roof { 3 } else { 1 }).map(Aim::Move).for_each(offer),
            Action::Climb => offer(Aim::Climb),
            Action::Marshal => self.cars_within(self.marshal(), 1).map(Aim::Marshal).for_each(offer),
            Action::Rob => self.floor(here).kinds().map(Aim::Rob).for_each(offer),
            Action::Fire => self.sparing_belle(self.in_sight(by)).iter().map(Aim::Fire).for_each(offer),
            Action::Punch => {
                for target in self.sparing_belle(self.in_reach(by)).iter() {
                    let mut shove = |drop| {
                        self.cars_within(here.car, 1).for_each(|to| offer(Aim::Punch { target, drop, to }));
                    };
                    let loot = self.rider(target).loot;
                    if loot.is_empty() { shove(None) } else { loot.kinds().map(Some).for_each(shove) }
                }
            }
        }
    }

    /// Resolves a card by one of its [`Board::aims`], or by `None` if it has none.
    ///
    /// # Panics
    /// May panic on any other aim.
    #[inline(always)]
    pub fn resolve(&mut self, by: Bandit, action: Action, aim: Option<Aim>, tell: &mut impl FnMut(Deed)) {
        let here = self.rider(by).space;
        match aim {
            None => self.enact(Deed::Missed { bandit: by, why: self.why_not(by, action) }, tell),
            Some(Aim::Move(car)) => self.send(by, here.along(car), Way::Ran, tell),
            Some(Aim::Climb) => self.send(by, here.other_level(), Way::Climbed, tell),
            Some(Aim::Marshal(car)) => self.move_marshal(car, tell),
            Some(Aim::Rob(token)) => self.hand_over(token, Holder::Floor(here), Holder::Bandit(by), tell),
            Some(Aim::Fire(target)) => self.fire(by, target, tell),
            Some(Aim::Punch { target, drop, to }) => self.punch(by, target, drop, here.along(to), tell),
        }
    }

    #[inline]
    fn why_not(&self, by: Bandit, action: Action) -> Miss {
        match action {
            Action::Fire if self.rider(by).ammo == 0 => Miss::EmptyGun,
            Action::Fire => Miss::NobodyInSight,
            Action::Punch => Miss::NobodyToPunch,
            Action::Rob => Miss::NothingToRob,
            Action::Move | Action::Climb | Action::Marshal => unreachable!("{action:?} always has an aim"),
        }
    }

    fn fire(&mut self, by: Bandit, target: Bandit, tell: &mut impl FnMut(Deed)) {
        let (here, there) = (self.rider(by).space, self.rider(target).space);
        self.note_belle(self.in_sight(by), tell);
        if here.car == there.car {
            self.enact(Deed::Power(Bandit::Tuco), tell);
        }
        let pushed_to = self
            .car_beyond(there.car, if there.car > here.car { 1 } else { -1 })
            .filter(|_| self.is(by, Bandit::Django));
        if pushed_to.is_some() {
            self.enact(Deed::Power(Bandit::Django), tell);
        }
        self.enact(Deed::Shot { by, target }, tell);
        if let Some(car) = pushed_to {
            self.send(target, there.along(car), Way::Blasted, tell);
        }
    }

    fn punch(&mut self, by: Bandit, target: Bandit, drop: Option<Token>, to: Space, tell: &mut impl FnMut(Deed)) {
        self.note_belle(self.in_reach(by), tell);
        let keeps = drop == Some(Token::Purse) && self.is(by, Bandit::Cheyenne);
        if keeps {
            self.enact(Deed::Power(Bandit::Cheyenne), tell);
        }
        self.enact(Deed::Punched { by, target }, tell);
        if let Some(token) = drop {
            let lands = if keeps { Holder::Bandit(by) } else { Holder::Floor(self.rider(by).space) };
            self.hand_over(token, Holder::Bandit(target), lands, tell);
        }
        self.send(target, to, Way::Punched, tell);
    }

    #[inline]
    pub(crate) fn hand_over(&mut self, token: Token, from: Holder, to: Holder, tell: &mut impl FnMut(Deed)) {
        self.enact(Deed::Loot { token, from, to, value: None }, tell);
    }

    #[inline]
    pub(crate) fn send(&mut self, bandit: Bandit, to: Space, way: Way, tell: &mut impl FnMut(Deed)) {
        self.enact(Deed::Moved { bandit, to, way }, tell);
        if to == self.marshal().inside() {
            self.meet_marshal(tell);
        }
    }

    pub(crate) fn move_marshal(&mut self, to: Car, tell: &mut impl FnMut(Deed)) {
        self.enact(Deed::MarshalMoved { to }, tell);
        self.meet_marshal(tell);
    }

    fn meet_marshal(&mut self, tell: &mut impl FnMut(Deed)) {
        let bandits = self.bandits_in(self.marshal().inside());
        if bandits.is_empty() {
            return;
        }
        self.enact(Deed::Caught { bandits }, tell);
        self.hand_out(bandits, Shooter::Marshal, tell);
        for bandit in bandits.iter() {
            self.enact(Deed::Moved { bandit, to: self.marshal().roof(), way: Way::Fled }, tell);
        }
    }

    pub(crate) fn hand_out(&mut self, bandits: Bandits, by: Shooter, tell: &mut impl FnMut(Deed)) {
        if bandits.len() > self.neutral_bullets().into() {
            self.enact(Deed::Spared { bandits, by }, tell);
        } else if !bandits.is_empty() {
            self.enact(Deed::Wounded { bandits, by }, tell);
        }
    }

    #[inline]
    fn cars_within(&self, car: Car, reach: u8) -> impl Iterator<Item = Car> + use<> {
        let (front, back) = (car.0.saturating_sub(reach), (car.0 + reach).min(self.caboose().0));
        (front..back).map(move |other| Car(other + u8::from(other >= car.0)))
    }

    #[inline]
    fn in_reach(&self, by: Bandit) -> Bandits {
        self.bandits_in(self.rider(by).space).without(by)
    }

    #[inline]
    fn in_sight(&self, by: Bandit) -> Bandits {
        let here = self.rider(by).space;
        if self.rider(by).ammo == 0 {
            return Bandits::default();
        }
        let mut targets = Bandits::default();
        if self.is(by, Bandit::Tuco) {
            targets = self.bandits_in(here.other_level());
        }
        if !here.roof {
            return targets | self.bandits_where(|at| !at.roof & (at.car.0.abs_diff(here.car.0) == 1));
        }
        // A bit for each occupied roof, so that the nearest each way are the highest bit ahead and the lowest behind.
        let roofs = self.aboard().iter().map(|bandit| self.rider(bandit).space);
        let roofs = roofs.fold(0u8, |roofs, at| roofs | u8::from(at.roof) << at.car.0);
        let (ahead, behind) = (roofs & !(u8::MAX << here.car.0), roofs & u8::MAX << (here.car.0 + 1));
        let nearest = ahead.checked_ilog2().map_or(0, |car| 1 << car) | behind & behind.wrapping_neg();
        targets | self.bandits_where(|at| at.roof & (nearest >> at.car.0 & 1 == 1))
    }

    #[inline]
    fn sparing_belle(&self, targets: Bandits) -> Bandits {
        let others = targets.without(Bandit::Belle);
        if self.powers() && !others.is_empty() { others } else { targets }
    }

    #[inline]
    fn note_belle(&mut self, targets: Bandits, tell: &mut impl FnMut(Deed)) {
        if self.sparing_belle(targets) != targets {
            self.enact(Deed::Power(Bandit::Belle), tell);
        }
    }

    #[inline]
    fn is(&self, bandit: Bandit, with_power_of: Bandit) -> bool {
        self.powers() && bandit == with_power_of
    }
}
