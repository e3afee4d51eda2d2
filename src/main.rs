// Or a console would open beside the window.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    colt_express::run()
}
