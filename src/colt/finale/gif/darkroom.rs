//! The thread that turns photographs of the screen into a file.

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
        mpsc::{Receiver, Sender, channel},
    },
    thread::JoinHandle,
};

use atomic_write_file::AtomicWriteFile;
use bevy::prelude::{Image, Rect, Vec2};
use image::{RgbaImage, imageops};

use super::encoder::{Encoder, SIZE};

/// More photographs than this are not kept waiting, as each is the size of the screen.
const QUEUE: usize = 3;

pub(super) struct Negative {
    pub image: Image,
    /// What to keep of it, in shares of its width and height.
    pub part: Rect,
    /// How much of the round has been played.
    pub share: f32,
}

/// Dropped before it has finished, it leaves no file.
pub struct Darkroom {
    path: PathBuf,
    /// `None` is sent after the last.
    negatives: Sender<Option<Negative>>,
    waiting: Arc<AtomicUsize>,
    finishing: bool,
    share: f32,
    thread: Option<JoinHandle<io::Result<usize>>>,
}

impl Darkroom {
    pub(super) fn open(folder: &Path, round: usize) -> Darkroom {
        let path = folder.join(format!("{}-round-{round}.gif", jiff::Zoned::now().strftime("%Y-%m-%d-%H%M%S")));
        let ((negatives, tray), waiting) = (channel(), Arc::new(AtomicUsize::new(0)));
        let (own_path, own_waiting) = (path.clone(), waiting.clone());
        let thread = Some(std::thread::spawn(move || work(&own_path, &tray, &own_waiting)));
        Darkroom { path, negatives, waiting, finishing: false, share: 0.0, thread }
    }

    pub(super) fn share(&self) -> f32 {
        self.share
    }

    pub(super) fn has_room(&self) -> bool {
        !self.finishing && self.waiting.load(Ordering::Relaxed) < QUEUE
    }

    /// If the thread has given up, [`Darkroom::upshot`] says why.
    pub(super) fn develop(&mut self, negative: Negative) {
        self.share = negative.share;
        self.waiting.fetch_add(1, Ordering::Relaxed);
        self.negatives.send(Some(negative)).ok();
    }

    pub(super) fn finish(&mut self) {
        if !std::mem::replace(&mut self.finishing, true) {
            self.negatives.send(None).ok();
        }
    }

    /// Once: the file and its size in bytes, or why it could not be written.
    pub(super) fn upshot(&mut self) -> Option<Result<(PathBuf, usize), (PathBuf, io::Error)>> {
        let thread = self.thread.take_if(|thread| thread.is_finished())?;
        let written = thread.join().unwrap_or_else(|_| Err(io::ErrorKind::Other.into()));
        Some(written.map(|bytes| (self.path.clone(), bytes)).map_err(|error| (self.path.clone(), error)))
    }
}

fn work(path: &Path, tray: &Receiver<Option<Negative>>, waiting: &AtomicUsize) -> io::Result<usize> {
    // A folder that cannot be made is reported at once, and not after the filming.
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut encoder = Encoder::new()?;
    while let Some(negative) = tray.recv().map_err(|_| io::ErrorKind::Interrupted)? {
        let share = negative.share;
        encoder.add(&print(negative)?, share)?;
        waiting.fetch_sub(1, Ordering::Relaxed);
    }
    let bytes = encoder.finish()?;
    let mut file = AtomicWriteFile::open(path)?;
    io::Write::write_all(&mut file, &bytes)?;
    file.commit().map(|()| bytes.len())
}

fn print(Negative { image, part, .. }: Negative) -> io::Result<RgbaImage> {
    let whole = image.try_into_dynamic().map_err(io::Error::other)?.into_rgba8();
    let size = Vec2::new(whole.width() as f32, whole.height() as f32);
    let (min, max) = ((part.min * size).ceil().as_uvec2(), (part.max * size).floor().as_uvec2());
    let cut = imageops::crop_imm(&whole, min.x, min.y, max.x - min.x, max.y - min.y).to_image();
    Ok(imageops::resize(&cut, SIZE.0.into(), SIZE.1.into(), imageops::FilterType::Triangle))
}
