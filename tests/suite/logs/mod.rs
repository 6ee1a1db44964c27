//! Reading real logs. `tests/data/logs/README.md` says where the samples come from.

mod forms;
mod samples;
mod takes;

use std::fs;
use std::path::{Path, PathBuf};

use groupscope::logs::{Incident, Options, Reader, Refusal};

/// Names and contents.
type Files = Vec<(String, Vec<u8>)>;

fn data(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/logs").join(path)
}

fn paths_in(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    paths.sort();
    paths
}

fn files_in(folder: &Path) -> Files {
    let is_log = |path: &PathBuf| path.extension().is_some_and(|it| it != "json" && it != "txt");
    let file = |path: PathBuf| {
        (path.file_name().unwrap().to_str().unwrap().to_owned(), fs::read(path).unwrap())
    };
    paths_in(folder).into_iter().filter(is_log).map(file).collect()
}

fn read_with(files: &Files, options: Options) -> Result<Incident, Refusal> {
    let mut reader = Reader::new(options);
    files.iter().try_for_each(|(name, bytes)| reader.add(name, &bytes[..]))?;
    reader.finish()
}

/// Of several groups, the one whose clients log.
fn read_first(files: &Files, options: Options) -> Result<Incident, Refusal> {
    match read_with(files, options.clone()) {
        Err(Refusal::WhichGroup(names)) => {
            read_with(files, Options { group: names.into_iter().next(), ..options })
        }
        outcome => outcome,
    }
}

fn read(files: &Files) -> Result<Incident, Refusal> {
    read_first(files, Options::default())
}
