//! Words for people: message catalogues, and structured causes turned into sentences.

mod catalogue;

pub use catalogue::{Argument, Catalogue};
