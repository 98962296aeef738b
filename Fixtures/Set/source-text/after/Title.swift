import Foundation

let title = String(localized: "cart.title", defaultValue: "Your cart")
