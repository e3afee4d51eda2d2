//! Plays today's `legend` against a table of a release's. Run it with `scripts/against-release`.

// The script takes this line out, and links the release's crate under the name.
use bots as released;
use colt_rules::Colt;
use rand::RngExt;
use rayon::prelude::*;
use tabletop::{Bot, Game, Notes, Record, Seat, Sitter, Temper, Viewer, Witnessed};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let numbers: Vec<u64> = std::env::args().skip(1).map(|text| text.parse()).collect::<Result<_, _>>()?;
    let [players, games, seed] = numbers[..] else { return Err("give the players, the games and a seed".into()) };
    let setup = Colt::usual_setup(players as usize)?;
    let deal = |game| {
        let notes = Notes::of((0..players).map(|_| Sitter::Bot(Bot::Legend)));
        Record::start(setup.clone(), Colt::content().clone(), tabletop::dice(seed, game).random(), notes)
    };
    let shares = (0..games).into_par_iter().map(|game| Ok(share(deal(game)?, Seat::new((game % players) as usize))));
    let share = shares.sum::<Result<f64, <Colt as Game>::SetupError>>()? / games as f64;
    let margin = 1.96 * (share * (1.0 - share) / games as f64).sqrt();
    println!(
        "today's legend wins {:.1}% ±{:.1} of {games} games with {players} players",
        100.0 * share,
        100.0 * margin
    );
    Ok(())
}

/// The share of the win that goes to today's bot, in seat `today`.
fn share(mut record: Record<Colt>, today: Seat) -> f64 {
    while let Some(seat) = record.position().asked() {
        let (content, dice) = (record.content(), &mut record.bot_dice());
        let choice = if seat == today {
            bots::choose_in_character(
                Bot::Legend,
                Temper::Cool,
                &Witnessed::of(&record, Viewer::Seat(seat)),
                content,
                dice,
            )
        } else {
            released::choose::<Colt>(Bot::Legend, &record.position().view(Viewer::Seat(seat)), content, dice)
        };
        record.play(seat, choice).expect("a bot's choice is legal");
    }
    record.position().outcome().expect("a game that asks nobody is over").share(today)
}
