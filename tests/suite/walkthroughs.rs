//! The commands of the walkthroughs print what their last lines say.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

#[test]
#[cfg(unix)]
fn each_block_prints_what_it_says() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("walkthroughs");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("incident.log"), include_str!("../../static/logs/sample.log")).unwrap();
    let commands = Path::new(env!("CARGO_BIN_EXE_groupscope")).parent().unwrap();
    let path = format!("{}:{}", commands.display(), env::var("PATH").unwrap());
    let blocks: Vec<_> =
        include_str!("../../docs/walkthroughs.md").split("```sh\n").skip(1).collect();
    assert_eq!(blocks.len(), 5);
    for block in blocks {
        let (script, printed) =
            block.split("```").next().unwrap().split_once("# prints: ").unwrap();
        let output = Command::new("sh")
            .args(["-ec", script])
            .env("PATH", &path)
            .current_dir(&folder)
            .output()
            .unwrap();
        assert!(
            output.status.success()
                && String::from_utf8_lossy(&output.stdout).contains(printed.trim()),
            "{script}{output:?}"
        );
    }
}
