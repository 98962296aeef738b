import L10nText

/// The few build settings that concern localization.
enum BuildSettings {
    private static let names: Set<ByteString> = [
        "INFOPLIST_FILE", "GENERATE_INFOPLIST_FILE", "STRING_CATALOG_GENERATE_SYMBOLS",
        "BUILD_ONLY_KNOWN_LOCALIZATIONS", "EXCLUDED_SOURCE_FILE_NAMES",
    ]
    private static let includeLimit: Int = 8

    static func resolved(for target: ProjectTarget, read: (String) -> ByteString?) -> [String: String] {
        let assignments: [(name: ByteString, value: ByteString)] = target.layers.reversed().flatMap { layer in
            switch layer {
            case .xcconfig(let path): Self.assignments(inFile: path, depth: 0, read: read)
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
            values[name] = value.replacingAll("$(inherited)", with: values[name] ?? .empty).trimmed
        }
        let wanted: [ByteString: ByteString] = values.filter {
            names.contains($0.key) || $0.key.hasPrefix("INFOPLIST_KEY_") || $0.key.hasSuffix("_DEPLOYMENT_TARGET")
        }
        return Dictionary(wanted.map { ($0.string, expanded($1, with: values).string) }) { first, _ in first }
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
            ).slice(0..<10_000)
        }
    }

    private static func assignments(inFile path: String, depth: Int, read: (String) -> ByteString?) -> [(
        name: ByteString, value: ByteString
    )] {
        guard depth < includeLimit, let text = read(path) else { return [] }
        return text.components(separatedBy: .newline).flatMap { row -> [(name: ByteString, value: ByteString)] in
            let line: ByteString = row.slice(0..<(row.find("//") ?? row.count)).trimmed
            if line.hasPrefix("#include"), case let parts = line.components(separatedBy: .quote), parts.count > 2 {
                let included: String = path.folder.appendingPath(parts[1].string).standardizedPath
                return included == path ? [] : assignments(inFile: included, depth: depth + 1, read: read)
            }
            guard
                let equals = line.find(
                    byte: .equals,
                    from: line.prefix { $0 != .equals }.contains(.openBracket)
                        ? line.find("] ") ?? line.find("]=") ?? 0 : 0)
            else { return [] }
            return [(line.slice(0..<equals).trimmed, line.slice(from: equals + 1).trimmed)]
        }
    }
}
