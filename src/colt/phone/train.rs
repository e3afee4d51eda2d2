//! The train, small enough for a hand.

use colt_rules::{Car, Colt, Space};
use wording::{Phrase, colt::name, t};

use crate::{
    party::phones::{
        Holding,
        page::{self, Figure, Heap, Offer},
    },
    ui::Character,
};

pub(super) fn cars(holding: &Holding<Colt>, targets: &[(Space, Offer)]) -> Vec<page::Car> {
    let wagons = holding.view.table.wagons().iter().map(|wagon| wagon.name());
    let car = |(index, kind): (u8, &str)| {
        let (car, name) = (Car::new(index), t!(format!("car-{kind}")));
        let [roof, inside] = [car.roof(), car.inside()].map(|at| space(holding, at, name.clone(), targets));
        page::Car { name: holding.say(name), roof, inside }
    };
    (0..).zip(["locomotive"].into_iter().chain(wagons)).map(car).collect()
}

fn space(holding: &Holding<Colt>, space: Space, car: Phrase, targets: &[(Space, Offer)]) -> page::Space {
    let table = &holding.view.table;
    let (bandits, loot) = (table.board.bandits_in(space), table.board.floor(space));
    let has_marshal = space == table.board.marshal().inside();
    let figure = |character, own| Figure { character: holding.voice.portrait(&character), own };
    let figures =
        bandits.iter().map(|bandit| figure(Character::bandit(bandit), table.owner(bandit) == Some(holding.seat)));
    let marshal = has_marshal.then(|| figure(Character::of(vec!["marshal"]), false));
    let heaps = loot.kinds().map(|token| Phrase::list([t!(token.name()), t!("times", count = loot.count(token))], " "));
    let place = t!(if space.roof { "space-roof" } else { "space-inside" }, car = car);
    let all =
        [place].into_iter().chain(bandits.iter().map(name)).chain(has_marshal.then(|| t!("marshal"))).chain(heaps);
    page::Space {
        label: holding.say(Phrase::list(all, ", ")),
        figures: figures.chain(marshal).collect(),
        loot: loot
            .kinds()
            .map(|token| Heap { art: format!("loot/{}", token.name()), count: loot.count(token) })
            .collect(),
        offers: targets.iter().filter(|(at, _)| *at == space).map(|(_, offer)| offer.id.clone()).collect(),
    }
}
