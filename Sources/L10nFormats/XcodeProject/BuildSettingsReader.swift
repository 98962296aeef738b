import L10nText

/// The few build settings that concern localization.
enum BuildSettings {
    private static let names: Set<ByteString> = [
        "INFOPLIST_FILE", "GENERATE_INFOPLIST_FILE", "STRING_CATALOG_GENERATE_SYMBOLS",
        "BUILD_ONLY_KNOWN_LOCALIZATIONS", "EXCLUDED_SOURCE_FILE_NAMES",
    ]
    /// Settings that name each other could otherwise double with every line.
    private static let lengthLimit: Int = 10_000
    /// Through symbolic links, one file can have paths without end.
    private static let fileLimit: Int = 100

    private typealias Assignment = (name: ByteString, value: ByteString)

    private enum Line {
        case include(path: String)
        case assignment(Assignment)
    }

    static func resolved(for target: ProjectTarget, read: (String) -> ByteString?) -> [String: String] {
        let assignments: [Assignment] = target.layers.reversed().flatMap { layer in
            switch layer {
            case .xcconfig(let path): Self.assignments(inFile: path, read: read)
            case .settings(let node):
                node.children.map {
                    ($0.name, $0.kind == .list ? ByteString($0.children.flatMap { $0.text + " " }).trimmed : $0.text)
                }
            }
        }
        var values: [ByteString: ByteString] = [
            "TARGET_NAME": ByteString(target.name), "SRCROOT": ".", "PROJECT_DIR": ".", "SOURCE_ROOT": ".",
        ]
        for (spelling, value) in assignments {
            // A condition such as `[sdk=iphoneos*]` holds for some build, but `Debug` does not ship.
            let name: ByteString = spelling.slice(0..<(spelling.find(byte: .openBracket) ?? spelling.count)).trimmed
            guard !spelling.includes("config=Debug"),
                name == spelling || values[name] == nil || spelling.includes("config=Release")
            else { continue }
            values[name] = inheriting(values[name] ?? .empty, in: value)
        }
        let wanted: [ByteString: ByteString] = values.filter {
            names.contains($0.key) || $0.key.hasPrefix("INFOPLIST_KEY_") || $0.key.hasSuffix("_DEPLOYMENT_TARGET")
        }
        return Dictionary(wanted.map { ($0.string, expanded($1, with: values).string) }) { first, _ in first }
    }

    /// A second `$(inherited)` would only repeat the first.
    private static func inheriting(_ inherited: ByteString, in value: ByteString) -> ByteString {
        let marker: ByteString = "$(inherited)"
        let whole: ByteString =
            value.find(marker).map {
                value.slice(0..<$0) + inherited + value.slice(from: $0).replacingAll(marker, with: .empty)
            } ?? value
        return whole.slice(0..<lengthLimit).trimmed
    }

    private static func expanded(_ value: ByteString, with values: [ByteString: ByteString]) -> ByteString {
        (0..<3).reduce(value) { text, _ in
            text.applying(
                text.indices.filter { text[$0] == .dollar }.compactMap { start in
                    guard
                        let length = text.slice(start..<start + 80).firstIndex(where: {
                            $0 == .closeParen || $0 == .closeBrace
                        }), length > 2
                    else { return nil }
                    return values[text.slice(start + 2..<start + length)].map {
                        Splice(start..<start + length + 1, $0.slice(0..<1_000))
                    }
                }
            ).slice(0..<lengthLimit)
        }
    }

    /// Read from the last line up, so that a file that is included twice counts once, where it has the last word.
    private static func assignments(inFile path: String, read: (String) -> ByteString?) -> [Assignment] {
        var pending: [Line] = [.include(path: path)]
        var visited: Set<String> = []
        var found: [Assignment] = []
        while let line = pending.popLast() {
            switch line {
            case .assignment(let assignment): found.append(assignment)
            case .include(let path):
                guard visited.count < fileLimit, visited.insert(path).inserted, let text = read(path) else { continue }
                pending += text.components(separatedBy: .newline).compactMap { Self.line($0, inFolder: path.folder) }
            }
        }
        return found.reversed()
    }

    private static func line(_ row: ByteString, inFolder folder: String) -> Line? {
        let line: ByteString = row.slice(0..<(row.find("//") ?? row.count)).trimmed
        if line.hasPrefix("#include"), case let parts = line.components(separatedBy: .quote), parts.count > 2 {
            return .include(path: folder.appendingPath(parts[1].string).standardizedPath)
        }
        let hasCondition: Bool = line.prefix { $0 != .equals }.contains(.openBracket)
        return line.find(byte: .equals, from: hasCondition ? line.find("] ") ?? line.find("]=") ?? 0 : 0).map {
            .assignment((line.slice(0..<$0).trimmed, line.slice(from: $0 + 1).trimmed))
        }
    }
}
