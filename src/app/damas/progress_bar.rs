//! A progress bar on standard error, if that is a terminal.

use std::io::{self, IsTerminal, Write};
use std::time::Instant;

const CELLS: usize = 30;

/// Runs `work`, which tells the share of it that is done. The bar is wiped afterwards.
pub fn with_bar<T>(label: &str, work: impl FnOnce(&mut dyn FnMut(f64)) -> T) -> T {
    if !io::stderr().is_terminal() {
        return work(&mut |_| {});
    }
    let start = Instant::now();
    let mut shown = String::new();
    // The work matters more than its picture, so a failure to draw is passed over.
    let mut draw = |share: f64| {
        let line = line(label, share, start.elapsed().as_secs());
        if line != shown {
            write!(io::stderr(), "\r{line}").ok();
            shown = line;
        }
    };
    draw(0.0);
    let result = work(&mut draw);
    write!(io::stderr(), "\r{}\r", " ".repeat(shown.len())).ok();
    result
}

fn line(label: &str, share: f64, seconds: u64) -> String {
    let bar = "#".repeat((share * CELLS as f64) as usize);
    format!("{label} [{bar:<CELLS$}] {:3}% {seconds} s", (share * 100.0) as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bar_fills_with_the_share() {
        assert_eq!(line("Work", 0.5, 7), "Work [###############               ]  50% 7 s");
        assert_eq!(line("Work", 1.0, 9), "Work [##############################] 100% 9 s");
    }
}
