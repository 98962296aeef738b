import SwiftUI

let total = Text("cart.total")
