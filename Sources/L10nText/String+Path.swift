/// Paths with `/` between names. The root of a project is the empty path.
extension String {
    package var fileName: String {
        utf8.lastIndex(of: .slash).map { String(decoding: utf8[utf8.index(after: $0)...], as: UTF8.self) } ?? self
    }

    package var folder: String {
        guard let slash = utf8.lastIndex(of: .slash) else { return "" }
        return slash == utf8.startIndex ? "/" : String(decoding: utf8[..<slash], as: UTF8.self)
    }

    package var fileExtension: String {
        guard let dot = utf8.lastIndex(where: { $0 == .dot || $0 == .slash }), utf8[dot] == .dot else { return "" }
        return String(decoding: utf8[utf8.index(after: dot)...], as: UTF8.self)
    }

    /// The file's name without its extension.
    package var fileStem: String {
        let name: String = fileName
        return name.utf8.lastIndex(of: .dot).map { String(decoding: name.utf8[..<$0], as: UTF8.self) } ?? name
    }

    package var pathNames: [String] { utf8.split(separator: .slash).map { String(decoding: $0, as: UTF8.self) } }

    package func appendingPath(_ name: String) -> String {
        if isEmpty || name.utf8.first == .slash { return name }
        if name.isEmpty { return self }
        return utf8.last == .slash ? self + name : self + "/" + name
    }

    /// Whether this is `folder` or lies below it.
    package func isInside(_ folder: String) -> Bool {
        if folder.isEmpty || folder == "/" { return true }
        // Strings are equal however their accents are composed.
        if folder.utf8.contains(where: { $0 >= 0x80 }) { return (self + "/").hasPrefix(folder + "/") }
        return utf8.starts(with: folder.utf8) && (utf8.dropFirst(folder.utf8.count).first ?? .slash) == .slash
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
        let shared: Int = zip(pathNames, folder.pathNames).prefix { $0 == $1 }.count
        return (folder.pathNames.dropFirst(shared).map { _ in ".." } + pathNames.dropFirst(shared)).joined(
            separator: "/")
    }
}
