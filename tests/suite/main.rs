//! Every integration test, in one binary so that it links once.
mod assignors;
mod charts;
mod figures;
mod headlines;
