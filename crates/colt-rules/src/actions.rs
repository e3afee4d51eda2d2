//! The six actions, with the powers that bend them.

use std::hint::select_unpredictable;

use crate::{
    Action, Aim, Bandit, Bandits, Board, Car, Deed, Holder, Miss, Shooter, Space, Token, Way, aim_set::AimSet,
};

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
    pub fn each_aim(&self, by: Bandit, action: Action, offer: impl FnMut(Aim)) {
        self.aim_set(by, action).for_each(offer);
    }

    #[inline(always)]
    pub(crate) fn aim_set(&self, by: Bandit, action: Action) -> AimSet {
        let here = self.rider(by).space;
        let bits = match action {
            Action::Move => self.cars_a_move_from(here).into(),
            Action::Climb => 1,
            Action::Marshal => self.cars_a_move_from(self.marshal().inside()).into(),
            Action::Rob => self.floor(here).kind_bits().into(),
            Action::Fire => self.sparing_belle(self.in_sight(by)).bits().into(),
            Action::Punch => {
                let punches = |target| {
                    AimSet::punches(target, self.rider(target).loot, here.car, self.cars_a_move_from(here.car.inside()))
                };
                self.sparing_belle(self.in_reach(by)).iter().map(punches).sum()
            }
        };
        AimSet { action, car: here.car, bits }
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

    /// Supposes that a bandit had run to another car, however far, for those who reckon what a Move could lead to.
    ///
    /// # Panics
    /// If the train has no such car.
    #[inline]
    #[must_use]
    pub fn with_bandit_in(mut self, bandit: Bandit, car: Car) -> Board {
        self.send(bandit, self.rider(bandit).space.along(car), Way::Ran, &mut |_| {});
        self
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

    #[inline(always)]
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

    #[inline(always)]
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

    #[inline(always)]
    pub(crate) fn hand_over(&mut self, token: Token, from: Holder, to: Holder, tell: &mut impl FnMut(Deed)) {
        self.enact(Deed::Loot { token, from, to, value: None }, tell);
    }

    #[inline(always)]
    pub(crate) fn send(&mut self, bandit: Bandit, to: Space, way: Way, tell: &mut impl FnMut(Deed)) {
        self.enact(Deed::Moved { bandit, to, way }, tell);
        if to.index() == self.marshal().inside().index() {
            self.catch(self.bandits_in(to), tell);
        }
    }

    #[inline(always)]
    pub(crate) fn move_marshal(&mut self, to: Car, tell: &mut impl FnMut(Deed)) {
        self.enact(Deed::MarshalMoved { to }, tell);
        self.meet_marshal(tell);
    }

    #[inline(always)]
    fn meet_marshal(&mut self, tell: &mut impl FnMut(Deed)) {
        let bandits = self.bandits_in(self.marshal().inside());
        if !bandits.is_empty() {
            self.catch(bandits, tell);
        }
    }

    #[inline(always)]
    fn catch(&mut self, bandits: Bandits, tell: &mut impl FnMut(Deed)) {
        self.enact(Deed::Caught { bandits }, tell);
        self.hand_out(bandits, Shooter::Marshal, tell);
        for bandit in bandits.iter() {
            self.enact(Deed::Moved { bandit, to: self.marshal().roof(), way: Way::Fled }, tell);
        }
    }

    #[inline(always)]
    pub(crate) fn hand_out(&mut self, bandits: Bandits, by: Shooter, tell: &mut impl FnMut(Deed)) {
        if bandits.len() > self.neutral_bullets().into() {
            self.enact(Deed::Spared { bandits, by }, tell);
        } else if !bandits.is_empty() {
            self.enact(Deed::Wounded { bandits, by }, tell);
        }
    }

    /// A bit for each other car in reach: one each way inside, and three on the roofs.
    #[inline(always)]
    fn cars_a_move_from(&self, space: Space) -> u8 {
        let around: u32 = if space.roof { 0b111_0111 } else { 0b001_0100 };
        (around << space.car.0 >> 3) as u8 & u8::MAX >> (7 - self.caboose().0)
    }

    #[inline]
    fn in_reach(&self, by: Bandit) -> Bandits {
        self.bandits_in(self.rider(by).space).without(by)
    }

    #[inline(always)]
    fn in_sight(&self, by: Bandit) -> Bandits {
        let (here, nobody) = (self.rider(by).space, Bandits::default());
        let along = select_unpredictable(here.roof, self.occupants.nearest_to(here), self.occupants.next_to(here));
        let through_roof = select_unpredictable(self.is(by, Bandit::Tuco), self.bandits_in(here.other_level()), nobody);
        select_unpredictable(self.rider(by).ammo > 0, along | through_roof, nobody)
    }

    #[inline]
    fn sparing_belle(&self, targets: Bandits) -> Bandits {
        let others = targets.without(Bandit::Belle);
        select_unpredictable(self.powers() & !others.is_empty(), others, targets)
    }

    #[inline]
    fn note_belle(&mut self, targets: Bandits, tell: &mut impl FnMut(Deed)) {
        if self.sparing_belle(targets) != targets {
            self.enact(Deed::Power(Bandit::Belle), tell);
        }
    }

    #[inline]
    fn is(&self, bandit: Bandit, with_power_of: Bandit) -> bool {
        self.powers() & (bandit == with_power_of)
    }
}
