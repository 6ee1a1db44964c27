//! Where an experiment's runs are played, and how far it has come.

use std::cell::Cell;
use std::pin::pin;
use std::task::{Context, Poll, Waker};

use super::{Order, Played};
use crate::scenario::{Micros, SECOND};

/// Plays independent runs, as many at once as it can.
pub trait Pool {
    /// Gives the results in the order of `orders`, and calls `ondone` as each run ends.
    fn play(&self, orders: &[Order], ondone: &dyn Fn()) -> impl Future<Output = Vec<Played>>;
}

/// One run after another, on the calling thread.
pub struct Inline;

impl Pool for Inline {
    async fn play(&self, orders: &[Order], ondone: &dyn Fn()) -> Vec<Played> {
        orders.iter().map(Order::play).inspect(|_| ondone()).collect()
    }
}

#[cfg(not(target_arch = "wasm32"))]
pub struct Threads(Option<rayon::ThreadPool>);

#[cfg(not(target_arch = "wasm32"))]
impl Threads {
    /// With 0, one for each core, or as many as `RAYON_NUM_THREADS` says. Where the system will
    /// start no threads, the calling thread does the work.
    pub fn new(count: usize) -> Self {
        Self(rayon::ThreadPoolBuilder::new().num_threads(count).build().ok())
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl Pool for Threads {
    async fn play(&self, orders: &[Order], ondone: &dyn Fn()) -> Vec<Played> {
        let Some(threads) = &self.0 else { return Inline.play(orders, ondone).await };
        let mut results: Vec<_> = threads.in_place_scope_fifo(|scope| {
            let (sender, receiver) = std::sync::mpsc::channel();
            for (place, order) in orders.iter().enumerate() {
                let sender = sender.clone();
                scope.spawn_fifo(move |_| _ = sender.send((place, order.play())));
            }
            drop(sender);
            receiver.into_iter().inspect(|_| ondone()).collect()
        });
        results.sort_by_key(|&(place, _)| place);
        results.into_iter().map(|(_, played)| played).collect()
    }
}

/// The result of an experiment on [`Inline`] or `Threads`, which block and so never yield.
pub fn finish<T>(experiment: impl Future<Output = T>) -> T {
    match pin!(experiment).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => result,
        Poll::Pending => unreachable!("a pool that yields needs an executor"),
    }
}

/// A pool, and somebody who wants to hear of one experiment's progress.
pub struct Lab<'a, P> {
    pool: &'a P,
    onprogress: &'a dyn Fn(u8),
    percent: Cell<u8>,
}

impl<'a, P: Pool> Lab<'a, P> {
    /// `onprogress` hears each rise of the percentage.
    pub fn new(pool: &'a P, onprogress: &'a dyn Fn(u8)) -> Self {
        Self { pool, onprogress, percent: Cell::new(0) }
    }

    /// The same pool, for a part of the experiment whose progress nobody hears of.
    pub(super) fn unwatched(&self) -> Self {
        Self::new(self.pool, &|_| {})
    }

    pub(super) fn percent(&self) -> u8 {
        self.percent.get()
    }

    pub(super) fn report(&self, percent: u8) {
        if self.percent.replace(percent) != percent {
            (self.onprogress)(percent);
        }
    }

    /// Plays one round, which brings the experiment to `until_percent`.
    pub(super) async fn play(&self, orders: &[Order], until_percent: u8) -> Vec<Played> {
        let (from, done) = (self.percent(), Cell::new(0));
        let ondone = || {
            done.set(done.get() + 1);
            let rise = usize::from(until_percent.saturating_sub(from)) * done.get() / orders.len();
            self.report(from + rise as u8);
        };
        self.pool.play(orders, &ondone).await
    }

    /// Like [`Self::play`], for runs that are all needed. Two go ahead of the rest, so that a
    /// scenario that is too large is refused once and not once for each seed.
    pub(super) async fn play_all(
        &self,
        orders: &[Order],
        until_percent: u8,
    ) -> Result<Vec<super::Summary>, super::Refusal> {
        let (scouts, rest) = orders.split_at(orders.len().min(2));
        let rise = usize::from(until_percent.saturating_sub(self.percent())) * scouts.len();
        let scouted_percent = self.percent() + (rise / orders.len().max(1)) as u8;
        let mut played = self.play(scouts, scouted_percent).await;
        if played.iter().all(Result::is_ok) {
            played.extend(self.play(rest, until_percent).await);
        }
        played.into_iter().collect()
    }
}

/// How much longer the work should take at its pace so far. `None` while it is too early to say.
pub fn time_left_us(elapsed_us: Micros, percent: u8) -> Option<Micros> {
    let left_us = (elapsed_us * u64::from(100 - percent.min(100))).checked_div(percent.into())?;
    (elapsed_us >= SECOND).then(|| left_us.next_multiple_of(SECOND))
}
