//! Shares numbered jobs among threads.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;

/// The results in the order of their numbers. Each thread gets a worker from `hire`, and `report`
/// is told the share of the jobs that is done.
pub fn in_threads<T: Send, Worker: FnMut(usize) -> T>(
    jobs: usize,
    threads: usize,
    hire: impl Fn() -> Worker + Sync,
    report: &mut dyn FnMut(f64),
) -> Vec<T> {
    let next = &AtomicUsize::new(0);
    let (sender, receiver) = mpsc::channel();
    let mut results = Vec::new();
    std::thread::scope(|scope| {
        for sender in std::iter::repeat_n(sender, threads) {
            let hire = &hire;
            scope.spawn(move || {
                let mut work = hire();
                std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
                    .take_while(|&job| job < jobs)
                    .try_for_each(|job| sender.send((job, work(job))).ok())
            });
        }
        for result in receiver {
            results.push(result);
            report(results.len() as f64 / jobs as f64);
        }
    });
    results.sort_by_key(|&(job, _)| job);
    results.into_iter().map(|(_, result)| result).collect()
}
