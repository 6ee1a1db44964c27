//! Every integration test, in one binary so that it links once.
mod assignors;
mod charts;
mod engine;
mod figures;
mod headlines;
