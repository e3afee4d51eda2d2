//! The finale's beats: the arrival, the loot counted out, the Gunslinger's prize, and the crown.

use colt_rules::{Bandit, Event, Money, Token, View};
use tabletop::Seat;

use super::count::{LANDING, is_uncounted};
use crate::{
    colt::{
        act::{Act, Banner, Film},
        acting::{Clip, library},
        film::{Director, finish, perform, perform_for},
        layout,
        who::Who,
    },
    timeline::Beat,
};

const ARRIVAL: f32 = 3.2;
/// The platform is seen for this long before anything is counted.
const LINING_UP: f32 = 0.9;
/// How long a piece of loot is on show, from the pocket to the total.
const PIECE: f32 = 1.25;
/// Between pieces whose worth everyone knew.
const OPEN_GAP: f32 = 0.3;
/// Between purses, at first and at last: the count gathers speed.
const PURSE_GAPS: (f32, f32) = (0.7, 0.42);
/// The hush before the prize.
const SUSPENSE: f32 = 0.6;
const MEDAL: f32 = 2.4;
const SHOTS_IN_THE_AIR: usize = 3;
const CROWN: f32 = 4.6;
const FRONT_PAGE: f32 = 0.8;
/// The count climbs a major scale, in semitones.
const SCALE: [f32; 10] = [-5.0, -3.0, -1.0, 0.0, 2.0, 4.0, 5.0, 7.0, 9.0, 11.0];

type Piece = (Bandit, Token, Money);

/// `None` if the first event is not the finale's.
pub fn direct(view: &View, events: &[Event]) -> Option<Beat<Act>> {
    let alike = events.iter().take_while(|event| std::mem::discriminant(*event) == std::mem::discriminant(&events[0]));
    let alike: Vec<_> = alike.copied().collect();
    let open = if is_uncounted(view) { in_laps(view, open_loot(view)) } else { Vec::new() };
    let (purses, then) = match events[0] {
        Event::Arrived => return Some(finish(1, arrival(view))),
        Event::PurseShown { .. } => (in_laps(view, alike.iter().filter_map(purse).collect()), Film::default()),
        Event::Gunslinger { .. } => (Vec::new(), prize(view, &alike)),
        Event::Finished => (Vec::new(), crown(&Director::new(view, &alike).last)),
        _ => return None,
    };
    let lead_in = Film::wait(if is_uncounted(view) { LINING_UP } else { 0.0 });
    Some(finish(alike.len(), lead_in.then(count_out(view, &open, &purses)).then(then)))
}

fn arrival(view: &View) -> Film {
    Film::together([
        Film::act(ARRIVAL, Act::Banner(Banner::Arrival)),
        Film::act(0.0, Act::Frame(layout::whole_train(&view.table.board))),
        Film::sound("whistle", 0.0).with(Film::tell()),
        Film::sound("bell", 0.0).after(2.0),
    ])
}

fn purse(event: &Event) -> Option<Piece> {
    if let Event::PurseShown { bandit, value } = *event { Some((bandit, Token::Purse, value)) } else { None }
}

fn open_loot(view: &View) -> Vec<Piece> {
    let (board, prices) = (&view.table.board, view.table.prices);
    let priced = |bandit| {
        board.rider(bandit).loot.tokens().filter_map(move |token| match token {
            Token::Purse => None,
            Token::Jewel => Some((bandit, token, prices.jewel)),
            Token::Strongbox => Some((bandit, token, prices.strongbox)),
        })
    };
    board.aboard().iter().flat_map(priced).collect()
}

/// Round and round the table, a piece from each seat and its best last, so that the totals race.
fn in_laps(view: &View, mut pieces: Vec<Piece>) -> Vec<Piece> {
    pieces.sort_by_key(|&(_, _, value)| value);
    let seat = |piece: &Piece| view.table.owner(piece.0).map(Seat::index);
    let lap = |index: usize| pieces[..index].iter().filter(|earlier| seat(earlier) == seat(&pieces[index])).count();
    let mut order: Vec<_> = (0..pieces.len()).collect();
    order.sort_by_key(|&index| (lap(index), seat(&pieces[index])));
    order.into_iter().map(|index| pieces[index]).collect()
}

fn count_out(view: &View, open: &[Piece], purses: &[Piece]) -> Film {
    let pieces: Vec<_> = open.iter().chain(purses).collect();
    let (mut film, mut now) = (Film::default(), 0.0);
    // Nobody holds up two things at once.
    let mut free_at = [0.0_f32; Bandit::ALL.len()];
    for (index, &&(bandit, token, value)) in pieces.iter().enumerate() {
        let share = index as f32 / pieces.len() as f32;
        let note = SCALE[index * SCALE.len() / pieces.len().max(SCALE.len())];
        let clip = if token == Token::Purse { Clip::OpenPurse } else { Clip::Cheer };
        let piece = Film::together([
            Film::act(PIECE, Act::Count(bandit, token, value)),
            perform_for(bandit.into(), clip, PIECE * LANDING),
            Film::sound(token.name(), pan(view, bandit)).after(PIECE * 0.2),
            Film::note("count", note).after(PIECE * LANDING),
        ]);
        now = free_at[bandit.index()].max(now);
        free_at[bandit.index()] = now + PIECE * LANDING;
        film = film.with(piece.after(now));
        now += if token == Token::Purse { PURSE_GAPS.0 + (PURSE_GAPS.1 - PURSE_GAPS.0) * share } else { OPEN_GAP };
    }
    film
}

fn pan(view: &View, bandit: Bandit) -> f32 {
    let place = view.table.owner(bandit).map_or(0, Seat::index);
    (place as f32 + 0.5) / view.seats.len() as f32 * 2.0 - 1.0
}

fn prize(view: &View, events: &[Event]) -> Film {
    let takes = |seat| events.contains(&Event::Gunslinger { seat });
    let each = Seat::all(view.seats.len()).flat_map(|seat| {
        let medal =
            takes(seat).then(|| Film::act(MEDAL, Act::Medal(seat)).with(Film::jolt(seat).after(MEDAL * LANDING)));
        let crew = view.table.crew(seat).iter();
        crew.map(move |bandit| if takes(seat) { salute(view, bandit) } else { flinch(bandit.into()) }).chain(medal)
    });
    let sounds = Film::sound("gunslinger", 0.0).with(Film::note("count", 12.0).after(MEDAL * LANDING));
    Film::together(each).with(sounds).after(SUSPENSE)
}

fn salute(view: &View, bandit: Bandit) -> Film {
    const SKYWARD: f32 = 65.0;
    let (who, clip) = (Who::from(bandit), Clip::Volley);
    let motion = library().motion(who, clip);
    let shot = Film::act(motion.seconds, Act::Perform { who, clip, aim: SKYWARD })
        .with(Film::sound("shot", pan(view, bandit)).after(motion.strike));
    Film::in_turn(std::iter::repeat_n(shot, SHOTS_IN_THE_AIR)).then(perform_for(who, Clip::Cheer, 1.0).aside())
}

fn flinch(who: Who) -> Film {
    perform(who, Clip::Duck).after(0.1 + who.index() as f32 * 0.03)
}

fn crown(over: &View) -> Film {
    // The scene has everyone gloat or sulk from here on, and this only starts them off together.
    let each = over.standings().into_iter().flat_map(|standing| {
        let clip = if standing.winner { Clip::Gloat } else { Clip::Startle };
        over.table.crew(standing.seat).iter().map(move |bandit| perform(bandit.into(), clip))
    });
    let news = Film::act(FRONT_PAGE, Act::FrontPage).with(Film::sound("deal", 0.0));
    let ceremony = Film::act(CROWN, Act::Crown).then(news).then(Film::sound("card-play", 0.0));
    Film::together(each).with(ceremony).with(Film::sound("fanfare", 0.0)).with(Film::tell())
}
