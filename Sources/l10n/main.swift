import L10nCLI

CLI.main()
