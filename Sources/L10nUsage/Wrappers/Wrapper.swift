import L10nModel
import L10nProgram
import L10nScanner
import L10nSyntax
import L10nText

/// A function whose argument, or a `String` member whose `self`, ends in a lookup. It sums up the way there, so that
/// each of its calls can be read as a lookup.
struct Wrapper: Equatable {
    enum Callee: Hashable {
        /// The place of the parameter is nil when the key is the string that the member is used on.
        case declared(SyntaxNode, keyParameter: Int?)
        /// A name under `lookupFunctions`.
        case configured(String)
        /// A member such as `localized`, where the app does not declare it.
        case library(String)
        /// An alias of a localized type, which makes a key as the type does.
        case alias(String)
    }

    /// What tells its calls apart, and the keys that they give.
    struct ID: Hashable {
        let callee: Callee
        /// What the wrapper puts around its argument.
        var prefix: ByteString = .empty
        var suffix: ByteString = .empty

        /// Nil where only its name is known.
        var declaration: SyntaxNode? {
            guard case .declared(let declaration, _) = callee else { return nil }
            return declaration
        }
    }

    let id: ID
    /// The name by which messages refer to it.
    let title: String
    var table: Lookup.TableName = .unknown
    var bundle: Lookup.BundleName = .unknown
    var tableParameter: Int?
    var bundleParameter: Int?
    var defaultParameter: Int?
    /// The variadic parameter whose values fill the text in.
    var formatParameter: Int?
    /// Whether it formats the text even when it is given no value.
    var alwaysFormats: Bool = false
    /// Whether interpolations in its argument become placeholders.
    var interpolates: Bool = false
    /// Whether it does something with its argument besides looking it up, such as loading an image of that name.
    var hasOtherJob: Bool = false

    var declaration: SyntaxNode? { id.declaration }

    var takesOnlyKey: Bool {
        guard case .declared(let function, let keyParameter) = id.callee, !interpolates else { return false }
        return function.parameterList.count == (keyParameter == nil ? 0 : 1)
    }

    /// A wrapper that tries several tables or bundles is one wrapper, whose table or bundle is not known.
    func merged(with other: Wrapper) -> Wrapper {
        var merged = self
        if other.table != table {
            merged.table = .unknown
        }
        if other.bundle != bundle {
            merged.bundle = .unknown
        }
        merged.hasOtherJob = hasOtherJob || other.hasOtherJob
        return merged
    }
}

extension Wrapper {
    /// The summary of a function in which `site` looks up the parameter `key`, or its `self` if that is nil.
    init(
        _ function: SyntaxNode, key: SyntaxNode?, prefix: ByteString, suffix: ByteString, site: LookupSite,
        in code: ProjectCode
    ) {
        let program = code.program
        func parameter(passedAs value: Expression?) -> SyntaxNode? {
            guard let value, let name = function.tree.node(spanning: value.range), name.kind == .name else {
                return nil
            }
            return program.referents(of: name).declarations.first { $0.kind == .parameter && $0.function == function }
        }
        id = ID(callee: .declared(function, keyParameter: key?.place), prefix: prefix, suffix: suffix)
        title = function.kind == .initializer ? function.owner?.name ?? "" : function.name
        let tableName = parameter(passedAs: site.table)
        table = tableName?[.value].map { Lookup.TableName($0.expression) } ?? site.lookup.table
        let bundleName = parameter(passedAs: site.bundle)
        bundle = site.lookup.bundle
        if site.bundle != nil, bundle != .main {
            // `.module` means the wrapper's own package, which need not be the caller's.
            let written =
                bundleName == nil ? site.bundle.flatMap { function.tree.node(spanning: $0.range) } : bundleName?[.value]
            bundle = written.map(code.bundle(givenBy:)) ?? .unknown
        }
        tableParameter = tableName?.place
        bundleParameter = bundleName?.place
        defaultParameter = parameter(passedAs: site.fallback)?.place
        interpolates = site.kind == .value
        hasOtherJob = site.lookup.hasOtherJob || NonKeyUses.exist(for: key, of: function, besides: site, in: program)
        guard let values = function.parameterList.first(where: { $0.has(.isVariadic) }) else { return }
        let uses = program.uses(of: values, in: .everything) ?? []
        guard uses.contains(where: { $0.node.parent?.label == "arguments" }) else { return }
        formatParameter = values.place
        alwaysFormats = uses.count == 1
    }
}
