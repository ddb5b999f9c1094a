import SpeakboardCLI

Program.main()
