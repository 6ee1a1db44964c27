//! Turns a trace and a viewport into shapes.
