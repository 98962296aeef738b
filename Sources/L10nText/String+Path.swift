/// Paths with `/` between names. The root of a project is the empty path.
extension String {
    package var fileName: String { lastOffset { $0 == .slash }.map { part($0 + 1..<utf8.count) } ?? self }

    package var folder: String { lastOffset { $0 == .slash }.map { part(0..<Swift.max(1, $0)) } ?? "" }

    package var fileExtension: String {
        guard let dot = lastOffset(where: { $0 == .dot || $0 == .slash }), withBytes({ $0[dot] == .dot }) else {
            return ""
        }
        return part(dot + 1..<utf8.count)
    }

    /// The file's name without its extension.
    package var fileStem: String {
        let name = fileName
        return name.lastOffset { $0 == .dot }.map { name.part(0..<$0) } ?? name
    }

    package var pathNames: [String] {
        var names: [String] = []
        var end = utf8.count
        while end > 0 {
            let slash = lastOffset(before: end) { $0 == .slash } ?? -1
            if slash + 1 < end { names.append(part(slash + 1..<end)) }
            end = slash
        }
        names.reverse()
        return names
    }

    package func appendingPath(_ name: String) -> String {
        if isEmpty || name.utf8.first == .slash { return name }
        if name.isEmpty { return self }
        return utf8.last == .slash ? self + name : self + "/" + name
    }

    /// Whether this is `folder` or lies below it.
    package func isInside(_ folder: String) -> Bool {
        if folder.isEmpty || folder == "/" { return true }
        // Strings are equal however their accents are composed.
        guard folder.withBytes(\.isASCII) else { return (self + "/").hasPrefix(folder + "/") }
        return withBytes { own in
            folder.withBytes {
                own.has(0..<$0.count, of: $0, at: 0) && (own.count == $0.count || own[$0.count] == .slash)
            }
        }
    }

    package func relativePath(from folder: String) -> String? {
        isInside(folder) ? pathNames.dropFirst(folder.pathNames.count).joined(separator: "/") : nil
    }

    /// This folder and those around it, from the inside out.
    package var foldersUpward: [String] { Array(sequence(first: self) { $0.isEmpty || $0 == "/" ? nil : $0.folder }) }

    /// Without `.`, and without any `..` that follows a name.
    package var standardizedPath: String {
        let names: [String] = pathNames.reduce(into: []) { names, name in
            if name == "..", names.last ?? ".." != ".." {
                names.removeLast()
            } else if name != "." {
                names.append(name)
            }
        }
        return (hasPrefix("/") ? "/" : "") + names.joined(separator: "/")
    }

    /// The way from `folder` to here, with `..` where need be.
    package func route(from folder: String) -> String {
        let shared = zip(pathNames, folder.pathNames).prefix { $0 == $1 }.count
        return (folder.pathNames.dropFirst(shared).map { _ in ".." } + pathNames.dropFirst(shared)).joined(
            separator: "/")
    }

    private func lastOffset(before end: Int = .max, where fits: (UInt8) -> Bool) -> Int? {
        withBytes { bytes in (0..<Swift.min(end, bytes.count)).last { fits(bytes[$0]) } }
    }

    private func part(_ range: Range<Int>) -> String { withBytes { $0.string(range) } }
}
