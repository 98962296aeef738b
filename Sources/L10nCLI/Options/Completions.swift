import L10nReports

/// Shell completion scripts, from the same tables as the help.
enum Completions {
    static let shells: [String] = ["bash", "zsh", "fish"]

    static func script(for shell: String) -> String? {
        switch shell {
        case "bash": bash
        case "zsh": zsh
        case "fish": fish
        default: nil
        }
    }

    private static var bash: String {
        let branches = CLI.commands.flatMap(bashBranch)
        return """
            _l10n() {
              local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD-1]} words=
              if ((COMP_CWORD == 1)); then
                words=\(quoted(words: CLI.commands.map(\.name) + ["--help", "--version"]))
              else
                case ${COMP_WORDS[1]} in
            \(branches.joined(separator: "\n"))
                esac
              fi
              COMPREPLY=($(compgen -W "$words" -- "$current"))
            }
            complete -o default -F _l10n l10n

            """
    }

    private static func bashBranch(for command: Command) -> [String] {
        var lines = ["    \(command.name))", "      case $previous in"]
        for option in command.options where option.placeholder != nil {
            lines.append("        \(option.name)) words=\(quoted(words: option.choices)) ;;")
        }
        let flags = quoted(words: command.options.map(\.name))
        let operands = quoted(words: command.operandChoices)
        lines.append("        *) if [[ $current == -* ]]; then words=\(flags); else words=\(operands); fi ;;")
        lines.append("      esac ;;")
        return lines
    }

    private static var zsh: String {
        let branches = CLI.commands.map(zshBranch)
        return """
            #compdef l10n
            _l10n() {
              local -a subcommands=(
            \(CLI.commands.map { "    " + quoted("\($0.name):\($0.summary)") }.joined(separator: "\n"))
              )
              if ((CURRENT == 2)); then
                _describe command subcommands
                return
              fi
              shift words
              ((CURRENT--))
              case $words[1] in
            \(branches.joined(separator: "\n"))
              esac
            }
            if [[ $funcstack[1] == _l10n ]]; then _l10n "$@"; else compdef _l10n l10n; fi

            """
    }

    private static func zshBranch(for command: Command) -> String {
        var specifications = command.options.map(zshSpecification)
        if command.operandChoices.isEmpty {
            specifications.append("*:argument:_files")
        } else {
            specifications.append("*:argument:(\(command.operandChoices.joined(separator: " ")))")
        }
        return
            "    \(command.name)) _arguments \(specifications.map { quoted($0) }.joined(separator: " \\\n      ")) ;;"
    }

    private static func zshSpecification(of option: Option) -> String {
        let help = option.help.filter { !"[]:".contains($0) }
        let flag = "*\(option.name)[\(help)]"
        if option.placeholder == nil {
            return flag
        }
        if case .path = option.value {
            return flag + ":value:_files"
        }
        if option.choices.isEmpty {
            return flag + ":value: "
        }
        return flag + ":value:(\(option.choices.joined(separator: " ")))"
    }

    private static var fish: String { CLI.commands.flatMap(fishLines).asLines }

    private static func fishLines(for command: Command) -> [String] {
        var lines = ["complete -c l10n -n __fish_use_subcommand -f -a \(command.name) -d \(quoted(command.summary))"]
        let start = "complete -c l10n -n '__fish_seen_subcommand_from \(command.name)'"
        for option in command.options {
            var line = "\(start) -l \(option.name.dropFirst(2))"
            if !option.choices.isEmpty {
                line += " -x -a \(quoted(words: option.choices))"
            } else if option.placeholder != nil {
                line += " -r"
            }
            lines.append("\(line) -d \(quoted(option.help))")
        }
        if !command.operandChoices.isEmpty {
            lines.append("\(start) -f -a \(quoted(words: command.operandChoices))")
        }
        return lines
    }

    private static func quoted(words: [String]) -> String {
        quoted(words.joined(separator: " "))
    }

    /// This spelling of a quote inside quotes works in all three shells.
    private static func quoted(_ text: String) -> String {
        "'" + text.map { $0 == "'" ? "'\\''" : String($0) }.joined() + "'"
    }
}
