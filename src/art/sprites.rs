//! Pictures in the scene. They are rasterised in the background, and again when the window changes size.

use std::{
    borrow::Cow,
    collections::HashMap,
    sync::{Mutex, mpsc},
};

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
    sprite::Anchor,
};

use super::Drawing;

/// Makes an entity show a picture at one world unit to each of its own.
#[derive(Component, Clone, Debug, PartialEq)]
#[require(Sprite)]
pub struct Picture {
    name: Cow<'static, str>,
    part: Option<&'static str>,
    /// The point of the picture that sits on the entity; its centre if `None`.
    pivot: Option<Vec2>,
}

impl Picture {
    pub fn new(name: impl Into<Cow<'static, str>>) -> Picture {
        Picture { name: name.into(), part: None, pivot: None }
    }

    pub fn part(self, part: &'static str) -> Picture {
        Picture { part: Some(part), ..self }
    }

    pub fn pivot(self, x: f32, y: f32) -> Picture {
        Picture { pivot: Some(Vec2::new(x, y)), ..self }
    }
}

type Finished = (AssetId<Image>, Image);

#[derive(Resource)]
pub struct Sprites {
    sheets: HashMap<(Cow<'static, str>, Option<&'static str>), (Drawing, Handle<Image>)>,
    /// Pixels to a world unit; 0 when nothing is being drawn.
    density: f32,
    pending: usize,
    finished: (mpsc::Sender<Finished>, Mutex<mpsc::Receiver<Finished>>),
    pub faults: Vec<String>,
}

impl Default for Sprites {
    fn default() -> Sprites {
        let (sender, receiver) = mpsc::channel();
        Sprites {
            sheets: HashMap::new(),
            density: 0.0,
            pending: 0,
            finished: (sender, Mutex::new(receiver)),
            faults: Vec::new(),
        }
    }
}

impl Sprites {
    pub fn is_ready(&self) -> bool {
        self.pending == 0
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
        let key = (picture.name.clone(), picture.part);
        if !self.sheets.contains_key(&key) {
            let drawing = Drawing::open(&picture.name, picture.part).map_err(|fault| self.faults.push(fault)).ok()?;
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
        let (density, finished) = (self.density, self.finished.0.clone());
        self.pending += 1;
        rayon::spawn_fifo(move || {
            // The country is soft and far away, and would take most of the time and memory.
            let vast = drawing.bounds.width() >= 1600.0;
            let pixels = drawing.rasterise(if vast { density * 0.65 } else { density });
            let size = Extent3d { width: pixels.size[0], height: pixels.size[1], depth_or_array_layers: 1 };
            let mut image = Image::new_uninit(
                size,
                TextureDimension::D2,
                TextureFormat::Rgba8UnormSrgb,
                RenderAssetUsages::RENDER_WORLD,
            );
            // The full size is for leaning in, and the half size keeps the whole train from shimmering.
            let half = (!vast && size.width.max(size.height) > 1).then(|| pixels.halved().straight());
            image.texture_descriptor.mip_level_count = 1 + u32::from(half.is_some());
            image.data = Some([pixels.straight(), half.unwrap_or_default()].concat());
            // Nobody is listening once the program is closing.
            drop(finished.send((id, image)));
        });
    }
}

pub fn dress(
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
    let finished: Vec<_> =
        sprites.finished.1.get_mut().map(|receiver| receiver.try_iter().collect()).unwrap_or_default();
    for (id, image) in finished {
        sprites.pending -= 1;
        images.insert(id, image).expect("we hold the handle");
    }
}
