//! Work on every core.

use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

/// Runs `job` for each number under `count` on every core, with a progress line.
pub fn in_parallel<T: Send>(count: u64, job: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let done = AtomicU64::new(0);
    let report = |result| {
        let done = done.fetch_add(1, Ordering::Relaxed) + 1;
        if done.is_multiple_of(count.div_ceil(20)) || done == count {
            eprint!("\r{done}/{count}{}", if done == count { "\n" } else { "" });
        }
        result
    };
    (0..count).into_par_iter().map(&job).map(report).collect()
}
