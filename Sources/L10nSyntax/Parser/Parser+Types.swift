/// Types, generic clauses and attributes.
extension Parser {
    /// Words before a type that change nothing about its members.
    private static let typeSpecifiers: [StaticString] = [
        "some", "any", "inout", "each", "repeat", "borrowing", "consuming", "isolated", "sending", "__owned",
        "__shared",
        "_const",
    ]

    mutating func parseType() -> Node? {
        nested { $0.parseComposition() }
    }

    private mutating func parseComposition() -> Node? {
        guard let first = parseSimpleType() else { return nil }
        guard isAt(operator: "&") else { return first }
        let composition = wrap(first, in: .compositionType, as: .item)
        while isAt(operator: "&") {
            advance()
            attach(parseSimpleType(), to: composition, as: .item)
        }
        return finish(composition)
    }

    private mutating func parseSimpleType() -> Node? {
        let traits = skipTypeSpecifiers()
        guard var type = parseTypeStart() else { return nil }
        while let outer = parseTypeSuffix(of: type) {
            type = outer
        }
        self[type].traits.formUnion(traits)
        return type
    }

    private mutating func skipTypeSpecifiers() -> SyntaxTraits {
        var traits: SyntaxTraits = []
        while true {
            if take(.at) {
                if isAt(word: "autoclosure") {
                    traits.insert(.isAutoclosure)
                }
                let takesArguments = isAt(anyOf: ["convention", "isolated", "differentiable", "_opaqueReturnTypeOf"])
                take(.name)
                if takesArguments {
                    take(.openParen)
                }
            } else if isAt(keyword: .nonisolated) {
                advance()
                if touchesPrevious {
                    take(.openParen)
                }
            } else if isAtTypeSpecifier || isAt(operator: "~") {
                advance()
            } else {
                return traits
            }
        }
    }

    private var isAtTypeSpecifier: Bool {
        guard isAt(.name), !current.marks.contains(.capitalized), !next.startsLine else { return false }
        let precedesType = [.name, .openParen, .openBracket, .at].contains(next.kind) || next.kind == .otherOperator
        return precedesType && isAt(anyOf: Self.typeSpecifiers)
    }

    private mutating func parseTypeStart() -> Node? {
        switch current.kind {
        case .openBracket: return group(.collectionType)
        case .openParen: return parseTupleOrFunctionType()
        case .number: return leaf(.integer)
        case .name where !current.keyword.expectsExpression:
            let type = begin(.typeName)
            takeName(of: type)
            if touchesPrevious || continuesLine {
                readGenericArguments(of: type)
            }
            return finish(type)
        default: return nil
        }
    }

    private mutating func parseTupleOrFunctionType() -> Node {
        let tuple = group(.tupleType)
        guard isAtArrowAfterEffects else { return tuple }
        let function = wrap(tuple, in: .functionType, as: .parameters)
        skipEffects()
        take(.arrow)
        attach(parseType(), to: function, as: .type)
        return finish(function)
    }

    var isAtArrowAfterEffects: Bool {
        mutating get {
            canParse {
                $0.skipEffects()
                return $0.isAt(.arrow)
            }
        }
    }

    /// `async`, `throws(Failure)` and their kin.
    mutating func skipEffects() {
        while isAt(anyOf: ["async", "throws", "rethrows", "reasync"]), next.keyword != .let {
            let mayNameError = isAt(word: "throws")
            advance()
            if mayNameError, continuesLine {
                take(.openParen)
            }
        }
    }

    private mutating func parseTypeSuffix(of type: Node) -> Node? {
        if isAt(.dot),
            next.kind == .name,
            continuesLine || next.marks.contains(.capitalized),
            !isWord("self", at: index + 1)
        {
            let member = wrap(type, in: .typeName, as: .base)
            advance()
            takeName(of: member)
            if touchesPrevious {
                readGenericArguments(of: member)
            }
            return finish(member)
        }
        guard isAt(.postfix) || isInsideOperator else { return nil }
        let isUnwrapped = take(operatorStart: "!")
        guard isUnwrapped || take(operatorStart: "?") else { return nil }
        let optional = wrap(type, in: .optionalType, as: .type)
        if isUnwrapped {
            self[optional].traits.insert(.isImplicitlyUnwrapped)
        }
        return finish(optional)
    }

    /// Returns whether the angle brackets were closed.
    @discardableResult
    mutating func readGenericArguments(of owner: Node) -> Bool {
        guard take(operatorStart: "<") else { return false }
        repeat {
            guard let argument = parseType() else { break }
            attach(argument, to: owner, as: .genericArgument)
        } while take(.comma)
        return take(operatorStart: ">")
    }

    mutating func readCollectionType(of collection: Node) {
        let first = parseType()
        if take(.colon) {
            attach(first, to: collection, as: .key)
            attach(parseType(), to: collection, as: .value)
        } else {
            attach(first, to: collection, as: .value)
        }
    }

    /// `Int`, `count: Int` or `_ count: Int`.
    mutating func parseTupleTypeElement() -> Node? {
        let element = begin(.parameter)
        if isAt(.name), next.kind == .name, token(at: index + 2).kind == .colon {
            advance()
        }
        if isAt(.name), next.kind == .colon {
            self[element].label = Int32(index)
            takeName(of: element)
            advance()
        }
        readTypeAndDefault(of: element)
        return finish(element)
    }

    mutating func readTypeAndDefault(of parameter: Node) {
        attach(parseType(), to: parameter, as: .type)
        if take(operatorStart: "...") {
            self[parameter].traits.insert(.isVariadic)
        }
        if take(operatorStart: "=") {
            attach(parseExpression(), to: parameter, as: .value)
        }
    }

    /// `<Element: Hashable, Value>`
    mutating func readGenericParameters(of owner: Node) {
        guard take(operatorStart: "<") else { return }
        readGenericParameterList(of: owner)
    }

    mutating func readGenericParameterList(of owner: Node) {
        repeat {
            if next.kind == .name, isAt(word: "each") || isAt(keyword: .let) {
                advance()
            }
            guard isAt(.name) else { break }
            let parameter = begin(.genericParameter)
            takeName(of: parameter)
            if take(.colon) {
                attach(parseType(), to: parameter, as: .inherited)
            }
            attach(finish(parameter), to: owner, as: .genericParameter)
        } while take(.comma)
        take(operatorStart: ">")
    }

    mutating func readInheritedTypes(of owner: Node) {
        guard take(.colon) else { return }
        repeat {
            attach(parseType(), to: owner, as: .inherited)
        } while take(.comma)
    }

    /// A `where` clause.
    mutating func readRequirements(of owner: Node) {
        guard take(keyword: .where) else { return }
        repeat {
            guard let left = parseType() else { return }
            let isConformance = take(.colon)
            if !isConformance {
                take(operatorStart: "==")
            }
            let requirement = wrap(left, in: isConformance ? .conformance : .sameType, as: .left)
            attach(parseType(), to: requirement, as: .right)
            attach(finish(requirement), to: owner, as: .requirement)
        } while take(.comma)
    }

    mutating func readAttributes(of owner: Node) {
        while isAt(.at) {
            let attribute = begin(.attribute)
            advance()
            if isAt(.name) {
                self[attribute].name = Int32(index)
                attach(parseAttributeName(), to: attribute, as: .callee)
            }
            if continuesLine, touchesPrevious || !isAtClosureParameters {
                attach(group(.arguments, ifAt: .openParen), to: attribute, as: .arguments)
            }
            attach(finish(attribute), to: owner, as: .attribute)
        }
    }

    /// As in `{ @MainActor (count: Int) in`.
    private var isAtClosureParameters: Bool {
        next.keyword == .in || next.kind == .arrow || isWord("async", at: tokens.after(index))
            || isWord("throws", at: tokens.after(index))
    }

    private mutating func parseAttributeName() -> Node {
        var type = leaf(.typeName)
        if touchesPrevious {
            readGenericArguments(of: type)
        }
        while touchesPrevious, isAt(.dot), let member = parseTypeSuffix(of: finish(type)) {
            type = member
        }
        return finish(type)
    }
}
