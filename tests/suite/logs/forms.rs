//! The same incident in the forms that people have it in, and text that is no log.

use std::io::Write;

use groupscope::logs::{CauseKind, Clocks, Incident, Options, Refusal};
use groupscope::trace::Span;

use super::samples::show_everything;
use super::{Files, data, files_in, read, read_first, read_with};

fn crash() -> Files {
    files_in(&data("samples/java-crash-with-broker"))
}

/// Who held what and what happened, without the consumers' names.
fn gist(incident: &Incident) -> (Vec<Vec<Span>>, Vec<(u64, CauseKind)>) {
    let lanes = incident.trace.groups[0].lanes.iter();
    let spans = lanes.map(|lane| lane.holdings.iter().map(|it| it.span).collect());
    (spans.collect(), incident.causes.iter().map(|it| (it.at_us, it.kind)).collect())
}

/// `wrap` gets a source's name and one of its lines.
fn wrapped(wrap: impl Fn(&str, &str) -> String) -> Files {
    let file = |(name, bytes): (String, Vec<u8>)| {
        let text: String = String::from_utf8(bytes)
            .unwrap()
            .lines()
            .map(|line| wrap(name.trim_end_matches(".log"), line))
            .collect();
        (name, text.into_bytes())
    };
    crash().into_iter().map(file).collect()
}

fn merged(files: Files) -> Files {
    vec![("all.log".into(), files.into_iter().flat_map(|it| it.1).collect())]
}

#[test]
fn envelopes_and_packing_change_nothing() {
    let each = |change: fn(Vec<u8>) -> Vec<u8>| {
        crash().into_iter().map(|(name, bytes)| (name, change(bytes))).collect::<Files>()
    };
    let gzip = |bytes: Vec<u8>| {
        let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
        encoder.write_all(&bytes).unwrap();
        encoder.finish().unwrap()
    };
    let utf_16 = |bytes| {
        format!("\u{feff}{}", String::from_utf8(bytes).unwrap())
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect()
    };
    let forms = [
        ("gzip", each(gzip)),
        ("UTF-16", each(utf_16)),
        ("a prompt", each(|bytes| [b"\xef\xbb\xbf$ cat app.log\n\n".to_vec(), bytes].concat())),
        ("CRLF", wrapped(|_, line| format!("{line}\r\n"))),
        ("colours", wrapped(|_, line| format!("\x1b[32m{line}\x1b[0m\n"))),
        ("kubectl", merged(wrapped(|pod, line| format!("[pod/{pod}/app] {line}\n")))),
        ("stern", merged(wrapped(|pod, line| format!("{pod} app {line}\n")))),
        ("Compose", merged(wrapped(|service, line| format!("{service}  | {line}\n")))),
        (
            "Docker",
            wrapped(|_, line| {
                format!("{}\n", serde_json::json!({"log": format!("{line}\n"), "stream": "stdout"}))
            }),
        ),
        (
            "JSON",
            merged(wrapped(|pod, line| {
                format!(
                    "{}\n",
                    serde_json::json!({"kubernetes": {"pod_name": pod}, "message": line})
                )
            })),
        ),
        (
            "traces",
            wrapped(|_, line| match line.contains("Successfully") {
                true => format!(
                    "{line}\njava.io.IOException: no\n\tat a.B.c(B.java:1)\n{}\n",
                    "x".repeat(100_000)
                ),
                false => format!("{line}\n"),
            }),
        ),
    ];
    let clean = gist(&read(&crash()).unwrap());
    for (name, files) in forms {
        assert_eq!(read(&files).as_ref().map(gist), Ok(clean.clone()), "{name}");
    }
}

#[test]
fn a_second_group_is_asked_about() {
    let clean = read(&crash()).unwrap();
    let group = clean.trace.groups[0].name.clone();
    let others = wrapped(|_, line| line.replace(&group, "other") + "\n")
        .into_iter()
        .map(|it| (format!("x{}", it.0), it.1));
    let both = crash().into_iter().chain(others).collect();
    let listed = ["mailer", "other", "ledger"].map(String::from).to_vec();
    assert_eq!(read_with(&both, Options::default()), Err(Refusal::WhichGroup(listed)));
    assert_eq!(
        gist(&read_with(&both, Options { group: Some(group), ..Options::default() }).unwrap()),
        gist(&clean)
    );
}

#[test]
fn a_broker_in_another_zone_is_asked_about() {
    let later =
        |source: &str, line: &str| match line.get(12..14).and_then(|hour| hour.parse::<u32>().ok())
        {
            Some(hour) if source == "broker" => {
                format!("{}{:02}{}\n", &line[..12], hour + 2, &line[14..])
            }
            _ => format!("{line}\n"),
        };
    let files = wrapped(later);
    assert!(
        matches!(read(&files), Err(Refusal::ClocksDisagree { lacks_zone: false, .. })),
        "{:?}",
        read(&files).err()
    );
    let kinds = |incident: Incident| incident.causes.iter().map(|it| it.kind).collect::<Vec<_>>();
    let aligned = read_first(&files, Options { clocks: Some(Clocks::Align), ..Options::default() });
    assert_eq!(aligned.map(kinds), read(&crash()).map(kinds));

    // Only where the others state their zone can the answer be a zone.
    let files = wrapped(|source, line| match source {
        "broker" => later(source, line),
        _ => format!("{}\n", line.replacen("] ", "Z] ", 1)),
    });
    assert!(matches!(read(&files), Err(Refusal::ClocksDisagree { lacks_zone: true, .. })));
    let told = read_first(&files, Options { zone: "+02:00".parse().ok(), ..Options::default() });
    let from_ms = |incident: Incident| incident.from_ms;
    assert_eq!(told.clone().map(kinds), read(&crash()).map(kinds));
    assert_eq!(told.map(from_ms), read(&crash()).map(from_ms));
}

#[test]
fn other_text_is_refused_and_markup_stays_text() {
    let one = |text: &str| vec![("a.log".to_owned(), text.as_bytes().to_vec())];
    for text in ["", "2026-01-01 10:00:00 INFO started\n", &"y".repeat(3_000_000)] {
        assert_eq!(read(&one(text)), Err(Refusal::NoActivity));
    }
    let files = wrapped(|_, line| {
        line.replace("reason: ", "reason: <script>")
            + "\n"
            + "2026-01-01 10:00:00 password=hunter2\n"
    });
    let report = show_everything(&read(&files).unwrap());
    assert!(
        report.contains("&lt;script&gt;")
            && !report.contains("<script")
            && !report.contains("hunter2")
    );
}

#[test]
fn damaged_logs_never_panic() {
    let mut state = 0x9e37_79b9_7f4a_7c15_u64;
    let mut below = |bound: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % bound.max(1)
    };
    let samples: Vec<Files> =
        super::paths_in(&data("samples")).iter().map(|it| files_in(it)).collect();
    let cases = std::env::var("GROUPSCOPE_CASES").map_or(150, |it| it.parse().unwrap());
    let mut read_count = 0;
    for case in 0..cases {
        let mut files = samples[case % samples.len()].clone();
        for _ in 0..=below(40) {
            let place = below(files.len());
            let bytes = &mut files[place].1;
            let (at, other) = (below(bytes.len()), below(bytes.len()));
            let digit = bytes[at..].iter().position(u8::is_ascii_digit).map_or(at, |it| at + it);
            match below(12) {
                0 | 1 => drop(bytes.drain(at..bytes.len().min(at + below(3000)))),
                2 | 3 => {
                    drop(bytes.splice(
                        at..at,
                        bytes[other..bytes.len().min(other + below(3000))].to_vec(),
                    ))
                }
                4 => drop(bytes.splice(at..at, "é\"\u{1b}[{,\0".bytes().skip(below(6)))),
                5 => drop(bytes.splice(digit..digit, b"9".repeat(below(22)))),
                6 if below(40) == 0 => drop(bytes.splice(at..at, vec![b'7'; 1_200_000])),
                _ => bytes.get_mut(digit).into_iter().for_each(|it| *it = b'0' + below(10) as u8),
            }
        }
        if let Ok(incident) =
            read_first(&files, Options { clocks: Some(Clocks::Keep), ..Options::default() })
        {
            show_everything(&incident);
            read_count += 1;
        }
    }
    assert!(read_count > cases / 3, "{read_count}");
}
