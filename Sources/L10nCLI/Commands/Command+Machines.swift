import L10nKit
import L10nServer
import L10nText

/// The commands for translation services and coding agents.
extension Command {
    private static let targets: Option = Option(
        Option.languages.name, .list("CODE,…"), "The languages to fill (required)")
    private static let redo: Option = Option("--redo", "Also translate the texts that await review again")
    private static let service: Option = Option("--service", .choice(["memory", "openai", "deepl"]), "Who translates")
    private static let model: Option = Option("--model", .text("NAME"), "The model, for openai")
    private static let url: Option = Option("--url", .text("URL"), "The service's address, in place of L10N_API_URL")
    private static let timeout: Option = Option(
        "--timeout", .text("SECONDS"), "How long one request may take (default: 120)")

    static let translate: Command = Command(
        name: "translate", operands: "[PATH…] --languages CODE,…", operandCount: 0...Int.max,
        summary: "Fill gaps with first drafts, marked for review",
        details:
            "It never replaces a finished text. By default it reuses the project's own translations, and uses no network. A service gets the rest; its key comes from `L10N_API_KEY`. With `--dry-run` nothing is sent.",
        ownOptions: [targets, .match, .table, redo, service, model, url, timeout, .dryRun],
        examples: [
            "l10n translate --languages es",
            "l10n translate --languages fr --service openai --url http://localhost:11434/v1 --model llama3.2 --dry-run",
        ]
    ) { invocation in
        let arguments = invocation.arguments
        guard let languages = arguments.list(targets) else {
            throw L10nError.failure("translate needs the languages to fill, as in --languages es,fr")
        }
        let service = try translationService(for: invocation)
        let workspace = try invocation.workspace(paths: arguments.operands)
        // Ctrl-C ends the requests, and what has arrived is still written.
        let handlesSignals = service != nil && invocation.environment.ownsSignals
        let signals = handlesSignals ? SignalGuard() : nil
        defer {
            signals?.dismiss()
            signals?.release()
        }
        let watcher = TranslationWatcher(
            progress: { [show = invocation.environment.progress] in show(progressBar(done: $0, of: $1)) },
            isCancelled: { signals?.wasInterrupted ?? false })
        let command = TranslateCommand(
            folder: workspace.folder, service: service, watcher: watcher, sends: !arguments.has(.dryRun))
        return try invocation.carryOut(
            try command.plan(
                into: languages, matching: arguments[.match], table: arguments[.table], redo: arguments.has(redo)))
    }

    private static func progressBar(done: Int, of total: Int) -> String {
        let width = 20
        let bar = String(repeating: "#", count: done * width / max(1, total)).padded(to: width)
        return "translating [\(bar)] \(done) of \(total.counted("key"))"
    }

    /// The service that the options name. No file has a say in it, since a pull request could then redirect the key.
    private static func translationService(for invocation: Invocation) throws -> TranslationService? {
        let arguments = invocation.arguments
        func variable(_ name: String) -> String? {
            guard let value = invocation.environment.variable(name), !value.isEmpty else { return nil }
            return value
        }
        let address = arguments[url] ?? variable("L10N_API_URL")
        let key = variable("L10N_API_KEY")
        var chosen: TranslationService
        switch arguments[service] {
        case "openai":
            guard let address else {
                throw L10nError.failure(
                    "--service openai needs the server's address in --url or L10N_API_URL, such as https://api.openai.com/v1"
                )
            }
            guard let name = arguments[model], !name.isEmpty else {
                throw L10nError.failure("--service openai needs a model: --model NAME")
            }
            chosen = try .openAI(url: address, model: name, key: key)
        case "deepl":
            guard !arguments.has(model) else { throw L10nError.failure("DeepL takes no --model; leave it out") }
            guard key != nil || address != nil || arguments.has(.dryRun) else {
                throw L10nError.failure("DeepL needs its key in L10N_API_KEY")
            }
            chosen = try .deepL(key: key, url: address)
        default:
            guard let odd = [model, url, timeout].first(where: arguments.has) else { return nil }
            throw L10nError.failure("\(odd.name) is for a service; add --service openai or --service deepl")
        }
        guard let seconds = arguments[timeout].map(Double.init) ?? chosen.timeout, (0.1...86_400).contains(seconds)
        else {
            throw L10nError.failure("--timeout needs a number of seconds, from 0.1 to 86400")
        }
        chosen.timeout = seconds
        return chosen
    }

    private static let readOnly: Option = Option("--read-only", "Leave out the tools that write")

    static let mcp: Command = Command(
        name: "mcp", summary: "Serve the project to a coding agent",
        details:
            "It speaks the Model Context Protocol on stdin and stdout, so an agent's client starts it. No tool reads or writes outside the root.",
        ownOptions: [readOnly], examples: ["l10n mcp --read-only"]
    ) { invocation in
        let arguments = invocation.arguments
        let environment = invocation.environment
        guard !arguments.has(.dependencies) else {
            throw L10nError.failure("the server reads nothing outside the root; leave out --dependencies")
        }
        let project = try ServedProject(
            root: arguments[.root], config: arguments[.config], directory: environment.directory)
        if !invocation.isQuiet {
            environment.writeError("l10n: serving \(project.root.printable) on stdin and stdout\n")
        }
        Server(project, isReadOnly: arguments.has(readOnly)).serve(
            read: environment.readInput, write: environment.write)
        return .success
    }
}
