import L10nReports

/// Shell completion scripts, from the same tables as the help.
enum Completions {
    static let shells: [String] = ["bash", "zsh", "fish"]

    static func script(for shell: String) -> String? {
        shell == "bash" ? bash : shell == "zsh" ? zsh : shell == "fish" ? fish : nil
    }

    private static var bash: String {
        let branches: [String] = CLI.commands.flatMap { command -> [String] in
            let values: [String] = command.options.filter { $0.placeholder != nil }.map {
                "        \($0.name)) words=\(quoted($0.choices.joined(separator: " "))) ;;"
            }
            let flags: String = quoted(command.options.map(\.name).joined(separator: " "))
            let rest: String =
                "        *) if [[ $current == -* ]]; then words=\(flags); else words=\(quoted(command.operandChoices.joined(separator: " "))); fi ;;"
            return ["    \(command.name))", "      case $previous in"] + values + [rest, "      esac ;;"]
        }
        return """
            _l10n() {
              local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD-1]} words=
              if ((COMP_CWORD == 1)); then
                words=\(quoted((CLI.commands.map(\.name) + ["--help", "--version"]).joined(separator: " ")))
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

    private static var zsh: String {
        let branches: [String] = CLI.commands.map { command in
            let specifications: [String] = command.options.map { option in
                var action: String = option.choices.isEmpty ? " " : "(\(option.choices.joined(separator: " ")))"
                if case .path = option.value { action = "_files" }
                return "*\(option.name)[\(option.help.filter { !"[]:".contains($0) })]"
                    + (option.placeholder == nil ? "" : ":value:\(action)")
            }
            let operand: String =
                "*:argument:"
                + (command.operandChoices.isEmpty ? "_files" : "(\(command.operandChoices.joined(separator: " ")))")
            return
                "    \(command.name)) _arguments \((specifications + [operand]).map(quoted).joined(separator: " \\\n      ")) ;;"
        }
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

    private static var fish: String {
        CLI.commands.flatMap { command -> [String] in
            let start = "complete -c l10n -n '__fish_seen_subcommand_from \(command.name)'"
            let options: [String] = command.options.map { option in
                let value: String =
                    option.placeholder == nil
                    ? "" : option.choices.isEmpty ? " -r" : " -x -a \(quoted(option.choices.joined(separator: " ")))"
                return "\(start) -l \(option.name.dropFirst(2))\(value) -d \(quoted(option.help))"
            }
            let operands: [String] =
                command.operandChoices.isEmpty
                ? [] : ["\(start) -f -a \(quoted(command.operandChoices.joined(separator: " ")))"]
            return ["complete -c l10n -n __fish_use_subcommand -f -a \(command.name) -d \(quoted(command.summary))"]
                + options + operands
        }.asLines
    }

    /// This spelling of a quote inside quotes works in all three shells.
    private static func quoted(_ text: String) -> String {
        "'" + text.map { $0 == "'" ? "'\\''" : String($0) }.joined() + "'"
    }
}
