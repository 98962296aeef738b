import L10nModel
import L10nProgram
import L10nText
import L10nUsage

/// A text of a storyboard or a XIB that people read, and that no table's file has.
package struct InterfaceGap: Sendable {
    package let text: InterfaceText
    package let location: Location
    /// Whether code may replace it, as far as can be told.
    package let isGuess: Bool
}

/// Finds the texts of storyboards and XIBs that stay in the source language.
package struct InterfaceGaps: Sendable {
    private let project: Project
    private let usage: Usage
    private let prose: Prose
    private let names: ProductNames

    package init(_ project: Project, usage: Usage, names: ProductNames? = nil) {
        self.project = project
        self.usage = usage
        prose = Prose(project)
        self.names = names ?? ProductNames(project)
    }

    /// For each selected table: those of the file that it translates.
    package func gapsByTable() -> [Int: [InterfaceGap]] {
        let numbers = project.tables.indices.filter {
            project.tables[$0].interface != nil && project.isSelected(project.tables[$0])
        }
        guard !numbers.isEmpty else { return [:] }
        return usage.code.update { code in
            let views = ViewCode(code)
            return Dictionary(uniqueKeysWithValues: numbers.map { ($0, gaps(in: project.tables[$0], views: views)) })
        }
    }

    /// The entries of storyboards and XIBs that nobody would read in any language: those of deleted views, and new
    /// texts that code replaces.
    package func unreadEntries() -> Set<EntryID> {
        var unread: Set<EntryID> = []
        for (number, gaps) in gapsByTable() {
            let table = project.tables[number]
            let wanted = Set(gaps.map(\.text.key))
            for (index, entry) in table.entries.enumerated() where !wanted.contains(entry.key) {
                let id = EntryID(table: number, entry: index)
                if !table.stores(entry) || usage[id].verdict == .unused {
                    unread.insert(id)
                }
            }
        }
        return unread
    }

    private func gaps(in table: Table, views: ViewCode) -> [InterfaceGap] {
        guard let interface = table.interface, isShipped(interface.path) else { return [] }
        let texts = interface.texts.filter { !table.stores($0.key) && isProse($0) }
        return texts.compactMap { Self.gap(for: $0, in: interface.path, views: views) }
    }

    /// One for each file that nothing translates, in an app with more than one language.
    package func gapsOfUnlocalizedFiles() -> [InterfaceGap] {
        let interfaces = project.sources.filter { !$0.interfaceTexts.isEmpty }
        guard !interfaces.isEmpty, project.languages.count > 1 else { return [] }
        let tablePaths = project.tables.map(\.path) + project.brokenTables.flatMap(\.paths)
        let tables = Set(tablePaths.map(Self.place))
        let copies = Dictionary(grouping: interfaces) { $0.path.withoutLanguageFolder }
        let translated = Set(project.tables.filter { $0.languages.count > 1 }.flatMap(project.builds.targets(of:)))
        let files = interfaces.filter { file in
            guard !tables.contains(Self.place(of: file.path)), copies[file.path.withoutLanguageFolder]?.count == 1
            else { return false }
            // A target with no translations at all, such as a helper or a sample, is not meant to have any.
            let targets = project.builds.targets(of: file.path)
            let isTranslated = targets.contains { translated.contains($0) || project.builds[$0].kind == .library }
            return (targets.isEmpty || isTranslated) && project.isSelected(file.path) && isShipped(file.path)
        }
        return usage.code.update { code in
            let views = ViewCode(code)
            return files.compactMap { surestGap(in: $0, views: views) }
        }
    }

    /// Texts with no outlet come first, since no code need be read for them.
    private func surestGap(in file: SourceFile, views: ViewCode) -> InterfaceGap? {
        guard !SampleData.isIn(file.path.fileName) else { return nil }
        let texts = file.interfaceTexts.filter(isProse)
        var guess: InterfaceGap?
        for text in texts.filter(\.outlets.isEmpty) + texts.filter({ !$0.outlets.isEmpty }) {
            guard let gap = Self.gap(for: text, in: file.path, views: views) else { continue }
            if !gap.isGuess {
                return gap
            }
            guess = guess ?? gap
        }
        return guess
    }

    private static func gap(for text: InterfaceText, in path: String, views: ViewCode) -> InterfaceGap? {
        let isReplaced = views.replaces(text)
        guard isReplaced != .yes else { return nil }
        return InterfaceGap(text: text, location: Location(path, text.position), isGuess: isReplaced == .cannotTell)
    }

    /// The folder and name that a file shares with its table.
    private static func place(of path: String) -> String {
        path.withoutLanguageFolder.folder.appendingPath(path.interfaceName)
    }

    private func isShipped(_ path: String) -> Bool {
        let isLaunchScreen = ByteString(path.fileStem.filter(\.isLetter)).lowercased.includes("launchscreen")
        return !isLaunchScreen && !project.settings.excludes(path) && !project.builds.leavesOut(path)
    }

    private func isProse(_ text: InterfaceText) -> Bool {
        guard !text.isUnseen, prose.contains(text.text), !names.mayBeName(text.text) else { return false }
        // A text that is a key of the app is looked up by its code.
        return !([text.text] + text.attributeValues).contains(where: usage.hasEntry)
    }
}
