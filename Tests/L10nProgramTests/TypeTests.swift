import Foundation
import Testing

/// The type of a value. `_` is "cannot tell".
struct TypeTests {
    private static let model = """
        struct Item { let id: Int32; var name: String; var price: Double?; var tags: [String] = [] }
        enum Event { case added(Item, count: Int), failed(reason: String), idle }
        enum Size: UInt8 { case small }
        class Base<Value> { var value: Value }
        final class Store: Base<Float> { static let shared = Store(); var items = [Item](); var byName: [String: Item] }
        extension Store { func total(of items: [Item]) -> Double { 0 }; func total(named name: String) -> Int { 0 } }
        protocol Named { var title: String { get } }
        typealias Count = UInt
        func first<T>(of values: [T]) -> T? { nil }
        """

    private func type(_ code: String) throws -> String {
        try Snippet(
            "func f(item: Item, event: Event, store: Store, fast: Bool) { \(code) }", besides: [("App", Self.model)]
        ).type
    }

    @Test(arguments: [
        ("«1»", "Int"), ("«1e-3»", "Double"), (#"«"a"»"#, "String"), ("«fast ? 2 : 1.5»", "Double"),
        ("«fast ? 1 : item.id»", "Int32"), ("«item.id * 2 + 1»", "Int32"), ("«-item.id»", "Int32"),
        ("«item.id > 2»", "Bool"),
        ("«item.price ?? 0»", "Double"), ("«item.price!»", "Double"), ("«fast ? item.name : nil»", "Optional<String>"),
        ("«[1, 2.5]»", "Array<Double>"), (#"«["a": 1]»"#, "Dictionary<String, Int>"), ("«(1, item).1.id»", "Int32"),
        ("«item as? Named»", "Optional<Named>"), ("«try? store.total(of: [])»", "Optional<Double>"),
        ("«Int(item.name)»", "Optional<Int>"), ("«Int(item.price!)»", "Int"), ("«Count(3)»", "UInt"),
    ])
    func literalsAndOperators(code: String, expected: String) throws { #expect(try type(code) == expected) }

    @Test(arguments: [
        ("«Store.shared.items.count»", "Int"), ("«store.value»", "Float"), ("«store.items[0].id»", "Int32"),
        ("«store.items.first?.tags.count»", "Optional<Int>"), (#"«store.byName["a"]?.id»"#, "Optional<Int32>"),
        ("«Size.small.rawValue»", "UInt8"), ("«store.total(of: [item])»", "Double"),
        (#"«store.total(named: "a")»"#, "Int"),
        ("«first(of: store.items)!.id»", "Int32"), (#"«store.items.map(\.id)»"#, "Array<Int32>"),
        ("«store.items.compactMap { $0.price }»", "Array<Double>"), ("«store.items.reduce(0) { $0 + $1.id }»", "Int32"),
        ("«max(item.id, 1)»", "Int32"), ("«item.name.prefix(2)»", "Substring"), ("«Set(item.tags)»", "Set<String>"),
        ("«item.name[...]»", "Substring"), ("«store.items.first?.name».count", "String"),
        ("«Set(item.tags).filter { _ in true }»", "Set<String>"),
    ])
    func membersAndCalls(code: String, expected: String) throws { #expect(try type(code) == expected) }

    @Test(arguments: [
        ("let item = item.id; «item»", "Int32"), ("if let price = item.price { «price» }", "Double"),
        ("let price = item.price; guard let price else { return }; «price»", "Double"),
        ("let price = item.price; guard let price else { «price» }", "Optional<Double>"),
        ("for (index, tag) in item.tags.enumerated() { «index» }", "Int"),
        ("for (_, value) in store.byName { «value.id» }", "Int32"),
        ("switch event { case .added(_, let n): «n»; default: break }", "Int"),
        ("if case let .failed(reason: text) = event { «text» }", "String"),
        ("let (a, b) = (item, 2.0); «b»", "Double"), ("do {} catch { «error.localizedDescription» }", "String"),
        ("ForEach(store.items) { row in «row.id» }", "Int32"), ("store.byName.forEach { name, _ in «name» }", "String"),
        ("let n = if fast { 1 } else { item.id }; «n»", "Int32"), ("{ [id = item.id] in «id» }()", "Int32"),
    ])
    func names(code: String, expected: String) throws { #expect(try type(code) == expected) }

    @Test(arguments: [
        "«library.size»", "«item.unknown»", "«Library.make()»", "«fast ? 1 : library.size»", "«library.size ?? 0»",
        "«item.id <+> 2»", "«item.tags[library.place]»", "library.each { item in «item.id» }", "let a = b, b = a; «b»",
    ])
    func whatCannotBeToldIsNotGuessed(code: String) throws { #expect(try type(code) == "_") }

    @Test(arguments: [
        ("@Environment(Store.self) var store; var body: some View { «store.count» }", "UInt"),
        ("@State var counts = [1.0]; var body: some View { ForEach($counts) { $n in «n» } }", "Double"),
        ("@State var store: Store?; var body: some View { sheet(item: $store) { «$0.count» } }", "UInt"),
        ("var entry: Provider.Entry; var body: some View { «entry.count» }", "UInt"),
    ])
    func swiftUIState(members: String, expected: String) throws {
        let model = """
            class Store { var count: UInt = 0 }
            struct Provider: TimelineProvider { func placeholder(in context: Context) -> Store { Store() } }
            """
        #expect(try Snippet("struct Page: View { \(members) }", besides: [("App", model)]).type == expected)
    }

    @Test(arguments: [
        ("import Kit", "Int"), ("import Other", "Double"), ("import Kit\nenum L10n { static let n = \"\" }", "String"),
    ])
    func aNameMeansTheNearestModulesType(header: String, expected: String) throws {
        let modules = [
            ("Kit", "public enum L10n { static let n = 1 }"), ("Other", "public enum L10n { static let n = 1.0 }"),
        ]
        #expect(try Snippet("\(header)\nlet a = «L10n.n»", besides: modules).type == expected)
    }

    @Test func aPrivateNamesakeInAnotherFileIsNotSeen() throws {
        #expect(
            try Snippet("let a = «limit»", besides: [("App", "private let limit = 1.0"), ("App", "let limit = 1")]).type
                == "Int")
    }

    @Test(arguments: [
        "class A: B {}; class B: A {}; let a = «A().x»", "typealias A = B; typealias B = A; let a = «(1 as A).x»",
        "var a = b; var b = a; let c = «a»", "func f<T: T>(a: T) { «a.x» }",
        "struct S: Sequence {}; for a in S() { «a» }",
        "protocol P { typealias A = Self.B; typealias B = Self.A; var x: A }; struct S: P {}; let a = «S().x»",
    ])
    func aCircleEnds(code: String) throws { #expect(try Snippet(code).type == "_") }

    /// A Mac gives a thread this much.
    @Test(arguments: [
        ("let a = «\"a\"" + String(repeating: ".lowercased()", count: 2_000) + "»", "String"),
        ("let a = «1" + String(repeating: " + 1", count: 2_000) + "»", "Int"),
        (
            "let a = «" + String(repeating: "max(1, ", count: 200) + "x" + String(repeating: ")", count: 200) + "»",
            "Int"
        ),
        ((1..<200).map { "let a\($0) = [a\($0 + 1)].map { $0 }.first!\n" }.joined() + "let b = «a1»", "_"),
        ("let a = «" + String(repeating: "x ? y : ", count: 2_000) + "z»", "_"),
    ])
    func longCodeFitsASmallStack(code: String, expected: String) async throws {
        let found = await withCheckedContinuation { continuation in
            let thread = Thread { continuation.resume(returning: try? Snippet(code).type) }
            thread.stackSize = 512 << 10
            thread.start()
        }
        #expect(found == expected)
    }
}
