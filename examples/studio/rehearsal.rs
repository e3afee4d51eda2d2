//! The acting alone, drawn straight from its files, for whoever is changing it.

use bevy::math::Vec2;
use colt_express::{
    art::Drawing,
    colt::{
        acting::{Clip, Part, Pose, library},
        who::Who,
    },
};
use colt_rules::Bandit;
use image::RgbaImage;
use resvg::tiny_skia::{Color, FilterQuality, Pixmap, PixmapPaint, PixmapRef, Transform};

use crate::strips::Save;

const FRAMES: usize = 8;
/// In the art's units.
const CELL: Vec2 = Vec2::new(130.0, 170.0);
const GROUND: f32 = 156.0;
const DENSITY: f32 = 1.5;

pub fn sheets(neutral: bool, wanted: &dyn Fn(&str) -> bool, save: Save) -> Result<(), String> {
    let clips: Vec<_> = Clip::ALL.iter().filter(|clip| wanted(clip.name())).collect();
    for who in Bandit::ALL.map(Who::Bandit).into_iter().chain([Who::Marshal]) {
        let size = (CELL * Vec2::new(FRAMES as f32, clips.len() as f32) * DENSITY).as_uvec2();
        let mut sheet = Pixmap::new(size.x, size.y).ok_or("no clip has such a name")?;
        sheet.fill(Color::from_rgba8(0xf3, 0xe4, 0xc4, 0xff));
        let body = format!("figures/{}", if neutral { "neutral" } else { who.name() });
        for (row, &&clip) in clips.iter().enumerate() {
            let motion = library().motion(who, clip);
            for frame in 0..FRAMES {
                let feet = Vec2::new(CELL.x * (frame as f32 + 0.5), CELL.y * row as f32 + GROUND);
                draw(&mut sheet, &body, &motion.at(motion.seconds * (frame as f32 + 0.5) / FRAMES as f32), feet)?;
            }
        }
        save(who.name(), RgbaImage::from_raw(size.x, size.y, sheet.take()).expect("it has that size"));
    }
    Ok(())
}

fn draw(sheet: &mut Pixmap, body: &str, pose: &Pose, feet: Vec2) -> Result<(), String> {
    for part in Part::all().filter(|part| part.shows(pose, 0)) {
        let ((id, pivot, _), (joint, angle)) = (part.anatomy(), part.place(pose));
        let drawing = Drawing::open(body, Some(id))?;
        let (pixels, corner) = (drawing.rasterise(2.0 * DENSITY), drawing.bounds.min - Vec2::from(pivot));
        let [width, height] = pixels.size;
        let place = Transform::from_scale(DENSITY, DENSITY)
            .pre_translate(feet.x, feet.y)
            .pre_scale(pose.stretch().x, pose.stretch().y)
            .pre_translate(joint.x, -joint.y)
            .pre_rotate(-angle.to_degrees())
            .pre_translate(corner.x, corner.y)
            .pre_scale(drawing.bounds.width() / width as f32, drawing.bounds.height() / height as f32);
        let paint = PixmapPaint { opacity: pose.opacity, quality: FilterQuality::Bicubic, ..PixmapPaint::default() };
        let picture = PixmapRef::from_bytes(&pixels.bytes, width, height).expect("it has that size");
        sheet.draw_pixmap(0, 0, picture, &paint, place, None);
    }
    Ok(())
}
