import Foundation

extension L10nKey {
    enum Payment {
        enum Sheet {
            static let confirm = LocalizedStringResource("payment.sheet.confirm", table: "Payment")
        }
    }
}
