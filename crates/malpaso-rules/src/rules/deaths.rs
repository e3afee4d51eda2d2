use tabletop::Sink;

use super::Referee;
use crate::{Cause, Ending, Event, Guardian, Question, Side, Source, Standing};

impl<S: Sink<Event>> Referee<'_, S> {
    /// Makes `left` kills, and then goes back to whatever caused them.
    pub(super) fn kill(&mut self, cause: Cause, left: u8) {
        match cause {
            _ if self.is_over() => {}
            _ if left > 0 => self.ask(Side::Guardians, Question::Victim { cause, left }),
            Cause::Attack => self.after_attack(),
            Cause::Card => self.finish_card(),
            Cause::Gatling => self.resume_play(),
        }
    }

    pub(super) fn hit(&mut self, guardian: Guardian, cause: Cause, owed: u8) {
        if self.table().guardians.contains(&Standing { guardian, grit: true }) {
            self.happen(Event::GuardianSpared { guardian, cause });
        } else {
            self.happen(Event::Killed { guardian, cause });
            if self.table().guardians.is_empty() {
                return self.end(Ending::Overrun);
            }
            self.trigger(Source::Death(guardian), self.table().content.guardian(guardian).death);
        }
        self.kill(cause, owed - 1);
    }
}
