//! The duel's events staged as beats.

mod comings;
mod director;
mod gunfight;
mod saloon;
mod set_pieces;
mod staging;
