//! A line to type or paste in.

use bevy_egui::egui::{
    Align, FontId, Frame, Id, Rect, Stroke, TextEdit, Ui, UiBuilder,
    text::{CCursor, CCursorRange},
    vec2,
};

use crate::ui::{Canvas, size::*, theme::*};

/// Returns the text as it now is. If it was `replaced` by something else, the caret goes to its end.
pub(super) fn show(ui: &mut Canvas, rect: Rect, size: f32, text: &str, replaced: bool) -> String {
    ui.paper(rect);
    let id = Id::new("typed");
    if replaced {
        let mut state = TextEdit::load_state(&ui.context, id).unwrap_or_default();
        state.cursor.set_char_range(Some(CCursorRange::one(CCursor::new(text.chars().count()))));
        state.clear_undoer();
        state.store(&ui.context, id);
    }
    // Nothing else here wants egui's focus, and a click on one of our buttons would take it away.
    if !ui.context.memory(|memory| memory.has_focus(id)) {
        ui.context.memory_mut(|memory| memory.request_focus(id));
    }
    let inside = rect.shrink2(vec2(GAP, TIGHT));
    let mut area = Ui::new(ui.context.clone(), id.with("area"), UiBuilder::new().max_rect(inside));
    let visuals = area.visuals_mut();
    (visuals.text_cursor.stroke, visuals.selection.bg_fill) = (Stroke::new(2.5, RED), BRASS);
    visuals.selection.stroke.color = INK;
    let mut text = text.to_owned();
    ui.find_letters(&text);
    TextEdit::singleline(&mut text)
        .id(id)
        .font(FontId::new(size, Font::Bold.family()))
        .text_color(INK)
        .frame(Frame::NONE)
        .return_key(None)
        .horizontal_align(Align::Center)
        .vertical_align(Align::Center)
        .desired_width(inside.width())
        .min_size(inside.size())
        .show(&mut area);
    text
}
