//! How far an attack has been counted up, and the table as that attack found it.

use malpaso_rules::{Attack, BySide, Event, Malpaso, Side, Table};

use super::act::Act;
use crate::table::Playback;

pub struct Count {
    /// An attack spends its surge, which is put back here for as long as the attack is still being answered for.
    pub table: Table,
    /// How many of each side's shares have been added, while they are being counted.
    pub counted: Option<BySide<usize>>,
    pub verdict: Option<Attack>,
}

impl Count {
    pub fn of(playback: &Playback<Malpaso>) -> Count {
        let mut count = Count { table: playback.table_view().table.clone(), counted: None, verdict: None };
        let is_aftermath = |event: &&Event| {
            matches!(
                event,
                Event::Asked(_) | Event::Killed { .. } | Event::GuardianSpared { .. } | Event::ArmyNeared { .. }
            )
        };
        if let Some(&Event::Attacked { firepower, result }) = playback.past().iter().rfind(|event| !is_aftermath(event))
        {
            let spent = BySide::from_fn(|side| firepower[side].saturating_sub(count.table.firepower(side)) as u8);
            (count.table.surge, count.verdict) = (spent, Some(result));
        }
        let mut cues = playback.beat().into_iter().flat_map(|(beat, _)| &beat.cues);
        if cues.any(|cue| matches!(cue.act, Act::Count(..))) {
            let begun =
                |side| playback.begun().filter(|cue| matches!(cue.act, Act::Count(by, _) if by == side)).count();
            count.counted = Some(BySide::from_fn(begun));
        }
        let told =
            playback.begun().find_map(|cue| if let Act::Verdict(result) = cue.act { Some(result) } else { None });
        count.verdict = told.or(count.verdict);
        count
    }

    pub fn total(&self, side: Side) -> u16 {
        let shares = self.table.shares(side).take(self.counted.map_or(usize::MAX, |counted| counted[side]));
        shares.map(|(_, firepower)| u16::from(firepower)).sum()
    }
}
