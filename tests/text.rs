use bevy_egui::egui::{Color32, Rgba, Shape};
use colt_express::{
    frame::Speed,
    harness::Harness,
    malpaso,
    table::{Call, Goals},
    ui::{Canvas, theme::PAIRINGS},
};
use colt_rules::Setup;
use malpaso_rules::Malpaso;
use missions::Origin;
use tabletop::{Game, Viewer};
use wording::Language;

use crate::{assert_no_faults, fresh, support::*};

/// Each mission's poster, story, goals and verdict.
fn every_mission_fits(language: Language) {
    let (mut game, _home) = fresh();
    game.settings().language = Some(language);
    for origin in Origin::campaign().chain(Origin::duels()) {
        let name = origin.name().unwrap();
        attempt(&mut game, origin);
        game.frames(2);
        for _ in 0..game.get::<Goals>().story.len() {
            assert_legible(&game, &name);
            game.choose(KEYS, "story-on");
        }
        wait(&mut game);
        assert_legible(&game, &name);
        finish(&mut game);
        attempts::verdict(&mut game);
        assert_legible(&game, &name);
        leave(&mut game);
        game.frames(2);
        assert_legible(&game, &name);
    }
    assert_no_faults(&game);
}

#[test]
fn every_mission_fits_in_every_language() {
    Language::ALL.iter().copied().for_each(every_mission_fits);
}

#[test]
fn every_pairing_of_text_and_ground_has_a_contrast_of_four_and_a_half() {
    let luminance = |colour: Color32| {
        let linear = Rgba::from(colour);
        0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
    };
    for (text, ground) in PAIRINGS {
        let ratio = luminance(text) / luminance(ground);
        assert!(ratio.max(1.0 / ratio) >= 4.5, "{text:?} on {ground:?}: {ratio}");
    }
}

fn assert_legible(game: &Harness, screen: &str) {
    for clipped in game.shapes() {
        let Shape::Text(text) = &clipped.shape else { continue };
        let (font, words) = (&text.galley.job.sections[0].format.font_id, text.galley.text().replace('\n', ""));
        let drawable = game.get::<Canvas>().context.fonts_mut(|fonts| fonts.has_glyphs(font, &words));
        assert!(drawable, "{screen}: no font has all of {words}");
        // The second letter of a ligature has no picture of its own.
        let letters = text
            .galley
            .rows
            .iter()
            .flat_map(|row| &row.glyphs)
            .filter(|glyph| glyph.chr.is_alphanumeric() && !glyph.uv_rect.is_nothing());
        assert!(letters.into_iter().all(|glyph| glyph.uv_rect.size.y >= 9.0), "{screen}: {}", text.galley.text());
        assert!(
            clipped.clip_rect.expand(1.0).contains_rect(text.galley.rect.translate(text.pos.to_vec2())),
            "{screen}: {}",
            text.galley.text()
        );
    }
}

/// 1280 by 720 points is the least room that any window and interface size leave.
fn everything_fits(language: Language) {
    let (mut game, _home) = fresh();
    game.settings().language = Some(language);
    tour::tour(&mut game, &mut |game, screen| assert_legible(game, screen));
    // Whole games bring up the captions, banners and cards that no one screen has.
    set_speed(&mut game, Speed::Quadruple);
    attempt(&mut game, Origin::Tutorial);
    visit_everything(&mut game);
    for (seats, seed) in [(2, 1), (6, 2), (5, 3)] {
        start(&mut game, Setup::usual(seats), seed, &[KEYS], false);
        visit_everything(&mut game);
    }
    for seed in 0..2 {
        sit_down(&mut game, deal_duel(seed, &[KEYS; 2]).guided(malpaso::first_turn), &[KEYS; 2]);
        visit_everything(&mut game);
    }
    assert_no_faults(&game);
}

fn visit_everything(game: &mut Harness) {
    while wait(game) != Call::Over {
        focus_each_spot(game);
        answer(game);
    }
}

/// And then the one that had the focus at first.
fn focus_each_spot(game: &mut Harness) {
    let canvas = game.get::<Canvas>();
    let (spots, home) = (canvas.spots().collect::<Vec<_>>(), canvas.focused(KEYS));
    for (_, rect) in spots.iter().chain(spots.iter().filter(|&&(id, _)| Some(id) == home)) {
        game.point(rect.center());
        game.frames(1);
    }
}

#[test]
fn every_card_of_the_duel_fits_in_every_language() {
    let content = Malpaso::content();
    for &language in Language::ALL {
        let (mut game, _home) = fresh();
        game.settings().language = Some(language);
        for card in malpaso_rules::Side::BOTH.into_iter().flat_map(|side| content.kinds(side)) {
            let playable = |duel: &Malpaso| {
                let (view, hand) = (duel.view(Viewer::Everyone), &duel.hand(card.side()).cards);
                view.choices().contains(&malpaso_rules::Choice::Hand(card)) && hand.len() <= 6
            };
            resume(&mut game, game_where::<Malpaso>(&malpaso_rules::Setup, playable), &[KEYS; 2]);
            assert!(answer(&mut game));
            wait(&mut game);
            focus_each_spot(&mut game);
        }
        assert_no_faults(&game);
    }
}

#[test]
fn everything_fits_in_english() {
    everything_fits(Language::English);
}

#[test]
fn everything_fits_in_spanish() {
    everything_fits(Language::Spanish);
}

#[test]
fn everything_fits_in_german() {
    everything_fits(Language::German);
}
