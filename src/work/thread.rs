//! What is known of the current thread: the memory that it holds, and whether a window is waiting for it.

use std::cell::Cell;

/// What an allocator adds to each block, roughly.
const BLOCK_OVERHEAD: isize = 16;

thread_local!(static DRAWING: Cell<bool> = const { Cell::new(false) });

/// Measures what this thread allocates from now on. Other threads do not count, so no job is blamed for another's.
///
/// It needs the counting allocator that `main.rs` installs, and without that reads 0.
#[derive(Clone, Copy)]
pub struct MemoryMeter {
    start: isize,
}

fn bytes_allocated() -> isize {
    let metrics = alloc_metrics::thread_metrics();
    metrics.allocated_bytes + BLOCK_OVERHEAD * metrics.allocations
}

impl MemoryMeter {
    pub fn start() -> Self {
        Self {
            start: bytes_allocated(),
        }
    }

    /// Call on the thread that started it.
    pub fn bytes(self) -> usize {
        usize::try_from(bytes_allocated() - self.start).unwrap_or(0)
    }
}

/// While it lives, this thread is drawing the window. No script runs there, and a brief budget gets a deadline.
pub struct FrameGuard {
    outer: bool,
}

impl FrameGuard {
    pub fn begin() -> Self {
        Self {
            outer: DRAWING.replace(true),
        }
    }

    pub fn is_under_way() -> bool {
        DRAWING.get()
    }
}

impl Drop for FrameGuard {
    fn drop(&mut self) {
        DRAWING.set(self.outer);
    }
}

#[cfg(test)]
mod tests {
    use std::hint::black_box;

    use super::*;

    #[test]
    fn a_meter_counts_its_own_thread_alone() {
        let meter = MemoryMeter::start();
        let theirs = std::thread::spawn(|| black_box(vec![0u8; 50 << 20]))
            .join()
            .unwrap();
        let ours = black_box(vec![0u8; 3 << 20]);
        assert_eq!(meter.bytes() >> 20, 3);
        drop(ours);
        assert_eq!((meter.bytes() >> 20, theirs.len() >> 20), (0, 50));
    }
}
