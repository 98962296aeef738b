import Dispatch
import L10nModel
import L10nSyntax
import L10nText

/// Reads one Swift file into facts, which depend on no other file. It only hands each name and literal to the
/// recognizers, and their answers to a `SourceFactsBuilder`.
package enum SwiftScanner {
    private static let testModules: Set<String> = ["XCTest", "Testing", "Quick"]

    /// Has another core read the stand-ins, which the first scan would else wait for.
    package static func prepare() {
        DispatchQueue.global().async { _ = Vocabulary.shared }
    }

    package static func scan(_ text: ByteString, path: String) -> SourceFacts {
        let file = SwiftFile(text)
        let contexts = DeclarationContexts(file)
        let vocabulary: Vocabulary = .shared
        var builder = SourceFactsBuilder(path: path, file: file, contexts: contexts)
        let (names, bareNames) = (vocabulary.filter, vocabulary.bareFilter)

        for var stretch in file.stretches {
            let context = contexts.context(inDeclaration: stretch.ordinal)
            if stretch.opensDeclaration, let ordinal = stretch.ordinal {
                read(file.declaration(ordinal), in: context, into: &builder)
            }
            while let site = file.takeSite(from: &stretch, includingLocals: context.seesStaticMembers) {
                if site.isLiteral {
                    if !builder.isClaimed(site.index) {
                        builder.add(file.literal(at: site), in: context)
                    }
                    continue
                }
                let mayBeKnown = site.isCalledOrAssigned ? names.mayContain(site.hash) : bareNames.mayContain(site.hash)
                if site.isUsed, mayBeKnown, let entry = vocabulary.entry(for: file.name(at: site)) {
                    read(file.name(at: site), known: entry, in: context, into: &builder)
                }
                if !builder.isInReference(site) {
                    read(site, of: file, in: context, into: &builder)
                }
            }
        }
        var facts = builder.finished()
        facts.problem = file.failure.map { Problem($0, in: path) }
        facts.suppressions = SuppressionComments.suppressions(
            from: file.comments(startingWith: "l10n:").map { ($0.content.slice(from: 5), $0.line) })
        if file.hasConditionalCode {
            facts.debugLines = DebugLines.all(in: text)
        }
        facts.isTest = contexts.imports.contains(where: testModules.contains)
        facts.isGenerated = GeneratedFiles.isGenerated(path: path, header: file.header)

        return facts
    }

    private static func read(
        _ declaration: Declaration, in context: DeclarationContext, into builder: inout SourceFactsBuilder
    ) {
        let name = declaration.name
        if declaration.kind == .function || declaration.kind == .property, let name {
            builder.note(declared: name)
        }
        if declaration.parentOrdinal == nil, declaration.kind != .typeExtension, declaration.kind != .import, let name {
            if !declaration.modifiers.contains(.private) {
                builder.note(global: name)
            }
        }
        if declaration.kind == .initializer || declaration.kind == .subscript {
            builder.noteUnnamedMember(in: context)
        }
        if declaration.kind == .cases {
            builder.noteCases(of: declaration, in: context)
            for member in Symbols.cases(of: declaration, in: context) {
                builder.add(member, in: context)
            }
        } else if declaration.isStatic, !declaration.kind.isType, let name {
            builder.noteMember(name, in: context)
            if let member = Symbols.staticMember(declaration, in: context) {
                builder.add(member, in: context)
            }
        } else if declaration.kind == .alias {
            builder.note(aliased: declaration.initialValue?.names ?? [])
            if let alias = Symbols.alias(declaration, in: context) {
                builder.add(alias)
            }
        }
    }

    private static func read(
        _ name: Name, known entry: Vocabulary.Entry, in context: DeclarationContext,
        into builder: inout SourceFactsBuilder
    ) {
        guard !builder.isClaimed(name.index) else { return }
        if name.isInitializer, name.namesNoType, let call = name.call {
            builder.note(implicitInitializer: call)
        }
        if entry.isLibraryWrapper, LibraryMembers.mayBeOnString(name) {
            builder.add(libraryMember: name.text)
        }
        if let api = entry.lookup, let symbol = name.call.flatMap({ AppleLookups.loneSymbol(in: $0, api: api) }) {
            return builder.note(keyArgument: symbol, isShown: true)
        }
        if entry.lookup?.module == "AppIntents", let phrases = name.call.flatMap(ShortcutPhrases.text) {
            builder.add(phrases)
        }
        for site in LookupSite.all(at: name, in: context) {
            builder.add(site, in: context)
        }
        if let labels = entry.displayedArguments, let call = name.call {
            for value in DisplayedTexts.values(shownBy: call, labels: labels) {
                builder.add(displayed: value, in: context)
            }
        } else if let property = entry.displayedProperty,
            let value = DisplayedTexts.value(assignedTo: name, property: property, in: context)
        {
            builder.add(displayed: value, in: context)
        }
    }

    private static func read(
        _ site: Site, of file: SwiftFile, in context: DeclarationContext, into builder: inout SourceFactsBuilder
    ) {
        if site.mayBeOnComputedType, case let name = file.name(at: site), name.isOnComputedType {
            builder.add(References.Found(chain: name.chain, traits: .anyOwner), in: context)
        }
        if References.mayStart(at: site, in: context),
            let reference = References.reference(at: file.name(at: site), in: context)
        {
            builder.add(reference, in: context)
        } else if site.isMember, !site.isImplicitMember, !site.isInitializer {
            builder.add(memberName: site, of: file, in: context)
        }
    }
}
