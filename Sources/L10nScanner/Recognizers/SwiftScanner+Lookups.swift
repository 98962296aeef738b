import L10nModel
import L10nText

/// A call that takes a key, with all that it says besides the key.
struct CallSite {
    let callee: Int
    var kind: LookupAPI.Kind
    /// The lookup so far; each key that the call can take gets a copy.
    var lookup: Lookup
    var tableArgument: Range<Int>?
    var bundleArgument: Range<Int>?
    var defaultArgument: Range<Int>?
    /// What a wrapper puts around the key.
    var prefix: ByteString = .empty
    var suffix: ByteString = .empty
}

/// Keys in Apple's APIs.
extension SwiftScanner {
    mutating func recognizeLookup(_ api: LookupAPI, at callee: Int) {
        let isMember: Bool = tokens[callee - 1].kind == .dot
        if api.kind == .modifier, !isMember || tokens.isImplicitDot(callee - 1) { return }
        // The commonest argument of all, a symbol, needs none of what follows.
        let first: Int = tokens[callee + 3].kind == .colon ? callee + 4 : callee + 2
        if api.kind != .string, api.kind != .conversion, tokens.isCapitalized(first),
            tokens.chainEnd(from: first) == Int(tokens[callee + 1].partner),
            first == callee + 2 || tokens.spells(callee + 2, "localized")
        {
            return tokens.mark(first, .lookupArgument)
        }
        let arguments: [TokenList.Argument] = tokens.arguments(callee + 1)
        for (place, argument) in arguments.enumerated() where place == api.place || argument.label != nil {
            let label: String = tokens.label(of: argument)
            guard api.labels.contains(label) else { continue }
            var site: CallSite = callSite(at: callee, kind: label == "stringLiteral" ? .string : api.kind)
            (site.lookup.table, site.lookup.bundle) = (api.table, api.bundle)
            read(arguments, into: &site)
            let isForeignType: Bool = api.kind == .view && isMember && !tokens.spells(callee - 2, "SwiftUI")
            let bundle: Range<Int> =
                site.bundleArgument ?? (isMember ? tokens.operandStart(before: callee - 1)..<callee : 0..<0)
            site.lookup.isCertain = !isForeignType && mayImport(api.module) && !isSystemBundle(bundle)
            site.lookup.isView = api.kind == .view || api.kind == .modifier
            if tokens.spells(callee, "Text") { site.lookup.argumentsRange = tokens.bytes(tokens.inside(callee + 1)) }
            if api.bundle == .unknown, api.kind == .string, isMember {
                site.lookup.bundle = bundleName(tokens.operandStart(before: callee - 1)..<callee - 1)
            }
            recordKeys(in: argument.value, at: site)
        }
    }

    /// `.init(localized:)`, `.init("key", table:)`, and `.init(text)` where the type may be a localized one.
    mutating func recognizeInitializer(at callee: Int) {
        guard tokens[callee - 1].kind == .dot else { return }
        if !tokens.isImplicitDot(callee - 1) {
            if let api = vocabulary.meanings(of: tokens[callee - 2].hash)?.lookup, api.kind != .modifier {
                recognizeLookup(api, at: callee)
            }
            return
        }
        let arguments: [TokenList.Argument] = tokens.arguments(callee + 1)
        guard let first = arguments.first else { return }
        let label: String = tokens.label(of: first)
        if label == "localized" { return recognizeLookup(LookupAPI(kind: .value, labels: [label]), at: callee) }
        if label == "rawValue" { return recognizeImplicitConstruction(at: callee) }
        guard label.isEmpty || label == "stringLiteral" else { return }
        let isTyped: Bool = tokens[callee - 1].marks.contains(.lookupArgument) || isLocalizedResult(callee - 1)
        var site: CallSite = callSite(at: callee, kind: label.isEmpty ? .conversion : .string)
        if arguments.count > 1 {
            let options: Set<String> = ["table", "tableName", "bundle", "defaultValue", "comment", "locale"]
            guard arguments.dropFirst().allSatisfy({ options.contains(tokens.label(of: $0)) }) else { return }
            read(arguments, into: &site)
            site.kind = .value
            site.lookup.isCertain = isTyped || site.tableArgument != nil
        } else {
            (site.lookup.table, site.lookup.bundle, site.lookup.isCertain) = (.assumed, .unknown, false)
            if !isTyped {
                let before: Token.Kind = tokens[callee - 2].kind
                guard before == .colon || before == .equals || before == .openParen, tokens[callee - 3].kind == .name,
                    !tokens.isString(first.value)
                else { return }
                site.lookup.requiredLabel = tokens.name(callee - 3)
            }
        }
        recordKeys(in: first.value, at: site)
    }

    /// `keys.map(LocalizedStringKey.init)`
    mutating func recognizeUncalledInitializer(at name: Int) {
        guard tokens[name - 1].kind == .dot, let api = vocabulary.meanings(of: tokens[name - 2].hash)?.lookup,
            api.kind == .conversion
        else { return }
        var site: CallSite = callSite(at: name, kind: .string)
        (site.lookup.table, site.lookup.bundle) = (api.table, api.bundle)
        recordUnknownKey(from: name - 1..<name + 1, at: site)
    }

    /// SwiftGen's `L10n.tr("Table", "key")`, whose definition may not be in the repository.
    mutating func recognizeSwiftGenCall(at callee: Int) {
        let arguments: [TokenList.Argument] = tokens.arguments(callee + 1)
        guard context.member?.preamble.isStatic == true, arguments.count >= 2,
            arguments.prefix(2).allSatisfy({ $0.label == nil && tokens.isPlainString($0.value) })
        else { return }
        var site: CallSite = callSite(at: callee, kind: .string)
        read(arguments, into: &site)
        setTable(arguments[0].value, in: &site)
        site.lookup.bundle = .unknown
        recordKeys(in: arguments[1].value, at: site)
    }

    mutating func callSite(at callee: Int, kind: LookupAPI.Kind) -> CallSite {
        var lookup = Lookup(key: .empty, form: .whole, position: tokens.position(callee))
        lookup.isInPreview = context.isInPreview
        lookup.scope = context.scope
        lookup.argumentCount = argumentCounts.isEmpty ? nil : argumentCounts[callee]
        return CallSite(callee: callee, kind: kind, lookup: lookup)
    }

    /// Takes the table, bundle, default value and comment from arguments with their usual labels.
    mutating func read(_ arguments: [TokenList.Argument], into site: inout CallSite) {
        for argument in arguments {
            guard let label = argument.label else { continue }
            if tokens.spells(label, "table") || tokens.spells(label, "tableName") {
                setTable(argument.value, in: &site)
            } else if tokens.spells(label, "bundle") {
                site.bundleArgument = argument.value
                site.lookup.bundleRange = tokens.bytes(argument.value)
                site.lookup.bundle = bundleName(argument.value)
            } else if tokens.spells(label, "comment") {
                site.lookup.commentRange = tokens.bytes(argument.value)
                site.lookup.comment = constant(argument.value).flatMap { $0.isEmpty ? nil : $0 }
            } else if site.kind != .view,
                tokens.spells(label, "defaultValue") || tokens.spells(label, "value")
                    || tokens.spells(label, "fallback")
            {
                setDefault(argument.value, in: &site)
            }
        }
    }

    mutating func setTable(_ value: Range<Int>, in site: inout CallSite) {
        site.tableArgument = value
        site.lookup.tableRange = tokens.isPlainString(value) ? tokens.bytes(value) : nil
        if let name = constant(value) {
            site.lookup.table = name.isEmpty ? .standard : .named(name.string)
        } else {
            site.lookup.table = value.count == 1 && tokens[value.lowerBound].keyword == .nil ? .standard : .unknown
        }
    }

    mutating func setDefault(_ value: Range<Int>, in site: inout CallSite) {
        site.defaultArgument = value
        site.lookup.defaultRange = tokens.bytes(value)
        guard tokens[value.lowerBound].keyword != .nil else { return }
        if let text = constant(value) {
            site.lookup.defaultValue = text.isEmpty ? nil : .text(text)
        } else if site.kind != .string, tokens.isString(value) {
            tokens.mark(value.lowerBound, .claimed)
            site.lookup.defaultValue =
                formatString(of: value.lowerBound).map { .text(Placeholder.numbering($0)) } ?? .unknown
            site.lookup.argumentCount = tokens.holes(of: value.lowerBound).count
        } else {
            site.lookup.defaultValue = .unknown
        }
    }

    func bundleName(_ value: Range<Int>) -> Lookup.BundleName {
        let names: [String] = value.prefix(12).filter { tokens[$0].kind == .name || tokens[$0].kind == .pound }.map(
            tokens.name
        )
        .filter { !["Bundle", "Foundation", "atURL", "bundleURL"].contains($0) }
        if names == ["module"] || names == ["#bundle"] { return .module }
        return names == ["main"] || names == ["nil"] ? .main : .unknown
    }

    /// `Bundle(identifier: "com.apple.UIKit")`, whose tables are not the app's.
    private func isSystemBundle(_ value: Range<Int>) -> Bool {
        value.prefix(8).contains { tokens[$0].kind == .string && tokens.stringValue($0).hasPrefix("com.apple.") }
    }

    /// A constant string that is no key, and so no evidence.
    private mutating func constant(_ range: Range<Int>) -> ByteString? {
        guard let text = tokens.constantString(range) else { return nil }
        for index in range { tokens.mark(index, .claimed) }
        return text.firstInvalidUTF8 == nil ? text : nil
    }

    /// A file with no import at all is a fragment, and gets the benefit of the doubt.
    private func mayImport(_ module: String?) -> Bool {
        guard let module else { return true }
        return imports.isEmpty || imports.contains(module)
            || (module == "SwiftUI" && context.scope.map { file.scopes[$0].inherited.contains("View") } == true)
    }
}
