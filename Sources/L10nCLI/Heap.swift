#if canImport(Glibc)
    import Dispatch
    import Glibc
#endif

/// Asks Linux to back the heap with huge pages. Otherwise page faults take a sixth of the time of a large check.
enum Heap {
    static func prepare() {
        #if canImport(Glibc)
            // Once glibc has freed a large block, it keeps smaller ones in its heap, of which each thread has its own.
            advise(megabytes: 31)
            advise(megabytes: 30)
            DispatchQueue.global().async { advise(megabytes: 30) }
        #endif
    }

    #if canImport(Glibc)
        /// The advice outlives the block, and costs no memory until a page is used.
        private static func advise(megabytes: Int) {
            var block: UnsafeMutableRawPointer?
            guard posix_memalign(&block, Int(getpagesize()), megabytes << 20) == 0 else { return }
            madvise(block, megabytes << 20, MADV_HUGEPAGE)
            free(block)
        }
    #endif
}
