//! Every integration test, in one binary so that it links once.
mod advice;
mod assign_command;
mod assignors;
mod charts;
mod command;
mod engine;
mod exploring;
mod exports;
mod fidelity;
mod figures;
mod findings;
mod group_life;
mod headlines;
mod import;
mod inspector;
mod lessons;
mod scenario;
