//! What each seat would score if the game ended now, as far as one view can tell.

use tabletop::Seat;

use crate::{Content, Money, Stage, Token, View};

/// Dollars, with the Gunslinger prize counted in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Worth {
    /// With the cheapest purses that the seat could hold, and with the dearest.
    pub least: u32,
    pub most: u32,
    /// With average ones.
    pub likely: u32,
    /// The part of each of those that is the prize. It is 0 until a shot has counted, as a prize for all moves nobody.
    pub prize: u32,
    /// By `likely`, counted from 1. Seats with as much share a place, whatever their wounds.
    pub place: usize,
}

impl View {
    /// One for each seat. A purse that this viewer has not seen may be any of `content`'s that is not accounted for.
    pub fn worths(&self, content: &Content) -> Vec<Worth> {
        let (table, seats) = (&self.table, Seat::all(self.seats.len()));
        let mut unseen = content.purses().to_vec();
        unseen.extend(table.memory.ransomed.iter().map(|_| table.prices.ransom));
        unseen.sort_unstable();
        for value in seats.clone().flat_map(|seat| self.known_purses(seat)) {
            if let Ok(index) = unseen.binary_search(&value) {
                unseen.remove(index);
            }
        }
        let sum = |purses: &[Money]| purses.iter().copied().map(u32::from).sum::<u32>();
        let contested = seats.clone().any(|seat| table.shots(seat) > 0);
        let worth = |seat| {
            let known = self.known_purses(seat);
            let blind = usize::from(table.tokens(seat, Token::Purse)).saturating_sub(known.len()).min(unseen.len());
            let prize = if contested { table.prize(seat) } else { 0 };
            let sure = sum(&known) + table.open_worth(seat) + prize;
            Worth {
                least: sure + sum(&unseen[..blind]),
                most: sure + sum(&unseen[unseen.len() - blind..]),
                likely: sure + sum(&unseen) * blind as u32 / unseen.len().max(1) as u32,
                prize,
                place: 1,
            }
        };
        let worths: Vec<Worth> = seats.map(worth).collect();
        let ahead = |of: &Worth| worths.iter().filter(|other| other.likely > of.likely).count();
        worths.iter().map(|worth| Worth { place: 1 + ahead(worth), ..*worth }).collect()
    }

    /// Everyone knows a starting purse and a ransom, until their holder has lost a purse.
    fn known_purses(&self, seat: Seat) -> Vec<Money> {
        let (seen, table) = (self.seat(seat), &self.table);
        let listed = seen.secrets.as_ref().map(|secrets| &secrets.purses);
        if let Some(purses) =
            listed.or(matches!(self.stage, Stage::Counting | Stage::Over).then_some(&seen.shown_purses))
        {
            return purses.iter().map(|&(_, value)| value).collect();
        }
        let untouched = table.crew(seat).iter().filter(|&bandit| !table.memory.lost_a_purse.contains(bandit));
        let ransom = |bandit| table.memory.ransomed.contains(bandit).then_some(table.prices.ransom);
        untouched.flat_map(|bandit| [table.prices.starting_purse].into_iter().chain(ransom(bandit))).collect()
    }
}
