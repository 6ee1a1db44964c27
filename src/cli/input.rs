//! Reading a command's `FILE`: a path, `-` for standard input, or a share link.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use groupscope::scenario::{Loaded, Note, Problem, link};
use groupscope::text::{self, Catalogue};

use crate::output::{self, Failure};

pub fn open(file: &Path, catalogue: &Catalogue) -> Result<Box<dyn BufRead>, Failure> {
    if file == Path::new("-") {
        return Ok(Box::new(io::stdin().lock()));
    }
    let opened = File::open(file).map_err(|error| unreadable(file, &error, catalogue))?;
    Ok(Box::new(BufReader::new(opened)))
}

pub fn unreadable(file: &Path, error: &io::Error, catalogue: &Catalogue) -> Failure {
    let message = catalogue.format("command-cannot-read", &[("cause", error.to_string().into())]);
    Failure::BadInput(from_file(file, &message, catalogue))
}

/// The whole text: UTF-8, or UTF-16 with a byte-order mark, as PowerShell writes. Other
/// bytes, such as a comment in GBK, become U+FFFD.
pub fn text(file: &Path, catalogue: &Catalogue) -> Result<String, Failure> {
    text_up_to(file, link::LONGEST_BYTES, "fault-limit-text", catalogue)
}

/// Like [`text`], with another limit and the key of the message that names it.
pub fn text_up_to(
    file: &Path,
    longest_bytes: u64,
    limit_key: &str,
    catalogue: &Catalogue,
) -> Result<String, Failure> {
    let mut bytes = Vec::new();
    let mut source = open(file, catalogue)?.take(longest_bytes + 1);
    source.read_to_end(&mut bytes).map_err(|error| unreadable(file, &error, catalogue))?;
    if bytes.len() as u64 > longest_bytes {
        return Err(Failure::BadInput(from_file(file, &catalogue.text(limit_key), catalogue)));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// A valid scenario. Its notes go to standard error.
pub fn scenario(file: &Path, catalogue: &Catalogue) -> Result<Loaded, Failure> {
    let text = match as_link(file) {
        Some(link) => link.to_owned(),
        None => text(file, catalogue)?,
    };
    let loaded = link::load_either(&text).map_err(|problem| refused(file, &problem, catalogue))?;
    print_notes(file, &loaded.notes, catalogue);
    Ok(loaded)
}

pub fn print_notes(file: &Path, notes: &[Note], catalogue: &Catalogue) {
    for note in notes {
        output::note(catalogue, &from_file(file, &text::note(catalogue, note), catalogue));
    }
}

pub fn refused(file: &Path, problem: &Problem, catalogue: &Catalogue) -> Failure {
    Failure::BadInput(from_file(file, &text::problem(catalogue, problem), catalogue))
}

/// Puts the file's name before `message`, if it has one.
pub fn from_file(file: &Path, message: &str, catalogue: &Catalogue) -> String {
    if file == Path::new("-") || as_link(file).is_some() {
        return message.to_owned();
    }
    let arguments = [("file", file.to_string_lossy().into()), ("message", message.into())];
    catalogue.format("command-in-file", &arguments)
}

fn as_link(file: &Path) -> Option<&str> {
    file.to_str().filter(|text| link::is_link(text) && !file.exists())
}
