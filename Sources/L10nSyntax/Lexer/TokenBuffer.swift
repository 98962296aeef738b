/// A growing array of tokens without reference counting, which would cost as much as lexing itself.
/// Every access is checked. Copies share the memory, which the `TokenList` alone frees.
struct TokenBuffer {
    private var base: UnsafeMutablePointer<Token>
    private var capacity: Int
    private(set) var count: Int = 0

    init(capacity: Int) {
        self.capacity = max(16, capacity)
        base = .allocate(capacity: self.capacity)
    }

    /// One with memory of its own, and no more of it than it needs.
    func copy() -> TokenBuffer {
        var copy = TokenBuffer(capacity: count)
        copy.base.initialize(from: base, count: count)
        copy.count = count
        return copy
    }

    func deallocate() {
        base.deallocate()
    }

    /// An index outside the buffer reads as an empty token, and takes no write.
    subscript(index: Int) -> Token {
        get {
            guard _fastPath(UInt(bitPattern: index) < UInt(bitPattern: count)) else { return Token() }
            return base[index]
        }
        nonmutating set {
            if UInt(bitPattern: index) < UInt(bitPattern: count) {
                base[index] = newValue
            }
        }
    }

    var last: Token { self[count &- 1] }

    mutating func append(_ token: Token) {
        if _slowPath(count == capacity) {
            base = Self.doubled(base, count: count)
            capacity = count &* 2
        }
        (base + count).initialize(to: token)
        count &+= 1
    }

    func setPartner(of index: Int, to partner: Int) {
        if UInt(bitPattern: index) < UInt(bitPattern: count) {
            base[index].partner = Int32(truncatingIfNeeded: partner)
        }
    }

    func mark(_ index: Int, _ marks: Token.Marks) {
        if UInt(bitPattern: index) < UInt(bitPattern: count) {
            base[index].marks.formUnion(marks)
        }
    }

    @inline(__always)
    func first(in range: Range<Int>, where fits: (Token) -> Bool) -> Int? {
        var index = max(0, range.lowerBound)
        let end = min(count, range.upperBound)
        while index < end {
            if fits(base[index]) {
                return index
            }
            index &+= 1
        }
        return nil
    }

    @inline(__always)
    func indices(in range: Range<Int>, where fits: (Token) -> Bool) -> [Int] {
        var found: [Int] = []
        var rest = range
        while let index = first(in: rest, where: fits) {
            found.append(index)
            rest = index + 1..<rest.upperBound
        }
        return found
    }

    private static func doubled(_ base: UnsafeMutablePointer<Token>, count: Int) -> UnsafeMutablePointer<Token> {
        let larger: UnsafeMutablePointer<Token> = .allocate(capacity: count * 2)
        larger.moveInitialize(from: base, count: count)
        base.deallocate()
        return larger
    }
}
