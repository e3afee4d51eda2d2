//! The overlay's pictures, rasterised for the size at which they are shown, and let go when they no longer are.

use std::collections::HashMap;

use bevy::tasks::Task;
use bevy_egui::egui::{self, ColorImage, Rect, TextureHandle, TextureId, TextureOptions, Vec2, vec2};

use crate::{art::Drawing, frame::tasks};

/// More pixels than this take too long for one frame, so the rest are made in the background.
const AT_ONCE: f32 = 300_000.0;
/// The least that stands in for a picture meanwhile.
const STAND_IN: f32 = 6_000.0;
/// A backdrop lies under cards and shade, and gains nothing from more pixels than this.
const MOST: f32 = 4_000_000.0;
/// A texture that has not been drawn for this many frames goes.
const KEPT_FOR: u64 = 18_000;
const LARGE_KEPT_FOR: u64 = 30;
/// Over this many bytes in all, small textures go as soon as large ones do.
const CROWDED: usize = 32_000_000;
const TILES: [&str; 6] = ["ui/newsprint", "ui/wood", "ui/planks", "ui/paper", "ui/felt", "ui/curtain"];

/// Pixels to a unit, in half octaves, so that a growing card is not rasterised every frame.
type Grade = i32;

struct Texture {
    grade: Grade,
    handle: TextureHandle,
    bytes: usize,
    last_drawn: u64,
}

struct Sizes {
    drawing: Drawing,
    ready: Vec<Texture>,
    /// One at a time, however fast a window's corner is dragged.
    coming: Option<Task<(Grade, ColorImage)>>,
}

#[derive(Default)]
pub(super) struct Textures {
    /// By name, and then whole or by part.
    pictures: HashMap<String, HashMap<Option<&'static str>, Sizes>>,
    frame: u64,
    /// Pixels made this frame.
    spent: f32,
    /// Nobody is looking, so a stand-in will do for good.
    unseen: bool,
}

fn rasterise(drawing: &Drawing, grade: Grade) -> (Grade, ColorImage) {
    let pixels = drawing.rasterise((grade as f32 / 2.0).exp2());
    (grade, ColorImage::from_rgba_premultiplied(pixels.size.map(|side| side as usize), &pixels.bytes))
}

impl Textures {
    pub fn begin_frame(&mut self, visible: bool) {
        (self.frame, self.spent, self.unseen) = (self.frame + 1, 0.0, !visible);
        let all = self.pictures.values().flat_map(HashMap::values).flat_map(|sizes| &sizes.ready);
        let crowded = all.map(|texture| texture.bytes).sum::<usize>() > CROWDED;
        let wanted = |texture: &Texture| {
            let large = texture.bytes > 4 * AT_ONCE as usize;
            self.frame - texture.last_drawn < if large || crowded { LARGE_KEPT_FOR } else { KEPT_FOR }
        };
        self.pictures.values_mut().flat_map(HashMap::values_mut).for_each(|sizes| sizes.ready.retain(wanted));
    }

    pub fn is_working(&self) -> bool {
        self.pictures.values().flat_map(HashMap::values).any(|sizes| tasks::is_running(&sizes.coming))
    }

    /// A texture fit to be shown `height` points high, or the nearest until that is ready, and its own bounds.
    pub fn get(
        &mut self,
        context: &egui::Context,
        (name, part): (&str, Option<&'static str>),
        height: impl Fn(Vec2) -> f32,
    ) -> Result<(TextureId, Rect), String> {
        if !self.pictures.get(name).is_some_and(|parts| parts.contains_key(&part)) {
            let sizes = Sizes { drawing: Drawing::open(name, part)?, ready: Vec::new(), coming: None };
            self.pictures.entry(name.to_owned()).or_default().insert(part, sizes);
        }
        let sizes = self.pictures.get_mut(name).and_then(|parts| parts.get_mut(&part));
        let Sizes { drawing, ready, coming } = sizes.expect("it has just been put there");
        let size = vec2(drawing.bounds.width(), drawing.bounds.height());
        let within = |pixels: f32| (pixels / (size.x * size.y)).log2().floor() as Grade;
        let sharp = (((height(size) * context.pixels_per_point()).max(16.0) / size.y).log2() * 2.0).ceil() as Grade;
        let wanted = sharp.min(within(if self.unseen { AT_ONCE } else { MOST }));
        let options = if TILES.contains(&name) { TextureOptions::LINEAR_REPEAT } else { TextureOptions::LINEAR };
        let load = |(grade, image): (Grade, ColorImage)| Texture {
            grade,
            bytes: image.as_raw().len(),
            handle: context.load_texture(name, image, options),
            last_drawn: self.frame,
        };

        ready.extend(tasks::finished(coming).map(load));
        let quick = wanted.min(within((AT_ONCE - self.spent).max(STAND_IN)));
        if ready.iter().all(|texture| texture.grade != wanted) && quick < wanted && coming.is_none() {
            let drawing = drawing.clone();
            *coming = tasks::start(move || rasterise(&drawing, wanted));
        }
        let lacking = ready.iter().all(|texture| texture.grade != quick && (quick == wanted || texture.grade < quick));
        if ready.is_empty() || lacking && coming.is_none() {
            self.spent += size.x * size.y * (quick as f32).exp2();
            ready.push(load(rasterise(drawing, quick)));
        }
        let nearest = ready.iter_mut().min_by_key(|texture| texture.grade.abs_diff(wanted)).expect("one has been made");
        nearest.last_drawn = self.frame;
        Ok((nearest.handle.id(), Rect::from_min_size(drawing.bounds.min.to_array().into(), size)))
    }
}
