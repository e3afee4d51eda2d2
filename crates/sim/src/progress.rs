//! Progress on standard error: a bar on a terminal, and a line for each tenth in a log.

use std::{
    io::{self, Write},
    sync::atomic::{AtomicU64, Ordering},
};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub struct Progress {
    bar: ProgressBar,
    done: AtomicU64,
    total: u64,
    unit: &'static str,
}

impl Progress {
    pub fn new(total: u64, unit: &'static str) -> Progress {
        let style = ProgressStyle::with_template("{bar:40} {pos}/{len} {msg}, {eta} left").expect("a valid template");
        let bar = ProgressBar::new(total).with_style(style).with_message(unit).with_finish(ProgressFinish::AndClear);
        Progress { bar, done: AtomicU64::new(0), total, unit }
    }

    pub fn advance(&self) {
        let done = self.done.fetch_add(1, Ordering::Relaxed) + 1;
        self.bar.inc(1);
        if self.bar.is_hidden() && done * 10 / self.total > (done - 1) * 10 / self.total {
            let _ = writeln!(io::stderr(), "{done}/{} {}", self.total, self.unit);
        }
    }
}
