//! Saying what to do when the program cannot start, or falls over.

use std::{backtrace::Backtrace, error::Error, panic::PanicHookInfo, thread};

use crate::{party::VETTING_THREAD, settings::Folders};

const NO_DISPLAY: &str =
    "no display could be opened. Start the game from a desktop session. On Debian or Ubuntu it needs:
    sudo apt-get install libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2
For a machine with no screen, install xvfb and xauth as well, and run it under xvfb-run.";

const NO_DRIVER: &str =
    "no usable graphics driver was found. The game needs Vulkan, Metal, DirectX 12 or OpenGL. On Debian or Ubuntu:
    sudo apt-get install libvulkan1 mesa-vulkan-drivers
Elsewhere, install or update the driver from the maker of your graphics card.";

pub fn check_display() -> Result<(), Box<dyn Error>> {
    let named = ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"]
        .iter()
        .any(|name| std::env::var_os(name).is_some_and(|value| !value.is_empty()));
    if cfg!(target_os = "linux") && !named { Err(NO_DISPLAY.into()) } else { Ok(()) }
}

/// Says why the program cannot go on. Started from a desktop's menu it has no terminal, so it shows a box too.
pub fn tell(message: &str) {
    eprintln!("colt-express: {message}");
    // macOS shows a box only from the main thread, which may be waiting for this one.
    let possible = !cfg!(target_os = "macos") || thread::current().name() == Some("main");
    if possible && !is_read() {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title("Colt Express").set_description(message).show();
    }
}

/// Whether a person or a script is reading what is printed.
#[cfg(unix)]
fn is_read() -> bool {
    use std::{io::IsTerminal, os::unix::fs::FileTypeExt};
    let piped = std::fs::metadata("/dev/stderr").is_ok_and(|found| found.file_type().is_fifo());
    piped || std::io::stderr().is_terminal()
}

/// Started from a menu, a program with no console has nowhere to print at all.
#[cfg(windows)]
fn is_read() -> bool {
    !std::os::windows::io::AsRawHandle::as_raw_handle(&std::io::stderr()).is_null()
}

/// Bevy reports a missing display or driver by panicking, so those are told apart from faults of ours here.
pub fn report_panics(folders: Folders) {
    std::panic::set_hook(Box::new(move |panic| {
        let text = panic.to_string();
        let mentions = |signs: &[&str]| signs.iter().any(|sign| text.contains(sign));
        if thread::current().name() == Some(VETTING_THREAD) {
            return;
        } else if !is_vital(panic) {
            return eprintln!("colt-express: a library has failed, and play goes on without it: {text}");
        } else if mentions(&["Failed to build event loop", "libxkbcommon", "could not be loaded"]) {
            tell(NO_DISPLAY);
        } else if mentions(&["Unable to find a GPU", "Failed to create wgpu surface"]) {
            tell(NO_DRIVER);
        } else {
            tell(&report(panic, &folders));
            std::process::exit(101);
        }
        std::process::exit(1);
    }));
}

/// Any other thread is a convenience's, such as the sound's or the one that keeps the screen awake.
fn is_vital(panic: &PanicHookInfo<'_>) -> bool {
    let (thread, file) = (thread::current(), panic.location().map_or("", |location| location.file()));
    let ours = |name: &str| name == "main" || name == host::THREAD_NAME || name.contains("Task Pool");
    // Bevy gives the thread that renders no name.
    thread.name().is_some_and(ours) || ["bevy_", "wgpu", "naga"].iter().any(|library| file.contains(library))
}

fn report(panic: &PanicHookInfo<'_>, folders: &Folders) -> String {
    let path = folders.crashes().join(format!("{}.txt", jiff::Zoned::now().strftime("%Y-%m-%d-%H%M%S")));
    let details = format!(
        "colt-express {} on {}\n{panic}\n\n{}",
        env!("CARGO_PKG_VERSION"),
        std::env::consts::OS,
        Backtrace::force_capture()
    );
    let report = match tabletop::write_atomically(&path, &details) {
        Ok(()) => format!("A report is in {}", path.display()),
        Err(error) => format!("No report could be written ({error}), so here it is:\n{details}"),
    };
    format!(
        "the game has crashed, sorry: {panic}\nYour game is saved in {}; choose Continue to go on.\n{report}",
        folders.games().saves().display()
    )
}
