import L10nText

/// The folders of a disk or of a git revision. Paths are relative to the root.
protocol FolderTree: Sendable {
    func items(in folder: String) throws -> [Disk.Item]
}

/// What a folder is. A name such as `build` only raises the question, which the folder's contents answer.
enum FolderRole: Sendable {
    case source
    /// What a build, an export or a tool left, and code that never ships.
    case output
    case dependencies
    /// Hidden, and so hardly a part of the app.
    case aside

    /// Where in a package manager's folder the code is.
    static let checkouts: [String: String] = [
        ".build": "checkouts", "SourcePackages": "checkouts", "Carthage": "Checkouts",
    ]

    private static let outputNames: Set<String> = [
        ".git", ".build", ".swiftpm", "node_modules", "xcuserdata", "DerivedSources", "XCBuildData",
    ]
    private static let outputExtensions: Set<String> = [
        "xcloc", "xcassets", "xcarchive", "xcresult", "dSYM", "docc", "xctemplate", "noindex", "playground",
    ]
    private static let productExtensions: Set<String> = ["app", "appex", "framework", "xcframework", "build"]
    /// By the folder's name: files beside it or in it that show whose it is.
    private static let managerMarks: [String: Set<String>] = [
        "Pods": ["Podfile", "Podfile.lock", "Manifest.lock", "Pods.xcodeproj"],
        "Carthage": ["Cartfile", "Cartfile.resolved", "Checkouts", "Build"],
        "SourcePackages": ["checkouts", "workspace-state.json"],
    ]
    /// Source folders are shallower, and a link could lead in circles.
    private static let depthLimit: Int = 12

    init(of folder: String, beside siblings: [Disk.Item], in tree: any FolderTree) {
        self.init(of: folder, beside: siblings, in: tree, depth: 0)
    }

    private init(of folder: String, beside siblings: [Disk.Item], in tree: any FolderTree, depth: Int) {
        let name = folder.fileName
        var isBesideProject: Bool {
            folder.folder.isEmpty
                || siblings.contains { $0.name == "Package.swift" || $0.name.fileExtension == "xcodeproj" }
        }
        if Self.isOutput(name) {
            self = .output
        } else if name.hasPrefix(".") {
            self = .aside
        } else if let marks = Self.managerMarks[name] {
            let items = (try? tree.items(in: folder)) ?? []
            let isManaged =
                (siblings + items).contains { marks.contains($0.name) }
                || (isBesideProject && !items.contains(where: Self.isHandWritten))
            self = isManaged ? .dependencies : Self.holdsCode(folder, in: tree, depth: depth) ? .source : .output
        } else if name == "DerivedData" || (name == "build" && isBesideProject)
            || Self.productExtensions.contains(name.fileExtension)
            || (name == "Products" && folder.folder.fileName == "Build")
        {
            self = Self.holdsCode(folder, in: tree, depth: depth) ? .source : .output
        } else {
            self = .source
        }
    }

    /// A product has headers, but no such file.
    private static func isHandWritten(_ item: Disk.Item) -> Bool {
        item.kind != .folder && FileKind(path: item.name)?.isCode == true && !item.name.fileExtension.hasPrefix("h")
    }

    /// A folder that cannot be listed may hold anything, and the walk then reports it.
    private static func holdsCode(_ folder: String, in tree: any FolderTree, depth: Int) -> Bool {
        guard depth < depthLimit else { return false }
        guard let items = try? tree.items(in: folder) else { return true }
        return items.contains(where: isHandWritten)
            || items.contains { item in
                let path = folder.appendingPath(item.name)
                return item.kind == .folder
                    && FolderRole(of: path, beside: items, in: tree, depth: depthLimit) != .dependencies
                    && !item.name.hasPrefix(".") && !isOutput(item.name) && holdsCode(path, in: tree, depth: depth + 1)
            }
    }

    private static func isOutput(_ name: String) -> Bool {
        outputNames.contains(name) || outputExtensions.contains(name.fileExtension)
    }
}
