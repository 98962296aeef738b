extension Array {
    /// Takes a step for each element, and returns the state that those leave which did not fail.
    ///
    /// A step that fails may be half done, so the others are taken again from `start`. That costs less than a copy of
    /// the state before each step.
    func attemptEach<State>(
        from start: State, step: (Element, inout State) throws -> Void, onFailure: (Element, any Error) throws -> Void
    ) throws -> (state: State, done: [Element]) {
        var pending = self
        while true {
            var state = start
            let done = try pending.filter { element in
                do {
                    try step(element, &state)
                    return true
                } catch {
                    try onFailure(element, error)
                    return false
                }
            }
            guard done.count < pending.count else { return (state, done) }
            pending = done
        }
    }
}
