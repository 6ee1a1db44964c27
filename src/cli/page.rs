//! `groupscope serve` and `groupscope html`: the page that the command carries.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, IsTerminal};
use std::net::Ipv4Addr;
use std::path::PathBuf;

use groupscope::single_file;
use groupscope::text::Catalogue;
use tiny_http::{Header, Method, Request, Response, Server};

use crate::link::fragment_of;
use crate::output::{self, Failure};

/// By path, from build.rs. Nothing is ever served from the disk.
static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/page_files.rs"));
const MEDIA_TYPES: [(&str, &str); 6] = [
    (".html", "text/html; charset=utf-8"),
    (".css", "text/css"),
    (".js", "text/javascript"),
    (".json", "application/json"),
    (".svg", "image/svg+xml"),
    (".wasm", "application/wasm"),
];

#[derive(clap::Args)]
pub struct ServeArguments {
    /// A scenario to open: YAML or JSON, - for standard input, or a share link
    file: Option<PathBuf>,
    /// On 127.0.0.1; 0 takes a free one
    #[arg(long, default_value_t = 8080)]
    port: u16,
}

#[derive(clap::Args)]
pub struct HtmlArguments {
    /// A scenario in YAML or JSON, - for standard input, or a share link
    file: PathBuf,
}

fn carried(path: &str) -> Option<&'static [u8]> {
    FILES.iter().find(|file| file.0 == path).map(|file| file.1)
}

fn needed(path: &str, words: &Catalogue) -> Result<&'static [u8], Failure> {
    carried(path).ok_or_else(|| Failure::BadInput(words.text("command-no-page")))
}

pub fn html(arguments: &HtmlArguments, words: &Catalogue) -> Result<(), Failure> {
    let (scenario, fragment) = fragment_of(&arguments.file, words)?;
    let paths = single_file::paths(&String::from_utf8_lossy(needed("index.html", words)?));
    let file = |path: String| needed(&path, words).map(|bytes| (path, bytes.to_vec()));
    let files: Vec<_> = paths.into_iter().map(file).collect::<Result<_, _>>()?;
    output::print(&single_file::write(
        scenario.title.as_deref().unwrap_or("Groupscope"),
        &fragment,
        &files,
    ))
}

pub fn serve(
    ServeArguments { file, port }: &ServeArguments,
    words: &Catalogue,
) -> Result<(), Failure> {
    let opened = file.as_ref().map(|file| fragment_of(file, words)).transpose()?;
    needed("index.html", words)?;
    let server = Server::http((Ipv4Addr::LOCALHOST, *port)).map_err(|error| {
        Failure::BadInput(words.format(
            "command-cannot-listen",
            &[("port", port.to_string().into()), ("cause", error.to_string().into())],
        ))
    })?;
    let fragment = opened.map_or(String::new(), |(_, fragment)| format!("#{fragment}"));
    let address = format!("http://{}/{fragment}", server.server_addr());
    output::print(&address)?;
    if io::stdout().is_terminal() {
        // Without a browser, the address is there to copy.
        _ = open::that_detached(&address);
    }
    for request in server.incoming_requests() {
        // A browser that is slow to take one file must not hold up the others.
        std::thread::spawn(|| respond(request));
    }
    Ok(())
}

fn respond(request: Request) -> io::Result<()> {
    let mut path = request.url().split('?').next().unwrap_or_default().to_owned();
    if path.ends_with('/') {
        path.push_str("index.html");
    }
    let is_read = matches!(request.method(), Method::Get | Method::Head);
    let Some(bytes) = path.strip_prefix('/').and_then(carried).filter(|_| is_read) else {
        return request.respond(Response::empty(if is_read { 404 } else { 405 }));
    };
    let media_type = MEDIA_TYPES
        .iter()
        .find(|it| path.ends_with(it.0))
        .map_or("text/plain; charset=utf-8", |it| it.1);
    // With it, five embeds or a reload download each file once.
    let version = format!("\"{:x}\"", BuildHasherDefault::<DefaultHasher>::new().hash_one(bytes));
    if request.headers().iter().any(|it| it.field.equiv("If-None-Match") && it.value == *version) {
        return request.respond(Response::empty(304));
    }
    let headers = [
        ("Content-Type", media_type),
        ("X-Content-Type-Options", "nosniff"),
        ("Cache-Control", "no-cache"),
        ("ETag", &version),
    ];
    let headers =
        headers.into_iter().filter_map(|(name, value)| Header::from_bytes(name, value).ok());
    request.respond(Response::new(200.into(), headers.collect(), bytes, Some(bytes.len()), None))
}
