import Foundation
import Testing

/// A `project.pbxproj` as Foundation reads it.
struct ProjectOracle {
    let objects: [String: [String: Any]]

    init(_ bytes: [UInt8]) throws {
        let root = try PropertyListSerialization.propertyList(from: Data(bytes), format: nil) as? [String: Any]
        objects = try #require(root?["objects"] as? [String: [String: Any]])
    }

    var regions: [String] { objects.values.compactMap { $0["knownRegions"] as? [String] }.flatMap { $0 } }

    /// Ids that are referred to, but that no object has.
    var danglingIDs: [String] {
        objects.values.flatMap { object in
            ["children", "files", "buildPhases"].flatMap { object[$0] as? [String] ?? [] }
                + [object["fileRef"] as? String].compactMap { $0 }
        }.filter { objects[$0] == nil }
    }

    /// The paths of what a target compiles and copies, sorted.
    func files(of target: String) -> [String] {
        let owner = objects.values.first { $0["buildPhases"] != nil && $0["name"] as? String == target }
        return listed("buildPhases", in: owner).flatMap { listed("files", in: $0) }.compactMap {
            $0["fileRef"] as? String
        }
        .flatMap { objects[$0]?["children"] as? [String] ?? [$0] }.map(path).sorted()
    }

    private func listed(_ name: String, in object: [String: Any]?) -> [[String: Any]] {
        (object?[name] as? [String] ?? []).compactMap { objects[$0] }
    }

    private func path(of id: String) -> String {
        let parent = objects.first { ($0.value["children"] as? [String])?.contains(id) == true }
        return [parent.map { path(of: $0.key) }, objects[id]?["path"] as? String].compactMap { $0 }.filter {
            !$0.isEmpty
        }.joined(separator: "/")
    }
}

extension Sandbox {
    static let project = "Shop.xcodeproj/project.pbxproj"

    func oracle() throws -> ProjectOracle {
        let oracle = try ProjectOracle(bytes(Self.project))
        #expect(oracle.danglingIDs == [])
        return oracle
    }
}
