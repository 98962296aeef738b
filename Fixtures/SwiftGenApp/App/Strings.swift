// Generated using SwiftGen
// swift-format-ignore-file

import Foundation

internal enum L10n {
  internal enum Trip {
    /// New trips every week
    internal static let oldBanner = L10n.tr("Localizable", "trip.old_banner", fallback: "New trips every week")
    /// Your trip
    internal static let title = L10n.tr("Localizable", "trip.title", fallback: "Your trip")
  }
}

extension L10n {
  private static func tr(_ table: String, _ key: String, _ args: CVarArg..., fallback value: String) -> String {
    String(format: Bundle.main.localizedString(forKey: key, value: value, table: table), arguments: args)
  }
}
