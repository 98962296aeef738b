import L10nModel
import L10nSyntax
import L10nText
import L10nUsage

/// Finds the app's own way to look a key up, such as `"key".localized`, which new lookups follow.
final class OwnLookups {
    /// The code that is built into the same products, and reads the same bundle.
    private struct Module: Hashable {
        let bundle: BundleID
        let targets: Set<Builds.TargetID>
        let isInPackage: Bool
    }

    /// One call may be an exception.
    private static let smallestHabit: Int = 3

    private let usage: Usage?
    private unowned let sources: OpenSources
    private var known: [Module: LookupWriter.Wrapping?] = [:]

    private var project: Project { sources.project }

    init(usage: Usage?, sources: OpenSources) {
        self.usage = usage
        self.sources = sources
    }

    /// Nil unless most of the module's lookups of a `String` in its default table are written in one such way.
    func wrapping(for file: SourceFile, isInPackage: Bool) -> LookupWriter.Wrapping? {
        let module = Module(
            bundle: file.bundle, targets: Set(project.builds.targets(of: file.path)), isInPackage: isInPackage)
        if let answer = known[module] {
            return answer
        }
        let calls = calls(in: module)
        let forms = calls.compactMap { call in form(of: call).map { (form: $0, call: call) } }.grouped(by: \.form)
        let usual = forms.max { $0.elements.count < $1.elements.count }
        var answer: LookupWriter.Wrapping?
        if let usual, usual.elements.count >= Self.smallestHabit,
            usual.elements.count > calls.count(where: { $0.lookup.calledWrapper == nil }),
            usual.elements.prefix(Self.smallestHabit).allSatisfy({ givesStringAnywhere($0.call) })
        {
            answer = LookupWriter.Wrapping(opening: usual.key[0], closing: usual.key[1], type: .string)
        }
        known[module] = .some(answer)
        return answer
    }

    private func calls(in module: Module) -> [LookupCall] {
        let home = module.isInPackage ? module.bundle : .app
        let tables = project.tables.indices.filter {
            project.tables[$0].name == Table.defaultName && project.tables[$0].bundle == home
        }
        return tables.flatMap { usage?.keys[$0].flatMap(\.calls) ?? [] }.filter { call in
            let file = project.sources[call.file]
            return file.kind == .swift && file.bundle == module.bundle && !file.isTest && !file.isGenerated
                && !call.lookup.isView && call.lookup.literalType == nil
                && module.targets.isSubset(of: project.builds.targets(of: file.path))
        }
    }

    /// What stands before and after the key, in a call that is given nothing else.
    private func form(of call: LookupCall) -> [ByteString]? {
        guard let whole = sources.wrapperCall(of: call), let key = call.lookup.literalRange,
            whole.stringLiterals.allSatisfy({ $0.range == key ? $0.value == call.lookup.key : $0.value.isEmpty }),
            (call.lookup.argumentCount ?? 0) == 0
        else { return nil }
        let text = whole.file.text
        let parts = [
            text.slice(whole.range.lowerBound..<key.lowerBound), text.slice(key.upperBound..<whole.range.upperBound),
        ]
        return parts.contains { $0.includes(byte: .newline) } ? nil : parts
    }

    private func givesStringAnywhere(_ call: LookupCall) -> Bool {
        guard let whole = sources.wrapperCall(of: call) else { return false }
        return sources.typeName(of: whole, inFile: call.file) == "String"
            && sources.meansTheSameAnywhere(whole, inFile: call.file)
    }
}
