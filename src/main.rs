fn main() -> std::process::ExitCode {
    overseer::main()
}
