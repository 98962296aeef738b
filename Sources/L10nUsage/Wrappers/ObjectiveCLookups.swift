import L10nModel
import L10nProgram
import L10nScanner
import L10nText

/// The lookups of a project's Objective-C: Apple's, and those through its own macros, functions and methods.
struct ObjectiveCLookups {
    /// What one file has.
    struct Found: Sendable {
        var lookups: [Lookup]
        var wrappers: [ObjectiveCSignature] = []
        var claimedLiterals: [Position] = []
    }

    /// How many wrappers deep a key is followed.
    private static let roundLimit: Int = 16

    private(set) var byFile: [Int: Found] = [:]
    /// Its wrappers that Swift can call.
    private(set) var functions: [ObjectiveCSignature] = []

    /// `exposed` are the wrappers that Swift declares for it.
    init(_ project: Project, exposed: [ObjectiveCSignature]) {
        let files = project.sources.indices.filter { project.sources[$0].kind == .objectiveC }
        guard !files.isEmpty else { return }
        let macroNames = project.builds.lookupMacros
        let configured = project.settings.lookupFunctionNames.map(ObjectiveCSignature.init(configured:))
        let known = ObjectiveCSignature.builtIn(adding: macroNames) + exposed + configured
        var names = ObjectiveCNames(files: files.map { project.sources[$0] }, signatures: known)
        let hasSwift = project.sources.contains { $0.kind == .swift && !$0.isTest }
        var newWords = macroNames.map { ByteString($0) } + (exposed + configured).map(\.firstWord)
        for round in 0..<Self.roundLimit {
            let results = files.parallelMap { [names, newWords] number -> Found? in
                let file = project.sources[number]
                let usesApples = round == 0 && file.objectiveC.mayLookUp
                guard usesApples || !newWords.isEmpty else { return nil }
                guard let text = file.scannedText() else { return Found(lookups: [.unseen]) }
                guard usesApples || newWords.contains(where: text.includes) else { return nil }
                let reader = ObjectiveCLookupReader(text, path: file.path, names: names, hasSwift: hasSwift)
                return Found(
                    lookups: reader.lookups, wrappers: file.isTest ? [] : reader.wrappers,
                    claimedLiterals: reader.claimedLiterals)
            }
            for case (let number, let found?) in zip(files, results) {
                byFile[number] = found
            }
            newWords = results.flatMap { $0?.wrappers ?? [] }.filter { names.add($0) }.map(\.firstWord).uniqued()
            guard !newWords.isEmpty else { break }
        }
        if !newWords.isEmpty {
            byFile[files[0], default: Found(lookups: [])].lookups.append(.unseen)
        }
        functions = names.signatures.ordered { $0.key < $1.key }.flatMap(\.value).filter(\.isCalledAlikeInSwift)
    }
}

extension ObjectiveCSignature {
    /// A name under `lookupFunctions`, which takes its key first.
    fileprivate init(configured name: String) {
        self.init(ByteString(name), isMethod: false, keyPlace: 0)
        table = .assumed
        bundle = .unknown
        wrapperTitle = name
    }

    /// A wrapper of Swift's, if Objective-C can call it.
    init?(exposing wrapper: Wrapper) {
        guard case .declared(let function, let keyParameter) = wrapper.id.callee, let stem = function.objectiveCName
        else { return nil }
        self.init(ByteString(stem), isMethod: true, keyPlace: keyParameter.map { $0 + 1 } ?? 0)
        isStem = true
        wrapperTitle = wrapper.title
        prefix = wrapper.id.prefix
        suffix = wrapper.id.suffix
        table = wrapper.table
        bundle = wrapper.bundle
    }
}
