import L10nModel

/// A growing array of tokens without reference counting, which would cost as much as lexing itself.
/// Every access is checked. Copies share the memory, which `SwiftLexer.tokenize` alone frees.
struct TokenBuffer {
    private var base: UnsafeMutablePointer<Token>
    private var capacity: Int
    private(set) var count: Int = 0

    init(capacity: Int) {
        self.capacity = max(16, capacity)
        base = .allocate(capacity: self.capacity)
    }

    func deallocate() { base.deallocate() }

    /// An index outside the buffer reads as an empty token, and takes no write.
    subscript(index: Int) -> Token {
        @inline(__always) get { UInt(bitPattern: index) < UInt(bitPattern: count) ? base[index] : Token() }
        @inline(__always) nonmutating set {
            if UInt(bitPattern: index) < UInt(bitPattern: count) { base[index] = newValue }
        }
    }

    @inline(__always)
    var last: Token { self[count &- 1] }

    @inline(__always)
    mutating func append(_ token: Token) {
        if count == capacity { (base, capacity) = (Self.doubled(base, count: count), count &* 2) }
        (base + count).initialize(to: token)
        count &+= 1
    }

    @inline(__always)
    func setPartner(of index: Int, to partner: Int) {
        if UInt(bitPattern: index) < UInt(bitPattern: count) {
            base[index].partner = Int32(truncatingIfNeeded: partner)
        }
    }

    @inline(never)
    private static func doubled(_ base: UnsafeMutablePointer<Token>, count: Int) -> UnsafeMutablePointer<Token> {
        let larger: UnsafeMutablePointer<Token> = .allocate(capacity: count * 2)
        larger.moveInitialize(from: base, count: count)
        base.deallocate()
        return larger
    }
}

/// The bytes of a text without reference counting, valid while the text is borrowed. Every access is checked.
struct ByteView {
    private let buffer: UnsafeRawBufferPointer
    let count: Int

    static func borrow<Result>(_ text: ByteString, _ body: (ByteView) -> Result) -> Result {
        text.withBuffer { body(ByteView(buffer: UnsafeRawBufferPointer($0), count: $0.count)) }
    }

    @inline(__always)
    subscript(index: Int) -> UInt8 { UInt(bitPattern: index) < UInt(bitPattern: count) ? buffer[index] : 0 }

    /// As `ByteString.word(at:)`.
    @inline(__always)
    func word(at index: Int) -> UInt64 {
        guard index >= 0, index &+ 8 <= count else { return Self.lastWord(of: buffer, at: index) }
        return UInt64(littleEndian: buffer.loadUnaligned(fromByteOffset: index, as: UInt64.self))
    }

    @inline(never)
    private static func lastWord(of buffer: UnsafeRawBufferPointer, at index: Int) -> UInt64 {
        (0..<8).reduce(0) {
            $0 | UInt64(buffer.indices.contains(index + $1) ? buffer[index + $1] : 0) << UInt64($1 * 8)
        }
    }
}
