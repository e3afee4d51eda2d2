//! A looping GIF that stays small enough for a chat, however long and busy the film.

use std::{io, time::Duration};

use color_quant::NeuQuant;
use gif::{DisposalMethod, Frame, Repeat};
use image::RgbaImage;

pub const SIZE: (u16, u16) = (640, 360);
pub const MOST_BYTES: usize = 7_800_000;
/// How long a frame shows. A GIF counts in hundredths of a second.
pub(super) const FRAME: Duration = Duration::from_millis(80);
const DELAY: u16 = (FRAME.as_millis() / 10) as u16;
/// The last frame stays this much longer, so that the loop has an end.
const CLOSING_DELAY: u16 = 120;
/// More than a frame of pure noise takes.
const LARGEST_FRAME: usize = SIZE.0 as usize * SIZE.1 as usize * 2;
/// How far the file may run ahead of its share of the bytes before frames are left out.
const CREDIT: usize = 700_000;
/// The index that leaves a pixel as it was.
const KEEP: u8 = 255;
/// A palette is learnt from one pixel in this many, and serves for this many frames.
const SAMPLING: i32 = 10;
const PALETTE_LASTS: usize = 6;
/// How far a colour may be off, when there are bytes to spare and when there are none.
const TOLERANCE: (f32, f32) = (5.0, 22.0);

type Colour = [u8; 3];

struct Palette {
    learnt: NeuQuant,
    colours: Vec<Colour>,
    /// By the top six bits of each channel; [`KEEP`] until it is looked up.
    nearest: Vec<u8>,
}

impl Palette {
    fn of(picture: &RgbaImage) -> Palette {
        let learnt = NeuQuant::new(SAMPLING, KEEP.into(), picture.as_raw());
        Palette { colours: learnt.color_map_rgb().as_chunks().0.to_vec(), learnt, nearest: vec![KEEP; 1 << 18] }
    }

    fn index(&mut self, [red, green, blue]: Colour) -> u8 {
        let known =
            &mut self.nearest[usize::from(red >> 2) << 12 | usize::from(green >> 2) << 6 | usize::from(blue >> 2)];
        if *known == KEEP {
            *known = self.learnt.index_of(&[red, green, blue, u8::MAX]) as u8;
        }
        *known
    }
}

fn distance(a: Colour, b: Colour) -> i32 {
    (0..3).map(|channel| (i32::from(a[channel]) - i32::from(b[channel])).pow(2)).sum()
}

pub struct Encoder {
    gif: gif::Encoder<Vec<u8>>,
    palette: Option<Palette>,
    /// What each pixel was meant to be when it was last written. Empty before the first frame.
    written: Vec<Colour>,
    /// The latest frame, which is shown for longer if the next is left out.
    held: Option<Frame<'static>>,
    frames: usize,
}

impl Encoder {
    pub fn new() -> io::Result<Encoder> {
        let mut gif = gif::Encoder::new(Vec::new(), SIZE.0, SIZE.1, &[]).map_err(io::Error::other)?;
        gif.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
        Ok(Encoder { gif, palette: None, written: Vec::new(), held: None, frames: 0 })
    }

    /// A picture of [`SIZE`], `share` of the way through the film.
    pub fn add(&mut self, picture: &RgbaImage, share: f32) -> io::Result<()> {
        let due = ((MOST_BYTES - LARGEST_FRAME - CREDIT) as f32 * share.clamp(0.0, 1.0)) as usize;
        let spent = self.gif.get_ref().len() + self.held.as_ref().map_or(0, |held| held.buffer.len());
        let debt = spent.saturating_sub(due) as f32 / CREDIT as f32;
        if let Some(held) = self.held.as_mut().filter(|_| debt >= 1.0) {
            held.delay = held.delay.saturating_add(DELAY);
            return Ok(());
        }
        let frame = self.frame(picture, TOLERANCE.0 + (TOLERANCE.1 - TOLERANCE.0) * debt);
        self.held.replace(frame).map_or(Ok(()), |earlier| self.write(&earlier))
    }

    pub fn finish(mut self) -> io::Result<Vec<u8>> {
        if let Some(last) = self.held.take() {
            self.write(&Frame { delay: last.delay.saturating_add(CLOSING_DELAY), ..last })?;
        }
        self.gif.into_inner().map_err(io::Error::other)
    }

    fn write(&mut self, frame: &Frame) -> io::Result<()> {
        self.gif.write_lzw_pre_encoded_frame(frame).map_err(io::Error::other)
    }

    /// Runs of one index compress best, so a pixel is kept, or repeats the last, wherever that is near enough.
    fn frame(&mut self, picture: &RgbaImage, tolerance: f32) -> Frame<'static> {
        self.palette.take_if(|_| self.frames.is_multiple_of(PALETTE_LASTS));
        self.frames += 1;
        let palette = self.palette.get_or_insert_with(|| Palette::of(picture));
        let (first, tolerance) = (self.written.is_empty(), tolerance.powi(2) as i32);
        self.written.resize(picture.len() / 4, Colour::default());
        let mut run = KEEP;
        let indices = picture.enumerate_pixels().zip(&mut self.written).map(|((x, _, pixel), written)| {
            let wanted = [pixel[0], pixel[1], pixel[2]];
            let (best, change) = (palette.index(wanted), distance(*written, wanted));
            let error = |index: u8| distance(palette.colours[usize::from(index)], wanted);
            let may_keep = !first && change <= tolerance;
            let may_run = x > 0 && run != KEEP && error(run) <= error(best) + tolerance / 2;
            // A run that went on over what stands still would make it shimmer.
            run = match (may_run, may_keep) {
                (true, true) if change > 0 || run == best => run,
                (_, true) => KEEP,
                (true, false) => run,
                (false, false) => best,
            };
            if run != KEEP {
                *written = wanted;
            }
            run
        });
        let buffer = indices.collect::<Vec<_>>().into();
        let colours = palette.colours.iter().chain([&Colour::default()]).flatten().copied().collect();
        let mut frame = Frame {
            delay: DELAY,
            dispose: DisposalMethod::Keep,
            transparent: Some(KEEP),
            width: SIZE.0,
            height: SIZE.1,
            palette: Some(colours),
            buffer,
            ..Frame::default()
        };
        frame.make_lzw_pre_encoded();
        frame
    }
}
