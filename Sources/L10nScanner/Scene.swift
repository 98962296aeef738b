import L10nModel
import L10nSyntax

/// What a recognizer may know about the place where a name or a literal stands.
package struct Scene {
    struct Traits {
        var scope: Int?
        var member: Int?
        var seesStaticMembers: Bool = false
        var hasLocalizedResult: Bool = false
        var isInPreview: Bool = false
    }

    fileprivate let scenes: Scenes
    fileprivate let traits: Traits

    /// The index among the file's types of the one around it.
    package var scope: Int? { traits.scope }
    package var type: TypeScope? { traits.scope.map { scenes.types[$0] } }

    /// The property or function around it.
    package var member: Declaration? { traits.member.map { scenes.file.declaration($0) } }

    /// Whether a static member can be named here without its type: in a static member, or in a nested type.
    var seesStaticMembers: Bool { traits.seesStaticMembers }

    /// Whether the member is declared with a type whose literals are keys.
    var hasLocalizedResult: Bool { traits.hasLocalizedResult }

    package var isInPreview: Bool { traits.isInPreview }

    /// A file with no import at all is a fragment, and gets the benefit of the doubt.
    func mayImport(_ module: String) -> Bool {
        scenes.imports.isEmpty || scenes.imports.contains(module)
            || (module == "SwiftUI" && type?.inherited.contains("View") == true)
    }
}

/// The scene inside each declaration of a file.
package final class Scenes {
    let file: SwiftFile
    let imports: [String]
    let types: [TypeScope]
    let previews: [Range<Int>]
    private let traits: [Scene.Traits]

    package init(_ file: SwiftFile) {
        let previews: Set<Int> = Previews.ordinals(in: file)
        var (types, imports, traits): ([TypeScope], [String], [Scene.Traits]) = ([], [], [])
        traits.reserveCapacity(file.declarationCount)
        for ordinal in 0..<file.declarationCount {
            let declaration: Declaration = file.declaration(ordinal)
            let outer: Scene.Traits = declaration.parentOrdinal.map { traits[$0] } ?? Scene.Traits()
            var inner: Scene.Traits = outer
            if let kind = TypeScope.Kind(declaration.kind) {
                let type: TypeScope = Symbols.scope(of: declaration, kind: kind, isLocal: outer.member != nil)
                inner = Scene.Traits(
                    scope: types.count, seesStaticMembers: type.path.count > 1, isInPreview: outer.isInPreview)
                types.append(type)
            } else if [.function, .initializer, .subscript, .property].contains(declaration.kind) {
                inner.member = declaration.ordinal
                inner.hasLocalizedResult = declaration.type?.isLocalizedType == true
                if declaration.isStatic { inner.seesStaticMembers = true }
            } else if declaration.kind == .import, let module = declaration.name {
                imports.append(module.text)
            }
            if !previews.isEmpty, previews.contains(declaration.ordinal) { inner.isInPreview = true }
            traits.append(inner)
        }
        self.previews = previews.sorted().map { file.declaration($0).range }
        (self.file, self.imports, self.types, self.traits) = (file, imports, types, traits)
    }

    func scene(inDeclaration ordinal: Int?) -> Scene {
        Scene(scenes: self, traits: ordinal.map { traits[$0] } ?? Scene.Traits())
    }

    package func scene(in declaration: Declaration?) -> Scene { scene(inDeclaration: declaration?.ordinal) }

    package func scene(at name: Name) -> Scene { scene(in: name.declaration) }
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
