//! Shares numbered jobs among threads.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;

/// The results in the order of their numbers. Each thread gets a worker from `new_worker`, and `report`
/// is told the share of the jobs that is done.
pub fn in_threads<T: Send, Worker: FnMut(usize) -> T>(
    jobs: usize,
    threads: usize,
    new_worker: impl Fn() -> Worker + Sync,
    report: &mut dyn FnMut(f64),
) -> Vec<T> {
    let next = &AtomicUsize::new(0);
    let (sender, receiver) = mpsc::channel();
    let mut results = Vec::new();
    std::thread::scope(|scope| {
        for sender in std::iter::repeat_n(sender, threads) {
            let new_worker = &new_worker;
            scope.spawn(move || {
                let mut work = new_worker();
                loop {
                    let job = next.fetch_add(1, Ordering::Relaxed);
                    if job >= jobs || sender.send((job, work(job))).is_err() {
                        break;
                    }
                }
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
