import L10nModel
import L10nText

/// The files that one line of a manifest gives to a target.
struct FileSelection {
    enum Kind {
        case everything, code, resources
        /// A folder that is copied as it is.
        case folderReference
    }

    private static let codeExtensions: Set<String> = ["swift", "m", "mm", "c", "cc", "cpp", "intentdefinition"]
    private static let alternativeLimit: Int = 256

    private let kind: Kind
    /// The file or folder that holds them all.
    private let top: String
    private var included: [PathGlob]
    private var excluded: [PathGlob] = []
    /// Whether they are built for some platforms only.
    var isConditional: Bool = false

    /// A pattern starts at the root, and may be a plain path.
    init(_ kind: Kind, pattern: String, at location: Location) throws {
        let fixedNames = pattern.pathNames.prefix { !$0.contains("*") && !$0.contains("{") }
        self.kind = kind
        top = fixedNames.joined(separator: "/")
        included = try Self.globs(of: pattern, at: location)
    }

    mutating func exclude(_ pattern: String, at location: Location) throws {
        excluded += try Self.globs(of: pattern, at: location)
    }

    mutating func narrow(to patterns: [String], at location: Location) throws {
        included = try patterns.flatMap { try Self.globs(of: $0, at: location) }
    }

    /// `all` is sorted.
    func paths(among all: [ByteString]) -> [String] {
        guard kind != .folderReference else { return [top] }
        let start = ByteString(top)
        let near = all.suffix(fromFirst: { $0 >= start }).prefix { $0.hasPrefix(start) }
        return near.map(\.string).filter { path in
            guard takes(path), included.contains(where: { $0.matches(path) }) else { return false }
            return !excluded.contains { $0.matches(path) }
        }
    }

    private func takes(_ path: String) -> Bool {
        kind == .everything || Self.codeExtensions.contains(path.fileExtension) == (kind == .code)
    }

    /// One for each way to choose among the alternatives of `{a,b}`.
    private static func globs(of pattern: String, at location: Location) throws -> [PathGlob] {
        var pending = [ByteString(pattern)]
        var globs: [PathGlob] = []
        while let text = pending.popLast() {
            guard !text.includes(byte: .dollar), !text.includes("?"), !text.includes("["),
                pending.count + globs.count < alternativeLimit
            else { throw L10nError.failure("which files '\(pattern)' means cannot be told", at: location) }
            guard let close = text.find(byte: .closeBrace), let open = text.slice(0..<close).lastIndex(of: .openBrace)
            else {
                globs.append(PathGlob("./" + text.replacingAll("**.", with: "**/*.").string))
                continue
            }
            let choices = text.slice(open + 1..<close).components(separatedBy: .comma)
            pending += choices.map { text.slice(0..<open) + $0 + text.slice(from: close + 1) }
        }
        return globs
    }
}
