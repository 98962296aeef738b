import L10nKit

let report: CheckReport = try Workspace(paths: Array(CommandLine.arguments.dropFirst())).check()
for finding in report.findings { print("\(finding.location): \(finding.message)") }
print("passes: \(report.passes())")
