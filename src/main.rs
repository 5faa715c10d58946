use std::alloc::System;

use alloc_metrics::MetricAlloc;

/// Counts each thread's memory, for the limits of searches and scripts. A library must not choose the allocator.
#[global_allocator]
static ALLOCATOR: MetricAlloc<System> = MetricAlloc::new(System);

fn main() -> std::process::ExitCode {
    lastmove::run()
}
