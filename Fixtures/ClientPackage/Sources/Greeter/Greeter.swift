import Foundation

public func greeting() -> [String] {
    [
        NSLocalizedString("greeting", bundle: .module, comment: ""),
        NSLocalizedString("question", bundle: .module, comment: ""),
    ]
}
