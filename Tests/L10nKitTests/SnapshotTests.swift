import L10nFormats
import L10nKit
import L10nLoading
import L10nModel
import L10nText
import L10nUsage
import Testing

@testable import L10nTestSupport

struct SnapshotTests {
    private func snapshot(of files: [String: [UInt8]]) -> Snapshot {
        ProjectLoader(source: MemorySource(files: files), settings: Settings()).snapshot(.facts)
    }

    private func verdicts(_ snapshot: Snapshot) -> [String] {
        snapshot.project.entryIDs.map { [usage = Usage(snapshot.project)] in usage.report(on: $0, in: snapshot.project)
        }.map {
            "\($0.path) \($0.key) \($0.verdict) \($0.evidence)"
        }
    }

    @Test(arguments: 0..<12) func anUpdateGivesWhatAFreshLoadGives(seed: Int) throws {
        let old = try RandomApp(seed: seed).sandbox(noise: nil).snapshot()
        var new = try RandomApp(seed: seed + 1).sandbox(noise: nil).snapshot()
        new["Extra/More.swift"] = new.removeValue(forKey: Sandbox.view)
        let changes = Set(old.keys).union(new.keys).map { FileChange(path: $0, old: old[$0], new: new[$0]) }
        #expect(verdicts(snapshot(of: old).applying(changes.filter { !$0.isIdle })) == verdicts(snapshot(of: new)))
    }

    @Test func onlyChangedFilesAreReadAgain() {
        let first = snapshot(of: ["A.swift": [], "B.swift": []])
        let second = first.applying([FileChange(path: "B.swift", old: [], new: Array("let a = 1".utf8))])
        #expect(zip(first.project.sources, second.project.sources).map { $0 === $1 } == [true, false])
    }
}
