import L10nFormats
import L10nModel
import L10nScanner
import L10nSyntax
import L10nText
import L10nUsage

/// Outside the convention the text is the key, as Xcode has it. A SwiftUI literal then needs no more than its entry.
extension Extraction {
    private static let modulesWithFoundation: Set<String> = [
        "Foundation", "SwiftUI", "UIKit", "AppKit", "Cocoa", "WatchKit", "WidgetKit", "AppIntents",
    ]

    mutating func keepAsKeys(_ arms: [HardcodedLiteral]) throws {
        let first = arms[0]
        let file = project.sources[arms[0].file]
        guard let name = first.view.map({ $0.lookup.table.name }) ?? Table.defaultName,
            name.isSafeFileName,
            first.view?.bundle == nil || first.view?.lookup.bundle.mayBeAny == false
        else {
            throw L10nError.refusal("its table or bundle is chosen at run time; add it with `l10n add --table`")
        }
        let bundle = try bundle(for: first)
        let namesBundle = bundle != .app && first.view?.bundle == nil
        if namesBundle {
            try first.expression.requireInternalNames()
        }
        try command.transaction.code.edit(file: first.file, try splices(for: arms, namingBundle: namesBundle))
        for (destination, targets) in homes.tables(named: name, in: bundle, readBy: file) {
            if case .newCatalog(let path) = destination {
                try command.transaction.prepareCatalog(at: path)
                if !targets.isEmpty {
                    command.transaction.intent.targets[path] =
                        ((command.transaction.intent.targets[path] ?? []) + targets).uniqued()
                }
            }
            if let table = command.transaction.tables.table(at: destination),
                let entry = table[try first.format()],
                first.view == nil, !entry.key.isIdentifier,
                entry.source(in: table.sourceLanguage).plain.map({ Placeholder.numbering($0.text) })
                    != Placeholder.numbering(entry.key)
            {
                throw L10nError.refusal(
                    "\(table.path) has it as a key for another text; give it one of its own with `l10n add KEY --from \(first.location)`"
                )
            }
            // Xcode cannot see through a wrapper, and would mark such an entry stale.
            let writer = LookupWriter(file: first.file, at: first.location, sources: command.sources)
            let isWrapped =
                first.localizedType == nil && (first.view == nil || namesBundle)
                && writer.ownWrapping(from: LookupWriter.Home(isInPackage: namesBundle)) != nil
            for literal in arms {
                add(try literal.format(), comment: literal.view?.lookup.comment, isManual: isWrapped, to: destination)
            }
        }
    }

    private mutating func add(_ key: ByteString, comment: ByteString?, isManual: Bool, to destination: TableDestination)
    {
        let table = command.transaction.tables.table(at: destination)
        guard table?[key] == nil, newKeys[destination, default: [:]].updateValue(NewKey(key: key), forKey: key) == nil
        else { return }
        let language =
            table?.sourceLanguage ?? project.sourceLanguage(at: command.transaction.tables.path(of: destination))
        let text = Placeholder.numbering(key)
        command.transaction.add(
            [TableEdit(key, isManual ? .setExtractionState(.manual) : .add)]
                + (comment.map { [TableEdit(key, .setComment($0))] } ?? [])
                + (text != key || table?.isCatalog == false
                    ? [TableEdit(key, .setText(language, TextUnit(text, state: .new)))] : []),
            to: destination)
    }

    /// A package keeps its own texts, unless its code already reads the app's.
    private func bundle(for literal: HardcodedLiteral) throws -> BundleID {
        let own = project.sources[literal.file].bundle
        guard own != .app, literal.view?.bundle == nil else {
            return literal.view?.lookup.bundle == .module ? own : .app
        }
        guard literal.localizedType == nil else {
            guard homes.hasApp else {
                throw L10nError.refusal(
                    "a \(literal.localizedType ?? "") is looked up in the main bundle; make it a String, or a Text with a bundle"
                )
            }
            return .app
        }
        return command.sources.habits.packagesThatReadTheApp.contains(own) ? .app : own
    }

    private func splices(for arms: [HardcodedLiteral], namingBundle: Bool) throws -> [Splice] {
        guard arms[0].localizedType == nil else { return [] }
        let writer = LookupWriter(file: arms[0].file, at: arms[0].location, sources: command.sources)
        let home = LookupWriter.Home(isInPackage: namingBundle)
        if let view = arms[0].view {
            guard namingBundle else { return [] }
            guard
                view.key?.alternatives.allSatisfy({ arm in
                    arms.contains { $0.expression == arm } || arm.stringLiteral?.value.hasWords == false
                }) == true
            else {
                throw L10nError.refusal(
                    "the other arm of this condition stays in the main bundle; give each arm a view of its own first")
            }
            try writer.requireBundle(of: home)
            if let splice = view.call.flatMap({ LookupOptions.splice(adding: ".module", as: .bundle, to: $0) }) {
                return [splice]
            }
            guard view.conversion == nil, arms.allSatisfy({ LookupOptions.takesOnlyValues($0.expression) }) else {
                throw L10nError.refusal("only a Text can show this from a package's bundle; put it in one")
            }
            let isMarkdown = arms.contains(where: \.text.looksLikeMarkdown)
            return try arms.flatMap { arm in
                try writer.title(
                    of: view, from: home, literal: arm.expression, isMarkdown: isMarkdown, isMixed: false,
                    mayBeText: arms.count == view.key?.alternatives.count
                ).splices(around: arm.expression)
            }
        }
        let file = arms[0].expression.file
        let hasFoundation = file.declarations.contains {
            $0.kind == .import && Self.modulesWithFoundation.contains($0.name?.text ?? "")
        }
        return try arms.flatMap { try lookup(of: $0, from: home, writer: writer) }
            + (hasFoundation ? [] : [file.importSplice("Foundation")])
    }

    /// The splices that make a lookup of a plain string.
    private func lookup(of literal: HardcodedLiteral, from home: LookupWriter.Home, writer: LookupWriter) throws
        -> [Splice]
    {
        let whole = literal.expression
        let key = try literal.format()
        if writer.usesFormats(from: home), whole.stringLiteral?.isInterpolated != false {
            try literal.requirePlainArguments()
            return [
                Splice(whole.range, try writer.formatted(key: key, from: home, values: literal.arguments.map(\.code)))
            ]
        }
        let wrapping = try writer.string(from: home, isInterpolated: !literal.arguments.isEmpty)
        guard whole.stringLiteral == nil else {
            return wrapping.splices(around: whole) + literal.arguments.compactMap(\.conversion)
        }
        let joined =
            literal.arguments.isEmpty
            ? SwiftSpelling.literal(key)
            : try FormatFunction(text: key).literal(with: literal.arguments.map(\.code.string))
        return [Splice(whole.range, wrapping.opening + joined + wrapping.closing)]
    }
}
