//! Times each assignor on the groups that Kafka's were timed on. `scripts/measure` runs both.

mod timing;

use groupscope::assign::question::WrittenQuestion;
use serde::Deserialize;

const TIMINGS: &str = "target/measure/assignors.jsonl";
const TARGET: f64 = 5.0;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Timing {
    assignor: String,
    alike: bool,
    is_new: bool,
    kafka_ns: u64,
    group: WrittenQuestion,
}

fn main() {
    let Ok(lines) = std::fs::read_to_string(TIMINGS) else {
        return eprintln!("There is no {TIMINGS} to compare with: run scripts/measure.");
    };
    println!(
        "| Assignor | Subscriptions | Group | Kafka | Groupscope | Times faster | Target of {TARGET} |"
    );
    println!("|---|---|---|--:|--:|--:|---|");
    for line in lines.lines() {
        let timing: Timing = serde_json::from_str(line).expect("a line that Speed.java wrote");
        let question = timing.group.resolve().expect("a valid group");
        let ours_ms = timing::best(|| question.assign()).as_secs_f64() * 1e3;
        let kafkas_ms = timing.kafka_ns as f64 / 1e6;
        println!(
            "| `{}` | {} | {} | {kafkas_ms:.2} ms | {ours_ms:.2} ms | {:.1} | {} |",
            timing.assignor,
            if timing.alike { "same" } else { "differing" },
            if timing.is_new { "new" } else { "changed" },
            kafkas_ms / ours_ms,
            timing::verdict(kafkas_ms / ours_ms >= TARGET),
        );
    }
}
