/// A pattern in which `*` matches any text.
package struct Glob: Sendable {
    package let pieces: [ByteString]

    package init(_ pattern: String) {
        pieces = ByteString(pattern).components(separatedBy: .star)
    }

    private init(pieces: [ByteString]) {
        self.pieces = pieces
    }

    /// A pattern from scanned text, whose holes match anything.
    package init(holesIn text: ByteString) {
        pieces = text.components(separatedBy: .hole)
    }

    package func matches(_ text: ByteString) -> Bool {
        matches(text) { _ in }
    }

    /// What each `*` stands for, all but the last taking as little as they can; nil if the text does not match.
    package func captures(in text: ByteString) -> [ByteString]? {
        var found: [ByteString] = []
        return matches(text) { found.append(text.slice($0)) } ? found : nil
    }

    private func matches(_ text: ByteString, capture: (Range<Int>) -> Void) -> Bool {
        guard let first = pieces.first, let last = pieces.last, pieces.count > 1 else { return pieces.first == text }
        guard text.hasPrefix(first), text.hasSuffix(last) else { return false }
        var index = first.count
        for piece in pieces.dropFirst().dropLast() {
            guard let found = text.find(piece, from: index) else { return false }
            capture(index..<found)
            index = found + piece.count
        }
        guard index <= text.count - last.count else { return false }
        capture(index..<text.count - last.count)
        return true
    }

    /// A Mac often stores a name with its accents decomposed, and people type them composed. Characters compare equal.
    fileprivate func matches(name: ByteString) -> Bool {
        guard !name.isASCII else { return matches(name) }
        var spellings: [Character: ByteString] = [:]
        func spelled(_ text: ByteString) -> ByteString {
            ByteString(
                text.string.flatMap { character -> ByteString in
                    if spellings[character] == nil {
                        spellings[character] = ByteString(String(character))
                    }
                    return spellings[character] ?? .empty
                })
        }
        return Glob(pieces: pieces.map(spelled)).matches(spelled(name))
    }
}

/// A pattern for paths below the root: `*` stays within one name, `**` spans folders, and a folder's
/// pattern covers all that it holds.
package struct PathGlob: Sendable {
    /// Nil stands for `**`.
    private let names: [Glob?]

    package init(_ pattern: String) {
        let parts = pattern.split(separator: "/").filter { $0 != "." }
        let matchesAtAnyDepth = !pattern.contains("/")
        let globs = parts.map { $0 == "**" ? nil : Glob(String($0)) }
        names = matchesAtAnyDepth ? [nil] + globs : globs
    }

    /// The pieces that every matching path has; only ASCII ones, since an accent has several spellings.
    var fixedPieces: [ByteString] { names.flatMap { $0?.pieces ?? [] }.filter(\.isASCII) }

    package func matches(_ path: String) -> Bool {
        let parts = ByteString(path).components(separatedBy: .slash)
        var reached = [0]
        for name in names {
            guard let first = reached.first else { return false }
            if let name {
                reached = reached.filter { $0 < parts.count && name.matches(name: parts[$0]) }.map { $0 + 1 }
            } else {
                reached = Array(first...parts.count)
            }
        }
        return !reached.isEmpty
    }
}
