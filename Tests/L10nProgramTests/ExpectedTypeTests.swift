import Testing

/// The type that a place asks for.
struct ExpectedTypeTests {
    private static let model = """
        struct Title: ExpressibleByStringLiteral {}
        struct Row { let title: Title; var note: Title? = nil; var id = ""; var action: () -> Void = {} }
        enum Toast { case failure(Title), plain(text: String) }
        class Page { var title: Title?; init(_ title: Title, count: Int = 0) {} }
        class Detail: Page {}
        struct Box<Value> { let value: Value }
        func show(_ titles: Title..., animated: Bool = true) {}
        func log(_ text: String) {}
        func log(_ text: Title) {}
        func ask(_ text: Title) {}
        @_disfavoredOverload func ask(_ text: String) {}
        func lazily(_ text: @autoclosure () -> Title, then: (Int) -> Title) {}
        """

    @Test(arguments: [
        #"let a: Title = «"a"»"#, #"let a = «"a"» as Title"#, #"let a: [Title] = ["b", «"a"»]"#,
        #"let a: [Int: Title] = [1: «"a"»]"#, #"let a: (id: Int, title: Title) = (1, «"a"»)"#,
        #"func f(a: Title = «"a"») {}"#, #"func f() -> Title { «"a"» }"#,
        #"func f() -> Title { if x { return «"a"» }; g() }"#,
        #"var a: Title { get { «"a"» } set {} }"#,
        #"var a: Title { switch x { case 1: "b"; default: if y { «"a"» } else { "c" } } }"#,
        "var a: Title {\n#if DEBUG\n\"b\"\n#else\n«\"a\"»\n#endif\n}", #"let a: Title = x ? "b" : (y ? «"a"» : "c")"#,
        #"let a: Title = { «"a"» }()"#, #"func f(page: Page) { _ = page.title ?? «"a"» }"#,
        #"func f(page: Page?) { page?.title = «"a"» }"#, #"enum Tab: Title { case home = «"a"» }"#,
    ])
    func byWhatIsWritten(code: String) throws {
        #expect(["Title", "Optional<Title>"].contains(try Snippet(code, besides: [("App", Self.model)]).expectedType))
    }

    @Test(arguments: [
        #"Row(title: «"a"»)"#, #"Row(title: "b", note: «"a"») {}"#, #"let rows: [Row] = [.init(title: «"a"»)]"#,
        #"var rows = [Row](); rows.append(.init(title: «"a"»))"#, #"let toast: Toast? = .failure(«"a"»)"#,
        #"Detail(«"a"», count: 1)"#, #"show("b", «"a"», animated: false)"#, #"ask(«"a"»)"#,
        #"lazily(«"a"») { _ in "b" }"#,
        #"lazily("b") { _ in «"a"» }"#, #"Box<Title>(value: «"a"»)"#, #"let box: Box<Title> = Box(value: «"a"»)"#,
    ])
    func byTheParameterThatItFills(code: String) throws {
        let snippet = try Snippet("func f() { \(code) }", besides: [("App", Self.model)])
        #expect(["Title", "Optional<Title>"].contains(snippet.expectedType))
    }

    @Test(arguments: [
        (#"log(«"a"»)"#, "String"), (#"Row(title: "b", id: «"a"»)"#, "String"),
        (#"Toast.plain(text: «"a"»)"#, "String"),
        (#"ask(x ? «"a"» : name)"#, "String"), (#"ask(x ? «"a"» : library.name)"#, "_"), (#"library.show(«"a"»)"#, "_"),
        (#"Row(heading: «"a"»)"#, "_"), (#"let a = «"a"»"#, "_"),
    ])
    func otherPlaces(code: String, expected: String) throws {
        #expect(
            try Snippet("func f(name: String) { \(code) }", besides: [("App", Self.model)]).expectedType == expected)
    }
}
