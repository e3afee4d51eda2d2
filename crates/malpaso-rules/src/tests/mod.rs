//! Scenes are played with blank components, so that retuning the real cards breaks none of them.

mod cards;
mod content;
mod effects;
mod poker;
mod prospects;
mod set_pieces;
mod turns;
mod whole_games;

use tabletop::{Game, Silence, Viewer};

use crate::{
    Choice::{Discards, Dynamite, EndTurn, Enter, Gatling, Hand, Poker, Skip},
    Event::*,
    Role::*,
    Side::*,
    follow::take,
    *,
};

fn blank_components() -> Components {
    let mut all = Components::clone(Malpaso::content());
    all.decks = BySide::from_fn(|side| {
        let card = |index, copies| CardSpec {
            id: format!("card-{}-{index}", side as u8),
            copies,
            role: Firepower(1),
            cost: Cost::Free,
            icons: 0,
            effect: None,
        };
        (0..8).map(|index| card(index, 4)).chain([card(8, 9), card(9, 9), card(10, 3), card(11, 9)]).collect()
    });
    // Guardians 0 to 6 start, with ranks 1 to 7. The recruits come in order, with rank 2.
    for (index, guardian) in (0..).zip(&mut all.guardians) {
        (guardian.starts, guardian.arrival, guardian.death) = (index < 7, None, None);
        guardian.rank = if guardian.starts { index + 1 } else { 2 };
    }
    let Battlefields { towns: BySide { guardians, mapache }, bridge, malpaso, mine } = &mut all.battlefields;
    for field in guardians.iter_mut().chain(mapache).chain([bridge, malpaso, mine]) {
        (field.defence, field.spaces) = (0, vec![Space::Plain; 4]);
    }
    let numbers = [2, 3, 4, 5].map(PokerRank::Number).into_iter();
    for (index, rank) in numbers.chain([PokerRank::Cheat, PokerRank::Accusation]).enumerate() {
        for side in Side::BOTH {
            (all.poker[side][index].rank, all.poker[side][index].bonus) = (rank, None);
        }
    }
    all
}

struct Scene {
    game: Malpaso,
    kinds_printed: BySide<usize>,
}

impl Scene {
    fn dealt() -> Scene {
        let content = Content::try_from(blank_components()).unwrap();
        let mut game = Malpaso::deal(&Setup, &content, 0).unwrap();
        game.decks = BySide::from_fn(|side| content.deck(side));
        game.recruits.sort_by(|a, b| b.cmp(a));
        game.begin(&mut Silence);
        Scene { game, kinds_printed: BySide::default() }
    }

    /// `side` is to play in the second round, on the first space. Each side holds one filler card.
    fn turn_of(side: Side) -> Scene {
        let mut scene = Scene::dealt();
        let table = &mut scene.game.table;
        (table.poker.winner, table.round, table.active) = (Some(Guardians), 2, side);
        table.asked = Some(Prompt { side, question: Question::Turn });
        for side in Side::BOTH {
            scene.give(filler(side));
        }
        scene
    }

    fn at(mut self, field: u8, space: u8) -> Scene {
        self.game.table.marker = Marker { field, space };
        self
    }

    fn table(&mut self) -> &mut Table {
        &mut self.game.table
    }

    fn reprint(&mut self, edit: impl FnOnce(&mut Components)) {
        let mut components = Components::clone(&self.game.table.content);
        edit(&mut components);
        self.game.table.content = components.try_into().unwrap();
    }

    /// A new kind of card, still in its deck.
    fn print(&mut self, side: Side, role: Role, edit: impl FnOnce(&mut CardSpec)) -> Card {
        let index = self.kinds_printed[side];
        self.kinds_printed[side] += 1;
        self.reprint(|all| {
            all.decks[side][index].role = role;
            edit(&mut all.decks[side][index]);
        });
        Card::new(side, index)
    }

    fn pull(&mut self, card: Card) -> Card {
        self.game.table.camps[card.side()].deck -= 1;
        take(&mut self.game.decks[card.side()], card).unwrap()
    }

    fn give(&mut self, card: Card) {
        self.pull(card);
        self.game.table.camps[card.side()].hand += 1;
        self.game.hands[card.side()].cards.push(card);
        self.game.hands[card.side()].cards.sort();
    }

    /// A new kind of card, in its side's hand.
    fn hold(&mut self, side: Side, role: Role, edit: impl FnOnce(&mut CardSpec)) -> Card {
        let card = self.print(side, role, edit);
        self.give(card);
        card
    }

    fn one_shot(&mut self, side: Side, effect: Effect) -> Card {
        self.hold(side, OneShot, |card| card.effect = Some(effect))
    }

    /// A new kind of card, at the current battlefield.
    fn field(&mut self, side: Side, role: Role) -> Placed {
        let card = self.print(side, role, |_| ());
        self.put(Placed { card, grit: false })
    }

    fn put(&mut self, placed: Placed) -> Placed {
        self.game.table.playing = Some(self.pull(placed.card));
        let asked = self.game.table.asked;
        self.game.table.follow(&Deployed { placed }).unwrap();
        self.game.table.asked = asked;
        placed
    }

    fn view(&self) -> View {
        self.game.view(Viewer::Everyone)
    }

    fn choose(&mut self, choice: Choice) -> Vec<Event> {
        let mut events = Vec::new();
        self.game.choose(choice, &mut events).unwrap();
        self.game.audit(&self.game.table.content).unwrap();
        events
    }

    #[track_caller]
    fn refuses(&mut self, choice: Choice, refusal: Refusal) {
        assert_eq!(self.view().why_not(choice), Some(refusal));
        assert_eq!(self.game.choose(choice, &mut Silence), Err(refusal));
    }
}

/// The blank card on top of a scene's deck.
fn filler(side: Side) -> Card {
    Card::new(side, 11)
}

fn guardian(index: u8) -> crate::Guardian {
    index.try_into().unwrap()
}

fn plain(card: Card) -> Placed {
    Placed { card, grit: false }
}

fn asked(side: Side, question: Question) -> Event {
    Asked(Prompt { side, question })
}

fn turn(side: Side) -> Event {
    asked(side, Question::Turn)
}

fn drew(side: Side) -> Event {
    Drew { side, card: Some(filler(side)) }
}

fn advanced(field: u8, space: u8) -> Event {
    Advanced { to: Marker { field, space } }
}

fn attacked(guardians: u16, mapache: u16, result: Attack) -> Event {
    Attacked { firepower: BySide { guardians, mapache }, result }
}

fn killed(index: u8, cause: Cause) -> Event {
    Killed { guardian: guardian(index), cause }
}

const GUARDIANS_TURN: Event = TurnBegan { side: Guardians };
const ARMY_STEP: Event = ArmyNeared { tokens: 1 };
