//! Whatever has happened to a record's file, it is read as it was meant or refused, and never with a panic.

use std::fs;

use colt_rules::Colt;
use malpaso_rules::Malpaso;
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use tabletop::{Flaw, Game, Record};

use crate::fixtures::{fixture, played_out};

/// How an editor, a mail program or another system may have stored the same text.
#[derive(Clone, Debug)]
struct Storage {
    encoding: Encoding,
    crlf: bool,
    /// Before which lines a blank one is put.
    blank_lines: Vec<Index>,
    no_break_indents: bool,
}

#[derive(Clone, Copy, Debug)]
enum Encoding {
    Utf8,
    MarkedUtf8,
    Utf16Le,
    Utf16Be,
}

impl Storage {
    fn any() -> impl Strategy<Value = Storage> {
        let encodings = vec![Encoding::Utf8, Encoding::MarkedUtf8, Encoding::Utf16Le, Encoding::Utf16Be];
        (prop::sample::select(encodings), any::<(bool, bool)>(), prop::collection::vec(any::<Index>(), 0..40)).prop_map(
            |(encoding, (crlf, no_break_indents), blank_lines)| Storage {
                encoding,
                crlf,
                blank_lines,
                no_break_indents,
            },
        )
    }

    fn bytes(&self, text: &str) -> Vec<u8> {
        let text = text.replace("\n ", if self.no_break_indents { "\n\u{a0}" } else { "\n " });
        let mut lines: Vec<_> = text.lines().collect();
        self.blank_lines.iter().for_each(|at| lines.insert(at.index(lines.len() + 1), ""));
        let text = lines.join(if self.crlf { "\r\n" } else { "\n" });
        let marked = format!("\u{feff}{text}");
        match self.encoding {
            Encoding::Utf8 => text.into_bytes(),
            Encoding::MarkedUtf8 => marked.into_bytes(),
            Encoding::Utf16Le => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Encoding::Utf16Be => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }
}

/// One slip of a disk or an editor.
#[derive(Clone, Debug)]
enum Slip {
    Bytes {
        at: Index,
        lost: usize,
        gained: Vec<u8>,
    },
    /// Keeps the syntax, so that it reaches the checks behind the parser.
    Digit {
        which: Index,
        becomes: u8,
    },
    LineLost(Index),
    LineTwice(Index),
}

impl Slip {
    fn any() -> impl Strategy<Value = Slip> {
        prop_oneof![
            2 => (any::<Index>(), 0..8usize, prop::collection::vec(any::<u8>(), 0..4))
                .prop_map(|(at, lost, gained)| Slip::Bytes { at, lost, gained }),
            4 => (any::<Index>(), b'0'..=b'9').prop_map(|(which, becomes)| Slip::Digit { which, becomes }),
            1 => any::<Index>().prop_map(Slip::LineLost),
            1 => any::<Index>().prop_map(Slip::LineTwice),
        ]
    }

    fn bytes(&self, text: &str) -> Vec<u8> {
        let (mut bytes, mut lines) = (text.as_bytes().to_vec(), text.split_inclusive('\n').collect::<Vec<_>>());
        match self {
            Slip::Bytes { at, lost, gained } => {
                let at = at.index(bytes.len() - lost);
                bytes.splice(at..at + lost, gained.iter().copied());
            }
            Slip::Digit { which, becomes } => {
                let digits: Vec<_> = (0..bytes.len()).filter(|&at| bytes[at].is_ascii_digit()).collect();
                bytes[*which.get(&digits)] = *becomes;
            }
            Slip::LineLost(which) => {
                lines.remove(which.index(lines.len()));
                bytes = lines.concat().into_bytes();
            }
            Slip::LineTwice(which) => {
                let at = which.index(lines.len());
                lines.insert(at, lines[at]);
                bytes = lines.concat().into_bytes();
            }
        }
        bytes
    }
}

/// Any bytes, or a jumble of those that mean something to the parser, after a start that invites it in.
fn noise() -> impl Strategy<Value = Vec<u8>> {
    const STARTS: &[&[u8]] = &[b"", b"\xff\xfe", b"\xfe\xff", b"(", b"(format:1,game:"];
    let jumble = r#"[()\[\]{}"'\\/*,: \n\u{a0}éa1-]{0,60}"#.prop_map(Vec::from);
    (prop::sample::select(STARTS), prop_oneof![any::<Vec<u8>>(), jumble])
        .prop_map(|(start, rest)| [start, &rest].concat())
}

fn open<G: Game>(bytes: &[u8]) -> Result<Record<G>, Flaw> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    Record::load(file.path()).map_err(|error| error.flaw)
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..ProptestConfig::default() }
}

macro_rules! properties {
    ($module:ident, $game:ty, $save:literal) => {
        mod $module {
            use super::*;

            fn text() -> String {
                fs::read_to_string(fixture($save)).unwrap()
            }

            proptest! {
                #![proptest_config(seeded(256))]

                #[test]
                fn noise_is_refused(noise in noise()) {
                    prop_assert!(open::<$game>(&noise).is_err());
                }

                #[test]
                fn a_slip_is_refused_or_leaves_a_legal_game(slip in Slip::any()) {
                    if let Ok(record) = open::<$game>(&slip.bytes(&text())) {
                        prop_assert_eq!(record.position().audit(record.content()), Ok(()));
                        prop_assert!(played_out(record).position().outcome().is_some());
                    }
                }
            }

            proptest! {
                #![proptest_config(seeded(48))]

                #[test]
                fn a_record_reads_the_same_however_it_is_stored(storage in Storage::any()) {
                    let stored = open::<$game>(&storage.bytes(&text())).unwrap();
                    prop_assert!(stored == Record::from_text(&text()).unwrap());
                }

                #[test]
                fn a_record_cut_at_any_byte_is_cut_short(end in any::<Index>()) {
                    let text = text();
                    let whole = text.trim_end().as_bytes();
                    let flaw = open::<$game>(&whole[..end.index(whole.len())]).err();
                    prop_assert!(matches!(flaw, Some(Flaw::CutShort)), "{:?}", flaw);
                }
            }
        }
    };
}

properties!(colt, Colt, "colt-save.ron");
properties!(malpaso, Malpaso, "malpaso-save.ron");
