//! Things that explain themselves, on hover or when looked at.

use bevy_egui::egui::{Id, Rect};

use super::{Canvas, Style, at, theme::*, within};
use crate::text::Phrase;

const WIDTH: f32 = 340.0;

pub(super) struct Tip {
    about: Rect,
    title: Phrase,
    text: Phrase,
    picture: Option<String>,
}

impl Canvas {
    /// While looking, the focus visits what has a tip instead of what can be pressed.
    pub fn look(&mut self, looking: bool) {
        self.focus.looking = looking;
    }

    pub fn is_looking(&self) -> bool {
        self.focus.looking
    }

    /// `tip` gives a title and an explanation. Of two in one place, the later wins.
    pub fn explain(&mut self, rect: Rect, tip: impl FnOnce() -> (Phrase, Phrase)) -> bool {
        let id = Id::new((rect.center().x as i32, rect.center().y as i32, rect.width() as i32));
        let shown = if self.focus.looking { self.focus.spot(id, rect).focused } else { self.is_hovered(rect) };
        if shown {
            let (title, text) = tip();
            self.tip = Some(Tip { about: rect, title, text, picture: None });
        }
        shown
    }

    /// Adds a picture to the tip that [`Canvas::explain`] has just said it will show.
    pub fn illustrate(&mut self, picture: String) {
        if let Some(tip) = &mut self.tip {
            tip.picture = Some(picture);
        }
    }

    pub(super) fn show_tip(&mut self) {
        let Some(Tip { about, title, text, picture }) = self.tip.take() else { return };
        if self.focus.looking {
            self.halo(about, 5.0);
        }
        let (inner, body) = (WIDTH - 24.0, Style::BODY.colour(INK).top());
        let top = if picture.is_some() { 190.0 } else { 8.0 };
        let heading = self.measure(&title, Style::BOLD.size(19.0), inner).y + 4.0;
        let height = top + heading + self.measure(&text, body, inner).y + 12.0;
        let y = if about.top() > height + 16.0 { about.top() - height - 10.0 } else { about.bottom() + 10.0 };
        let x = (about.center().x - WIDTH / 2.0).clamp(8.0, self.screen.right() - WIDTH - 8.0);
        let card = at(x.round(), y.min(self.screen.bottom() - height - 8.0).round(), WIDTH, height);
        self.paper(card);
        if let Some(picture) = picture {
            self.cover(&picture, within(card, 12.0, 12.0, inner, 172.0), 4.0, bevy_egui::egui::Color32::WHITE);
        }
        self.write(within(card, 12.0, top, inner, heading), Style::BOLD.size(19.0).colour(RED), title);
        self.write(within(card, 12.0, top + heading, inner, height - top - heading), body, text);
    }
}
