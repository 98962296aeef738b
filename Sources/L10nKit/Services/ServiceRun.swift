import L10nExchange
import L10nModel
import L10nText

/// Puts questions to a service in batches, a few at once, and keeps the answers that pass the review.
struct ServiceRun: Sendable {
    struct Outcome: Sendable {
        var proposals: [Proposal] = []
        var faults: [(gap: Gap, message: String)] = []
        /// By language, why the service cannot translate into it.
        var unknownLanguages: [Language: String] = [:]
        var failure: Problem?
    }

    private struct State {
        var waiting: ArraySlice<Question>
        /// The most texts in a request. It shrinks after a cut reply.
        var batchSize: Int = ServiceRun.batchSize
        var faultsInARow: Int = 0
        var outcome: Outcome = Outcome()
    }

    private static let batchSize: Int = 15
    /// The most source text in a request, unless one key has more.
    private static let batchBytes: Int = 6_000
    private static let requestsAtOnce: Int = 4
    /// A service that is this bad is not paid for the rest.
    private static let faultLimit: Int = 60

    private let state: Guarded<State>
    private let translator: any Translator
    private let endpoint: Endpoint
    private let review: ProposalReview
    private let isCancelled: @Sendable () -> Bool
    private let report: @Sendable (_ done: Int) -> Void

    init(_ questions: [Question], to service: TranslationService, review: ProposalReview, watcher: TranslationWatcher) {
        let state = Guarded(State(waiting: questions[...]))
        let isCancelled: @Sendable () -> Bool = { watcher.isCancelled() || state.update { $0.outcome.failure != nil } }
        translator = service.makeTranslator(
            HTTPClient(
                endpoint: service.endpoint, scheme: service.scheme, timeout: service.timeout,
                isCancelled: watcher.isCancelled))
        self.state = state
        self.review = review
        self.isCancelled = isCancelled
        endpoint = service.endpoint
        report = { [total = questions.count] in watcher.progress($0, total) }
    }

    /// How many requests the questions take if nothing has to be asked twice.
    static func requestCount(for questions: [Question]) -> Int {
        var state = State(waiting: questions[...])
        var count = 0
        while !nextBatch(&state).isEmpty {
            count += 1
        }
        return count
    }

    func run() -> Outcome {
        report(0)
        // The first request goes alone, so that a wrong key or model costs only one.
        askNext()
        let workers = (0..<Self.requestsAtOnce).map { _ in Background { while askNext() {} } }
        for worker in workers {
            worker.value
        }
        let wasCancelled = isCancelled()
        return state.update {
            if wasCancelled, $0.outcome.failure == nil {
                $0.outcome.failure = Problem("the run was interrupted")
            }
            return $0.outcome
        }
    }

    /// The forms of a key stay together, so that they are worded alike.
    private static func nextBatch(_ state: inout State) -> [Question] {
        var batch: [Question] = []
        var textCount = 0
        var byteCount = 0
        while let next = state.waiting.first?.gap {
            textCount += next.forms.count
            byteCount += next.forms.reduce(0) { $0 + $1.source.count }
            if let first = batch.first?.gap {
                if textCount > state.batchSize || byteCount > batchBytes {
                    break
                }
                if first.language != next.language || first.source.language != next.source.language {
                    break
                }
            }
            batch.append(state.waiting.removeFirst())
        }
        return batch
    }

    @discardableResult
    private func askNext() -> Bool {
        let batch = state.update(Self.nextBatch)
        do {
            try ask(batch)
        } catch is CancellationError {
            return false
        } catch {
            let problem = (error as? L10nError)?.problems.first ?? Problem("\(error)")
            state.update { $0.outcome.failure = $0.outcome.failure ?? problem }
        }
        return !batch.isEmpty
    }

    private func ask(_ batch: [Question]) throws {
        guard !batch.isEmpty else { return }
        if isCancelled() {
            throw CancellationError()
        }
        switch try translator.ask(batch) {
        case .texts(let texts):
            var rest = texts[...]
            var retries: [Question] = []
            for question in batch {
                let answers = Array(rest.prefix(question.gap.forms.count))
                rest = rest.dropFirst(answers.count)
                if let retry = take(answers, for: question) {
                    retries.append(retry)
                }
            }
            try ask(retries)
        case .unknownLanguage(let reason):
            let gap = batch[0].gap
            state.update { state in
                state.outcome.unknownLanguages[gap.language] = reason
                state.waiting.removeAll {
                    $0.gap.language == gap.language && $0.gap.source.language == gap.source.language
                }
            }
        case .tooLong where batch.count > 1:
            let textCount = batch.reduce(0) { $0 + $1.gap.forms.count }
            state.update { $0.batchSize = min($0.batchSize, max(1, textCount / 2)) }
            try ask(Array(batch.prefix(batch.count / 2)))
            try ask(Array(batch.dropFirst(batch.count / 2)))
        case .tooLong(let reason), .refusal(let reason):
            // One text may be the cause, so each gets its second try alone.
            for question in batch {
                let fault = review.sentence(question.gap, .plain, "got no text, since the service \(reason)")
                if let retry = secondTry(of: question, after: fault) {
                    try ask([retry])
                }
            }
        }
    }

    /// Returns the question if it is to be asked again.
    private func take(_ answers: [ByteString], for question: Question) -> Question? {
        let gap = question.gap
        let texts = zip(gap.forms, answers).map { $0.fitted($1) }
        let proposal = Proposal(gap, texts: texts)
        for (form, text) in zip(gap.forms, texts) {
            let fault = endpoint.isKey(in: text) ? "holds the API key" : form.fault(ofAnswer: text, in: gap)
            if let fault {
                return secondTry(of: question, after: review.sentence(gap, form.path, fault))
            }
        }
        if let fault = review.fault(of: proposal) {
            return secondTry(of: question, after: fault)
        }
        settle {
            $0.outcome.proposals.append(proposal)
            $0.faultsInARow = 0
        }
        return nil
    }

    /// The question to ask again. After a second fault it is nil, and the gap is reported.
    private func secondTry(of question: Question, after fault: String) -> Question? {
        guard question.earlierFault != nil else {
            var again = question
            again.earlierFault = fault
            return again
        }
        settle {
            $0.outcome.faults.append((question.gap, fault))
            $0.faultsInARow += 1
            guard $0.faultsInARow >= Self.faultLimit, !$0.waiting.isEmpty, $0.outcome.failure == nil else { return }
            $0.outcome.failure = Problem(
                "\(endpoint.host) gave bad answers for \(Self.faultLimit) keys in a row; try another model")
        }
        return nil
    }

    private func settle(_ change: (inout State) -> Void) {
        state.update {
            change(&$0)
            report($0.outcome.proposals.count + $0.outcome.faults.count)
        }
    }
}
