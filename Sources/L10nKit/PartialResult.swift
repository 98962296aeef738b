import L10nModel

/// What a command could tell although some files may not have been read.
package struct PartialResult<Value> {
    package var value: Value
    let unread: [Problem]
    package var notices: [Problem] = []

    /// Throws unless every file was read.
    @discardableResult
    package func whole() throws -> Value {
        guard unread.isEmpty else { throw L10nError(.failure, unread) }
        return value
    }
}
