import CZlib

/// Raw deflate, as a zip entry holds it.
enum Zlib {
    private static let rawWindow: Int32 = -15
    private static let streamSize: Int32 = Int32(MemoryLayout<z_stream>.size)

    static func checksum(of bytes: [UInt8]) -> UInt32 {
        UInt32(truncatingIfNeeded: crc32(0, bytes, uInt(bytes.count)))
    }

    /// Nil unless it inflates to exactly `size` bytes.
    static func inflated(_ bytes: [UInt8], size: Int) -> [UInt8]? {
        let result = run(
            bytes, room: size + 1, start: { inflateInit2_($0, rawWindow, ZLIB_VERSION, streamSize) },
            step: { inflate($0, Z_FINISH) }, end: inflateEnd)
        guard result?.count == size else { return nil }
        return result
    }

    static func deflated(_ bytes: [UInt8]) -> [UInt8]? {
        run(
            bytes, room: Int(compressBound(uLong(bytes.count))) + 16,
            start: {
                deflateInit2_($0, Z_BEST_SPEED, Z_DEFLATED, rawWindow, 8, Z_DEFAULT_STRATEGY, ZLIB_VERSION, streamSize)
            }, step: { deflate($0, Z_FINISH) },
            end: deflateEnd)
    }

    private static func run(
        _ bytes: [UInt8], room: Int, start: (z_streamp) -> Int32, step: (z_streamp) -> Int32, end: (z_streamp) -> Int32
    ) -> [UInt8]? {
        var input = bytes
        var isWhole = false
        let stream: z_streamp = .allocate(capacity: 1)
        stream.initialize(to: z_stream())
        defer { stream.deallocate() }
        guard start(stream) == Z_OK else { return nil }
        defer { _ = end(stream) }
        let output = [UInt8](unsafeUninitializedCapacity: room) { buffer, count in
            input.withUnsafeMutableBufferPointer { source in
                stream.pointee.next_in = source.baseAddress
                stream.pointee.avail_in = uInt(source.count)
                stream.pointee.next_out = buffer.baseAddress
                stream.pointee.avail_out = uInt(room)
                isWhole = step(stream) == Z_STREAM_END
            }
            count = Int(stream.pointee.total_out)
        }
        guard isWhole else { return nil }
        return output
    }
}
