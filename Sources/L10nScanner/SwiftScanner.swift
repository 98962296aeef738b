import L10nModel
import L10nSyntax
import L10nText

/// Reads one Swift file into facts, which depend on no other file. It only hands each name and literal to the
/// recognizers, and their answers to a `FactSheet`.
package enum SwiftScanner {
    private static let testModules: Set<String> = ["XCTest", "Testing", "Quick"]

    package static func scan(_ text: ByteString, path: String) -> SourceFacts {
        let file = SwiftFile(text)
        let scenes = Scenes(file)
        let vocabulary: Vocabulary = .shared
        var sheet = FactSheet(path: path, file: file, scenes: scenes)
        let knownNames: HashFilter = vocabulary.filter

        for stretch in file.stretches {
            let scene: Scene = scenes.scene(inDeclaration: stretch.ordinal)
            if stretch.opensDeclaration, let ordinal = stretch.ordinal {
                read(file.declaration(ordinal), in: scene, into: &sheet)
            }
            for site in file.sites(in: stretch, includingLocals: scene.seesStaticMembers) {
                if site.isLiteral {
                    if !sheet.isClaimed(site.index) { sheet.add(file.literal(at: site), in: scene) }
                    continue
                }
                if knownNames.mayContain(site.hash), let entry = vocabulary.entry(for: file.name(at: site)) {
                    read(file.name(at: site), known: entry, in: scene, into: &sheet)
                }
                if !sheet.isInReference(site) { read(site, of: file, in: scene, into: &sheet) }
            }
        }
        var facts: SourceFacts = sheet.finished()
        facts.problem = file.failure.map { Problem($0, in: path) }
        facts.suppressions = SuppressionComments.suppressions(
            from: file.comments(startingWith: "l10n:").map { ($0.content.slice(from: 5), $0.line) })
        facts.isTest = scenes.imports.contains(where: testModules.contains)
        facts.isGenerated = GeneratedFiles.isGenerated(path: path, header: file.header)

        return facts
    }

    private static func read(_ declaration: Declaration, in scene: Scene, into sheet: inout FactSheet) {
        let name: Name? = declaration.name
        if declaration.kind == .function || declaration.kind == .property, let name { sheet.note(declared: name) }
        if declaration.parentOrdinal == nil, declaration.kind != .typeExtension, declaration.kind != .import, let name {
            sheet.note(global: name)
        }
        if declaration.kind == .initializer || declaration.kind == .subscript { sheet.noteUnnamedMember(in: scene) }
        if declaration.kind == .cases {
            sheet.noteCases(of: declaration, in: scene)
            for member in Symbols.cases(of: declaration, in: scene) { sheet.add(member, in: scene) }
        } else if declaration.isStatic, !declaration.kind.isType, let name {
            sheet.noteMember(name, in: scene)
            if let member = Symbols.staticMember(declaration, in: scene) { sheet.add(member, in: scene) }
        } else if declaration.kind == .alias {
            sheet.note(aliased: declaration.initialValue?.names ?? [])
            if let alias = Symbols.alias(declaration, in: scene) { sheet.add(alias) }
        }
    }

    private static func read(_ name: Name, known entry: Vocabulary.Entry, in scene: Scene, into sheet: inout FactSheet)
    {
        guard name.isUsed, !sheet.isClaimed(name.index) else { return }
        if name.isInitializer, name.isImplicitMember, let call = name.call { sheet.note(implicitInitializer: call) }
        if entry.isLibraryWrapper, LibraryMembers.mayBeOnString(name) { sheet.add(libraryMember: name.text) }
        if let api = entry.lookup, let symbol = name.call.flatMap({ AppleLookups.loneSymbol(in: $0, api: api) }) {
            return sheet.note(keyArgument: symbol, isShown: true)
        }
        if entry.lookup?.module == "AppIntents", let phrases = name.call.flatMap(ShortcutPhrases.text) {
            sheet.add(phrases)
        }
        for site in LookupSite.all(at: name, in: scene) { sheet.add(site, in: scene) }
        if let labels = entry.displayedArguments, let call = name.call {
            for value in DisplayedTexts.values(shownBy: call, labels: labels) { sheet.add(displayed: value, in: scene) }
        } else if let property = entry.displayedProperty,
            let value = DisplayedTexts.value(assignedTo: name, property: property, in: scene)
        {
            sheet.add(displayed: value, in: scene)
        }
    }

    private static func read(_ site: Site, of file: SwiftFile, in scene: Scene, into sheet: inout FactSheet) {
        if site.mayBeOnComputedType, case let name = file.name(at: site), name.isOnComputedType {
            sheet.add(References.Found(chain: name.chain, traits: .anyOwner), in: scene)
        }
        if References.mayStart(at: site, in: scene),
            let reference = References.reference(at: file.name(at: site), in: scene)
        {
            sheet.add(reference, in: scene)
        } else if site.isMember, !site.isImplicitMember, !site.isInitializer {
            sheet.add(memberName: file.name(at: site), in: scene)
        }
    }
}
