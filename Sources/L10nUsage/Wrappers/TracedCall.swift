import L10nModel
import L10nProgram
import L10nSyntax
import L10nText

/// A name that is called, with the trace of its key through each wrapper or API that it may mean.
struct TracedCall {
    let callee: SyntaxNode
    let file: Int
    private var tracesOfAPI: [KeyTrace] = []
    private var tracesByWrapper: [(wrapper: Wrapper.ID, trace: KeyTrace)] = []

    init(_ callee: SyntaxNode, inFile file: Int) {
        self.callee = callee
        self.file = file
    }

    var offset: Int { callee.nameOffset ?? 0 }

    var wrappers: [Wrapper.ID] { tracesByWrapper.map(\.wrapper) }

    /// The app's own wrapper outranks an API of the same name.
    var traces: [KeyTrace] { tracesByWrapper.isEmpty ? tracesOfAPI : tracesByWrapper.map(\.trace) }

    /// A wrapper's new trace replaces its earlier one.
    mutating func add(_ trace: KeyTrace, through wrapper: Wrapper.ID?) {
        guard let wrapper else { return tracesOfAPI.append(trace) }
        tracesByWrapper.removeAll { $0.wrapper == wrapper }
        tracesByWrapper.append((wrapper, trace))
    }
}

extension TracedCall {
    /// Makes lookups of traced calls, once all wrappers are known.
    struct Reader {
        private struct KeyAtPosition: Hashable {
            let position: Position
            let key: ByteString
        }

        let program: Program
        /// Those of all wrappers.
        let declarations: Set<SyntaxNode>
        /// The wrappers that have calls, all of which were traced.
        let followed: Set<Wrapper.ID>

        /// All of one file, in source order. The scanner may have taken the call of a wrapper for one of Apple's.
        func lookups(of calls: [TracedCall], at path: String, joining scanned: [Lookup]) -> [Lookup] {
            let found = calls.flatMap { lookups(of: $0, at: path) }
            let wrapperCalls = Set(calls.filter { !$0.wrappers.isEmpty }.map(\.offset))
            let taken = Set(found.filter { $0.form != .built }.map { $0.position })
            let own = scanned.compactMap { lookup -> Lookup? in
                guard wrapperCalls.contains(lookup.callee.offset) else { return lookup }
                guard !taken.contains(lookup.position) else { return nil }
                var doubtful = lookup
                doubtful.isCertain = false
                return doubtful
            }
            return (own + found).ordered { $0.callee.offset < $1.callee.offset }
        }

        private func lookups(of call: TracedCall, at path: String) -> [Lookup] {
            let isSure = isSurelyLookup(call)
            let lookups = call.traces.flatMap(\.findings).map { finding in
                var lookup = finding.lookup
                if !isSure {
                    lookup.isCertain = false
                }
                if let wrapper = finding.wrapper, finding.callsShowEveryKey, followed.contains(wrapper.id) {
                    lookup.isWrapperBody = true
                }
                return lookup
            }
            guard lookups.count > 1 else { return lookups }
            return lookups.grouped { KeyAtPosition(position: $0.position, key: $0.key) }.map { _, twins in
                var lookup = twins.dropFirst().reduce(twins[0], Self.agreement)
                // Where each module has such a wrapper for its own bundle, the caller's is meant.
                if lookup.bundle == .unknown, twins.allSatisfy({ $0.bundle.isOfFile }) {
                    lookup.bundle = .ofFile(path)
                }
                return lookup
            }
        }

        /// Whether all that the name can mean looks its key up. Only then is a key that no table has a fault.
        private func isSurelyLookup(_ call: TracedCall) -> Bool {
            guard !call.wrappers.isEmpty, call.wrappers.allSatisfy({ $0.declaration != nil }) else { return true }
            let referents = program.referents(of: call.callee)
            let bodies = referents.declarations.filter { !$0.isRequirement }
            guard !referents.mayBeUnseen, !bodies.isEmpty, bodies.allSatisfy(declarations.contains) else {
                return false
            }
            // A library may have a method of the same name, but hardly on a string.
            return !referents.isGuess || call.callee[.base]?.kind == .string
        }

        /// A call that may mean several wrappers is one lookup, of which only what they agree on is known.
        private static func agreement(between first: Lookup, and other: Lookup) -> Lookup {
            var lookup = first
            if other.table != first.table {
                lookup.table = .unknown
            }
            if other.bundle != first.bundle {
                lookup.bundle = .unknown
            }
            if other.argumentCount != first.argumentCount {
                lookup.argumentCount = nil
                lookup.argumentRanges = []
            }
            lookup.hasOtherJob = first.hasOtherJob || other.hasOtherJob
            lookup.isWrapperBody = first.isWrapperBody && other.isWrapperBody
            return lookup
        }
    }
}
