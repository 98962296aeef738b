/// Paths with `/` between names. The root of a project is the empty path.
extension String {
    package var fileName: String {
        guard let slash = lastOffset(where: { $0 == .slash }) else { return self }
        return part(slash + 1..<utf8.count)
    }

    package var folder: String {
        guard let slash = lastOffset(where: { $0 == .slash }) else { return "" }
        return part(0..<Swift.max(1, slash))
    }

    package var fileExtension: String {
        guard let dot = lastOffset(where: { $0 == .dot || $0 == .slash }), withBytes({ $0[dot] == .dot }) else {
            return ""
        }
        return part(dot + 1..<utf8.count)
    }

    package var isSwiftPath: Bool { fileExtension.lowercased() == "swift" }

    /// The file's name without its extension.
    package var fileStem: String {
        let name = fileName
        guard let dot = name.lastOffset(where: { $0 == .dot }) else { return name }
        return name.part(0..<dot)
    }

    package var pathNames: [String] {
        var names: [String] = []
        var end = utf8.count
        while end > 0 {
            let slash = lastOffset(before: end) { $0 == .slash } ?? -1
            if slash + 1 < end {
                names.append(part(slash + 1..<end))
            }
            end = slash
        }
        names.reverse()
        return names
    }

    package func appendingPath(_ name: String) -> String {
        if isEmpty || name.utf8.first == .slash {
            return name
        }
        if name.isEmpty {
            return self
        }
        if utf8.last == .slash {
            return self + name
        }
        return self + "/" + name
    }

    /// Whether this is `folder` or lies below it.
    package func isInside(_ folder: String) -> Bool {
        if folder.isEmpty || folder == "/" {
            return true
        }
        // Strings are equal however their accents are composed.
        guard folder.withBytes(\.isASCII) else { return (self + "/").hasPrefix(folder + "/") }
        return withBytes { own in
            folder.withBytes { prefix in
                guard own.has(0..<prefix.count, of: prefix, at: 0) else { return false }
                return own.count == prefix.count || own[prefix.count] == .slash
            }
        }
    }

    package func relativePath(from folder: String) -> String? {
        guard isInside(folder) else { return nil }
        return pathNames.dropFirst(folder.pathNames.count).joined(separator: "/")
    }

    /// This folder and those around it, from the inside out.
    package var foldersUpward: [String] {
        let folders = sequence(first: self) { path in
            let isTop = path.isEmpty || path == "/"
            if isTop {
                return nil
            }
            return path.folder
        }
        return Array(folders)
    }

    /// The path without `.`, and without any `..` that follows a name.
    package var standardizedPath: String {
        var names: [String] = []
        for name in pathNames {
            if name == "..", let last = names.last, last != ".." {
                names.removeLast()
            } else if name != "." {
                names.append(name)
            }
        }
        let path = names.joined(separator: "/")
        if hasPrefix("/") {
            return "/" + path
        }
        return path
    }

    /// The way from `folder` to here, with `..` where need be.
    package func route(from folder: String) -> String {
        let shared = zip(pathNames, folder.pathNames).prefix { $0 == $1 }.count
        let upward = folder.pathNames.dropFirst(shared).map { _ in ".." }
        let downward = pathNames.dropFirst(shared)
        return (upward + downward).joined(separator: "/")
    }

    private func lastOffset(before end: Int = .max, where fits: (UInt8) -> Bool) -> Int? {
        withBytes { bytes in
            let offsets = 0..<Swift.min(end, bytes.count)
            return offsets.last { fits(bytes[$0]) }
        }
    }

    private func part(_ range: Range<Int>) -> String {
        withBytes { $0.string(range) }
    }
}
