//! Pictures in the scene. They are rasterised in the background, and again when the window changes size.

use std::{borrow::Cow, collections::HashMap};

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
    sprite::Anchor,
    tasks::Task,
};

use super::drawing::{Drawing, Pixels};
use crate::frame::{FrameOrder, tasks};

/// The pixels that one picture may have. Only the scenery and the locomotive are held back by it.
const MOST_PIXELS: f32 = 950_000.0;
/// Pixels to a unit that a glow needs, on any screen.
const GLOW_DENSITY: f32 = 2.0;

/// How a picture can be kept in less memory.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Thrift {
    None,
    /// Most of its page is empty.
    Trim,
    /// It is light, with hardly an edge.
    Glow,
}

/// Makes an entity show a picture at one world unit to each of its own.
#[derive(Component, Clone, Debug, PartialEq)]
#[require(Sprite)]
pub struct Picture {
    name: Cow<'static, str>,
    part: Option<&'static str>,
    /// The point of the picture that sits on the entity; its centre if `None`.
    pivot: Option<Vec2>,
    /// Only its shape, in white, for the sprite to colour.
    silhouette: bool,
    thrift: Thrift,
}

impl Picture {
    pub fn new(name: impl Into<Cow<'static, str>>) -> Picture {
        Picture { name: name.into(), part: None, pivot: None, silhouette: false, thrift: Thrift::None }
    }

    pub fn part(self, part: &'static str) -> Picture {
        Picture { part: Some(part), ..self }
    }

    pub fn silhouette(self) -> Picture {
        Picture { silhouette: true, ..self }
    }

    /// It needs a pivot, since trimming moves its centre.
    pub fn trimmed(self) -> Picture {
        Picture { thrift: Thrift::Trim, ..self }
    }

    pub fn glow(self) -> Picture {
        Picture { thrift: Thrift::Glow, ..self }
    }

    pub fn pivot(self, x: f32, y: f32) -> Picture {
        Picture { pivot: Some(Vec2::new(x, y)), ..self }
    }
}

#[derive(Clone)]
struct Sheet {
    drawing: Drawing,
    most_density: f32,
    image: Handle<Image>,
}

#[derive(Resource, Default)]
pub struct Sprites {
    sheets: HashMap<(Cow<'static, str>, Option<&'static str>, bool), Sheet>,
    /// Pixels to a world unit; 0 when nothing is being drawn.
    density: f32,
    rasterising: Vec<(AssetId<Image>, Option<Task<Image>>)>,
    pub faults: Vec<String>,
}

impl Sprites {
    pub fn is_ready(&self) -> bool {
        self.rasterising.is_empty()
    }

    /// Goes in steps, so that dragging a window's corner does not redraw everything each frame.
    pub fn set_density(&mut self, wanted: f32) {
        let density = ((wanted.log2() * 3.0).round() / 3.0).exp2();
        if density != self.density && self.is_ready() {
            self.density = density;
            let sheets: Vec<_> = self.sheets.values().cloned().collect();
            sheets.into_iter().for_each(|sheet| self.rasterise(sheet));
        }
    }

    /// Gets a picture ready before it is needed.
    pub fn prepare(&mut self, picture: &Picture, images: &Assets<Image>) -> Option<(Rect, Handle<Image>)> {
        let key = (picture.name.clone(), picture.part, picture.silhouette);
        if !self.sheets.contains_key(&key) {
            let mut drawing =
                Drawing::open(&picture.name, picture.part).map_err(|fault| self.faults.push(fault)).ok()?;
            drawing.silhouette = picture.silhouette;
            let (drawing, most_density) = match picture.thrift {
                Thrift::None => (drawing, f32::INFINITY),
                Thrift::Trim => (drawing.trimmed(), f32::INFINITY),
                Thrift::Glow => (drawing, GLOW_DENSITY),
            };
            let most_density = most_density.min((MOST_PIXELS / drawing.bounds.size().element_product()).sqrt());
            let sheet = Sheet { drawing, most_density, image: images.reserve_handle() };
            self.rasterise(sheet.clone());
            self.sheets.insert(key.clone(), sheet);
        }
        self.sheets.get(&key).map(|sheet| (sheet.drawing.bounds, sheet.image.clone()))
    }

    fn rasterise(&mut self, Sheet { drawing, most_density, image }: Sheet) {
        if self.density == 0.0 {
            return;
        }
        let density = self.density;
        let task = tasks::start(move || {
            // The country is soft and far away, and would take most of the time and memory.
            let vast = drawing.bounds.width() >= 1600.0;
            let pixels = drawing.rasterise(most_density.min(if vast { density * 0.5 } else { density }));
            let size = Extent3d { width: pixels.size[0], height: pixels.size[1], depth_or_array_layers: 1 };
            let mut image = Image::new_uninit(
                size,
                TextureDimension::D2,
                TextureFormat::Rgba8UnormSrgb,
                RenderAssetUsages::RENDER_WORLD,
            );
            // The full size is for close-ups, and the smaller ones keep the whole train from shimmering.
            let halve = |pixels: &Pixels| (pixels.size != [1, 1]).then(|| pixels.halved());
            let mut levels = vec![pixels];
            while !vast
                && levels.len() < 3
                && let Some(half) = levels.last().and_then(halve)
            {
                levels.push(half);
            }
            image.texture_descriptor.mip_level_count = levels.len() as u32;
            image.data = Some(levels.into_iter().map(Pixels::straight).collect::<Vec<_>>().concat());
            image
        });
        self.rasterising.push((image.id(), task));
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Sprites>().add_systems(Update, dress.after(FrameOrder::Animate));
}

fn dress(
    mut sprites: ResMut<Sprites>,
    mut images: ResMut<Assets<Image>>,
    mut pictured: Query<(&Picture, &mut Sprite, &mut Anchor), Changed<Picture>>,
) {
    for (picture, mut sprite, mut anchor) in &mut pictured {
        let Some((bounds, image)) = sprites.prepare(picture, &images) else { continue };
        (sprite.image, sprite.custom_size) = (image, Some(bounds.size()));
        anchor.0 =
            picture.pivot.map_or(Vec2::ZERO, |pivot| (pivot - bounds.center()) / bounds.size() * Vec2::new(1.0, -1.0));
    }
    sprites.rasterising.retain_mut(|(id, task)| {
        tasks::finished(task).into_iter().for_each(|image| images.insert(*id, image).expect("we hold the handle"));
        task.is_some()
    });
}
