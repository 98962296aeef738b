import L10nFormats
import L10nModel
import L10nText
import L10nUsage

/// Collects rewrites of Swift files as splices of the text that was scanned.
struct SwiftEditor {
    let project: Project
    var splices: [Int: [Splice]] = [:]
    /// The scopes that lost a member, by file.
    var thinnedScopes: [Int: Set<Int>] = [:]
    /// The references that no longer name what they did, as file and offset.
    var rewrittenReferences: Set<[Int]> = []
    private var newFiles: [FileChange] = []

    init(_ project: Project) { self.project = project }

    func text(of file: Int) -> ByteString { project.sources[file].text ?? .empty }

    mutating func edit(file: Int, _ list: [Splice]) throws {
        let source: SourceFile = project.sources[file]
        guard !source.isGenerated, !project.settings.excludes(source.path) else {
            let place: Location = source.location(text(of: file).position(at: list.first?.range.lowerBound ?? 0))
            throw L10nError.refusal(
                "this line would have to change, but the file is \(source.isGenerated ? "generated" : "excluded")",
                at: place)
        }
        splices[file] = ((splices[file] ?? []) + list).uniqued()
    }

    mutating func changes() throws -> [FileChange] {
        removeEmptiedNamespaces()
        return try newFiles
            + splices.sorted { $0.key < $1.key }.map { file, list in
                let source: SourceFile = project.sources[file]
                guard let text = source.text, source.problem == nil else {
                    throw L10nError.failure(
                        "this file was not read whole, so it cannot be edited", at: Location(source.path))
                }
                return FileChange(path: source.path, old: text.bytes, new: text.applying(list).bytes)
            }
    }

    /// Points a use at `symbol`. With `onlyName`, an alias or a short path stays as it is written.
    mutating func rewrite(_ mention: Mention, as symbol: [String], onlyName: Bool) throws {
        let source: SourceFile = project.sources[mention.file]
        let text: ByteString = text(of: mention.file)
        let chain: Range<Int> = mention.reference.source.range
        var names: [Range<Int>] = []
        var index: Int = chain.lowerBound
        for name in source.text(mention.reference.text).components(separatedBy: .dot).prefix(mention.length) {
            while text[index].isSpace || text[index] == .dot { index += 1 }
            let quoting: Int = text[index] == .backtick ? 1 : 0
            guard text.has(name, at: index + quoting) else { break }
            names.append(index..<index + name.count + 2 * quoting)
            index += name.count + 2 * quoting
        }
        let place: Location = source.location(mention.reference.position)
        guard names.count == mention.length, let last = names.last else {
            throw L10nError.refusal(
                "this use is written in a way that cannot be rewritten; spell it without comments inside", at: place)
        }
        let followsSelf: Bool = text.has("self.", at: chain.lowerBound - 5)
        let isBare: Bool = names.count == 1 && !followsSelf
        if isBare, let scope = mention.reference.scope,
            Self.bindsLocally(text.slice(last), in: text.slice(source.scopes[Int(scope)].body))
        {
            throw L10nError.refusal(
                "this name may be a local variable or a parameter; spell the key's path in full, or rename the local",
                at: place)
        }
        // A new name alone could be captured by a local, so it gets its whole path.
        guard onlyName, !isBare else {
            rewrittenReferences.insert([mention.file, chain.lowerBound])
            return try edit(
                file: mention.file,
                [
                    Splice(
                        chain.lowerBound - (followsSelf ? 5 : 0)..<last.upperBound, ByteString(SwiftSyntax.path(symbol))
                    )
                ])
        }
        try edit(file: mention.file, [Splice(last, ByteString(symbol.last ?? ""))])
    }

    /// Whether `body` has a local constant, a loop variable or a closure's parameter of that name.
    private static func bindsLocally(_ name: ByteString, in body: ByteString) -> Bool {
        body.components(separatedBy: .newline).contains { line in
            let words: [ByteString] = ByteString(
                line.map { $0.isAlphanumeric || $0 == .underscore || $0 == .dot ? $0 : .space }
            ).components(separatedBy: .space).filter { !$0.isEmpty }
            return words.indices.contains { index in
                guard words[index] == name else { return false }
                let isDeclared: Bool =
                    index > 0 && (words[index - 1] == "let" || words[index - 1] == "var")
                    && !words[..<index].suffix(2).contains("static")
                return isDeclared || words[index...].prefix(5).contains("in")
            }
        }
    }

    /// Adds a declaration at the end of its namespace, making the namespaces and the file that it lacks.
    mutating func insert(_ declaration: ByteString, at place: Convention.Place) throws {
        let style: ByteString = (place.file ?? place.neighbour?.file).map(text(of:)) ?? .empty
        let unit: ByteString = Self.indentUnit(of: style)
        let lineEnding: ByteString = style.lineEnding
        let isPublic: Bool = declaration.hasPrefix("public ") || declaration.includes("\npublic ")
        let scope: TypeScope? = place.file.flatMap { file in place.scope.map { project.sources[file].scopes[$0] } }
        let namespace: [String] = Array(place.symbol.dropLast())
        // Namespaces that other files define are extended, not defined again.
        let defined: Int =
            (1...namespace.count).last { depth in
                project.sources.contains { $0.scopes.contains { $0.path == Array(namespace.prefix(depth)) } }
            } ?? 1
        let host: TypeScope? = scope?.path.count == defined ? scope : nil
        var lines: [ByteString] = declaration.replacingAll("\t", with: unit).components(separatedBy: .newline)
        func wrap(in header: String) { lines = ["\(header) {"] + lines.map { $0.isEmpty ? $0 : unit + $0 } + ["}"] }
        for name in namespace.dropFirst(defined).reversed() { wrap(in: "\(isPublic ? "public " : "")enum \(name)") }
        guard let file = place.file, let host else {
            wrap(in: "extension \(SwiftSyntax.path(Array(namespace.prefix(defined))))")
            let block: ByteString = lines.reduce(.empty) { $0 + $1 + lineEnding }
            if let file = place.file { return try edit(file: file, [Splice(at: style.count, lineEnding + block)]) }
            return newFiles.append(
                FileChange(
                    path: place.newFilePath, old: nil,
                    new: ("import Foundation" + lineEnding + lineEnding + block).bytes))
        }
        let margin: ByteString = style.indentation(at: host.range.lowerBound)
        let body: ByteString = style.slice(host.body).trimmed
        let end: Int = host.body.upperBound
        let block: ByteString = lines.reduce(.empty) { $0 + ($1.isEmpty ? $1 : margin + unit + $1) + lineEnding }
        guard style.startsLine(at: end) else {
            return try edit(file: file, [Splice(at: end, lineEnding + block + margin)])
        }
        let lastLines: [ByteString] = body.components(separatedBy: .newline).map(\.trimmed).filter {
            !$0.hasPrefix("//")
        }.suffix(3)
        let isLastSpaced: Bool = lastLines.count == 3 && lastLines[1].isEmpty && lastLines[0] != "}"
        let isSpaced: Bool = isLastSpaced || lastLines.last == "}" || lines.count > 1
        let hasGap: Bool = body.isEmpty || style.slice(0..<style.lineStart(at: end)).hasSuffix(lineEnding + lineEnding)
        try edit(
            file: file, [Splice(at: style.lineStart(at: end), (isSpaced && !hasGap ? lineEnding : .empty) + block)])
    }

    private static func indentUnit(of text: ByteString) -> ByteString {
        let margins: [ByteString] = text.components(separatedBy: .newline).filter {
            !$0.trimmed.isEmpty && $0.trimmed[0] != .star
        }.map { $0.indentation(at: 0) }
        return margins.first { !$0.isEmpty } ?? "    "
    }
}
