//! In the worker: streams files of logs through the reader, so that none is ever whole in memory.

use std::cell::Cell;
use std::io::{self, Read};

use js_sys::{Function, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{File, FileReaderSync};

use groupscope::experiment::job::{self, Reply};
use groupscope::logs::Reader;

use crate::{ONE_BUILD, call};

const SLICE_BYTES: f64 = 4e6;

#[wasm_bindgen]
pub fn read_logs(options: &[u8], files: Vec<File>, reply: &Function) {
    let reply = |message: Reply| _ = call(reply, &job::encode(&message));
    let total_bytes: f64 = files.iter().map(|file| file.size()).sum();
    let read_bytes = Cell::new(0.0);
    let onslice = |bytes: f64| {
        read_bytes.set(read_bytes.get() + bytes);
        reply(Reply::Progress { percent: (100.0 * read_bytes.get() / total_bytes) as u8 });
    };
    let mut reader = Reader::new(job::decode(options).expect(ONE_BUILD));
    let added = files.iter().try_for_each(|file| {
        reader.add(
            &file.name(),
            Slices { file, next_byte: 0.0, slice: io::Cursor::default(), onslice: &onslice },
        )
    });
    reply(Reply::Logs(Box::new(added.and_then(|()| reader.finish()))));
}

struct Slices<'a> {
    file: &'a File,
    next_byte: f64,
    slice: io::Cursor<Vec<u8>>,
    onslice: &'a dyn Fn(f64),
}

impl Read for Slices<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let is_used_up = self.slice.position() == self.slice.get_ref().len() as u64;
        if is_used_up && self.next_byte < self.file.size() {
            let end_byte = self.file.size().min(self.next_byte + SLICE_BYTES);
            let blob = self.file.slice_with_f64_and_f64(self.next_byte, end_byte);
            let bytes = blob.and_then(|blob| FileReaderSync::new()?.read_as_array_buffer(&blob));
            let bytes = bytes.map_err(|error| {
                io::Error::other(String::from(js_sys::Error::from(error).message()))
            })?;
            self.slice = io::Cursor::new(Uint8Array::new(&bytes).to_vec());
            (self.onslice)(end_byte - std::mem::replace(&mut self.next_byte, end_byte));
        }
        self.slice.read(buffer)
    }
}
