//! The page and one scenario as a single HTML file, which opens from disk. `static/single.js` unpacks it.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use crate::lesson::NAMES;
use crate::text::markup::escaped;
use crate::text::{Catalogue, Language};

/// Higher levels save little, and take the page several seconds.
const COMPRESSION_LEVEL: u8 = 4;

/// The files to carry, given the built page's index.html. Recordings are left out, for their size.
pub fn paths(index_html: &str) -> Vec<String> {
    let values = index_html.split("=\"").filter_map(|it| it.split('"').next());
    let linked =
        values.filter(|it| [".css", ".js", ".wasm", ".svg"].iter().any(|end| it.ends_with(end)));
    let fetched = [
        "index.html",
        "worker.js",
        "groupscope-worker.js",
        "groupscope-worker_bg.wasm",
        "logs/sample.log",
    ];
    let messages = Language::ALL.into_iter().flat_map(|language| {
        let built_in =
            Catalogue::files().into_iter().filter(move |_| language != Language::English);
        built_in
            .chain(["titles", "lessons"])
            .map(move |file| format!("locales/{}/{file}.ftl", language.tag()))
    });
    let named = linked.map(|it| it.trim_start_matches("./")).chain(fetched).map(str::to_owned);
    named.chain(messages).chain(NAMES.iter().map(|name| format!("lessons/{name}.yaml"))).collect()
}

/// `fragment` is a link's, and `files` has the contents of each of [`paths`].
pub fn write(title: &str, fragment: &str, files: &[(String, Vec<u8>)]) -> String {
    let packed = |bytes| {
        STANDARD.encode(miniz_oxide::deflate::compress_to_vec_zlib(bytes, COMPRESSION_LEVEL))
    };
    let files: Vec<_> = files.iter().map(|(path, bytes)| (path, packed(bytes))).collect();
    // No "<" may stand in a script element, where it could end it.
    let cargo = serde_json::json!({"fragment": fragment, "files": files})
        .to_string()
        .replace('<', "\\u003c");
    format!(
        include_str!("../static/single.html"),
        title = escaped(title),
        cargo = cargo,
        script = include_str!("../static/single.js")
    )
}
