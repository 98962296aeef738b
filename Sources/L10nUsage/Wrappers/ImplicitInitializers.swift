import L10nModel
import L10nProgram
import L10nScanner
import L10nSyntax
import L10nText

/// Tells whether `.init(text)` makes a key, which it does where a localized type is expected.
struct ImplicitInitializers {
    private let code: ProjectCode
    private let names: LocalizedNames
    private let typeHashes: [UInt32]

    init(_ code: ProjectCode) {
        self.code = code
        names = code.localizedNames
        typeHashes = names.types.map(\.quickHash.narrow)
    }

    /// Rules most out by their facts, so that their files stay closed.
    func mayBeLookup(_ key: ComputedKey, in file: SourceFile) -> Bool {
        guard let taker = key.requiredLabel else { return true }
        return takesLocalizedType(taker) || typeHashes.contains(where: file.nameFilter.mayContain)
    }

    func isLookup(_ lookup: Lookup, inFile file: Int) -> Bool {
        guard let taker = lookup.requiredLabel else { return true }
        let program = code.program
        guard let call = program.syntax(ofSource: file)?.node(namedAt: lookup.callee.offset)?.call else { return true }
        let expected = program.expectedType(at: call).withoutOptionals
        guard expected.nominal == nil else { return program.isLocalized(expected) }
        // Where that cannot be told, it may be one if it takes a string and something of that name has such a type.
        let given = call.argumentList.first?[.value].map(program.type(of:)) ?? .unknown
        return takesLocalizedType(taker) && (given.withoutOptionals.nominal == nil || program.isString(given))
    }

    private func takesLocalizedType(_ name: String) -> Bool {
        names.takers.contains(ByteString(name)) || names.declarations.contains(ByteString(name))
    }
}
