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
}

impl Picture {
    pub fn new(name: impl Into<Cow<'static, str>>) -> Picture {
        Picture { name: name.into(), part: None, pivot: None, silhouette: false }
    }

    pub fn part(self, part: &'static str) -> Picture {
        Picture { part: Some(part), ..self }
    }

    pub fn silhouette(self) -> Picture {
        Picture { silhouette: true, ..self }
    }

    pub fn pivot(self, x: f32, y: f32) -> Picture {
        Picture { pivot: Some(Vec2::new(x, y)), ..self }
    }
}

#[derive(Resource, Default)]
pub struct Sprites {
    sheets: HashMap<(Cow<'static, str>, Option<&'static str>, bool), (Drawing, Handle<Image>)>,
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
            let sheets: Vec<_> = self.sheets.values().map(|(drawing, image)| (drawing.clone(), image.id())).collect();
            sheets.into_iter().for_each(|(drawing, id)| self.rasterise(drawing, id));
        }
    }

    /// Gets a picture ready before it is needed.
    pub fn prepare(&mut self, picture: &Picture, images: &Assets<Image>) -> Option<(Rect, Handle<Image>)> {
        let key = (picture.name.clone(), picture.part, picture.silhouette);
        if !self.sheets.contains_key(&key) {
            let mut drawing =
                Drawing::open(&picture.name, picture.part).map_err(|fault| self.faults.push(fault)).ok()?;
            drawing.silhouette = picture.silhouette;
            let image = images.reserve_handle();
            self.rasterise(drawing.clone(), image.id());
            self.sheets.insert(key.clone(), (drawing, image));
        }
        self.sheets.get(&key).map(|(drawing, image)| (drawing.bounds, image.clone()))
    }

    fn rasterise(&mut self, drawing: Drawing, id: AssetId<Image>) {
        if self.density == 0.0 {
            return;
        }
        let density = self.density;
        let task = tasks::start(move || {
            // The country is soft and far away, and would take most of the time and memory.
            let vast = drawing.bounds.width() >= 1600.0;
            let pixels = drawing.rasterise(if vast { density * 0.5 } else { density });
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
        self.rasterising.push((id, task));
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
