//! The rules of Last Stand at Malpaso.
