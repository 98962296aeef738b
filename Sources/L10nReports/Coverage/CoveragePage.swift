/// The fixed parts of the coverage page.
enum CoveragePage {
    static let style: String = """

        :root { color-scheme: light dark; --page: #fff; --ink: #1c2128; --quiet: #59636e; --line: #d8dee4; --focus: #0a62d0;
          --done: #2e8b4f; --review: #d9a406; --gap: #d1453b; --doneTint: #dcf3e3; --reviewTint: #fdf0bf; --gapTint: #fde3e1; }
        @media (prefers-color-scheme: dark) {
          :root { --page: #14181d; --ink: #e8edf2; --quiet: #a4aeb9; --line: #30373f; --focus: #6cb2ff;
            --done: #46b86f; --review: #e3b92e; --gap: #f0685d; --doneTint: #173524; --reviewTint: #453a12; --gapTint: #48201e; } }
        * { box-sizing: border-box; }
        body { font: 15px/1.45 system-ui, sans-serif; background: var(--page); color: var(--ink);
          max-width: 72rem; margin: 0 auto; padding: 1.5rem; }
        h1 { font-size: 1.5rem; margin: 0; }
        a { color: var(--focus); }
        small, .quiet { color: var(--quiet); font-weight: 400; }
        small { display: block; font-size: .75rem; }
        button, input, select { font: inherit; color: inherit; background: var(--page);
          border: 1px solid var(--line); border-radius: 6px; padding: .35rem .6rem; }
        button { cursor: pointer; }
        :focus-visible { outline: 2px solid var(--focus); outline-offset: 1px; }
        h2 { font-size: 1.1rem; margin: 1.75rem 0 .25rem; }
        h1 + p, .legend { margin: .25rem 0 .75rem; }
        #verdict { border-radius: 8px; padding: .9rem 1.1rem; border-inline-start: 6px solid var(--done); background: var(--doneTint); }
        #verdict.blocked { border-color: var(--gap); background: var(--gapTint); }
        #verdict h2 { font-size: 1.35rem; margin: 0; }
        #verdict ul { margin: .4rem 0 0; padding-inline-start: 1.2rem; columns: 24rem; }
        #verdict p { margin: .4rem 0 0; }
        #languages { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(16rem, 100%), 1fr)); gap: .5rem; }
        #languages button { display: grid; gap: .3rem; align-content: start; text-align: start; padding: .55rem .7rem; }
        #languages button[aria-pressed="true"] { border-color: var(--focus); box-shadow: 0 0 0 1px var(--focus); }
        .name { display: flex; justify-content: space-between; gap: .5rem; }
        .name b { font-weight: 600; overflow-wrap: anywhere; }
        .name span { white-space: nowrap; }
        .bar { display: flex; gap: 2px; height: .5rem; border-radius: .25rem; overflow: hidden; }
        .bar i { min-width: 3px; }
        .bar0 { background: var(--done); } .bar2 { background: var(--gap); }
        .bar1 { background: repeating-linear-gradient(135deg, var(--review) 0 4px, var(--reviewTint) 4px 7px); }
        .state0 { background: var(--doneTint); } .state1 { background: var(--reviewTint); } .state2 { background: var(--gapTint); }
        form { display: flex; flex-wrap: wrap; gap: .75rem; margin-top: .5rem; }
        label { display: grid; gap: .15rem; font-size: .85rem; }
        label:first-child { flex: 1 1 14rem; }
        select { max-width: 16rem; }
        #keys { width: 100%; border-collapse: collapse; table-layout: fixed; margin-bottom: 1rem; }
        #keys th, #keys td { text-align: start; vertical-align: top; padding: .45rem .6rem;
          border-bottom: 1px solid var(--line); overflow-wrap: anywhere; white-space: pre-wrap; }
        #keys th:last-child { width: 8rem; }
        #keys td:first-child > div { font: .85rem/1.6 ui-monospace, monospace; }
        #keys span, .legend span { color: var(--ink); border-radius: 1rem; padding: .1rem .6rem; font-size: .8rem; white-space: nowrap; }
        @media (max-width: 40rem) {
          body { padding: 1rem; }
          label { flex: 1 1 40%; min-width: 0; }
          select, input { width: 100%; max-width: none; }
          #keys thead { display: none; }
          #keys tr { display: block; padding: .5rem 0; border-bottom: 1px solid var(--line); }
          #keys td { display: block; border: 0; padding: .1rem 0; } }

        """

    static let controls: String = """
        <form id="filters">
        <label>Search <input id="search" type="search" placeholder="Key, text or comment"></label>
        <label>Table <select id="table"><option value="">All tables</option></select></label>
        <label>Language <select id="language"></select></label>
        <label>Show <select id="state"><option value="12">Needs work</option>
        <option value="2">Missing</option><option value="1">To review</option><option value="0123">Everything</option></select></label>
        </form>
        <p id="count" class="quiet" role="status"></p>
        <noscript>The list of keys needs JavaScript.</noscript>
        <table id="keys"><thead><tr><th scope="col">Key</th><th scope="col">Source</th>
        <th scope="col">Translation</th><th scope="col">State</th></tr></thead><tbody></tbody></table>
        <button id="more" hidden>Show more</button>
        """

    static let script: String = """

        const byId = id => document.getElementById(id);
        const data = JSON.parse(byId("data").textContent);
        const list = byId("keys").tBodies[0], cards = [...byId("languages").children];
        const states = ["Translated", "To review", "Missing", "Not needed"], pageSize = 200;
        let matches = [];

        function add(parent, tag, text) {
          const element = parent.appendChild(document.createElement(tag));
          if (text) element.textContent = text;
          return element;
        }
        function addTexts(cell, texts, language) {
          for (const [variant, text] of Array.isArray(texts) ? texts : [["", texts]]) {
            if (variant) add(cell, "small", variant);
            const line = add(cell, "div", text);
            line.dir = language && language[1] ? "rtl" : "auto";
            if (language) line.lang = language[0];
          }
        }
        function showMore() {
          const column = byId("language").value, shown = list.rows.length;
          for (const [table, key, comment, progress, source, texts] of matches.slice(shown, shown + pageSize)) {
            const row = add(list, "tr"), name = add(row, "td");
            add(name, "div", key);
            add(name, "small", data.tables[table] + (comment ? " · " + comment : ""));
            addTexts(add(row, "td"), source);
            addTexts(add(row, "td"), texts[column], data.languages[column]);
            add(add(row, "td"), "span", states[progress[column]]).className = "state" + progress[column];
          }
          byId("more").hidden = list.rows.length >= matches.length;
          byId("count").textContent = matches.length ? `Showing ${list.rows.length} of ${matches.length} keys` : "No key matches.";
        }
        function filter() {
          const [search, table, column, wanted] = ["search", "table", "language", "state"].map(id => byId(id).value);
          const needle = search.toLowerCase();
          matches = data.keys.filter(key => (table === "" || key[0] == table) && wanted.includes(key[3][column])
            && (!needle || [key[1], key[2], key[4], key[5][column]].join("\\n").toLowerCase().includes(needle)));
          cards.forEach((card, index) => card.setAttribute("aria-pressed", index == column));
          const open = data.tables.map(() => 0);
          for (const key of data.keys) if ("12".includes(key[3][column])) open[key[0]]++;
          open.forEach((count, index) => byId("table").options[index + 1].text = data.tables[index] + (count ? ` (${count} open)` : ""));
          list.replaceChildren();
          showMore();
        }

        data.tables.forEach((name, index) => byId("table").add(new Option(name, index)));
        data.languages.forEach(([, , name], index) => byId("language").add(new Option(name, index)));
        function choose(column) {
          byId("language").value = column;
          byId("state").value = data.keys.some(key => "12".includes(key[3][column])) ? "12" : "0123";
          filter();
        }
        byId("filters").addEventListener("input", filter);
        byId("filters").addEventListener("submit", event => event.preventDefault());
        byId("more").addEventListener("click", showMore);
        cards.forEach((card, column) => card.addEventListener("click", () => {
          choose(column);
          byId("list").scrollIntoView();
        }));
        choose(data.first);

        """
}
