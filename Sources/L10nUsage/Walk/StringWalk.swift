import L10nModel
import L10nProgram
import L10nScanner
import L10nSyntax
import L10nText

/// Walks backward from a value, through any file, to the strings that it can be.
///
/// Copies are followed in a loop. Only where a string is made from others does the walk call itself.
final class StringWalk {
    /// For each lookup. Where they are used up, the rest may be anything.
    private static let stepLimit: Int = 10_000
    private static let depthLimit: Int = 16

    let code: ProjectCode
    private let knownSources: KnownSources
    private let stopsAtUnknownText: Bool
    private var finished: [Value: PossibleStrings] = [:]
    private var underway: Set<Value> = []
    private var steps: Int = 0

    /// Any value of one of `keyTypes` is made where a literal or a blind spot shows it.
    init(_ code: ProjectCode, keyTypes: Set<String>, stopsAtUnknownText: Bool) {
        self.code = code
        self.stopsAtUnknownText = stopsAtUnknownText
        knownSources = KnownSources(code: code, keyTypes: keyTypes)
    }

    /// For the key of one lookup.
    func start(at source: ValueSource) -> PossibleStrings {
        steps = 0
        return strings(from: source)
    }

    func strings(of expression: SyntaxNode) -> PossibleStrings {
        strings(of: .expression(expression))
    }

    func strings(from source: ValueSource) -> PossibleStrings {
        switch source {
        case .copy(let value): return strings(of: value)
        case .unknown(let node): return knownSources.strings(hiddenIn: node) ?? PossibleStrings(anythingFrom: node)
        case .made(let value):
            let made = value.path.isEmpty ? StringOperations(walk: self).strings(madeBy: value.node) : nil
            if let made, !made.isAnything {
                return made
            }
            if code.program.isScalar(code.flow.type(of: value)) {
                return .scalar
            }
            return knownSources.strings(hiddenIn: value.node) ?? made ?? PossibleStrings(anythingFrom: value.node)
        }
    }

    private func strings(of start: Value) -> PossibleStrings {
        if let known = finished[start] {
            return known
        }
        // A string that goes round a circle with a change on it has no end of forms.
        guard underway.count < Self.depthLimit, underway.insert(start).inserted else {
            return PossibleStrings(anythingFrom: start.node)
        }
        let strings = followCopies(from: start)
        underway.remove(start)
        finished[start] = strings
        return strings
    }

    private func isSettled(_ strings: PossibleStrings) -> Bool {
        stopsAtUnknownText && strings.isAnything
    }

    private func followCopies(from start: Value) -> PossibleStrings {
        var strings = PossibleStrings.none
        var pending = [start]
        var seen: Set<Value> = [start]
        while !isSettled(strings), let value = pending.popLast() {
            steps += 1
            guard steps < Self.stepLimit else {
                strings.formUnion(PossibleStrings(anythingFrom: value.node))
                break
            }
            // Many lookups lead to one variable, whose strings are then worked out once.
            if start.holder == .expression, value.holder != .expression, pending.isEmpty {
                strings.formUnion(self.strings(of: value))
                continue
            }
            if let known = knownSources.strings(of: value) {
                strings.formUnion(known)
                continue
            }
            if value.holder == .declaration, value.node.hasAttribute("IBInspectable") {
                strings.formUnion(.spelledElsewhere)
            }
            let bundled = BundledData(walk: self).strings(decodedInto: value)
            strings.formUnion(bundled?.strings ?? .none)
            for source in bundled?.otherSources ?? code.flow.sources(of: value) where !isSettled(strings) {
                guard case .copy(let earlier) = source else {
                    strings.formUnion(self.strings(from: source))
                    continue
                }
                if seen.insert(earlier).inserted {
                    pending.append(earlier)
                }
            }
        }
        return strings
    }
}
