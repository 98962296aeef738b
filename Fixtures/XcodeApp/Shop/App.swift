import SwiftUI

let title = Text("cart.title")
