use std::{fs, path::PathBuf};

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
};
use colt_express::{
    colt::finale::gif::{Booth, Encoder, Job, MOST_BYTES, SIZE},
    frame::{Pace, Speed},
    harness::Harness,
    settings::{Control, Folders},
    table::{Call, Shown, TableRequest},
};
use colt_rules::{Colt, Event};
use host::Opening;
use image::{Rgba, RgbaImage};
use rand::RngExt;
use tabletop::{Seat, Viewer};

use super::finished;
use crate::{assert_no_faults, assert_shows, fresh, support::*};

/// Each picture as a viewer composes it, and the hundredths of a second that it stays.
fn watch(bytes: &[u8]) -> Vec<(Vec<[u8; 4]>, u16)> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(bytes).unwrap();
    assert_eq!((decoder.width(), decoder.height()), SIZE);
    let (mut screen, mut frames) = (vec![[0; 4]; usize::from(SIZE.0) * usize::from(SIZE.1)], Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let pixels = screen.iter_mut().zip(frame.buffer.as_chunks::<4>().0);
        pixels.filter(|(_, new)| new[3] > 0).for_each(|(old, new)| *old = *new);
        frames.push((screen.clone(), frame.delay));
    }
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    frames
}

fn encode(pictures: &[RgbaImage]) -> Vec<u8> {
    let mut encoder = Encoder::new().unwrap();
    for (index, picture) in pictures.iter().enumerate() {
        encoder.add(picture, index as f32 / pictures.len() as f32).unwrap();
    }
    encoder.finish().unwrap()
}

#[test]
fn a_gif_loops_and_shows_each_picture() {
    let square = |left: u32| {
        let inside = move |x, y| (left..left + 100).contains(&x) && (100..200).contains(&y);
        RgbaImage::from_fn(SIZE.0.into(), SIZE.1.into(), |x, y| {
            Rgba(if inside(x, y) { [200, 40, 30, 255] } else { [0, 0, (y / 2) as u8, 255] })
        })
    };
    let pictures = [0, 150, 300, 450].map(square);
    let frames = watch(&encode(&pictures));
    assert_eq!(frames.iter().map(|&(_, delay)| delay).collect::<Vec<_>>(), [8, 8, 8, 128]);
    for (picture, (seen, _)) in pictures.iter().zip(frames) {
        let errors = picture.as_raw().iter().zip(seen.as_flattened()).map(|(wanted, got)| wanted.abs_diff(*got));
        assert!(errors.max() < Some(16));
    }
}

#[test]
fn pure_noise_stays_within_the_size_and_keeps_its_length() {
    let mut dice = tabletop::dice(1, 0);
    let mut noise = || {
        RgbaImage::from_fn(SIZE.0.into(), SIZE.1.into(), |_, _| {
            Rgba([dice.random(), dice.random(), dice.random(), 255])
        })
    };
    let pictures: Vec<_> = (0..40).map(|_| noise()).collect();
    let bytes = encode(&pictures);
    let frames = watch(&bytes);
    assert!(bytes.len() <= MOST_BYTES && MOST_BYTES < 8_000_000, "{}", bytes.len());
    assert!((10..40).contains(&frames.len()), "{}", frames.len());
    assert_eq!(frames.iter().map(|&(_, delay)| delay).sum::<u16>(), 40 * 8 + 120);
}

/// One frame. With no renderer, a photograph that was asked for is answered here, in grey.
fn photograph(game: &mut Harness) -> bool {
    game.frames(1);
    let world = game.world();
    let Some(entity) = world.query_filtered::<Entity, With<Screenshot>>().iter(world).next() else { return false };
    let grey = RgbaImage::from_pixel(64, 36, Rgba([128, 128, 128, 255]));
    world.trigger(ScreenshotCaptured {
        entity,
        image: Image::from_dynamic(grey.into(), true, RenderAssetUsages::all()),
    });
    world.despawn(entity)
}

fn is_filming(game: &Harness) -> bool {
    matches!(game.get::<Booth>().job, Job::Filming(_))
}

fn gifs(game: &Harness) -> Vec<PathBuf> {
    fs::read_dir(game.get::<Folders>().gifs()).into_iter().flatten().map(|entry| entry.unwrap().path()).collect()
}

fn open_booth(game: &mut Harness) {
    resume(game, finished(3, 2), &[KEYS]);
    wait(game);
    game.choose(KEYS, "gif-save");
}

#[test]
fn a_round_is_filmed_from_the_tables_view_saved_and_the_front_page_comes_back() {
    let (mut game, _home) = fresh();
    open_booth(&mut game);
    game.choose(KEYS, "gif-round");
    assert_shows(&game, "Round 1: ");
    game.choose(KEYS, "gif-start");
    let (mut photographs, mut reached) = (0, 0);
    while is_filming(&game) {
        photographs += usize::from(photograph(&mut game));
        assert_eq!(game.shown(|shown: Shown<Colt>| shown.viewer()), Viewer::Table);
        reached = playback::<Colt>(&game).shown().max(reached);
    }
    let past = &playback::<Colt>(&game).events()[..reached];
    assert_eq!(past.iter().filter(|event| matches!(event, Event::RoundBegan { .. })).count(), 1);
    assert!(matches!(playback::<Colt>(&game).events()[past.len()], Event::RoundBegan { .. }));
    let [path] = &gifs(&game)[..] else { panic!("{:?}", gifs(&game)) };
    assert!(photographs > 50 && watch(&fs::read(path).unwrap()).len() == photographs, "{photographs}");
    game.frames(2);
    assert_shows(&game, &path.display().to_string());
    assert_eq!(game.get::<Pace>().forced, None::<Speed>);
    game.choose(KEYS, "back");
    assert_eq!(wait(&mut game), Call::Over);
    assert_shows(&game, "The Dry Gulch Bugle");
    assert_no_faults(&game);
}

#[test]
fn cancelling_leaves_no_file_and_a_replay_is_as_it_was() {
    let (mut game, _home) = fresh();
    sit_down(&mut game, Opening::replay(finished(3, 2)), &[]);
    let viewer = Viewer::Seat(Seat::new(1));
    game.send(TableRequest::Watch { events: 200, viewer });
    game.choose(KEYS, "gif-save");
    game.choose(KEYS, "gif-start");
    assert!((0..20).filter(|_| photograph(&mut game)).count() > 0);
    assert_shows(&game, "Filming: ");
    game.press(KEYS, Control::Back);
    assert!(!is_filming(&game) && !game.get::<Time<Virtual>>().is_paused());
    game.press(KEYS, Control::Back);
    assert_eq!(game.shown(|shown: Shown<Colt>| (shown.shown(), shown.viewer())), (200, viewer));
    assert!(game.find::<Booth>().is_none() && gifs(&game).is_empty());
}

#[test]
fn a_gif_that_cannot_be_written_is_reported_with_its_place() {
    let (mut game, _home) = fresh();
    let folder = game.get::<Folders>().gifs();
    // Permissions would not stop root, but nobody can make a folder where a file is.
    fs::write(&folder, "").unwrap();
    open_booth(&mut game);
    game.choose(KEYS, "gif-start");
    while is_filming(&game) {
        photograph(&mut game);
    }
    game.frames(1);
    assert_shows(&game, &format!("could not be saved as {}", folder.display()));
}
