use std::{
    collections::HashMap,
    sync::{Arc, LazyLock, Mutex, PoisonError},
};

use bevy::math::{Rect, Vec2};
use resvg::{tiny_skia, usvg};

use crate::assets;

/// The longest side that every graphics card takes without complaint.
const MAX_SIDE: f32 = 4096.0;

static PARSED: LazyLock<Mutex<HashMap<String, Arc<usvg::Tree>>>> = LazyLock::new(Mutex::default);

/// A picture under `assets/art`, or one named part of it.
#[derive(Clone)]
pub struct Drawing {
    tree: Arc<usvg::Tree>,
    part: Option<&'static str>,
    /// In the picture's own units, y down.
    pub bounds: Rect,
    pub(super) silhouette: bool,
}

/// Premultiplied RGBA.
pub struct Pixels {
    pub size: [u32; 2],
    pub bytes: Vec<u8>,
}

impl Drawing {
    pub fn open(name: &str, part: Option<&'static str>) -> Result<Drawing, String> {
        let known = PARSED.lock().unwrap_or_else(PoisonError::into_inner).get(name).cloned();
        let tree = match known {
            Some(tree) => tree,
            None => {
                let source = assets::bytes(&format!("art/{name}.svg")).ok_or(format!("there is no picture {name}"))?;
                let tree = Arc::new(
                    usvg::Tree::from_data(source, &Default::default(), &Default::default())
                        .map_err(|error| format!("{name}: {error}"))?,
                );
                PARSED.lock().unwrap_or_else(PoisonError::into_inner).insert(name.to_owned(), tree.clone());
                tree
            }
        };
        let bounds = match part {
            None => Rect::new(0.0, 0.0, tree.size().width(), tree.size().height()),
            Some(id) => {
                let found = tree
                    .node_by_id(id)
                    .and_then(usvg::Node::abs_layer_bounding_box)
                    .ok_or(format!("{name} has no {id}"))?;
                Rect::new(found.left(), found.top(), found.right(), found.bottom()).inflate(1.0)
            }
        };
        Ok(Drawing { tree, part, bounds, silhouette: false })
    }

    /// A whole picture without its empty margins.
    pub(super) fn trimmed(self) -> Drawing {
        let Some(ink) = self.tree.root().abs_layer_bounding_box() else { return self };
        let ink = Rect::new(ink.left().floor(), ink.top().floor(), ink.right().ceil(), ink.bottom().ceil());
        Drawing { bounds: self.bounds.intersect(ink.inflate(1.0)), ..self }
    }

    /// `density` is pixels to a unit.
    pub fn rasterise(&self, density: f32) -> Pixels {
        let units = self.bounds.size();
        let size = (units * density.min(MAX_SIDE / units.max_element())).round().max(Vec2::ONE);
        let mut pixmap = tiny_skia::Pixmap::new(size.x as u32, size.y as u32).expect("the size is within bounds");
        let scale = tiny_skia::Transform::from_scale(size.x / units.x, size.y / units.y);
        let corner = self.bounds.min;
        match self.part.and_then(|id| self.tree.node_by_id(id)) {
            Some(node) => drop(resvg::render_node(node, scale.pre_translate(1.0, 1.0), &mut pixmap.as_mut())),
            None => resvg::render(&self.tree, scale.pre_translate(-corner.x, -corner.y), &mut pixmap.as_mut()),
        }
        if self.silhouette {
            pixmap.data_mut().chunks_exact_mut(4).for_each(|pixel| pixel.fill(pixel[3]));
        }
        Pixels { size: [pixmap.width(), pixmap.height()], bytes: pixmap.take() }
    }
}

impl Pixels {
    /// The same at half the size.
    pub fn halved(&self) -> Pixels {
        let [width, height] = self.size.map(|side| side as usize);
        let size = self.size.map(|side| (side / 2).max(1));
        let mut bytes = Vec::with_capacity(size[0] as usize * size[1] as usize * 4);
        for y in 0..size[1] as usize {
            let [upper, lower] =
                [2 * y, (2 * y + 1).min(height - 1)].map(|row| &self.bytes[row * width * 4..][..width * 4]);
            for (upper, lower) in upper.chunks(8).zip(lower.chunks(8)).take(size[0] as usize) {
                let right = upper.len() - 4;
                let sum = |channel: usize| {
                    u16::from(upper[channel])
                        + u16::from(upper[right + channel])
                        + u16::from(lower[channel])
                        + u16::from(lower[right + channel])
                };
                bytes.extend_from_slice(&[
                    (sum(0) / 4) as u8,
                    (sum(1) / 4) as u8,
                    (sum(2) / 4) as u8,
                    (sum(3) / 4) as u8,
                ]);
            }
        }
        Pixels { size, bytes }
    }

    /// Plain RGBA. Clear pixels take a colour from their row, since filtering would drag black into the edges.
    pub fn straight(mut self) -> Vec<u8> {
        let mut colour = [0; 3];
        for pixel in self.bytes.chunks_exact_mut(4) {
            let alpha = u32::from(pixel[3]);
            if alpha == 0 {
                pixel[..3].copy_from_slice(&colour);
                continue;
            }
            if alpha < 255 {
                pixel[..3].iter_mut().for_each(|channel| *channel = (u32::from(*channel) * 255 / alpha).min(255) as u8);
            }
            colour.copy_from_slice(&pixel[..3]);
        }
        self.bytes
    }
}
