//! The reasons that come with advice.

use bots::Gist;
use colt_rules::{Action, Choice, Colt, Forecast, Prospect, Setup};
use tabletop::{Bot, Game, Viewer, Witnessed, dice};

use crate::play;

#[test]
fn a_reason_is_about_the_advised_card_and_agrees_with_what_is_certain() {
    let (mut asked, mut reasons, mut of_the_card) = (0, 0, 0);
    let record = play(Setup::usual(3), 5, |_| Bot::Outlaw);
    for (step, made) in record.steps().iter().enumerate().step_by(2) {
        let seen = Witnessed::before_step(&record, Viewer::Seat(made.seat), step);
        let counsel = bots::counsel(&seen, Colt::content(), None, &mut dice(step as u64, 0));
        asked += 1;
        let Some(reason) = counsel.reason else { continue };
        reasons += 1;
        let action = match reason.gist {
            Gist::Punches { .. } => Action::Punch,
            Gist::Shoots(_) => Action::Fire,
            Gist::Robs(_) => Action::Rob,
            Gist::SetsMarshalOn(_) => Action::Marshal,
            Gist::Loses(_) | Gist::IsHit | Gist::WastesACard | Gist::RivalTakes { .. } | Gist::RivalShoots(_) => {
                assert!(reason.chance < reason.otherwise, "{reason:?} speaks against the advice");
                continue;
            }
            _ => {
                assert!(reason.chance > reason.otherwise, "{reason:?} speaks against the advice");
                continue;
            }
        };
        let (Choice::Play(card) | Choice::Hide(card)) = counsel.advice[0].choice else {
            panic!("{reason:?} has no card")
        };
        assert_eq!(card.action(), action);
        assert_ne!(Forecast::new(&seen.view, made.seat).card(card), Prospect::Never);
        of_the_card += 1;
    }
    assert!(
        4 * reasons > 3 * asked && of_the_card > 3,
        "{reasons} reasons, {of_the_card} of cards, for {asked} choices"
    );
}
