//! What is known of the current thread: the memory that it holds, and whether a window is waiting
//! for it.

use std::cell::Cell;

/// The bytes that an allocator adds to each block, roughly.
const BLOCK_OVERHEAD: isize = 16;

thread_local!(static DRAWING: Cell<bool> = const { Cell::new(false) });

/// Measures what this thread allocates from now on. Memory is counted for each thread, so no job is
/// blamed for another's.
///
/// It needs the counting allocator that `main.rs` installs, and without that reads 0. A program
/// that calls `lastmove::run` without that allocator keeps only the limits on memory that
/// `Budget::hold` and Rhai enforce.
#[derive(Clone, Copy)]
pub struct MemoryMeter {
    start: isize,
}

/// What this thread has allocated less what it has freed. Freeing another thread's memory can make
/// it negative.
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

    /// How much the thread's memory has grown, or 0 if it has shrunk. Call on the thread that
    /// started the meter.
    pub fn bytes(self) -> usize {
        usize::try_from(bytes_allocated() - self.start).unwrap_or(0)
    }
}

/// While it lives, this thread is drawing the window. No script runs there, and a brief budget
/// gets a deadline.
pub struct FrameGuard {
    /// Guards may nest, so each restores what it found.
    was_drawing: bool,
}

impl FrameGuard {
    pub fn begin() -> Self {
        Self {
            was_drawing: DRAWING.replace(true),
        }
    }

    /// Whether a guard is alive on this thread.
    pub fn is_drawing() -> bool {
        DRAWING.get()
    }
}

impl Drop for FrameGuard {
    fn drop(&mut self) {
        DRAWING.set(self.was_drawing);
    }
}

#[cfg(test)]
mod tests {
    use std::hint::black_box;

    use super::*;

    const MEBIBYTE: usize = 1 << 20;

    #[test]
    fn a_meter_counts_its_own_thread_alone() {
        let meter = MemoryMeter::start();
        let other_thread = std::thread::spawn(|| black_box(vec![0u8; 50 * MEBIBYTE]));
        let theirs = other_thread.join().unwrap();
        let ours = black_box(vec![0u8; 3 * MEBIBYTE]);
        assert_eq!(meter.bytes() / MEBIBYTE, 3);
        drop(ours);
        assert_eq!(meter.bytes() / MEBIBYTE, 0);
        assert_eq!(theirs.len() / MEBIBYTE, 50);
    }
}
