//! Puts the page inside the command, for `groupscope serve` and `groupscope html`.
//!
//! Only a release build of this very package, such as `cargo install` makes, builds the page. A crate
//! that uses the library, and the tests, do not wait for it. `GROUPSCOPE_PAGE` names a page that is
//! already built, such as `dist`; if it is empty, the command gets none.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn main() {
    // `scripts/build` asks for a page module that can be cut; see src/web/on_demand.rs.
    println!("cargo::rustc-check-cfg=cfg(split)");
    println!("cargo::rerun-if-env-changed=GROUPSCOPE_SPLIT");
    if env::var_os("GROUPSCOPE_SPLIT").is_some() {
        println!("cargo::rustc-cfg=split");
        println!("cargo::rustc-link-arg-bin=groupscope-page=--emit-relocs");
    }
    if let Err(error) = list_page() {
        println!("cargo::error={error}");
    }
}

fn list_page() -> Outcome {
    println!("cargo::rerun-if-env-changed=GROUPSCOPE_PAGE");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let is_native = env::var("CARGO_CFG_TARGET_ARCH")? != "wasm32";
    let folder = match env::var_os("GROUPSCOPE_PAGE") {
        Some(given) if is_native && !given.is_empty() => {
            println!("cargo::rerun-if-changed={}", given.display());
            Some(std::path::absolute(given)?)
        }
        #[cfg(feature = "page")]
        None if is_native
            && env::var("PROFILE")? == "release"
            && option_env!("CARGO_PRIMARY_PACKAGE").is_some() =>
        {
            Some(page::build(&out)?)
        }
        _ => None,
    };
    let mut entries = String::new();
    if let Some(folder) = folder {
        for file in files_under(&folder)? {
            let path = file.strip_prefix(&folder)?.to_string_lossy().replace('\\', "/");
            entries += &format!("({path:?}, include_bytes!({file:?})),\n");
        }
    }
    Ok(fs::write(out.join("page_files.rs"), format!("&[{entries}]"))?)
}

/// `path` itself, if it is a file.
fn files_under(path: &Path) -> Outcome<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut files = Vec::new();
    for entry in fs::read_dir(path)? {
        files.extend(files_under(&entry?.path())?);
    }
    files.sort();
    Ok(files)
}

/// Does with index.html what Trunk does, less wasm-opt, so that Rust is all that an install needs.
#[cfg(feature = "page")]
mod page {
    use std::process::Command;

    use regex_lite::Regex;
    use wasm_bindgen_cli_support::Bindgen;

    use super::*;

    const TARGET: &str = "wasm32-unknown-unknown";

    pub fn build(out: &Path) -> Outcome<PathBuf> {
        for source in ["src", "static", "index.html", "Cargo.lock"] {
            println!("cargo::rerun-if-changed={source}");
        }
        let libraries = Command::new(env::var("RUSTC")?)
            .args(["--print", "target-libdir", "--target", TARGET])
            .output()?;
        if !Path::new(String::from_utf8(libraries.stdout)?.trim()).is_dir() {
            return Err(format!(
                "The page needs Rust's WebAssembly target. Add it with: rustup target add {TARGET}"
            )
            .into());
        }
        let site = out.join("site");
        // It is there only if this is not the first build.
        _ = fs::remove_dir_all(&site);
        fs::create_dir(&site)?;
        let mut html = fs::read_to_string("index.html")?;
        for tag in Regex::new(r"<link\s+data-trunk[^>]*>")?.find_iter(&html.clone()) {
            html = html.replacen(tag.as_str(), &place(tag.as_str(), out, &site)?, 1);
        }
        fs::write(site.join("index.html"), html)?;
        Ok(site)
    }

    /// Puts what a tag names into `site`, and returns what stands in the tag's place.
    fn place(tag: &str, out: &Path, site: &Path) -> Outcome<String> {
        let attribute = |name: &str| {
            tag.split_once(&format!(" {name}=\"")).and_then(|it| it.1.split('"').next())
        };
        if let Some(name) = attribute("data-bin") {
            let module = compile(name, attribute("data-cargo-features").unwrap_or_default(), out)?;
            Bindgen::new()
                .input_path(module)
                .web(true)?
                .omit_default_module_path(false)
                .remove_name_section(true)
                .generate(site)?;
            let loader = format!(
                r#"<script type="module" src="boot.js" data-glue="{name}.js" data-wasm="{name}_bg.wasm"></script>"#
            );
            return Ok(if attribute("data-type") == Some("worker") {
                String::new()
            } else {
                loader
            });
        }
        let source = Path::new(attribute("href").ok_or(tag)?);
        if attribute("rel") == Some("inline") {
            return Ok(fs::read_to_string(source)?);
        }
        let folder = source.parent().ok_or(tag)?;
        for file in files_under(source)? {
            let copy = site
                .join(attribute("data-target-path").unwrap_or_default())
                .join(file.strip_prefix(folder)?);
            fs::create_dir_all(copy.parent().ok_or(tag)?)?;
            fs::write(copy, fs::read(file)?)?;
        }
        let name = source.strip_prefix(folder)?.display();
        Ok(match attribute("rel") {
            Some("css") => format!(r#"<link rel="stylesheet" href="{name}" />"#),
            Some("icon") => format!(r#"<link rel="icon" href="{name}" />"#),
            _ => String::new(),
        })
    }

    /// For speed, even the page: size hardly matters on loopback, and so the library is compiled once.
    fn compile(name: &str, features: &str, out: &Path) -> Outcome<PathBuf> {
        // A folder of its own, since the Cargo that runs this script holds the lock on the usual one.
        let folder = out.join("wasm");
        let status = Command::new(env::var("CARGO")?)
            .args(["build", "--locked", "--no-default-features", "--target", TARGET])
            .args(["--bin", name, "--features", features, "--release", "--target-dir"])
            .arg(&folder)
            // These are for the command's own target.
            .env("CARGO_ENCODED_RUSTFLAGS", "")
            .env_remove("RUSTC_WORKSPACE_WRAPPER")
            .status()?;
        if !status.success() {
            return Err(format!("{name} could not be built").into());
        }
        Ok(folder.join(TARGET).join("release").join(format!("{name}.wasm")))
    }
}
