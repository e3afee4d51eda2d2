//! An invitation as text that survives a chat program.

use std::{fmt, str::FromStr};

use data_encoding::BASE32_NOPAD;
use serde::{Deserialize, Serialize};

use crate::address::Address;

/// The digit is the format's. Like the two that end an invitation, it is not one of base 32's.
const HEAD: &str = "coltexpress1";
const TAIL: &str = "09";
const LONGEST_PASTE: usize = 8192;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Invitation {
    pub address: Address,
    /// What shows that the host gave it out.
    pub password: [u8; 16],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadInvitation {
    #[error("that is not an invitation: one begins with \"coltexpress\"")]
    Missing,
    #[error("that invitation is cut short or damaged: copy the whole of it again")]
    Damaged,
    #[error("that invitation is from a newer version of the game")]
    Newer,
    #[error("that is far too long for an invitation")]
    TooLong,
}

impl Invitation {
    pub fn new(address: Address, password: [u8; 16]) -> Invitation {
        Invitation { address, password }
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut bytes = postcard::to_stdvec(self).map_err(|_| fmt::Error)?;
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        write!(out, "{HEAD}{}{TAIL}", BASE32_NOPAD.encode(&bytes).to_lowercase())
    }
}

/// Only letters and digits count, so line breaks, quoting and hyphens do no harm, and nor do words round it.
impl FromStr for Invitation {
    type Err = BadInvitation;

    fn from_str(pasted: &str) -> Result<Invitation, BadInvitation> {
        if pasted.len() > LONGEST_PASTE {
            return Err(BadInvitation::TooLong);
        }
        let plain: String = pasted.chars().filter(char::is_ascii_alphanumeric).collect::<String>().to_lowercase();
        let (name, format) = HEAD.split_at(HEAD.len() - 1);
        let mut verdict = Err(BadInvitation::Missing);
        for (start, _) in plain.match_indices(name) {
            let rest = &plain[start + name.len()..];
            if let Some(body) = rest.strip_prefix(format) {
                verdict = verdict.or_else(|_| decode(body).ok_or(BadInvitation::Damaged));
            } else if rest.starts_with(|digit: char| digit.is_ascii_digit()) && verdict == Err(BadInvitation::Missing) {
                verdict = Err(BadInvitation::Newer);
            }
        }
        verdict
    }
}

fn decode(text: &str) -> Option<Invitation> {
    let bytes = BASE32_NOPAD.decode(text.split_once(TAIL)?.0.to_uppercase().as_bytes()).ok()?;
    let (body, sum) = bytes.split_last_chunk()?;
    postcard::from_bytes(body).ok().filter(|_| crc32fast::hash(body) == u32::from_le_bytes(*sum))
}
