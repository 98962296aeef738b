import L10nModel
import L10nProgram
import L10nSyntax
import L10nText

/// Tells that a decoded value comes from a file of the app, and not from a server.
///
/// It follows the value that a property is read on, since generic code can decode a type without naming it.
struct BundledData {
    /// What a read of a decoded property can give.
    struct Read {
        /// Those of the files.
        let strings: PossibleStrings
        /// What code puts into the property.
        let otherSources: [ValueSource]
    }

    private static let stepLimit: Int = 500
    /// These label the place of a file, in a call that gives its bytes or its place in another form.
    private static let placeLabels: Set<String> = [
        "contentsOf", "contentsOfFile", "fileURLWithPath", "filePath", "atPath",
    ]

    let walk: StringWalk

    private var flow: ValueFlow { walk.code.flow }
    private var program: Program { walk.code.program }

    /// Nil unless the value is a decoded property, and all that holds it is made by the app or from its files.
    func strings(decodedInto value: Value) -> Read? {
        guard let (holder, given) = parts(ofDecodedProperty: value), let files = files(behind: holder) else {
            return nil
        }
        let texts = files.flatMap { file in file.literals.map { file.text($0.text) } }
        return Read(strings: PossibleStrings(spelled: texts).derived(), otherSources: given)
    }

    /// For `page.text`: `page`, and what code gives to `text`.
    private func parts(ofDecodedProperty value: Value) -> (holder: SyntaxNode, given: [ValueSource])? {
        let member = value.node.core
        guard value.holder == .expression, member.kind == .member, let holder = member[.base] else { return nil }
        let referents = program.referents(of: member)
        let properties = referents.declarations
        guard !properties.isEmpty, properties.allSatisfy(flow.isSetUnseenOnlyByDecoding) else { return nil }
        return (holder, properties.flatMap { flow.valuesGiven(to: $0, value.path) })
    }

    private func files(behind holder: SyntaxNode) -> [SourceFile]? {
        guard let origins = origins(of: holder) else { return nil }
        var files: [SourceFile] = []
        for origin in origins {
            guard origin.kind == .call else { return nil }
            if origin.calleeName == "decode", let data = origin.argument("from"), let read = self.files(readInto: data)
            {
                files += read
            } else if !makesOwnValue(origin) {
                return nil
            }
        }
        return files
    }

    private func makesOwnValue(_ call: SyntaxNode) -> Bool {
        guard call.argument("from") == nil, let callee = call[.callee] else { return false }
        return (callee.isImplicitMember && callee.name == "init")
            || program.typeMade(by: callee)?.nominal?.isOwn == true
    }

    private func files(readInto data: SyntaxNode) -> [SourceFile]? {
        var files: [SourceFile] = []
        var pending = [data]
        var seen: Set<SyntaxNode> = []
        while let next = pending.popLast() {
            guard let origins = origins(of: next) else { return nil }
            for call in origins where seen.insert(call).inserted {
                guard call.kind == .call, let first = call.argumentList.first, let value = first[.value] else {
                    return nil
                }
                if Self.placeLabels.contains(first.label) {
                    pending.append(value)
                    continue
                }
                guard first.label == "forResource", let named = self.files(namedBy: value) else { return nil }
                files += named
            }
        }
        return files
    }

    /// Nil unless each name is that of a data file whose strings are at hand.
    private func files(namedBy name: SyntaxNode) -> [SourceFile]? {
        var files: [SourceFile] = []
        for text in walk.strings(of: name).templates.map(\.text.string) {
            let named = walk.code.dataFilesByName[text] ?? []
            guard !named.isEmpty, named.allSatisfy({ $0.unscannedData == nil }) else { return nil }
            files += named
        }
        return files.isEmpty ? nil : files
    }

    /// For `info[key] as? Page`. What was put in as `Any` can come from anywhere, but it had that type first.
    private func structure(takenOutBy value: Value) -> NominalType? {
        guard value.holder == .expression, value.path.isEmpty, value.node.core.isCheckedCast else { return nil }
        let type = flow.type(of: value).nominal
        return type?.isOwn == true && type?.kind == .structure ? type : nil
    }

    /// Where a value is made. Nil if it may come from code that is not in sight.
    private func origins(of start: SyntaxNode) -> [SyntaxNode]? {
        var origins: [SyntaxNode] = []
        var pending: [ValueSource] = [.copy(.expression(start))]
        var seen: Set<Value> = []
        while let source = pending.popLast() {
            switch source {
            case .unknown: return nil
            case .made(let value): origins.append(value.node)
            case .copy(let value):
                guard seen.count < Self.stepLimit else { return nil }
                guard seen.insert(value).inserted else { continue }
                if let (holder, given) = parts(ofDecodedProperty: value) {
                    pending += given + [.copy(.expression(holder))]
                } else if let type = structure(takenOutBy: value) {
                    pending += flow.everyValue(of: type)
                } else {
                    pending += flow.sources(of: value)
                }
            }
        }
        return origins
    }
}
