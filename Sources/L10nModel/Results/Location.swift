import L10nText

/// A place in a file. Lines and columns count from 1; columns count UTF-8 bytes, as the Swift compiler's do.
public struct Location: Hashable, Comparable, Sendable, CustomStringConvertible {
    /// Relative to the project's root, for a file inside it.
    public let path: String
    /// Counted from 1.
    public var line: Int { Int(position.line) }
    /// Counted from 1.
    public var column: Int { Int(position.column) }
    package let position: Position

    package init(_ path: String, _ position: Position = .start) {
        self.path = path
        self.position = position
    }

    /// As `path:line:column`.
    public var description: String { "\(path):\(line):\(column)" }

    package var pathAndLine: String { "\(path):\(line)" }

    /// By path, then line, then column.
    public static func < (left: Location, right: Location) -> Bool {
        if left.path != right.path {
            return left.path.precedes(right.path)
        }
        return (left.line, left.column) < (right.line, right.column)
    }
}
