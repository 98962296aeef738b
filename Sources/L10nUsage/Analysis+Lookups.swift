import L10nModel

/// Calls that ask a table for a key.
extension Analysis {
    struct Resolution: Sendable {
        /// The tables that the call reads.
        let candidates: [Int]
        let found: [EntryID]
        /// Entries with the same key that the call does not reach.
        let elsewhere: [EntryID]
    }

    func resolve(_ lookup: Lookup, in file: SourceFile) -> Resolution {
        let all: [EntryID] = index.entries(for: lookup.key)
        if lookup.table == .unknown { return Resolution(candidates: [], found: all, elsewhere: []) }
        let candidates: [Int] = index.tables(named: lookup.table, bundle: lookup.bundle, from: file)
        if all.count == 1, candidates.contains(all[0].table) {
            return Resolution(candidates: candidates, found: all, elsewhere: [])
        }
        var found: [EntryID] = all.filter { candidates.contains($0.table) }
        if found.isEmpty, lookup.table == .assumed { found = all }
        // Package code that forgets its bundle is reported as such, not as an undefined key.
        if found.isEmpty, lookup.bundle == .main, file.bundle != .app {
            found = all.filter {
                project.tables[$0.table].bundle == file.bundle && project.tables[$0.table].name == lookup.table.name
            }
        }
        return Resolution(candidates: candidates, found: found, elsewhere: all.filter { !found.contains($0) })
    }

    mutating func resolveLookups() {
        let localizedLabels: Set<String> = Set(project.sources.flatMap { $0.localizedLabels })
        let wrappers: [String: Bool] = trustInWrappers()
        for number in project.sources.indices where !project.sources[number].lookups.isEmpty {
            let file: SourceFile = project.sources[number]
            // R.swift and Xcode write an accessor for every key, which is no use of any.
            let isAccessorFile: Bool =
                file.isGenerated && ["R.", "GeneratedStringSymbols"].contains(where: file.path.fileName.hasPrefix)
            for place in file.lookups.indices {
                if let member = file.lookups[place].member, file.lookups[place].canDeclareKey,
                    declaringMembers[number].contains(member)
                {
                    continue
                }
                var lookup: Lookup = file.lookups[place]
                if let label = lookup.requiredLabel, !localizedLabels.contains(label) { continue }
                if let wrapper = lookup.calledWrapper, wrappers[wrapper] == false { lookup.isCertain = false }
                if lookup.form == .built {
                    noteBuiltKey(
                        lookup, file: number, isWrapperBody: lookup.definedWrapper.map { wrappers[$0] != nil } ?? false)
                } else if !isAccessorFile {
                    note(
                        Usage.Call(file: number, lookup: lookup), resolution: resolve(lookup, in: file),
                        declaration: nil)
                }
            }
        }
    }

    /// For each wrapper that is called: whether most of its literals are keys. If not, the calls may
    /// belong to another function of that name.
    private func trustInWrappers() -> [String: Bool] {
        var balance: [String: Int] = [:]
        for number in project.sources.indices {
            for place in project.sources[number].lookups.indices
            where project.sources[number].lookups[place].calledWrapper != nil {
                let lookup: Lookup = project.sources[number].lookups[place]
                guard let wrapper = lookup.calledWrapper, wrapper != lookup.definedWrapper else { continue }
                balance[wrapper, default: 0] +=
                    lookup.form != .whole ? 0 : index.entries(for: lookup.key).isEmpty ? -1 : 1
            }
        }
        var trust: [String: Bool] = balance.mapValues { $0 >= 0 }
        for name in project.settings.lookupFunctionNames { trust[name] = true }
        return trust
    }

    /// Records a call with a known key. A declaration's own call is no evidence.
    mutating func note(_ call: Usage.Call, resolution: Resolution, declaration: Int?) {
        let location: Location = project.sources[call.file].location(call.lookup.position)
        let isTest: Bool = project.sources[call.file].isTest || call.lookup.isInPreview
        for id in resolution.found {
            usage[id].calls.append(call)
            let isWrongBundle: Bool =
                !index.isInApp[id.table] && call.lookup.bundle == .main && call.lookup.table != .unknown
            if isWrongBundle, call.lookup.isCertain, !isTest, call.lookup.key.hasWords {
                usage.wrongBundleCalls.append((call, id))
            }
            if declaration == nil {
                add(Evidence(isWrongBundle ? .otherTable : .lookup, at: location, isTest: isTest), to: id)
            }
        }
        if declaration == nil {
            for id in resolution.elsewhere { add(Evidence(.otherTable, at: location, isTest: isTest), to: id) }
        }
        guard call.lookup.form == .interpolated || resolution.found.isEmpty else { return }
        let lookup: Lookup = call.lookup
        if lookup.form == .interpolated {
            // `LocalizedStringKey("\(a).\(b)")` reads as a key built at run time, whatever Swift makes of it.
            let isJoinedName: Bool =
                lookup.key.count > 1
                && lookup.key.allSatisfy { $0 == .hole || $0.isAlphanumeric || "._-".utf8.contains($0) }
            if (isJoinedName && (lookup.isConverted || !lookup.isView) && resolution.found.isEmpty)
                || PatternMatcher.isPattern(lookup.key)
            {
                noteBuiltKey(lookup, file: call.file, isWrapperBody: false)
            }
        }
        guard resolution.found.isEmpty, !isTest, lookup.isCertain || declaration != nil, let name = lookup.table.name,
            !project.brokenTables.contains(where: { $0.name == name })
        else { return }
        // Code that names another bundle may well mean one that is not in the repository.
        let isOutside: Bool = lookup.bundle == .unknown && resolution.candidates.isEmpty
        guard declaration != nil || (lookup.key.hasWords && !isOutside) else { return }
        usage.missingKeys.append(
            Usage.MissingKey(
                key: lookup.key, location: declaration.map { usage.declarations[$0].location } ?? location,
                file: call.file, lookup: lookup,
                declaration: declaration, candidates: resolution.candidates,
                holders: resolution.elsewhere.map(\.table).uniqued()))
    }

    private mutating func noteBuiltKey(_ lookup: Lookup, file number: Int, isWrapperBody: Bool) {
        let file: SourceFile = project.sources[number]
        let isTest: Bool = file.isTest || lookup.isInPreview
        if PatternMatcher.isPattern(lookup.key) {
            return patterns.append((lookup.key, Evidence(.pattern, at: file.location(lookup.position), isTest: isTest)))
        }
        guard !isTest, !isWrapperBody, !closedOrigins.contains(lookup.origin ?? "") else { return }
        var tables: [Int] = index.tables(named: lookup.table, bundle: lookup.bundle, from: file)
        if lookup.bundle == .main {
            tables += index.tables(named: lookup.table, bundle: .module, from: file).filter {
                project.tables[$0].bundle == file.bundle
            }
        }
        addBlindSpot(
            "the key of this lookup is not known until run time", file: number, at: lookup.position,
            reach: .tables(tables))
    }
}
