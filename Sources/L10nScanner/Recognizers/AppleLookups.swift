import L10nModel
import L10nSyntax

/// Keys in the calls that a stand-in marks with `@_lookup`.
enum AppleLookups {
    /// The `L10nKey.Cart.title` of `Text(L10nKey.Cart.title)`. Most calls have this form, which needs no `LookupSite`.
    static func loneSymbol(in call: Call, api: LookupAPI) -> Expression? {
        guard api.kind == .view, case let value = call.argumentList, value.chain?.first.isCapitalized == true else {
            return nil
        }
        return value
    }

    static func sites(in call: Call, api: LookupAPI, context: DeclarationContext) -> [LookupSite] {
        let callee = call.callee
        if api.kind == .modifier, !callee.isMember || callee.isImplicitMember {
            return []
        }
        let arguments = call.arguments
        var sites: [LookupSite] = []
        for (place, argument) in arguments.enumerated() {
            guard place == api.place || argument.labelName != nil,
                case let label = argument.label,
                api.labels.contains(label)
            else { continue }
            let site = LookupSite(
                call.expression, callee: callee, kind: label == "stringLiteral" ? .string : api.kind, in: context)
            site.lookup.table = api.table
            site.lookup.bundle = api.bundle
            site.read(arguments)
            let isForeignType =
                api.kind == .view && callee.isMember && callee.qualifier?.spells("SwiftUI") != true
            site.lookup.isCertain =
                !isForeignType && api.module.map(context.mayImport) != false
                && (site.bundle ?? callee.receiver).map(Bundles.isSystems) != true
            site.lookup.isView = api.kind == .view || api.kind == .modifier
            site.lookup.givesPlainString = callee.spells("String") || callee.spells("NSLocalizedString")
            if site.lookup.isView {
                site.lookup.argumentCount = 0
                site.lookup.isShownUnformatted = true
            }
            if api.bundle == .unknown, api.kind == .string, let receiver = callee.receiver {
                site.lookup.bundle = Bundles.name(of: receiver)
            }
            site.setKey(argument.value)
            sites.append(site)
        }
        return sites
    }
}

enum Bundles {
    private static let fillers: Set<String> = ["Bundle", "Foundation", "atURL", "bundleURL"]

    static func name(of value: Expression) -> Lookup.BundleName {
        let names = value.names.map(\.text).filter { !fillers.contains($0) }
        if names == ["module"] || value.text == "#bundle" {
            return .module
        }
        return names == ["main"] || names == ["nil"] ? .main : .unknown
    }

    /// `Bundle(identifier: "com.apple.UIKit")`, whose tables are not the app's.
    static func isSystems(_ value: Expression) -> Bool {
        value.firstName?.call?.argument("identifier")?.value.constantString?.hasPrefix("com.apple.") == true
    }
}
