fn main() -> std::process::ExitCode {
    colt_express::run()
}
