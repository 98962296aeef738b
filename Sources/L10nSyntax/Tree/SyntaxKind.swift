/// What a node of the tree is. The comments name the roles of its children.
@usableFromInline
package enum SyntaxKind: UInt8, Sendable {
    /// What the parser could not read.
    case unknown

    // Brackets. What they hold is parsed when it is first asked for.

    /// A whole file: `item`s.
    case sourceFile
    /// The body of a function, a branch or a loop: `item`s.
    case block
    /// The body of a type: `item`s.
    case members
    /// `capture`s, `parameter`s, `type` for the result, and `item`s.
    case closure
    /// `get`, `set` and their kin, as `item`s.
    case accessors
    /// The body of a `switch`: `item`s.
    case switchCases
    /// What a call or an interpolation is given: `item`s, each an `argument`.
    case arguments
    /// Also one value in parentheses: `item`s, each an `argument`.
    case tuple
    /// An array or a dictionary: `item`s, each an `element`.
    case collection
    /// `item`s, each a `parameter`.
    case parameters
    /// `item`s, each a `parameter`.
    case tupleType
    /// `[Value]` or `[Key: Value]`: `key`, `value`.
    case collectionType

    // Declarations. Each may have `attribute`s, `genericParameter`s and `requirement`s.

    /// Named after its module.
    case importDeclaration
    /// These five have `inherited` types and a `body`. An actor is a class.
    case structure, classDeclaration, enumeration, protocolDeclaration
    /// Its `type` is what it extends.
    case typeExtension
    /// `type`.
    case typeAlias
    /// `inherited`.
    case associatedType
    /// `parameters`, `type` for the result, `body`.
    case function, initializer, subscriptDeclaration, deinitializer
    /// `let` or `var`: `item`s, each a `binding`.
    case variable
    /// `pattern`, `type`, `value`, and a `body` that is a block or accessors.
    case binding
    /// `parameters`, `body`.
    case accessor
    /// `item`s, each an `enumCase`.
    case enumCases
    /// `parameters`, `value`.
    case enumCase
    /// Has a label and a name: `type`, and `value` for its default.
    case parameter
    /// `inherited`.
    case genericParameter
    /// `left == right` or `left: right`.
    case sameType, conformance
    /// `callee` for its type, `arguments`.
    case attribute
    /// An operator, a precedence group or a macro.
    case otherDeclaration

    // Statements.

    /// `condition`s, `body`, and `otherwise`, which is a block or another `if`.
    case ifExpression
    /// `value`, `body`.
    case switchExpression
    /// `pattern`s, `condition`s, `body`.
    case switchCase, catchClause
    /// `condition`s, `body`.
    case guardStatement, whileLoop, repeatLoop
    /// `pattern`, `type`, `value`, `condition`, `body`.
    case forLoop
    /// `body`, and `otherwise` for each `catch`.
    case doStatement
    /// `body`.
    case deferStatement
    /// `value`.
    case returnStatement, throwStatement
    /// `break`, `continue`, `fallthrough`, `yield` or `discard`: `value`.
    case jump
    /// `if let` and `if case`: `pattern`, `type`, `value`.
    case optionalBinding, caseMatch

    // Expressions. A pattern is an expression too.

    /// `genericArgument`s.
    case name
    /// `base`, unless it is implicit as in `.title`; `genericArgument`s.
    case member
    /// `callee`, `arguments`, and a `trailingClosure` for each, which is an `argument`.
    case call, subscriptCall
    /// `#Preview` and its kin, without the arguments.
    case macro
    /// May have a label: `value`.
    case argument
    /// `key`, `value`.
    case element
    /// `interpolation`s.
    case string
    case integer, float, boolean, nilLiteral, regex
    /// Named after its operator: `left`, `right`.
    case binary
    /// `condition`, `left`, `right`.
    case ternary
    /// Named after its operator: `value`.
    case prefix, postfix
    /// `value?` and `value!`.
    case optionalChain, forceUnwrap
    /// `try`, `await` and the words of ownership: `value`.
    case effect
    /// `as`: `value`, `type`.
    case cast
    /// `is`: `type`, and `value` outside a pattern.
    case typeCheck
    /// `value`.
    case keyPath
    /// `let` or `var` in a pattern: `value`.
    case valueBinding
    /// An operator that is passed as a function.
    case operatorName

    // Types.

    /// `base`, `genericArgument`s.
    case typeName
    /// `type`.
    case optionalType
    /// `parameters`, `type`.
    case functionType
    /// `A & B`: `item`s.
    case compositionType

    @inlinable package var isTypeDeclaration: Bool {
        self == .structure || self == .classDeclaration || self == .enumeration || self == .protocolDeclaration
    }

    /// Whether it has `members` as its body.
    @inlinable package var hasMembers: Bool { isTypeDeclaration || self == .typeExtension }
}

/// What a node is to its parent.
@usableFromInline
package enum SyntaxRole: UInt8, Sendable {
    case item, body, otherwise, condition, pattern, type, key, value, left, right
    case base, callee, arguments, trailingClosure, interpolation, capture, parameter, parameters
    case attribute, inherited, genericParameter, genericArgument, requirement
}

/// What a node's keywords and marks say.
@usableFromInline
package struct SyntaxTraits: OptionSet, Sendable {
    @usableFromInline package let rawValue: UInt8

    @inlinable
    package init(rawValue: UInt8) {
        self.rawValue = rawValue
    }

    /// `static` or `class`.
    @inlinable
    package static var isStatic: SyntaxTraits { SyntaxTraits(rawValue: 1) }
    /// `private` or `fileprivate`.
    @inlinable
    package static var isPrivate: SyntaxTraits { SyntaxTraits(rawValue: 2) }
    /// `init?`, `try?` or `as?`.
    @inlinable
    package static var mayFail: SyntaxTraits { SyntaxTraits(rawValue: 4) }
    @inlinable
    package static var isVariadic: SyntaxTraits { SyntaxTraits(rawValue: 8) }
    /// `let`, and not `var`.
    @inlinable
    package static var isConstant: SyntaxTraits { SyntaxTraits(rawValue: 16) }
    /// An item inside an `#if`. The items of all branches are siblings.
    @inlinable
    package static var isConditional: SyntaxTraits { SyntaxTraits(rawValue: 32) }
    /// An `@autoclosure` type.
    @inlinable
    package static var isAutoclosure: SyntaxTraits { SyntaxTraits(rawValue: 64) }
    /// `Type!`.
    @inlinable
    package static var isImplicitlyUnwrapped: SyntaxTraits { SyntaxTraits(rawValue: 128) }
}
