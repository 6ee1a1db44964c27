//! A file as a stream of lines or CSV records, of which few are worth a second look.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::bufread::MultiGzDecoder;

use super::Refusal;
use super::envelope::{Columns, Wrapped};
use super::wording::may_matter;

/// An assignment of 20,000 partitions fits.
const LONGEST_LINE_BYTES: usize = 1_000_000;
const BUFFER_BYTES: usize = 1 << 17;
/// A table's header may stand under a title or a prompt.
const HEADER_WITHIN_LINES: u64 = 8;
const GZIP: &[u8] = b"\x1f\x8b";
/// Zip, Zstandard, xz and bzip2.
const OTHER_PACKINGS: [&[u8]; 4] = [b"PK\x03\x04", b"\x28\xb5\x2f\xfd", b"\xfd7zXZ", b"BZh9"];

/// What has been read so far, over all files.
#[derive(Default)]
pub struct Tally {
    pub bytes: u64,
    pub overlong_lines: u64,
}

/// Gives `onrecord` each line or record that may matter, with the number of its first line.
pub fn read(
    name: &str,
    input: impl Read,
    tally: &mut Tally,
    mut onrecord: impl FnMut(u64, Wrapped) -> Result<(), Refusal>,
) -> Result<(), Refusal> {
    let unreadable = |error: io::Error| Refusal::Unreadable(name.to_owned(), error.to_string());
    let mut packed = BufReader::with_capacity(BUFFER_BYTES, input);
    let first = packed.fill_buf().map_err(unreadable)?;
    let bytes: Box<dyn Read + '_> = match first {
        _ if first.starts_with(GZIP) => Box::new(MultiGzDecoder::new(packed)),
        _ if OTHER_PACKINGS.iter().any(|it| first.starts_with(it)) => {
            return Err(Refusal::Packed(name.to_owned()));
        }
        _ => Box::new(packed),
    };
    let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
    let budget = (super::MOST_BYTES + 1).saturating_sub(tally.bytes);
    let mut text = BufReader::with_capacity(BUFFER_BYTES, text.take(budget));

    let (mut line, mut number, mut after_return) = (Vec::new(), 0, false);
    while let Some(end) = next_line(&mut text, &mut line).map_err(unreadable)? {
        if std::mem::replace(&mut after_return, end == b'\r') && end == b'\n' && line.is_empty() {
            continue;
        }
        number += 1;
        if line.len() > LONGEST_LINE_BYTES {
            tally.overlong_lines += 1;
        } else if may_matter(&line) {
            onrecord(number, Wrapped::bare(&line))?;
        } else if number <= HEADER_WITHIN_LINES
            && let Some(columns) = Columns::of_header(&line)
        {
            read_table(name, &mut text, &columns, number - u64::from(after_return), &mut onrecord)?;
        }
    }
    tally.bytes += budget - text.get_ref().limit();
    if tally.bytes > super::MOST_BYTES { Err(Refusal::TooManyBytes) } else { Ok(()) }
}

/// Returns the byte that ended the line. Of an overlong one, just too much is kept.
fn next_line(text: &mut impl BufRead, line: &mut Vec<u8>) -> io::Result<Option<u8>> {
    line.clear();
    loop {
        let buffer = text.fill_buf()?;
        if buffer.is_empty() {
            return Ok((!line.is_empty()).then_some(b'\n'));
        }
        let end = memchr::memchr2(b'\n', b'\r', buffer);
        let length = end.unwrap_or(buffer.len());
        line.extend_from_slice(&buffer[..length.min(LONGEST_LINE_BYTES + 1 - line.len())]);
        let end = end.map(|place| buffer[place]);
        text.consume(length + usize::from(end.is_some()));
        if end.is_some() {
            return Ok(end);
        }
    }
}

fn read_table(
    name: &str,
    text: impl Read,
    columns: &Columns,
    lines_before: u64,
    onrecord: &mut impl FnMut(u64, Wrapped) -> Result<(), Refusal>,
) -> Result<(), Refusal> {
    let mut table = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(columns.delimiter)
        .from_reader(text.take(0));
    let mut record = csv::ByteRecord::new();
    loop {
        table.get_mut().set_limit(LONGEST_LINE_BYTES as u64);
        let has_record = (table.read_byte_record(&mut record))
            .map_err(|error| Refusal::Unreadable(name.to_owned(), error.to_string()))?;
        if table.get_ref().limit() == 0 {
            return Err(Refusal::EndlessField(name.to_owned()));
        } else if !has_record {
            return Ok(());
        } else if may_matter(record.as_slice()) {
            let line = record.position().map_or(0, csv::Position::line);
            onrecord(lines_before + line, columns.open(&record))?;
        }
    }
}
