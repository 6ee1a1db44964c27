//! Figures and explanations, computed from a trace alone.
