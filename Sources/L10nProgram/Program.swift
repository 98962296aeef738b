import L10nSyntax
import L10nText

/// The answer to a question that the code may leave open. Each caller takes `cannotTell` on its own safe side.
package enum Answer {
    case yes, no, cannotTell
}

/// What an app's Swift means: its names, types and calls. It opens files as questions need them, and is for one thread
/// at a time.
///
/// An answer of nil or `.unknown` means "cannot tell".
package final class Program {
    /// How deep one question may lead to others. It keeps a debug build within a Mac's 512 KB of stack.
    private static let depthLimit: Int = 24
    /// How many others it may lead to in all.
    private static let stepLimit: Int = 4_000

    let files: ProgramFiles
    var memory: Memory = Memory()
    private var depth: Int = 0
    private var steps: Int = 0
    /// How often a question was cut short. An answer that such a cut has touched is not kept.
    private(set) var cuts: Int = 0
    private var openQuestions: [Question] = []

    /// The answers so far.
    struct Memory {
        var types: [Question: SwiftType] = [:]
        var callees: [SyntaxNode: [Callee]] = [:]
        var parameters: [SyntaxNode: [Signature.Parameter]] = [:]
        var nominalTypes: [SyntaxNode: NominalType] = [:]
        var foreignTypes: [[String]: NominalType] = [:]
        var resolutions: [SyntaxNode: NameResolution] = [:]
        var scopes: [SyntaxNode: DeclarationIndex] = [:]
    }

    struct Question: QuickHashable {
        enum Kind: UInt64 {
            case type, expectedType, writtenType, declaredType, callees, supertypes
        }

        let kind: Kind
        let node: SyntaxNode

        var hashWord: UInt64 { node.hashWord ^ kind.rawValue &<< 60 }
    }

    /// The standard library's stand-ins are always there.
    package init(_ sources: [ProgramSource], standIns: [StandIn]) {
        files = ProgramFiles(sources, standIns: StandIn.standardLibrary + standIns)
    }

    /// For one piece of code by itself, which is source 0.
    package convenience init(fragment: ByteString) {
        self.init([ProgramSource(modules: [], names: ProgramSource.Names(all: [])) { fragment }], standIns: [])
    }

    deinit {
        for type in memory.nominalTypes.values {
            type.forget()
        }
        for type in memory.foreignTypes.values {
            type.forget()
        }
    }

    /// Nil if it cannot be read.
    package func syntax(ofSource number: Int) -> SyntaxTree? {
        files.source(number)?.tree
    }

    /// False for a file that only holds its place among the sources.
    package func isSwift(_ number: Int) -> Bool {
        files.isSwift(number)
    }

    /// The source that a node is in. Nil for one of a stand-in.
    package func source(of node: SyntaxNode) -> Int? {
        files.number(of: node)
    }

    /// False only if no module compiles both sources.
    package func mayShareModule(_ source: Int, _ other: Int) -> Bool {
        files.mayShareModule(source, other)
    }

    /// Opens the files side by side, as asking for each in turn would not.
    package func prepare(sources numbers: [Int]) {
        files.prepare(numbers)
    }

    /// Works an answer out within the limits. Nil where it leads back to itself, or too far.
    /// `isWhole` is false if some part of it was cut short.
    func ask<Result>(_ question: Question, _ work: () -> Result) -> (answer: Result, isWhole: Bool)? {
        guard !openQuestions.contains(question) else {
            cuts += 1
            return nil
        }
        openQuestions.append(question)
        defer { openQuestions.removeLast() }
        let cutsBefore = cuts
        return descending(work).map { ($0, cuts == cutsBefore) }
    }

    /// Whether no question is under way.
    var isAtStart: Bool { depth == 0 }

    /// One step deeper. Nil past the limits.
    func descending<Result>(_ work: () -> Result) -> Result? {
        if depth == 0 {
            steps = 0
        }
        steps += 1
        guard depth < Self.depthLimit, steps <= Self.stepLimit else {
            cuts += 1
            return nil
        }
        depth += 1
        defer { depth -= 1 }
        return work()
    }

    func remembering(_ kind: Question.Kind, of node: SyntaxNode, _ work: () -> SwiftType) -> SwiftType {
        let question = Question(kind: kind, node: node)
        if let known = memory.types[question] {
            return known
        }
        guard let (type, isWhole) = ask(question, work) else { return .unknown }
        // Asked again from the start, a question would be cut at the same place.
        if isWhole || isAtStart {
            memory.types[question] = type
        }
        return type
    }
}
