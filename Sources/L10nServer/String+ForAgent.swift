import L10nText

extension String {
    /// The tool that does a command's job.
    private static let toolsByCommand: [ByteString: String] = [
        "add": "add_key", "check": "check", "keys": "list_keys", "remove": "remove_keys", "rename": "rename_key",
        "set": "set_key or set_translations", "show": "get_key", "status": "status", "sync": "sync",
        "prune": "sync with \"prune\": true", "translate": "list_untranslated",
    ]
    private static let argumentsByOption: [ByteString: String] = [
        "--table": "table", "--from": "from", "--comment": "comment",
    ]

    /// A message with the server's own tools in place of commands. What no tool does is left to a terminal.
    var forAgent: String {
        let text = ByteString(self)
        var splices: [Splice] = []
        var offset = 0
        while let start = text.find("`l10n ", from: offset), let end = text.find(byte: .backtick, from: start + 1) {
            let words = text.slice(start + 1..<end).components(separatedBy: .space).dropFirst()
            offset = end + 1
            guard !text.has(" in a terminal", at: offset) else { continue }
            let tool = Self.tool(for: Array(words))
            splices.append(tool.map { Splice(start..<offset, ByteString($0)) } ?? Splice(at: offset, " in a terminal"))
        }
        return text.applying(splices).replacingAll(" with --table", with: " with \"table\"").string
    }

    private static func tool(for words: [ByteString]) -> String? {
        if words == ["export", "--untranslated"] {
            return "list_untranslated"
        }
        let options = words.indices.filter { words[$0].hasPrefix("--") }
        guard let tool = toolsByCommand[words[0]], options.allSatisfy({ argumentsByOption[words[$0]] != nil }) else {
            return nil
        }
        let arguments = options.map { index in
            let value = words[(index + 1)...].prefix { !$0.hasPrefix("--") }.joined(by: " ")
            return "\"\(argumentsByOption[words[index]] ?? "")\"" + (value.isEmpty ? "" : ": \"\(value)\"")
        }
        return arguments.isEmpty ? tool : "\(tool) with \(arguments.joined(separator: " and "))"
    }
}
