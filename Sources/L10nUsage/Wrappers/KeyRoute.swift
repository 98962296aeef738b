import L10nModel
import L10nProgram
import L10nScanner
import L10nSyntax
import L10nText

/// The way from a place in a file to a lookup: the call there, and what happens to the string after it.
struct KeyRoute {
    /// Where a use of a wrapper has its key.
    private enum KeyPlace {
        case written(SyntaxNode)
        case receiver
        case unseen
    }

    let site: LookupSite
    /// The name that is called.
    let callee: SyntaxNode
    var prefix: ByteString = .empty
    var suffix: ByteString = .empty
    /// Whether the key is what the member is used on, and is not written.
    private(set) var takesReceiver: Bool = false

    private static let optionLabels: Set<String> = ["comment", "table", "tableName", "bundle", "locale"]

    init(_ site: LookupSite, callee: SyntaxNode) {
        self.site = site
        self.callee = callee
    }

    /// Nil if the use hands the wrapper no key.
    init?(through wrapper: Wrapper, at use: SyntaxNode, in code: ProjectCode) {
        let values = wrapper.declaration.flatMap { function in
            use.call.flatMap { code.program.arguments(of: $0, for: function) }
        }
        guard let place = Self.keyPlace(of: wrapper, at: use, values: values, in: code),
            let context = code.context(at: use)
        else { return nil }
        let kind: LookupAPI.Kind = wrapper.interpolates ? .value : .string
        self.init(LookupSite((use.call ?? use).expression, callee: use.nameView, kind: kind, in: context), callee: use)
        prefix = wrapper.id.prefix
        suffix = wrapper.id.suffix
        site.lookup.table = wrapper.table
        site.lookup.bundle = wrapper.bundle
        site.lookup.calledWrapper = wrapper.title
        site.lookup.hasOtherJob = wrapper.hasOtherJob
        switch place {
        case .unseen: return
        case .receiver:
            takesReceiver = true
            readArguments(values ?? [], besides: nil, of: wrapper)
        case .written(let key):
            readArguments(values ?? [], besides: key, of: wrapper)
            site.setKey(key.expression)
        }
    }

    /// `values` are by parameter.
    private func readArguments(_ values: [[SyntaxNode]], besides key: SyntaxNode?, of wrapper: Wrapper) {
        func given(for place: Int?) -> [Expression] {
            place.flatMap { values.dropFirst($0).first }?.map(\.expression) ?? []
        }
        // What else a wrapper does with its text is not known, so only what it formats is counted.
        if site.lookup.isShownUnformatted {
            site.lookup.isShownUnformatted = false
            site.lookup.argumentCount = wrapper.takesOnlyKey ? 0 : nil
        }
        let formatted = given(for: wrapper.formatParameter)
        if !formatted.isEmpty || wrapper.alwaysFormats {
            FormatCalls.note(arguments: formatted, in: &site.lookup)
        }
        let others = (callee.call?[.arguments]?.items ?? []).filter { $0[.value] != key }
        site.read(others.compactMap(\.argumentView))
        if let table = given(for: wrapper.tableParameter).first {
            site.setTable(table)
        }
        if let bundle = given(for: wrapper.bundleParameter).first {
            site.setBundle(bundle)
        }
        if let fallback = given(for: wrapper.defaultParameter).first {
            site.setFallback(fallback)
        }
    }

    private static func keyPlace(of wrapper: Wrapper, at use: SyntaxNode, values: [[SyntaxNode]]?, in code: ProjectCode)
        -> KeyPlace?
    {
        switch wrapper.id.callee {
        case .declared(let function, let parameter?):
            guard use.call != nil else { return code.flow.isHandedOn(function, at: use) ? .unseen : nil }
            return values?[parameter].first.map(KeyPlace.written)
        case .declared(let member, nil):
            guard member.isSettable || !use.isAssigned else { return nil }
            return receiver(of: use, in: code.program)
        case .alias:
            guard let call = use.call else { return .unseen }
            return (call.argument("") ?? call.argument("stringLiteral")).map(KeyPlace.written)
        case .configured: return keyPlace(ofNamedWrapperAt: use, isMember: false, in: code)
        case .library: return keyPlace(ofNamedWrapperAt: use, isMember: true, in: code)
        }
    }

    private static func receiver(of use: SyntaxNode, in program: Program) -> KeyPlace? {
        guard use.kind == .member, use.keyPath == nil else { return .receiver }
        guard let base = use[.base] else { return nil }
        // `String.localized` is the method itself, which takes any string.
        let isOnType = program.receiverType(of: use).instanceType?.nominal?.isStandIn == true
        return isOnType ? .receiver : .written(base)
    }

    /// Where only the name is known, the key is the first argument that is no option, or else the receiver.
    private static func keyPlace(ofNamedWrapperAt use: SyntaxNode, isMember: Bool, in code: ProjectCode) -> KeyPlace? {
        if use.keyPath != nil {
            return .receiver
        }
        guard !use.isImplicitMember else { return nil }
        let first = use.call?[.arguments]?.items.first { !optionLabels.contains($0.label) }?[.value]
        guard let base = use[.base] else {
            if let first {
                return .written(first)
            }
            guard case .copy = code.flow.sourceOfElements(givenTo: use, []) else { return nil }
            return .unseen
        }
        let isOnType = base.name.first?.isUppercase == true
        guard let first, base.kind != .string, !isMember || isOnType else { return receiver(of: use, in: code.program) }
        return .written(first)
    }
}
