import L10nModel
import L10nProgram
import L10nSyntax
import L10nText

/// Writes down what recognizers find in a Swift file, each thing once. It recognizes nothing itself.
struct SourceFactsBuilder: ~Copyable {
    private enum Role: UInt8 {
        case none
        /// A literal or a call that some fact accounts for already.
        case claimed
        /// A literal in a sum that is written down already.
        case joined
        /// The start of a symbol that stands where a known API takes its key.
        case keyArgument
        /// The same, where the symbol is all that a view is given.
        case shownKey
    }

    private let text: ByteString
    private var facts: SourceFacts
    private var pool: [UInt8] = []
    /// By token.
    private var roles: [Role]
    /// The last token of the last reference.
    private var referenceEnd: Int = -1
    /// Where each of the member names first stands, and its index among them.
    private var knownMembers: HashIndex<(start: Int, index: Int32)>

    init(path: String, file: SwiftFile, contexts: DeclarationContexts) {
        text = file.text
        let size = text.count
        facts = SourceFacts(path: path, kind: .swift)
        facts.scopes = contexts.types
        facts.previews = contexts.previews
        facts.size = size
        facts.nameFilter = file.nameFilter
        roles = Array(repeating: .none, count: file.tokenCount)
        knownMembers = HashIndex(capacity: size / 256)
        pool.reserveCapacity(size / 16)
        facts.literals.reserveCapacity(size / 240)
        facts.references.reserveCapacity(size / 1_000)
        facts.memberNames.reserveCapacity(size / 800)
        facts.memberUses.reserveCapacity(size / 80)
    }

    consuming func finished() -> SourceFacts {
        // The facts of all files stay in memory, so they give back the room that they did not need.
        facts.pool = ByteString(pool.withoutSpareRoom)
        facts.literals = facts.literals.withoutSpareRoom
        facts.references = facts.references.withoutSpareRoom
        facts.memberNames = facts.memberNames.withoutSpareRoom
        facts.memberUses = facts.memberUses.withoutSpareRoom
        facts.lookups = facts.lookups.withoutSpareRoom
        return facts
    }

    func isClaimed(_ token: Int) -> Bool {
        roles[token] == .claimed
    }

    func isInReference(_ name: Site) -> Bool {
        name.index <= referenceEnd
    }

    mutating func note(declared name: Name) {
        facts.declaredNames.append(name.hash)
    }

    mutating func note(aliased names: [Name]) {
        facts.aliasedNames += names.map(\.hash)
    }

    mutating func note(global name: Name) {
        facts.globalNames.append(name.hash)
    }

    mutating func noteUnnamedMember(in context: DeclarationContext) {
        if context.type?.kind == .typeExtension {
            facts.extendsWithUnnamedMember = true
        }
    }

    mutating func note(implicitInitializer call: Call) {
        for argument in call.arguments {
            facts.nameFilter.insert(ProgramSource.Names.implicitInitializer(label: argument.label))
        }
    }

    mutating func note(keyArgument value: Expression, isShown: Bool) {
        roles[value.index] = isShown ? .shownKey : .keyArgument
    }

    mutating func noteMember(_ name: Name, in context: DeclarationContext) {
        if let scope = context.scope {
            facts.scopes[scope].memberNames.append(name.text)
        }
    }

    mutating func noteCases(of statement: Declaration, in context: DeclarationContext) {
        guard let scope = context.scope, case let cases = statement.cases else { return }
        for item in cases {
            noteMember(item.name, in: context)
            note(declared: item.name)
        }
        facts.scopes[scope].caseCount += cases.count
        if !statement.isConditionalInItsType {
            facts.scopes[scope].unconditionalCaseCount += cases.count
        }
    }

    mutating func add(_ alias: TypeAlias) {
        facts.aliases.append(alias)
    }

    mutating func add(_ text: SystemText) {
        facts.systemTexts.append(text)
    }

    mutating func add(libraryMember name: String) {
        if !facts.usedLibraryMembers.contains(name) {
            facts.usedLibraryMembers.append(name)
        }
    }

    mutating func add(_ member: Symbols.Member, in context: DeclarationContext) {
        facts.members.append(member.record)
        guard let value = member.record.value else { return }
        if let literal = member.literal {
            roles[literal.index] = .claimed
        }
        facts.literals.append(
            Literal(
                text: pooled { $0 += value }, position: member.literal?.position ?? member.record.position,
                member: Int32(facts.members.count - 1),
                isInPreview: context.isInPreview))
    }

    mutating func add(_ site: LookupSite, in context: DeclarationContext) {
        for literal in site.details {
            roles[literal.index] = .claimed
        }
        if let conversion = site.conversion {
            roles[conversion.callee.index] = .claimed
        }
        var isComputed = site.key == nil
        for key in site.keys {
            switch key {
            case .spelled(let lookup, let literals):
                facts.lookups.append(lookup)
                // A label that may not be a localized one proves nothing, so its literals stay ordinary evidence.
                for literal in literals where lookup.requiredLabel == nil {
                    roles[literal.index] = .claimed
                }
            case .computed: isComputed = true
            case .other(let value):
                note(
                    keyArgument: value,
                    isShown: (site.lookup.isView || site.lookup.isShownUnformatted) && value.chain != nil)
                if site.lookup.isView, site.lookup.isCertain {
                    add(displayed: value, in: context)
                }
            }
        }
        if isComputed, facts.computedKeys.last?.callee != site.lookup.callee.offset {
            facts.computedKeys.append(
                ComputedKey(callee: site.lookup.callee.offset, requiredLabel: site.lookup.requiredLabel))
        }
    }

    mutating func add(displayed value: Expression, in context: DeclarationContext) {
        guard !context.isInPreview else { return }
        facts.displayedTexts += DisplayedTexts.literals(in: value).map {
            DisplayedText(text: $0.value, position: $0.position, range: $0.range)
        }
    }

    mutating func add(_ found: References.Found, in context: DeclarationContext) {
        let whole = found.chain.expression
        var traits = found.traits
        if context.isInPreview {
            traits.insert(.inPreview)
        }
        if traits.contains(.anyOwner) {
            facts.hasComputedTypes = true
        }
        if roles[whole.index] == .keyArgument || roles[whole.index] == .shownKey {
            traits.insert(.lookupArgument)
        }
        if roles[whole.index] == .shownKey {
            traits.insert(.shownAsItIs)
        }
        let text = pooled { pool in
            found.chain.appendText(to: &pool)
            if found.isWholeType {
                pool += ".self".utf8
            }
        }
        let isListed =
            traits.contains(.implicit) && context.seesStaticMembers
            && whole.enclosingArray.map { $0.range == facts.members.last?.expression } == true
        if !traits.contains(.anyOwner) {
            referenceEnd = max(referenceEnd, found.chain.last.index)
        }
        facts.references.append(
            Reference(
                text: text, source: Span32(whole.range), position: found.position ?? whole.position,
                scope: context.scope.map { Int32($0) },
                list: isListed ? Int32(facts.members.count - 1) : nil, traits: traits))
    }

    mutating func add(memberName name: Site, of file: SwiftFile, in context: DeclarationContext) {
        let range = file.range(of: name)
        let key = UInt64(name.hash) << 32 | UInt64(range.count) << 1 | (context.isInPreview ? 1 : 0)
        let known = knownMembers.lastValue(under: key) { first in
            ByteView.borrow(text) { $0.has(range, of: $0, at: first.start) }
        }
        let index = known?.index ?? Int32(facts.memberNames.count)
        if known == nil {
            knownMembers.add((range.lowerBound, index), under: key)
            facts.memberNames.append(
                MemberName(hash: name.hash, foldedHash: text.foldedHash(of: range), isInPreview: context.isInPreview))
        }
        facts.memberUses.append((index, file.position(of: name)))
    }

    /// A literal outside any known call, which may still reach a lookup by a way that this file does not show.
    mutating func add(_ literal: StringLiteral, in context: DeclarationContext) {
        let isJoined = literal.isJoined
        if isJoined || literal.isInterpolated, OtherPurposes.take(literal) {
            return
        }
        addLiteral(pooled(literal.appendValue), at: literal, in: context)
        guard isJoined, roles[literal.index] != .joined else { return }
        let sum = StringTemplate(literal.sumOnward)
        for part in sum.literals where roles[part.index] == .none {
            roles[part.index] = .joined
        }
        addLiteral(
            pooled { $0 += literal.followsPlus ? ByteString([.hole]) + sum.text : sum.text }, at: literal, in: context)
    }

    private mutating func addLiteral(_ text: Span32, at literal: StringLiteral, in context: DeclarationContext) {
        if !text.range.isEmpty {
            var fact = Literal(text: text, position: literal.position, isInPreview: context.isInPreview)
            fact.callee = literal.calleeHash
            fact.taker = literal.takerHash
            facts.literals.append(fact)
            if fact.callee == 0, !fact.isInPreview, literal.mayBeCompared {
                facts.comparedLiterals.append(fact)
            }
        }
    }

    private mutating func pooled(_ write: (inout [UInt8]) -> Void) -> Span32 {
        let start = pool.count
        write(&pool)
        return Span32(start..<pool.count)
    }
}
