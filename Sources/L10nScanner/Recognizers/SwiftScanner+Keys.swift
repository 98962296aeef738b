import L10nModel
import L10nText

/// Turns the key argument of a call into lookups: one for each key that it can be.
extension SwiftScanner {
    mutating func recordKeys(in argument: Range<Int>, at call: CallSite) {
        if call.kind != .string, tokens.isString(argument) { return recordLiteral(argument.lowerBound, at: call) }
        var site: CallSite = call
        var range: Range<Int> = argument
        if site.kind != .string, let inner = unwrapConversion(range) {
            (range, site.kind) = (inner.value, inner.label == nil ? .conversion : .string)
            site.lookup.isConverted = true
            site.lookup.argumentsRange = site.lookup.argumentsRange ?? tokens.bytes(argument)
        }
        let options: [Range<Int>] = branches(of: range)
        if options.count > 1 { site.lookup.argumentsRange = nil }
        // Beside a string, a literal is a string too, and a view shows it as it stands.
        let isBesideString: Bool =
            site.lookup.isView && !site.lookup.isConverted && options.contains { !tokens.isString($0) && !isSymbol($0) }
        for option in options where !option.isEmpty {
            if site.kind != .string, tokens.isString(option), !isBesideString {
                recordLiteral(option.lowerBound, at: site)
            } else if site.kind == .string || site.kind == .conversion {
                for value in stringValues(of: option) { record(value, spelledBy: option, at: site) }
            } else if site.kind == .value, let index = parameterIndex(of: option),
                parameters[index].typeName == "LocalizationValue"
            {
                _ = defineWrapper(around: concatenation(option), at: site)
            } else {
                tokens.mark(option.lowerBound, .lookupArgument)
                if site.lookup.isView, site.lookup.isCertain { recordDisplayedText(in: option) }
            }
        }
    }

    /// `L10nKey.Cart.title` or `.title`, perhaps with arguments.
    private func isSymbol(_ range: Range<Int>) -> Bool {
        let first: Int = range.lowerBound
        return tokens[first].kind == .dot
            || (tokens.isCapitalized(first) && (tokens[first + 1].kind == .dot || tokens.isLocalizedType(at: first)))
    }

    /// Records a lookup whose key could be anything. `source` is the expression that gives it, or is empty for an implicit `self`.
    mutating func recordUnknownKey(from source: Range<Int>, at site: CallSite) {
        record(StringValue(text: ByteString([.hole]), unknowns: [source]), spelledBy: source, at: site)
    }

    /// The argument of `LocalizedStringKey(…)`, `String.LocalizationValue(…)` or `.init(…)`.
    private mutating func unwrapConversion(_ range: Range<Int>) -> TokenList.Argument? {
        let paren: Int = tokens.groupStart(endingAt: range.upperBound - 1)
        let callee: Int = paren - 1
        guard tokens[paren].kind == .openParen, callee >= range.lowerBound, callee - range.lowerBound <= 2 else {
            return nil
        }
        let isInitializer: Bool = tokens[callee].keyword == .initializer && callee - range.lowerBound == 1
        guard isInitializer || tokens.spells(callee, "LocalizedStringKey") || tokens.spells(callee, "LocalizationValue")
        else { return nil }
        let arguments: [TokenList.Argument] = tokens.arguments(paren)
        guard arguments.count == 1, ["", "stringLiteral"].contains(tokens.label(of: arguments[0])) else { return nil }
        tokens.mark(callee, .claimed)
        return arguments[0]
    }

    /// A literal of a localized type, whose interpolations become placeholders.
    mutating func recordLiteral(_ string: Int, at site: CallSite) {
        var lookup: Lookup = site.lookup
        let holes: Int = tokens.holes(of: string).count
        lookup.key = tokens.stringValue(string)
        lookup.form = holes == 0 ? .whole : .interpolated
        lookup.typedKey = holes == 0 ? nil : formatString(of: string)
        lookup.literalRange = tokens[string].range
        lookup.interpolations = interpolations(of: string)
        tokens.mark(string, .claimed)
        append(lookup, token: string, callee: site.callee)
    }

    private mutating func record(_ value: StringValue, spelledBy range: Range<Int>, at site: CallSite) {
        var lookup: Lookup = site.lookup
        lookup.key = site.prefix + value.text + site.suffix
        lookup.form = value.unknowns.isEmpty ? .whole : .built
        if value.unknowns.isEmpty {
            if value.isIndirect { lookup.isCertain = false }
            if !value.isIndirect, site.prefix.isEmpty, site.suffix.isEmpty { lookup.literalRange = tokens.bytes(range) }
        } else if let wrapper = defineWrapper(around: value, at: site) {
            lookup.definedWrapper = wrapper
        } else if value.unknowns.count == 1, lookup.key.count == 1 {
            lookup.origin = origin(of: value.unknowns[0])
        }
        // A label that may not be a localized one proves nothing, so its literals stay ordinary evidence.
        if !value.isIndirect, lookup.requiredLabel == nil {
            for literal in value.literals { tokens.mark(literal, .claimed) }
        }
        append(lookup, token: value.unknowns.isEmpty ? range.lowerBound : site.callee, callee: site.callee)
    }

    private mutating func append(_ lookup: consuming Lookup, token: Int, callee: Int) {
        lookup.position = tokens.position(token)
        lookup.member = staticMemberIndex()
        if lookup.form == .whole, lookup.key.firstInvalidUTF8 != nil { lookup.isCertain = false }
        file.lookups.append(lookup)
        // A comment above a call that spans lines is meant for its key too.
        let line = Int(tokens[token].line)
        let callLine = Int(tokens[callee].line)
        for suppression in file.suppressions
        where suppression.lines.contains(callLine) && !suppression.lines.contains(line) {
            file.suppressions.append(
                Suppression(rule: suppression.rule, lines: line...line, exceptions: suppression.exceptions))
        }
    }
}
