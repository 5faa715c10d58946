//! The console on Windows.
//!
//! The program is a console program, so that its commands print, and a shell waits for them and
//! gets their status. Its manifest asks Windows not to open a console for a double click. Older
//! versions open one all the same, and the program closes it.

/// Closes a console that was opened for this process alone. Returns whether messages have nowhere
/// to go.
#[cfg(windows)]
#[expect(unsafe_code, reason = "the console has no safe interface")]
pub fn leave_if_alone() -> bool {
    use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};

    let mut processes = [0; 2];
    // SAFETY: the buffer has the length that is given.
    let sharing = unsafe { GetConsoleProcessList(processes.as_mut_ptr(), 2) };
    if sharing == 1 {
        // SAFETY: it takes no arguments, and the standard library ignores output once there is no
        // console.
        unsafe { FreeConsole() };
    }
    sharing <= 1
}

/// Other systems open no console for a double click.
#[cfg(not(windows))]
pub fn leave_if_alone() -> bool {
    false
}
