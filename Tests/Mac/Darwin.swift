@_exported import Darwin

// What Apple's overlay adds to the C headers: macros and variadic functions, which Swift cannot import.

public var errno: Int32 {
    get { fatalError() }
    set {}
}
public var environ: UnsafeMutablePointer<UnsafeMutablePointer<CChar>?> { fatalError() }

public func open(_ path: UnsafePointer<CChar>, _ flags: Int32) -> Int32 { fatalError() }
public func open(_ path: UnsafePointer<CChar>, _ flags: Int32, _ mode: mode_t) -> Int32 { fatalError() }
public func fcntl(_ file: Int32, _ command: Int32) -> Int32 { fatalError() }
public func fcntl(_ file: Int32, _ command: Int32, _ argument: Int32) -> Int32 { fatalError() }

// swift-format-ignore
public var SIG_IGN: sig_t { fatalError() }
// swift-format-ignore
public var S_IFMT: mode_t { fatalError() }
// swift-format-ignore
public var S_IFREG: mode_t { fatalError() }
// swift-format-ignore
public var S_IFDIR: mode_t { fatalError() }
// swift-format-ignore
public var S_IFLNK: mode_t { fatalError() }
