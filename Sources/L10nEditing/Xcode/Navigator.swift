import L10nFormats
import L10nModel
import L10nText

/// Finds the items of a project's navigator by path. A Mac finds a file in any case of letters.
struct Navigator {
    let items: [ProjectItem]
    private var files: [String: Int] = [:]
    /// The files, by their path without a language folder.
    private var localizedFiles: [String: [Int]] = [:]
    private var groups: [String: Int] = [:]
    /// By folder: the group that holds its first file.
    private var groupsOfFiles: [String: Int] = [:]
    private var synchronizedFolders: [String: Int] = [:]
    private var childCounts: [Int: Int] = [:]

    init(_ document: ProjectDocument) {
        items = document.items
        for (index, item) in items.enumerated().reversed() {
            if let parent = item.parent {
                childCounts[parent, default: 0] += 1
            }
            switch item.kind {
            case .file:
                let lowered = item.path.lowercased()
                files[lowered] = index
                localizedFiles[lowered.withoutLanguageFolder, default: []].append(index)
                if let parent = item.parent, items[parent].kind == .group {
                    groupsOfFiles[item.path.folder] = parent
                }
            case .group: groups[item.path] = index
            case .synchronizedFolder: synchronizedFolders[item.path] = index
            case .variantGroup: break
            }
        }
    }

    func file(at path: String) -> Int? {
        files[path.lowercased()]
    }

    func childCount(of group: Int) -> Int {
        childCounts[group] ?? 0
    }

    /// What stands for the file in each language: a variant group, or a lone file.
    func holders(ofAnyLanguageOf path: String) -> [Int] {
        let own = localizedFiles[path.lowercased().withoutLanguageFolder] ?? []
        return own.reversed().map { variantGroup(holding: $0) ?? $0 }.uniqued()
    }

    func variantGroup(holding file: Int) -> Int? {
        guard let parent = items[file].parent, items[parent].kind == .variantGroup else { return nil }
        return parent
    }

    func synchronizedFolder(holding path: String) -> Int? {
        path.folder.foldersUpward.lazy.compactMap { synchronizedFolders[$0] }.first
    }

    /// The group of the folder, or the one that holds its other files.
    func group(for folder: String) -> Int? {
        groups[folder] ?? groupsOfFiles[folder]
    }

    /// Where a new group for the folder belongs.
    func group(around folder: String) throws -> Int {
        guard let nearest = folder.foldersUpward.lazy.compactMap({ groups[$0] }).first ?? groups.values.min() else {
            throw SyntaxError("it has no main group")
        }
        return nearest
    }
}
