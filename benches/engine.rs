//! The native engine against its targets for speed, memory and scaling, as rows of a table.
//! It leaves in `target/measure` a job for the browser to time, and what that job takes here.

mod timing;

use std::fs;

use groupscope::analysis::Figures;
use groupscope::analysis::Variant;
use groupscope::experiment::job::{self, Job, Task};
use groupscope::scenario::{Commit, Consumers, MILLISECOND, Rate, Resolved, Scenario, Time};
use groupscope::{sim, text};
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const SMALL: &str = "deploy-12x48";
const MEDIUM: &str = "deploy-100x1000";
const LARGE: &str = "deploy-1000x10000";

/// What one variant takes, from its plan to its figures.
struct Cost {
    variant: String,
    seconds: f64,
    simulated_seconds: f64,
    megabytes: f64,
}

fn scenario(name: &str) -> Scenario {
    let text =
        fs::read_to_string(format!("static/scenarios/{name}.yaml")).expect("a shipped scenario");
    Scenario::read(&text).expect("a valid scenario")
}

fn resolved(scenario: &Scenario) -> Resolved {
    scenario.resolve().expect("a valid scenario").0
}

fn play(resolved: &Resolved) -> Vec<Figures> {
    sim::run(resolved).expect("within the budget").iter().map(Figures::of).collect()
}

fn megabytes(resolved: &Resolved) -> f64 {
    HEAP.reset_peak_usage();
    let before = HEAP.current_usage();
    play(resolved);
    (HEAP.peak_usage() - before) as f64 / 1e6
}

fn costs(scenario: &Scenario) -> Vec<Cost> {
    let all = resolved(scenario);
    let cost = |plan: &groupscope::scenario::Plan| {
        let one = Resolved { plans: vec![plan.clone()], ..all.clone() };
        Cost {
            variant: plan.name.clone(),
            megabytes: megabytes(&one),
            seconds: timing::best(|| play(&one)).as_secs_f64(),
            simulated_seconds: all.duration_us.expect("a stated duration") as f64 / 1e6,
        }
    };
    all.plans.iter().map(cost).collect()
}

fn row(measure: &str, target: &str, measured: &str, is_met: bool) {
    println!("| {measure} | {target} | {measured} | {} |", timing::verdict(is_met));
}

fn speed(name: &str, costs: &[Cost], target: u64) {
    let times = |cost: &Cost| (cost.simulated_seconds / cost.seconds) as u64;
    let each = costs
        .iter()
        .map(|cost| format!("{} {}", cost.variant, text::number(times(cost) / 100 * 100)));
    let is_met = costs.iter().all(|cost| times(cost) >= target);
    let measure = format!("{name}, times real time");
    row(&measure, &text::number(target), &each.collect::<Vec<_>>().join("; "), is_met);
}

fn growth(measure: &str, from: &[Cost], to: &[Cost], of: fn(&Cost) -> f64, most: f64) {
    let ratios: Vec<_> =
        from.iter().zip(to).map(|(from, to)| (&to.variant, of(to) / of(from))).collect();
    let each: Vec<_> =
        ratios.iter().map(|(variant, ratio)| format!("{variant} {ratio:.1}×")).collect();
    row(
        measure,
        &format!("at most {most}×"),
        &each.join("; "),
        ratios.iter().all(|it| it.1 <= most),
    );
}

/// The deploy of [`MEDIUM`] for 400 members whose threads are half used.
fn half_loaded(record_ms: u64) -> Scenario {
    let mut scenario = scenario(MEDIUM);
    scenario.consumers = Consumers::Count(400);
    scenario.consumer.processing = Some(Time(record_ms * MILLISECOND));
    scenario.topics[0].rate = Some(Rate(400 * 500 * 1_000 / record_ms));
    scenario
}

/// Long runs of ordinary groups, from their plans to their pauses.
fn cases() {
    for name in
        ["day", "quiet-day", "500-members", "fleet-slow-records", "20-deploys", "autoscaled-day"]
    {
        let text =
            fs::read_to_string(format!("tests/data/cases/speed-{name}.yaml")).expect("a case");
        let resolved = resolved(&Scenario::read(&text).expect("a valid scenario"));
        HEAP.reset_peak_usage();
        let seconds = timing::best(|| {
            Variant::all(&resolved, sim::run(&resolved).expect("within the budget"))
        })
        .as_secs_f64();
        let megabytes = HEAP.peak_usage() as f64 / 1e6;
        let measured = format!("{seconds:.2} s, {megabytes:.0} MB");
        row(
            &format!("speed-{name}"),
            "10 s, 500 MB",
            &measured,
            seconds <= 10.0 && megabytes <= 500.0,
        );
    }
}

fn main() {
    fs::create_dir_all("target/measure").expect("a folder for what is measured");
    let [small, medium, large] = [SMALL, MEDIUM, LARGE].map(|name| costs(&scenario(name)));
    speed(SMALL, &small, 100_000);
    speed(MEDIUM, &medium, 20_000);
    speed(LARGE, &large, 1_500);
    let peak = megabytes(&resolved(&scenario(LARGE)));
    row(
        &format!("{LARGE}, heap for all four variants"),
        "under 500 MB",
        &format!("{peak:.0} MB"),
        peak < 500.0,
    );

    let mut run = sim::Run::new(&resolved(&scenario(LARGE)), sim::Stepping::Skipping);
    run.advance(u64::MAX).expect("within the budget");
    let percent = 100 * run.steps() / sim::STEP_LIMIT;
    let measure = format!("{LARGE}, share of the step budget");
    row(&measure, "at most a third", &format!("{percent}%"), 3 * run.steps() <= sim::STEP_LIMIT);
    drop(run);

    let changed = |change: fn(&mut Scenario)| {
        let mut scenario = scenario(MEDIUM);
        change(&mut scenario);
        costs(&scenario)
    };
    let longer = changed(|it| it.duration = it.duration.map(|duration| Time(10 * duration.0)));
    let more = "Ten times the members and partitions";
    growth(&format!("{more}: time"), &medium, &large, |it| it.seconds, 15.0);
    growth(&format!("{more}: memory"), &medium, &large, |it| it.megabytes, 15.0);
    growth("Ten times the duration: time", &medium, &longer, |it| it.seconds, 2.0);
    growth("Ten times the duration: memory", &medium, &longer, |it| it.megabytes, 2.0);
    let [quick, slow] = [40, 160].map(|record_ms| costs(&half_loaded(record_ms)));
    growth("160 ms records against 40 ms, 400 members", &quick, &slow, |it| it.seconds, 2.0);
    let busier = changed(|it| {
        it.topics[0].rate = it.topics[0].rate.map(|rate| Rate(100 * rate.0));
        it.consumer.processing = it.consumer.processing.map(|time| Time(time.0 / 100));
    });
    growth(
        "100 times the records at a hundredth of the time each",
        &medium,
        &busier,
        |it| it.seconds,
        2.0,
    );
    let committing = changed(|it| it.consumer.commit = Some(Commit::AfterBatch));
    growth("A commit after each batch", &medium, &committing, |it| it.seconds, 2.0);

    cases();

    let job = Job { scenario: scenario(MEDIUM), task: Task::Sample { seeds: 1 } };
    let native_ms = timing::best(|| job.perform(&drop)).as_secs_f64() * 1e3;

    fs::write("target/measure/job", job::encode(&job)).expect("room for the browser's job");
    fs::write("target/measure/job-native-ms", native_ms.to_string()).expect("room for its time");
}
