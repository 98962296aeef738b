import Foundation

extension L10nKey {
    enum Pay {
        enum Form {
            static let title = LocalizedStringResource("pay.form.title", table: "Pay")
            static let send = LocalizedStringResource("pay.form.send", table: "Pay")

            static func total(_ amount: String) -> LocalizedStringResource {
                LocalizedStringResource("pay.form.total", defaultValue: "Total: \(amount)", table: "Pay")
            }
        }
    }
}
