#if canImport(Glibc)
    import Dispatch
    import Glibc
#endif

/// Asks Linux to back the heap with huge pages. Otherwise page faults take a sixth of the time of a large check.
enum Heap {
    static func prepare() {
        #if canImport(Glibc)
            // Once glibc has freed a block of 31 MB, it keeps smaller ones in the heap, of which each thread has its own.
            advise(blocksOfMegabytes: [31])
            advise(blocksOfMegabytes: [30, 30])
            DispatchQueue.global().async { advise(blocksOfMegabytes: [30, 30]) }
        #endif
    }

    #if canImport(Glibc)
        /// The advice outlives the blocks, and costs no memory until a page is used.
        private static func advise(blocksOfMegabytes sizes: [Int]) {
            let page: Int = Int(getpagesize())
            let blocks: [UnsafeMutableRawPointer] = sizes.compactMap { size in
                guard let block = malloc(size << 20) else { return nil }
                madvise(block - Int(bitPattern: block) % page, size << 20 + page, MADV_HUGEPAGE)
                return block
            }
            for block in blocks { free(block) }
        }
    #endif
}
