//! Text that fits its box.

use std::sync::Arc;

use bevy_egui::egui::{
    Align, Color32, FontId, Galley, Pos2, Rect, TextFormat,
    epaint::text::Glyph,
    pos2,
    text::{LayoutJob, TextWrapping},
    vec2,
};
use wording::Phrase;

use super::{canvas::Canvas, theme::*};

#[derive(Clone, Copy, Debug)]
pub struct Style {
    font: Font,
    size: f32,
    colour: Color32,
    across: Align,
    down: Align,
    outlined: bool,
    may_cut: bool,
}

impl Style {
    pub const BODY: Style = Style {
        font: Font::Body,
        size: SMALLEST_TEXT,
        colour: PAPER,
        across: Align::Min,
        down: Align::Center,
        outlined: false,
        may_cut: false,
    };
    pub const BOLD: Style = Style { font: Font::Bold, ..Style::BODY };
    pub const TITLE: Style = Style { font: Font::Title, size: 30.0, colour: BRASS, ..Style::BODY };

    /// The largest size: text shrinks to fit, but never below what is legible.
    pub const fn size(self, size: f32) -> Style {
        Style { size, ..self }
    }

    pub const fn colour(self, colour: Color32) -> Style {
        Style { colour, ..self }
    }

    pub const fn centre(self) -> Style {
        Style { across: Align::Center, ..self }
    }

    pub const fn right(self) -> Style {
        Style { across: Align::Max, ..self }
    }

    pub const fn top(self) -> Style {
        Style { down: Align::Min, ..self }
    }

    /// With an ink edge, for text over a picture.
    pub const fn outlined(self) -> Style {
        Style { outlined: true, ..self }
    }

    /// For what we did not write, such as names and paths, which may end in an ellipsis.
    pub const fn may_cut(self) -> Style {
        Style { may_cut: true, ..self }
    }

    fn line(self) -> f32 {
        (self.size * 1.2).round()
    }
}

/// Nothing is left out, and no word is broken across lines.
fn fits(galley: &Galley) -> bool {
    let letter = |glyph: Option<&Glyph>| glyph.is_some_and(|glyph| glyph.chr.is_alphabetic());
    !galley.elided
        && !galley
            .rows
            .windows(2)
            .any(|rows| !rows[0].ends_with_newline && letter(rows[0].glyphs.last()) && letter(rows[1].glyphs.first()))
}

impl Canvas {
    fn lay_out(&self, text: &str, style: Style, width: f32, max_rows: usize) -> Arc<Galley> {
        let format = TextFormat {
            font_id: FontId::new(style.size, style.font.family()),
            color: Color32::PLACEHOLDER,
            line_height: Some(style.line()),
            ..Default::default()
        };
        let mut job = LayoutJob::single_section(text.to_owned(), format);
        job.wrap = TextWrapping { max_width: width, max_rows, break_anywhere: max_rows == 1, ..Default::default() };
        job.halign = style.across;
        self.painter.layout_job(job)
    }

    /// The size of a phrase when wrapped to `width`.
    pub fn measure(&mut self, phrase: &Phrase, style: Style, width: f32) -> bevy_egui::egui::Vec2 {
        let text = self.say(phrase);
        self.lay_out(&text, style, width, usize::MAX).size()
    }

    /// Returns the space that it took.
    pub fn write(&mut self, rect: Rect, mut style: Style, phrase: impl Into<Phrase>) -> Rect {
        let text = self.say(&phrase.into());
        let galley = loop {
            let galley =
                self.lay_out(&text, style, rect.width(), (((rect.height() + 2.0) / style.line()) as usize).max(1));
            if fits(&galley) || style.size <= SMALLEST_TEXT {
                break galley;
            }
            style.size = (style.size * 0.92).floor().max(SMALLEST_TEXT);
        };
        if !fits(&galley) && !style.may_cut {
            self.faults.push(format!("does not fit {:.0}x{:.0}: {text}", rect.width(), rect.height()));
        }
        let corner = pos2(
            rect.left() + rect.width() * style.across.to_factor(),
            rect.top() + (rect.height() - galley.size().y) * style.down.to_factor(),
        );
        if style.outlined {
            let reach = (style.size / 16.0).clamp(1.5, 3.0);
            for step in 0..8 {
                let offset = bevy_egui::egui::Vec2::angled(step as f32 * std::f32::consts::FRAC_PI_4) * reach;
                self.painter.galley(corner + offset, galley.clone(), INK);
            }
        }
        let taken = galley.rect.translate(corner.to_vec2());
        self.painter.galley(corner, galley, style.colour);
        taken
    }

    /// A few words on a small plate of their own, so that they read on any ground.
    pub fn tag(&mut self, centre: Pos2, ground: Color32, phrase: impl Into<Phrase>) -> Rect {
        let phrase = phrase.into();
        let style = Style::BOLD.centre().colour(if ground == BRASS || ground == PAPER { INK } else { PAPER });
        let width = self.measure(&phrase, style, f32::INFINITY).x;
        let rect = Rect::from_center_size(centre, vec2((width + 12.0).max(24.0), 24.0));
        self.fill(rect, 12.0, ground, if ground == INK { BRASS } else { INK });
        self.write(rect, style, phrase);
        rect
    }
}
