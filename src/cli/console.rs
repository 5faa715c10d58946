//! The program is a console program, so that commands print and are waited for. A double click should not show it.

/// Closes a console that was opened for this process alone. Returns whether messages have nowhere to go.
#[cfg(windows)]
#[expect(unsafe_code, reason = "the console has no safe interface")]
pub fn leave_if_alone() -> bool {
    use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};

    let mut processes = [0; 2];
    // SAFETY: the buffer has the length that is given.
    let sharing = unsafe { GetConsoleProcessList(processes.as_mut_ptr(), 2) };
    if sharing == 1 {
        // SAFETY: it takes no arguments, and the standard library ignores output once there is no console.
        unsafe { FreeConsole() };
    }
    sharing <= 1
}

#[cfg(not(windows))]
pub fn leave_if_alone() -> bool {
    false
}
