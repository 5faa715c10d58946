fn main() -> std::process::ExitCode {
    lastmove::run()
}
