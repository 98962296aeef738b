/// Many patterns, which cost a text no more time than a few.
package struct GlobSet: Sendable {
    private let globs: [Glob]
    private let index: PieceIndex

    package init(_ globs: [Glob]) {
        self.globs = globs
        index = PieceIndex(globs.map(\.pieces))
    }

    /// The indices of the patterns that match, in order.
    package func matches(of text: ByteString, limit: Int = .max) -> [Int] {
        guard !globs.isEmpty else { return [] }
        return index.patterns(in: text, limit: limit) { globs[$0].matches(text) }
    }

    package func contains(_ text: ByteString) -> Bool {
        !matches(of: text, limit: 1).isEmpty
    }
}

/// Many path patterns, which cost a path no more time than a few.
package struct PathGlobSet: Sendable {
    private let globs: [PathGlob]
    private let index: PieceIndex

    package init(_ globs: [PathGlob]) {
        self.globs = globs
        index = PieceIndex(globs.map(\.fixedPieces))
    }

    package func matches(of path: String, limit: Int = .max) -> [Int] {
        guard !globs.isEmpty else { return [] }
        return index.patterns(in: ByteString(path), limit: limit) { globs[$0].matches(path) }
    }

    package func contains(_ path: String) -> Bool {
        !matches(of: path, limit: 1).isEmpty
    }
}
