import L10nModel
import L10nSyntax
import L10nText

/// What a recognizer may know about the place where a name or a literal stands.
package struct DeclarationContext {
    struct Traits {
        var scope: Int?
        var member: Int?
        var seesStaticMembers: Bool = false
        var hasLocalizedResult: Bool = false
        var isInPreview: Bool = false
    }

    fileprivate let contexts: DeclarationContexts
    fileprivate let traits: Traits

    /// The index among the file's types of the one around it.
    package var scope: Int? { traits.scope }
    package var type: TypeScope? { traits.scope.map { contexts.types[$0] } }

    /// The property or function around it.
    package var member: Declaration? { traits.member.map { contexts.file.declaration($0) } }

    /// Whether a static member can be named here without its type: in a static member, or in a nested type.
    var seesStaticMembers: Bool { traits.seesStaticMembers }

    /// Whether the member is declared with a type whose literals are keys.
    var hasLocalizedResult: Bool { traits.hasLocalizedResult }

    package var isInPreview: Bool { traits.isInPreview }

    /// A file with no import at all is a fragment, and gets the benefit of the doubt.
    func mayImport(_ module: String) -> Bool {
        contexts.imports.isEmpty || contexts.imports.contains(module)
            || (module == "SwiftUI" && type?.inherited.contains("View") == true)
    }
}

/// The context inside each declaration of a file.
package final class DeclarationContexts {
    let file: SwiftFile
    let imports: [String]
    let types: [TypeScope]
    let previews: [Range<Int>]
    private let traits: [DeclarationContext.Traits]

    package init(_ file: SwiftFile) {
        let previews = Previews.ordinals(in: file)
        var types: [TypeScope] = []
        var imports: [String] = []
        var traits: [DeclarationContext.Traits] = []
        traits.reserveCapacity(file.declarationCount)
        for ordinal in 0..<file.declarationCount {
            let declaration = file.declaration(ordinal)
            let outer = declaration.parentOrdinal.map { traits[$0] } ?? DeclarationContext.Traits()
            var inner = outer
            if let kind = TypeScope.Kind(declaration.kind) {
                let type = Symbols.scope(of: declaration, kind: kind, isLocal: outer.member != nil)
                inner = DeclarationContext.Traits(
                    scope: types.count, seesStaticMembers: type.path.count > 1, isInPreview: outer.isInPreview)
                types.append(type)
            } else if declaration.kind.hasCode {
                inner.member = declaration.ordinal
                inner.hasLocalizedResult = declaration.type?.isLocalizedType == true
                if declaration.isStatic {
                    inner.seesStaticMembers = true
                }
            } else if declaration.kind == .import, let module = declaration.name {
                imports.append(module.text)
            }
            if !previews.isEmpty, previews.contains(declaration.ordinal) {
                inner.isInPreview = true
            }
            traits.append(inner)
        }
        self.previews = previews.ordered().map { file.declaration($0).range }
        self.file = file
        self.imports = imports
        self.types = types
        self.traits = traits
    }

    func context(inDeclaration ordinal: Int?) -> DeclarationContext {
        DeclarationContext(contexts: self, traits: ordinal.map { traits[$0] } ?? DeclarationContext.Traits())
    }

    package func context(in declaration: Declaration?) -> DeclarationContext {
        context(inDeclaration: declaration?.ordinal)
    }

    package func context(at name: Name) -> DeclarationContext {
        context(in: name.declaration)
    }
}

extension TypeScope.Kind {
    fileprivate init?(_ kind: Declaration.Kind) {
        switch kind {
        case .enumeration: self = .enumeration
        case .structure: self = .structure
        case .referenceType: self = .reference
        case .protocolType: self = .protocolType
        case .typeExtension: self = .typeExtension
        default: return nil
        }
    }
}

extension Declaration.Kind {
    fileprivate var hasCode: Bool {
        self == .function || self == .initializer || self == .subscript || self == .property
    }
}
