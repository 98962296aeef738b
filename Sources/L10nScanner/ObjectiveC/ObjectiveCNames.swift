import L10nModel
import L10nText

/// What the names in a project's Objective-C stand for, whichever file defines them.
package struct ObjectiveCNames: Sendable {
    /// Nil for a name that has several values.
    private var constants: [ByteString: ByteString?] = [:]
    private var classPaths: [ByteString: String] = [:]
    /// By the first word of their calls.
    package private(set) var signatures: [ByteString: [ObjectiveCSignature]] = [:]
    private var stems: [ObjectiveCSignature] = []

    package init(files: [SourceFile], signatures known: [ObjectiveCSignature]) {
        for file in files where !file.isTest {
            for constant in file.objectiveC.constants {
                let isOpen = constants[constant.name].map { $0 != constant.value } ?? false
                constants.updateValue(isOpen ? nil : constant.value, forKey: constant.name)
            }
            for name in file.objectiveC.classes {
                classPaths[name] = classPaths[name] ?? file.path
            }
        }
        stems = known.filter(\.isStem)
        signatures = Dictionary(grouping: known.filter { !$0.isStem }, by: \.firstWord)
    }

    /// Returns whether that is news.
    package mutating func add(_ wrapper: ObjectiveCSignature) -> Bool {
        var all = signatures[wrapper.firstWord] ?? []
        let namesakes = all.indices.filter { all[$0].name == wrapper.name && all[$0].isMethod == wrapper.isMethod }
        if let apples = namesakes.first(where: { all[$0].wrapperTitle == nil }) {
            // An override of Apple's method hands its key on.
            all[apples] = wrapper.isMethod ? all[apples] : all[apples].redefined(as: wrapper)
        } else if let twin = namesakes.first(where: { all[$0].takesKey(like: wrapper) }) {
            all[twin] = all[twin].merged(with: wrapper)
        } else {
            all.append(wrapper)
        }
        return signatures.updateValue(all, forKey: wrapper.firstWord) != all
    }

    /// Those that a file can see, and whose calls may start with the word.
    func signatures(startingWith word: ByteString, in path: String) -> [ObjectiveCSignature] {
        signatures[word]?.filter { $0.onlyFile ?? path == path } ?? stems(of: word)
    }

    func mayLookUp(_ word: ByteString) -> Bool {
        signatures[word] != nil || !stems(of: word).isEmpty
    }

    private func stems(of word: ByteString) -> [ObjectiveCSignature] {
        stems.filter { word == $0.name || (word.hasPrefix($0.name) && word[$0.name.count].isUppercase) }
    }

    func constant(named name: ByteString) -> ByteString? {
        constants[name] ?? nil
    }

    func path(ofClass name: ByteString) -> String? {
        classPaths[name]
    }
}
