//! The program: the library's `run`, with an allocator that counts.

use std::alloc::System;
use std::process::ExitCode;

use alloc_metrics::MetricAlloc;

/// Counts each thread's memory, for the limits of searches and scripts. It is here because a
/// library must not choose the allocator.
#[global_allocator]
static ALLOCATOR: MetricAlloc<System> = MetricAlloc::new(System);

fn main() -> ExitCode {
    lastmove::run()
}
