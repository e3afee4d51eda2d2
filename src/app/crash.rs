//! Saying what to do when the program cannot start, or falls over.

use std::{backtrace::Backtrace, error::Error, panic::PanicHookInfo};

use crate::settings::Folders;

const NO_DISPLAY: &str =
    "no display could be opened. Start the game from a desktop session. On Debian or Ubuntu it needs:
    sudo apt-get install libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2
For a machine with no screen, install xvfb and xauth as well, and run it under xvfb-run.";

const NO_DRIVER: &str =
    "no usable graphics driver was found. The game needs Vulkan, Metal or DirectX 12. On Debian or Ubuntu:
    sudo apt-get install libvulkan1 mesa-vulkan-drivers
Elsewhere, install or update the driver from the maker of your graphics card.";

pub fn check_display() -> Result<(), Box<dyn Error>> {
    let named = ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"]
        .iter()
        .any(|name| std::env::var_os(name).is_some_and(|value| !value.is_empty()));
    if cfg!(target_os = "linux") && !named { Err(NO_DISPLAY.into()) } else { Ok(()) }
}

/// Bevy reports a missing display or driver by panicking, so those are told apart from faults of ours here.
pub fn report_panics(folders: Folders) {
    std::panic::set_hook(Box::new(move |panic| {
        let text = panic.to_string();
        let mentions = |signs: &[&str]| signs.iter().any(|sign| text.contains(sign));
        if mentions(&["Failed to build event loop", "libxkbcommon", "could not be loaded"]) {
            eprintln!("colt-express: {NO_DISPLAY}");
        } else if mentions(&["Unable to find a GPU", "Failed to create wgpu surface"]) {
            eprintln!("colt-express: {NO_DRIVER}");
        } else if mentions(&["kira-", "cpal-"])
            && std::thread::current().name().is_none_or(|name| name.contains("cpal"))
        {
            return eprintln!("colt-express: the sound device has gone, and play goes on without it.");
        } else {
            eprintln!("{}", report(panic, &folders));
            std::process::exit(101);
        }
        std::process::exit(1);
    }));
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
        "colt-express has crashed, sorry: {panic}\nYour game is saved in {}; choose Continue to go on.\n{report}",
        folders.games().saves().display()
    )
}
