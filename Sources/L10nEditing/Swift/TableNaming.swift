import L10nModel
import L10nScanner
import L10nSyntax
import L10nText
import L10nUsage

/// The splices that make lookups read another table.
struct TableNaming {
    private struct Spot: Hashable {
        let file: Int
        let literal: Range<Int>?
    }

    private let table: String
    private let moving: Set<Spot>
    private let sources: OpenSources

    init(table: String, moving: [LookupCall], sources: OpenSources) {
        self.table = table
        self.sources = sources
        self.moving = Set(moving.map { Spot(file: $0.file, literal: $0.lookup.literalRange) })
    }

    /// `text` is what the key shows.
    func splices(for call: LookupCall, text: ByteString) throws -> [Splice] {
        let source = sources.project.sources[call.file]
        guard source.kind == .swift else {
            return try ObjectiveCEdits.splices(naming: table, in: call.lookup, file: source)
        }
        let file = sources[call.file]
        let name = SwiftSpelling.literal(ByteString(table))
        let location = sources.location(call.lookup.position, inFile: call.file)
        let writer = LookupWriter(file: call.file, at: location, sources: sources)
        let home = LookupWriter.Home(table: table)
        func refusal(_ reason: String) -> L10nError {
            .refusal(reason, at: location)
        }
        func moves(_ arm: Expression) -> Bool {
            moving.contains(Spot(file: call.file, literal: arm.range))
        }
        guard let range = call.lookup.literalRange else { throw refusal("its key is not spelled in this lookup") }
        let literal = file.expression(in: range)
        let site = sources.site(of: call)
        let arms = site?.key?.alternatives ?? literal.enclosingArgument.map { [$0.value] } ?? []
        if let old = call.lookup.tableRange ?? site?.table.flatMap({ $0.isNil ? $0.range : nil }) {
            guard !arms.isEmpty, arms.allSatisfy(moves) else {
                throw refusal("this call also looks up a key that stays; give each a call of its own")
            }
            return [Splice(old, name)]
        }
        guard call.lookup.calledWrapper == nil else {
            throw refusal("\(call.lookup.calledWrapper ?? "") chooses the table; pass it one here")
        }
        guard let site, let whole = site.call, site.table == nil else {
            guard site == nil, call.lookup.literalType == "LocalizedStringResource", call.lookup.member == nil else {
                throw refusal("this value cannot name a table; make it a LocalizedStringResource")
            }
            return LookupWriter.resource(in: table).splices(around: literal)
        }
        if arms.allSatisfy(moves), let splice = LookupOptions.splice(adding: name, as: .table, to: whole) {
            return [splice]
        }
        guard site.conversion == nil,
            site.kind != .string,
            site.kind != .conversion,
            site.fallback == nil,
            arms.allSatisfy({ $0.stringLiteral != nil }),
            site.bundle == nil,
            call.lookup.commentRange == nil
        else { throw refusal("this call cannot name a table for this key alone; give it a Text of its own") }
        guard arms.allSatisfy(LookupOptions.takesOnlyValues) else {
            throw refusal("only a Text can show this interpolation; give it one of its own")
        }
        guard site.lookup.isView else { return LookupWriter.resource(in: table).splices(around: literal) }
        return try writer.title(
            of: site, from: home, literal: literal, isMarkdown: text.looksLikeMarkdown, isMixed: !arms.allSatisfy(moves)
        ).splices(around: literal)
    }
}
