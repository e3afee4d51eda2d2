//! What each temper likes, from -1 to 1.

use colt_rules::{Action, Aim, Bandit, Bandits, Board, Choice, Colt, Deed, Question, Table};
use tabletop::{Seat, Temper};

use super::{
    forecast::{loot_in_reach, total},
    outlook::Outlook,
};

/// What a choice is expected to do, going only by what the asked seat knows.
pub(super) struct Effect {
    by: Bandit,
    /// `None` for a draw or a pass.
    action: Option<Action>,
    planning: bool,
    pub misses: bool,
    before: Board,
    after: Board,
}

impl Effect {
    /// `None` for choices that put nothing on the pile and could not have.
    pub fn of(world: &Colt, choice: Choice) -> Option<Effect> {
        let (table, ask) = (world.table(), world.ask()?);
        let (crew, mut outlook) = (table.crew(ask.seat), Outlook::new(table.board));
        if let Choice::Aim(aim) = choice {
            let card = world.pile()[world.revealed() - 1].card;
            let (by, action, mut after) = (crew.bandit_of(card), card.action(), table.board);
            after.resolve(by, action, Some(aim), &mut |_| {});
            return Some(Effect {
                by,
                action: Some(action),
                planning: false,
                misses: false,
                before: table.board,
                after,
            });
        }
        let (Question::Plan { .. } | Question::Cover { .. }) = ask.question else { return None };
        outlook.follow(table, ask.seat, world.pile());
        let (before, card) =
            (outlook, if let Choice::Play(card) | Choice::Hide(card) = choice { Some(card) } else { None });
        let (by, action) = (card.map_or(crew.lead, |card| crew.bandit_of(card)), card.map(|card| card.action()));
        action.into_iter().for_each(|action| outlook.play(by, crew.bandits(), action));
        let misses = outlook.misses != before.misses;
        Some(Effect { by, action, planning: true, misses, before: before.board, after: outlook.board })
    }

    pub fn liking(&self, table: &Table, seat: Seat, temper: Temper) -> f32 {
        let Effect { by, action, planning, misses, before, after } = self;
        let gang = table.crew(seat).bandits();
        let changed = |measure: &dyn Fn(&Board) -> f32| (measure(after) - measure(before)).clamp(-1.0, 1.0);
        match (temper, action) {
            (Temper::TriggerHappy, Some(Action::Fire)) if *planning => {
                if *misses {
                    0.5
                } else {
                    1.0
                }
            }
            (Temper::TriggerHappy, Some(Action::Rob)) if *planning => -0.3,
            (Temper::TriggerHappy, _) => 0.5 * changed(&|board| f32::from(!board.aims(*by, Action::Fire).is_empty())),
            (Temper::Greedy, Some(Action::Fire | Action::Marshal)) if *planning => -0.5,
            (Temper::Greedy, Some(Action::Rob)) if *planning => {
                if *misses {
                    0.3
                } else {
                    1.0
                }
            }
            (Temper::Greedy, _) => changed(&|board| {
                let rider = board.rider(*by);
                (total(rider.loot) + loot_in_reach(board, rider.space)) as f32 / 600.0
            }),
            (Temper::Vengeful, Some(action)) if *planning && reaches(before, *by, *action, grudges(table, gang)) => 1.0,
            (Temper::Vengeful, Some(Action::Punch)) if *planning && !misses => 0.5,
            (Temper::Vengeful, _) if !planning => {
                let hurt = |foe: Bandit| before.rider(foe) != after.rider(foe);
                let foes = grudges(table, gang);
                let stalks = [Action::Fire, Action::Punch].into_iter().any(|next| reaches(after, *by, next, foes));
                if foes.iter().any(hurt) { 1.0 } else { 0.4 * f32::from(stalks && *action == Some(Action::Move)) }
            }
            (Temper::Cautious, _) if *misses => -1.0,
            (Temper::Cautious, None) => 0.6,
            (Temper::Cautious, _) => -changed(&|board| danger(board, *by, gang)),
            _ => 0.0,
        }
    }
}

/// Those rivals who have shot this gang most.
fn grudges(table: &Table, gang: Bandits) -> Bandits {
    let hits = |rival: Bandit| gang.iter().map(|own| table.hits(rival, own)).sum::<u8>();
    let rivals = || table.board.aboard().iter().filter(|&bandit| !gang.contains(bandit));
    let most = rivals().map(hits).max().unwrap_or(0).max(1);
    rivals().filter(|&rival| hits(rival) == most).collect()
}

/// Whether some way of acting hurts one of these.
fn reaches(board: &Board, by: Bandit, action: Action, victims: Bandits) -> bool {
    board.aims(by, action).into_iter().any(|aim| {
        let (mut board, mut hurt) = (*board, matches!(aim, Aim::Punch { target, .. } if victims.contains(target)));
        board.resolve(by, action, Some(aim), &mut |deed: Deed| {
            hurt |= deed.wounded().iter().any(|hit| victims.contains(hit))
        });
        hurt
    })
}

/// Half a point for each rival who could attack, and for the Marshal next door; a whole one for each wound.
fn danger(board: &Board, to: Bandit, gang: Bandits) -> f32 {
    let (own, rider) = (Bandits::default().with(to), board.rider(to));
    let attacks = |rival| [Action::Fire, Action::Punch].into_iter().any(|action| reaches(board, rival, action, own));
    let attackers = board.aboard().iter().filter(|&rival| !gang.contains(rival) && attacks(rival)).count();
    0.5 * (attackers as f32 + f32::from(reaches(board, to, Action::Marshal, own))) + f32::from(rider.wounds)
}
