import L10nModel
import L10nText

/// The lookups of one Objective-C file, and the wrappers that it defines.
package struct ObjectiveCLookupReader {
    /// A key, with a hole for each part that is not known.
    private struct Template {
        let text: ByteString
        /// What fills those holes.
        var unknowns: [Range<Int>] = []
        /// The string tokens that spell it.
        var literals: [Int] = []
    }

    package private(set) var lookups: [Lookup] = []
    package private(set) var wrappers: [ObjectiveCSignature] = []
    /// The literals that are part of a lookup, and so are no evidence by themselves.
    package private(set) var claimedLiterals: [Position] = []
    private let file: ObjectiveCFile
    private let path: String
    private let names: ObjectiveCNames
    private let variables: ObjectiveCVariables
    /// Swift calls a method by another name, so its callers are then not all in sight.
    private let hasSwift: Bool

    package init(_ text: ByteString, path: String, names: ObjectiveCNames, hasSwift: Bool) {
        file = ObjectiveCFile(text)
        variables = ObjectiveCVariables(file, names: names)
        self.path = path
        self.names = names
        self.hasSwift = hasSwift
        for index in file.indices where file.kind(index) == .name {
            for signature in names.signatures(startingWith: file.spelling(index), in: path) {
                readUse(of: signature, at: index)
            }
        }
    }

    private mutating func readUse(of signature: ObjectiveCSignature, at index: Int) {
        // `#define L NSLocalizedString`
        if file.kind(index - 2) == .define, file.kind(index + 1) == .endOfDefine, !signature.isMethod {
            return wrappers.append(signature.renamed(file.spelling(index - 1)))
        }
        if file.isHandedOn(index, isMethod: signature.isMethod), signature.wrapperTitle != nil, !signature.isMacro {
            var unseen = Lookup(
                key: signature.prefix + ByteString([.hole]) + signature.suffix, form: .built,
                position: file.position(index))
            unseen.table = signature.tablePlace == nil ? signature.table : .unknown
            unseen.bundle = .unknown
            return lookups.append(unseen)
        }
        guard let call = file.call(named: index), call.isMessage == signature.isMethod,
            signature.isStem || call.name == signature.name, let key = call[signature.keyPlace], !key.isEmpty
        else { return }
        var shared = details(of: call, signature)
        let keys = file.alternatives(of: key).filter { !file.isNil($0) }
        // One of several keys cannot go to another table, and Apple's other macros would go round the app's own.
        shared.tableRange = keys.count > 1 ? nil : shared.tableRange
        shared.commentRange = keys.count > 1 || signature.isRedefined ? nil : shared.commentRange
        for option in keys {
            add(template(of: option), spelledBy: option, like: shared, in: call, signature)
        }
    }

    private mutating func details(of call: ObjectiveCCall, _ signature: ObjectiveCSignature) -> Lookup {
        var lookup = Lookup(key: .empty, form: .whole, position: file.position(call.callee))
        lookup.callee = (file.offset(call.callee), Int(lookup.position.line))
        lookup.callRange = file.range(of: call.whole)
        lookup.table = call[signature.tablePlace].map(table) ?? signature.table
        lookup.bundle =
            call[signature.bundlePlace].map(bundle) ?? (signature.readsCallersBundle ? .ofFile(path) : signature.bundle)
        lookup.calledWrapper = signature.wrapperTitle
        lookup.hasOtherJob = signature.hasOtherJob
        lookup.isCertain = !signature.isStem && !file.isDisabled(call.callee)
        lookup.givesPlainString = !signature.name.includes("Attributed")
        if let table = call[signature.tablePlace] {
            lookup.tableRange = signature.name.hasPrefix("CF") ? nil : file.range(of: table)
            claim(file.only(.string, in: table))
        }
        if let comment = call[signature.commentPlace] {
            lookup.commentRange = file.range(of: comment)
            lookup.comment = constant(comment).flatMap { $0.isEmpty ? nil : $0 }
            claim(file.only(.string, in: comment))
        }
        if let fallback = call[signature.defaultPlace], !file.isNil(fallback) {
            let text = constant(fallback)
            lookup.defaultValue = text?.isEmpty == true ? nil : text.map(Lookup.DefaultValue.text) ?? .unknown
            claim(file.only(.string, in: fallback))
        }
        ObjectiveCFormats.note(useOf: call.whole, in: &lookup, file: file)
        return lookup
    }

    private mutating func add(
        _ key: Template, spelledBy stretch: Range<Int>, like shared: Lookup, in call: ObjectiveCCall,
        _ signature: ObjectiveCSignature
    ) {
        for literal in key.literals {
            claim(literal)
        }
        var lookup = shared
        lookup.key = signature.prefix + key.text + signature.suffix
        if key.text.includes(byte: .hole) {
            lookup.form = .built
            // The body of a wrapper says nothing that its calls do not.
            if key.unknowns.count == 1, let definition = file.definition(around: call.callee),
                define(definition, lookingUp: key.unknowns[0], as: lookup, in: call, signature)
            {
                return
            }
        } else {
            let literal = file.only(.string, in: stretch)
            let isWholeKey = lookup.key == key.text && !signature.isStem
            lookup.position = file.position(stretch.lowerBound)
            lookup.literalRange = literal.flatMap { isWholeKey ? file.range(of: $0..<$0 + 1) : nil }
            lookup.isCertain = lookup.isCertain && !key.text.isEmpty && key.text.firstInvalidUTF8 == nil
        }
        lookups.append(lookup)
    }

    /// Notes a wrapper, if the key is a parameter. Returns whether its calls show every key that it gets.
    private mutating func define(
        _ definition: ObjectiveCDefinition, lookingUp key: Range<Int>, as lookup: Lookup, in call: ObjectiveCCall,
        _ signature: ObjectiveCSignature
    ) -> Bool {
        func place(of stretch: Range<Int>?) -> Int? {
            guard let stretch, let name = file.only(.name, in: stretch.drop { file.isMark(.at, at: $0) }) else {
                return nil
            }
            let place = definition.parameters.firstIndex(of: file.spelling(name))
            return variables.treatment(of: file.spelling(name), in: definition).isReplaced ? nil : place
        }
        let pieces = lookup.key.components(separatedBy: .hole)
        // A sentence around the parameter is a text that was formatted too early.
        guard let keyPlace = place(of: key), pieces.count == 2, !lookup.key.includes(byte: .space)
        else {
            return false
        }
        // Many classes may have a method of one name, so only a name that speaks of lookups is followed.
        let isNamedSo = ["locali", "translat"].contains(where: definition.name.lowercased.includes)
        guard definition.form != .method || isNamedSo else { return false }
        var wrapper = ObjectiveCSignature(definition.name, isMethod: definition.form == .method, keyPlace: keyPlace)
        wrapper.wrapperTitle = wrapper.firstWord.string
        wrapper.isMacro = definition.form == .macro
        wrapper.table = lookup.table
        wrapper.bundle = lookup.bundle
        wrapper.tablePlace = place(of: call[signature.tablePlace])
        wrapper.bundlePlace = place(of: call[signature.bundlePlace])
        wrapper.defaultPlace = place(of: call[signature.defaultPlace]).flatMap { $0 == keyPlace ? nil : $0 }
        wrapper.commentPlace =
            place(of: call[signature.commentPlace])
            ?? definition.parameters.firstIndex { $0.lowercased.includes("comment") }
        wrapper.prefix = pieces[0]
        wrapper.suffix = pieces[1]
        wrapper.hasOtherJob =
            signature.hasOtherJob
            || variables.treatment(of: definition.parameters[keyPlace], in: definition).hasOtherJob
        if definition.form == .macro, lookup.bundle == .ofFile(path) {
            wrapper.readsCallersBundle = true
            wrapper.bundle = .unknown
        }
        if definition.form != .method, file.isPrivate(definedAt: definition.nameIndex, path: path) {
            wrapper.onlyFile = path
        }
        wrappers.append(wrapper)
        let isOverride = definition.name == signature.name
        return !hasSwift || definition.form == .macro || isOverride || wrapper.onlyFile != nil
            || wrapper.isCalledAlikeInSwift
    }

    private mutating func claim(_ literal: Int?) {
        claimedLiterals += literal.map { [file.position($0)] } ?? []
    }

    /// The text of a literal, or of a constant.
    private func constant(_ stretch: Range<Int>) -> ByteString? {
        if let literal = file.only(.string, in: stretch) {
            return file.spelling(literal).objectiveCValue
        }
        return file.only(.name, in: stretch).flatMap { variables.constant(named: file.spelling($0)) }
    }

    private func template(of stretch: Range<Int>) -> Template {
        func part(_ stretch: Range<Int>) -> Template {
            guard let text = constant(stretch), !text.includes(byte: .hole) else {
                return Template(text: ByteString([.hole]), unknowns: [stretch])
            }
            return Template(text: text, literals: file.only(.string, in: stretch).map { [$0] } ?? [])
        }
        guard let message = file.message(in: stretch), message.arguments.count == 2 else { return part(stretch) }
        let argument = part(message.arguments[1])
        if message.name == "stringByAppendingString:" {
            let start = part(message.arguments[0])
            return Template(
                text: start.text + argument.text, unknowns: start.unknowns + argument.unknowns,
                literals: start.literals + argument.literals)
        }
        guard message.name == "stringWithFormat:", argument.unknowns.isEmpty else { return part(stretch) }
        return Template(
            text: Placeholder.shape(of: argument.text), unknowns: message.values, literals: argument.literals)
    }

    private func table(_ stretch: Range<Int>) -> Lookup.TableName {
        guard let name = file.isNil(stretch) ? .empty : constant(stretch), name.firstInvalidUTF8 == nil else {
            return .unknown
        }
        return name.isEmpty ? .standard : .named(name.string)
    }

    private func bundle(_ stretch: Range<Int>) -> Lookup.BundleName {
        let words = stretch.filter { file.kind($0) == .name }.map(file.spelling).filter {
            $0 != "NSBundle" && $0 != "class"
        }
        if words == ["mainBundle"] || words == ["CFBundleGetMainBundle"] {
            return .main
        }
        if words == ["SWIFTPM_MODULE_BUNDLE"] {
            return .module
        }
        guard words.count == 2, words[0] == "bundleForClass" else { return .unknown }
        let home = words[1] == "self" ? path : names.path(ofClass: words[1])
        return home.map(Lookup.BundleName.ofFile) ?? .unknown
    }
}
