//! Settling rules questions with the game's own rules.

mod position;

use std::io::{self, BufRead, Read, Write};

use colt_rules::{Action, Bandit, Board, Colt, Deed, RoundEvent};
use serde::Deserialize;
use tabletop::Game;

use self::position::Position;

/// Far more than the fullest train needs.
const MAX_LINE: u64 = 1 << 20;

#[derive(Deserialize)]
struct Question {
    position: Position,
    card: Option<String>,
    by: Option<String>,
    event: Option<String>,
}

/// Answers each line with one line, whatever it holds.
pub fn serve(mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut line = Vec::new();
    while input.by_ref().take(MAX_LINE).read_until(b'\n', &mut line)? > 0 {
        let answer = if line.len() as u64 == MAX_LINE && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            Err("the line is over 1 MB long".to_owned())
        } else {
            answer(line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line))
        };
        match answer {
            Ok(positions) => writeln!(output, "{}", serde_json::to_string(&positions)?)?,
            Err(error) => writeln!(output, "{}", serde_json::json!({ "error": error }))?,
        }
        output.flush()?;
        line.clear();
    }
    Ok(())
}

fn answer(line: &[u8]) -> Result<Vec<Position>, String> {
    if line.trim_ascii().is_empty() {
        return Err("the line is blank".to_owned());
    }
    let question: Question = serde_json::from_slice(line.trim_ascii_end()).map_err(|error| error.to_string())?;
    let (board, purses) = question.position.lay_out(Colt::content())?;
    let after = |act: &dyn Fn(&mut Board, &mut Vec<Deed>)| {
        let (mut board, mut purses, mut deeds) = (board, purses, Vec::new());
        act(&mut board, &mut deeds);
        // Any purse will do for one that is taken blind, so the dice are always the same.
        let mut dice = tabletop::dice(0, 0);
        for deed in deeds {
            purses.settle(deed, Colt::content().prices().ransom, &mut dice);
        }
        Position::of(&board, &purses, &question.position)
    };
    match (&question.card, &question.by, &question.event) {
        (Some(card), Some(by), None) => {
            let action = named("card", card, Action::ALL, |action| action.name().to_owned())?;
            let by = bandit(by)?;
            if !board.aboard().contains(by) {
                return Err(format!("{} is not on the train", by.name()));
            }
            let aims = board.aims(by, action);
            let aims = aims.iter().copied().map(Some).chain(aims.is_empty().then_some(None));
            Ok(aims
                .map(|aim| after(&|board, deeds| board.resolve(by, action, aim, &mut |deed| deeds.push(deed))))
                .collect())
        }
        (None, None, Some(event)) => {
            let event = named("event", event, RoundEvent::ALL, |event| event.name().replace('-', "_"))?;
            Ok(vec![after(&|board, deeds| board.strike(event, &mut |deed| deeds.push(deed)))])
        }
        _ => Err("ask about either a `card` and who it is `by`, or an `event`".to_owned()),
    }
}

fn bandit(name: &str) -> Result<Bandit, String> {
    named("bandit", name, Bandit::ALL, |bandit| bandit.name().to_owned())
}

fn named<T: Copy, const N: usize>(kind: &str, name: &str, all: [T; N], name_of: fn(T) -> String) -> Result<T, String> {
    let found = all.into_iter().find(|&one| name_of(one) == name);
    found.ok_or_else(|| format!("there is no {kind} '{name}': use {}", all.map(name_of).join(", ")))
}
