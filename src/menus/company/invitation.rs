//! The host's invitation, and the turn clock.

use wording::{Phrase, t};

use crate::{
    menus::menu::Next,
    party::{Away, CLOCKS, Party},
    ui::{Canvas, Layout, REST, Style, size::*, theme::*},
};

const WIDTH: f32 = 860.0;
const ROWS: [f32; 6] = [56.0, 112.0, BUTTON, BUTTON, 76.0, BUTTON];
/// It has no spaces to break at.
const LETTERS_A_LINE: usize = 72;

/// Only a lobby can do without its guests.
pub(super) fn show(ui: &mut Canvas, party: &mut Party, copied: &mut bool, may_stop: bool) -> Next {
    let room = ui.dialog_round(WIDTH, ROWS.iter().sum::<f32>() + 5.0 * GAP, t!("invite"));
    let [help, paper, actions, clock, reach, foot] = room.rows(ROWS, GAP);
    ui.write(help, Style::BODY.size(19.0).centre(), t!("invite-help"));
    ui.paper(paper);
    let (invitation, print) = (party.invitation(), Style::BODY.centre().colour(INK).may_cut());
    let text = invitation.as_ref().map(ToString::to_string);
    let lines = text.iter().flat_map(|text| text.as_bytes().chunks(LETTERS_A_LINE));
    let lines = Phrase::list(lines.map(|line| String::from_utf8_lossy(line).into_owned().into()), "\n");
    ui.write(paper.shrink(GAP), print, if text.is_some() { lines } else { t!("invite-waiting") });

    let [copy, renew] = actions.columns([REST, REST], MARGIN);
    let label = t!(if *copied { "invite-copied" } else { "invite-copy" });
    if let Some((_, text)) = ui.labelled("invite-copy", copy, label).zip(text) {
        ui.context.copy_text(text);
        *copied = true;
    }
    ui.prefer_last();
    if ui.button(renew, "invite-renew") {
        party.renew_invitation();
        *copied = false;
    }
    let seconds =
        |clock: Option<u16>| clock.map_or(t!("turn-clock-off"), |seconds| t!("turn-clock-seconds", seconds = seconds));
    let is_on_clock = ui.choose(clock, "turn-clock", party.clock(), &CLOCKS, seconds).focused;
    let about = match invitation {
        _ if is_on_clock => t!("turn-clock-about"),
        Some(invitation) if !invitation.address.has_relay() => t!("invite-no-relay"),
        _ => t!("invite-by-relay"),
    };
    let watchers = (party.watchers() > 0).then(|| t!("watchers", count = party.watchers()));
    ui.write(reach, Style::BODY.centre().colour(FADED), Phrase::list([about].into_iter().chain(watchers), " "));

    let mut buttons = foot.cells(1 + usize::from(may_stop), BUTTON_WIDTH + 2.0 * MARGIN, MARGIN);
    let stopped = may_stop && buttons.next().is_some_and(|rect| ui.button(rect, "invite-stop"));
    if stopped {
        party.shut(Away::Computer);
    }
    Next::back_if(stopped | buttons.next().is_some_and(|rect| ui.button(rect, "back")) | ui.went_back())
}
