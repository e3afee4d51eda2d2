//! Things that explain themselves, on hover or when looked at.

use bevy_egui::egui::{Color32, Id, Pos2, Rect, pos2, vec2};
use wording::Phrase;

use super::{
    canvas::{Canvas, Tooltip},
    layout::{Layout, size::*},
    theme::*,
    write::Style,
};

const WIDTH: f32 = 340.0;
const PICTURE: f32 = 172.0;
/// How far a thing may shift under a resting pointer, as a card does when it is raised, and keep its tip.
const SLACK: f32 = 24.0;

impl Canvas {
    /// While looking, the focus visits what explains itself instead of what can be pressed.
    pub fn look(&mut self, looking: bool) {
        self.focus.looking = looking;
    }

    pub fn is_looking(&self) -> bool {
        self.focus.looking
    }

    /// Whether the pointer is on this, or the focus is while looking.
    pub fn regards(&mut self, rect: Rect) -> bool {
        let id = Id::new((rect.center().x as i32, rect.center().y as i32, rect.width() as i32));
        if self.focus.looking { self.focus.spot(id, rect).focused } else { self.is_hovered(rect) }
    }

    /// `about` gives a title and an explanation. Of two in one place, the later wins.
    pub fn explain(&mut self, rect: Rect, about: impl FnOnce() -> (Phrase, Phrase)) -> bool {
        let shown = self.regards(rect);
        if shown {
            let (title, text) = about();
            self.tooltip = Some(Tooltip { about: rect, title, text, picture: None });
        }
        shown
    }

    /// Adds a picture to the tooltip that [`Canvas::explain`] has just said it will show.
    pub fn illustrate(&mut self, picture: String) {
        if let Some(tooltip) = &mut self.tooltip {
            tooltip.picture = Some(picture);
        }
    }

    pub(super) fn show_tooltip(&mut self) {
        let tooltip = self.tooltip.take();
        // What slides under a resting pointer has not been asked about.
        let before = self.pointed_at;
        let stays = |centre: &Pos2| before.is_some_and(|before| before.distance(*centre) < SLACK);
        let centre = tooltip.as_ref().map(|tooltip| tooltip.about.center());
        self.pointed_at = if self.focus.moved { centre } else { centre.filter(stays).and(before) };
        let Some(Tooltip { about, title, text, picture }) = tooltip else { return };
        if self.focus.looking {
            self.halo(about, ROUND);
        } else if self.pointed_at.is_none() {
            return;
        }
        let (inner, bold, body) =
            (WIDTH - 2.0 * GAP, Style::BOLD.size(19.0).colour(RED), Style::BODY.colour(INK).top());
        let heights = [
            picture.as_ref().map_or(0.0, |_| PICTURE),
            self.measure(&title, bold, inner).y,
            self.measure(&text, body, inner).y,
        ];
        let size = vec2(WIDTH, heights.iter().sum::<f32>() + 2.0 * (GAP + TIGHT));
        let room = self.screen.shrink(GAP);
        let y = if about.top() - GAP - size.y > room.top() { about.top() - GAP - size.y } else { about.bottom() + GAP };
        let corner = pos2(about.center().x - WIDTH / 2.0, y).min(room.max - size).max(room.min);
        let card = Rect::from_min_size(corner.round(), size);
        self.paper(card);
        let [art, heading, words] = card.shrink(GAP).rows(heights, TIGHT);
        picture.inspect(|picture| self.cover(picture, art, TIGHT, Color32::WHITE));
        self.write(heading, bold, title);
        self.write(words, body, text);
    }
}
