import SpeakboardCLI

Program.main(CommandLine.arguments.dropFirst())
