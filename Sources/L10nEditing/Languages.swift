import L10nFormats
import L10nModel
import L10nText

/// Adds and removes languages: in the config, the Xcode projects, `CFBundleLocalizations` and the tables.
package struct Languages {
    private static let plistKey: ByteString = "CFBundleLocalizations"

    private let project: Project
    /// The config's path and bytes.
    private let config: (path: String, bytes: [UInt8]?)
    /// Gives a file's bytes, or the destination of a link to a folder.
    private let read: (_ path: String) -> [UInt8]?

    package init(project: Project, configPath: String, read: @escaping (_ path: String) -> [UInt8]?) {
        self.project = project
        self.read = read
        config = (configPath, read(configPath))
    }

    /// The languages that the config lists. Without a list, an app is not made to require a default one that it lacks.
    private var required: [Language] {
        if let listed = project.settings.languages {
            return listed
        }
        return ([project.sourceLanguage] + project.requiredLanguages.filter(project.languages.contains)).uniqued()
    }

    package func adding(_ languages: [Language]) throws -> Draft {
        var transaction = Transaction(project)
        transaction.intent.newLanguages = languages
        if !languages.isEmpty {
            try updateConfig(requiring: (required + languages).uniqued(), in: &transaction)
        }
        try updatePlists(adding: languages, removing: [], in: &transaction)
        addLegacyFiles(for: languages, in: &transaction)
        var draft = try transaction.draft()
        if !draft.changes.isEmpty {
            let codes = languages.map(\.code).joined(separator: ",")
            let command = "l10n export --languages \(codes) --output Translations"
            draft.notices.append(Problem("the gate now requires \(codes); `\(command)` writes out what to translate"))
        }
        return draft
    }

    package func removing(_ languages: [Language], force: Bool) throws -> Draft {
        var transaction = Transaction(project)
        transaction.intent.goneLanguages = languages
        for language in languages {
            try requireRemovable(language, force: force)
            let links = try removeFolderLinks(of: language, in: &transaction)
            removeTexts(of: language, outside: links, in: &transaction)
            if let other = otherResource(of: language, outside: links) {
                let message = "this is no table, so it stays, and the app still offers \(language); delete it in Xcode"
                transaction.account.notices.append(Problem(message, at: Location(other)))
            }
        }
        if (required + project.requiredLanguages).contains(where: languages.contains) {
            var rest = required.filter { !languages.contains($0) }
            if rest.isEmpty {
                rest = [project.sourceLanguage]
            }
            try updateConfig(requiring: rest, in: &transaction)
        }
        try updatePlists(adding: [], removing: languages, in: &transaction)
        return try transaction.draft()
    }

    /// Gives each legacy table a file without entries, as the language's place in the project. A catalog needs none.
    private func addLegacyFiles(for languages: [Language], in transaction: inout Transaction) {
        let folders = LanguageFolders(project.tables)
        for table in project.selectedTables {
            guard table.files.contains(where: { $0.format == .strings && $0.language != nil }) else { continue }
            for language in languages where !table.languages.contains(language) {
                let path = folders.folder(for: language, in: table.folder).appendingPath(table.name + ".strings")
                // An empty file is no valid property list.
                transaction.add([FileChange(path: path, old: nil, new: Array("/* \(language.name) */\n".utf8))])
                transaction.account.summary.append("\(path): create it")
            }
        }
    }

    private func removeTexts(of language: Language, outside links: Set<String>, in transaction: inout Transaction) {
        for (number, table) in project.tables.enumerated() where project.isSelected(table) {
            for file in table.files where file.language == language && !links.contains(file.path.folder) {
                transaction.add([FileChange(path: file.path, old: file.bytes, new: nil)])
                transaction.account.summary.append("\(file.path): delete it")
            }
            guard table.isCatalog else { continue }
            let edits = table.entries.filter { $0.has(language) }.map { TableEdit($0.key, .removeLanguage(language)) }
            guard !edits.isEmpty else { continue }
            transaction.add(edits, to: .table(number))
            transaction.account.summary.append("\(table.path): remove \(edits.count.counted("\(language) text"))")
        }
    }

    /// A file in one of the language's folders that is no table, such as a storyboard.
    private func otherResource(of language: Language, outside links: Set<String>) -> String? {
        let tableFiles = Set(project.selectedTables.flatMap { $0.files.map(\.path) })
        return project.paths.first { path in
            guard path.folderLanguage == language, project.isSelected(path) else { return false }
            return !tableFiles.contains(path) && !links.contains(path.folder)
        }
    }

    /// The files behind a linked folder are another language's, or another app's, so only the link goes.
    private func removeFolderLinks(of language: Language, in transaction: inout Transaction) throws -> Set<String> {
        let files = project.selectedTables.flatMap(\.files).filter { $0.language == language }
        let links = files.map(\.path.folder).uniqued().filter { project.links[$0] != nil }
        for link in links {
            guard project.isSelected(link), let destination = read(link) else {
                throw L10nError.refusal(
                    "this is a link to \(project.realPath(of: link)), and can only go as a whole; name the folder that holds it",
                    at: Location(link))
            }
            transaction.add([FileChange(path: link, old: destination, new: nil)])
            transaction.account.summary.append("\(link): delete this link")
        }
        return Set(links)
    }

    private func requireRemovable(_ language: Language, force: Bool) throws {
        if let table = project.selectedTables.first(where: { $0.sourceLanguage == language }) {
            throw L10nError.refusal(
                "\(language) is the source language of this table, and cannot be removed", at: Location(table.path))
        }
        guard language != project.sourceLanguage, language != .base else {
            throw L10nError.refusal("\(language) is the source language, and cannot be removed")
        }
        let regions = project.builds.projects.flatMap(\.languages)
        let known = (project.languages + required + project.requiredLanguages + regions).uniqued()
        guard known.contains(language) else {
            throw L10nError.refusal(
                "the project has no \(language); its languages are \(known.map(\.code).joined(separator: ", "))")
        }
        let count = project.selectedTables.reduce(0) { $0 + $1.entries.count { $0[language]?.hasText == true } }
        guard force || count == 0 else {
            throw L10nError.refusal(
                "\(count.counted("translation")) would be lost; run `l10n language remove \(language) --force` if you mean that"
            )
        }
    }

    private func updateConfig(requiring languages: [Language], in transaction: inout Transaction) throws {
        guard languages != (project.settings.languages ?? project.requiredLanguages) else { return }
        let codes = languages.map(\.code)
        let bytes = try inFile(config.path) {
            var document = try ConfigDocument(config.bytes)
            try document.set("languages", to: codes) { Language($0) == Language($1) }
            return document.bytes
        }
        transaction.add([FileChange(path: config.path, old: config.bytes, new: bytes)])
        transaction.account.summary.append("\(config.path): require \(codes.joined(separator: ", "))")
    }

    private func updatePlists(adding added: [Language], removing gone: [Language], in transaction: inout Transaction)
        throws
    {
        // Tuist writes its own.
        let derived = project.builds.generators.map { $0.folder.appendingPath("Derived") }
        for path in project.paths where path.fileExtension == "plist" {
            guard project.isSelected(path), !derived.contains(where: path.isInside) else { continue }
            guard let old = read(path), let plist = try? PlistDocument(old) else { continue }
            guard let list = plist.root[Self.plistKey] else { continue }
            let listed = list.members.map { Language($0.value.text.string) }
            let lacking = added.filter { !listed.contains($0) }
            guard !lacking.isEmpty || listed.contains(where: gone.contains) else { continue }

            let new = try plist.bytes(ofList: Self.plistKey, adding: lacking.map { ByteString($0.code) }) { code in
                gone.contains(Language(code.string))
            }
            guard let new else {
                transaction.account.notices.append(
                    Problem("\(Self.plistKey) is empty here, or not in XML; change it in Xcode", at: Location(path)))
                continue
            }
            transaction.add([FileChange(path: path, old: old, new: new)])
            transaction.account.summary.append("\(path): update \(Self.plistKey)")
        }
    }
}
