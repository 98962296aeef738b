import L10nModel
import L10nProgram
import L10nSyntax

/// A call that looks its argument up in a table, as far as the scanner can tell it without types.
package struct LookupAPI: Sendable {
    package enum Kind: Sendable {
        /// A SwiftUI view: a literal is a key, and any other string is shown as it is.
        case view
        case modifier
        /// Takes a localized value, so that only a literal can be a key.
        case value
        /// Makes a key from a literal or from any string.
        case conversion
        /// Takes a plain string.
        case string
    }

    let kind: Kind
    /// The labels of the arguments that are keys; empty text for an argument without a label.
    var labels: [String] = [""]
    /// Which argument is the key, if it has no label.
    var place: Int = 0
    /// A module that the file must import for the call to be certain.
    var module: String?
    var table: Lookup.TableName = .standard
    var bundle: Lookup.BundleName = .main
}

extension LookupAPI {
    /// From a stand-in's type, initializer or function that is marked `@_lookup`.
    init(_ declaration: SyntaxNode, module: String, localizedTypes: Set<String>) {
        let keys = declaration.parameterList.filter { parameter in
            parameter.hasAttribute("_key") || localizedTypes.contains(parameter.plainTypeName)
        }
        kind = Kind(declaration, takesString: keys.contains { $0.hasAttribute("_key") }, module: module)
        // A view's title is its first argument, whichever of its initializers is meant.
        if !declaration.kind.isTypeDeclaration {
            labels = keys.map(\.label)
        }
        place = keys.first { $0.label.isEmpty }?.place ?? 0
        self.module = module == "Foundation" ? nil : module
        let options = declaration.attributeOptions("_lookup")
        if options.contains("anyTable") {
            table = .unknown
        }
        if options.contains("anyBundle") || kind == .conversion {
            bundle = .unknown
        }
        if kind == .conversion {
            table = .assumed
        }
    }
}

extension LookupAPI.Kind {
    fileprivate init(_ declaration: SyntaxNode, takesString: Bool, module: String) {
        if declaration.kind.isTypeDeclaration {
            self = .view
        } else if declaration.attributeOptions("_lookup").contains("conversion") {
            self = .conversion
        } else if declaration.kind == .initializer {
            self = .value
        } else {
            self = takesString ? .string : .modifier
        }
    }
}

extension SyntaxNode {
    /// The words in the parentheses of one of its attributes.
    func attributeOptions(_ name: String) -> [String] {
        let attribute = statement.children(.attribute).first { $0.name == name }
        return attribute?.argumentList.compactMap { $0[.value]?.name } ?? []
    }

    /// For a parameter: the last name of its type, which may be optional.
    fileprivate var plainTypeName: String {
        guard let type = self[.type] else { return "" }
        return (type[.type] ?? type).name
    }
}
