//! Counting connections, so that no one device can take them all.

use std::{
    net::{IpAddr, SocketAddr},
    sync::{Arc, Weak},
};

const MOST: usize = 256;
/// A browser opens six at once, and a few phones may share an address.
const MOST_FROM_ONE: usize = 64;

/// A connection counts for as long as a copy of this lives.
#[derive(Clone)]
pub(crate) struct Pass(pub Arc<Ends>);

pub(crate) struct Ends {
    pub phone: IpAddr,
    /// The address that the phone called.
    pub here: SocketAddr,
}

#[derive(Default)]
pub(crate) struct Gate(Vec<Weak<Ends>>);

impl Gate {
    pub fn admit(&mut self, ends: Ends) -> Option<Pass> {
        self.0.retain(|held| held.strong_count() > 0);
        let from_there = self.0.iter().filter_map(Weak::upgrade).filter(|held| held.phone == ends.phone).count();
        let pass = (self.0.len() < MOST && from_there < MOST_FROM_ONE).then(|| Pass(Arc::new(ends)))?;
        self.0.push(Arc::downgrade(&pass.0));
        Some(pass)
    }
}
