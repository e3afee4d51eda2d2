//! The phones' code at its largest, with what to check if it does not work.

use wording::t;

use super::code::scannable;
use crate::{
    menus::menu::Next,
    party::{Away, Party},
    ui::{Canvas, Layout, REST, Style, size::*, theme::*},
};

const WIDTH: f32 = 960.0;
const CODE: f32 = 380.0;
const HELP: f32 = 60.0;

/// Only a lobby can do without its phones.
pub(super) fn show(ui: &mut Canvas, party: &mut Party, may_stop: bool) -> Next {
    let Some(address) = party.phones_address() else { return Next::Back };
    let [body, foot] = ui.dialog_round(WIDTH, CODE + MARGIN + BUTTON, t!("phones")).rows([REST, BUTTON], MARGIN);
    let [code, words] = body.columns([CODE, REST], MARGIN);
    scannable(ui, code, &address);
    let [help, typed, check, other] = words.rows([HELP, BUTTON + GAP, REST, BUTTON], GAP);
    ui.write(help, Style::BODY.size(21.0), t!("phones-help"));
    ui.paper(typed);
    ui.write(typed.shrink(TIGHT), Style::BOLD.size(30.0).centre().colour(INK), address.replace("http://", ""));
    ui.write(check, Style::BODY.size(19.0).colour(FADED), t!("phones-check"));
    let hosts = party.phones_hosts();
    if hosts.len() > 1 && ui.button(other, "phones-other-address") {
        hosts.rotate_left(1);
    }
    let mut buttons = foot.cells(1 + usize::from(may_stop), BUTTON_WIDTH + 2.0 * MARGIN, MARGIN);
    let stopped = may_stop && buttons.next().is_some_and(|rect| ui.button(rect, "phones-stop"));
    if stopped {
        party.shut(Away::Phone);
    }
    let back = buttons.next().is_some_and(|rect| ui.button(rect, "back"));
    ui.prefer_last();
    Next::back_if(stopped | back | ui.went_back())
}
