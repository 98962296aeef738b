/// The fixed parts of the coverage page.
enum CoveragePage {
    static let style: String = """

        :root { color-scheme: light dark; --page: #fff; --ink: #1c2128; --quiet: #59636e; --line: #d8dee4;
          --h0: #f6b9b5; --h1: #fad3b8; --h2: #fbe9a9; --h3: #dcefc0; --h4: #b4e2bf; --focus: #0a62d0; }
        @media (prefers-color-scheme: dark) {
          :root { --page: #14181d; --ink: #e8edf2; --quiet: #9ba6b2; --line: #30373f;
            --h0: #7d2a28; --h1: #74401c; --h2: #5f5014; --h3: #3b5423; --h4: #1d5533; --focus: #6cb2ff; } }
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
        .map { overflow: auto; max-height: 24rem; }
        #map { border-spacing: 3px; }
        #map th { background: var(--page); font-weight: 500; white-space: nowrap; position: sticky; }
        #map thead th { top: 0; vertical-align: bottom; }
        #map tbody th { left: 0; text-align: start; padding-inline-end: 1rem; }
        #map tbody tr:first-child * { font-weight: 700; }
        #map td { padding: 0; }
        #map button { width: 4.4rem; border: 0; font-variant-numeric: tabular-nums; }
        .heat0, .state2 { background: var(--h0); } .heat1 { background: var(--h1); }
        .heat2, .state1 { background: var(--h2); } .heat3 { background: var(--h3); }
        .heat4, .state0 { background: var(--h4); }
        form { display: flex; flex-wrap: wrap; gap: .75rem; margin-top: 1.5rem; }
        label { display: grid; gap: .15rem; font-size: .85rem; }
        label:first-child { flex: 1 1 14rem; }
        select { max-width: 16rem; }
        #keys { width: 100%; border-collapse: collapse; table-layout: fixed; margin-bottom: 1rem; }
        #keys th, #keys td { text-align: start; vertical-align: top; padding: .45rem .6rem;
          border-bottom: 1px solid var(--line); overflow-wrap: anywhere; white-space: pre-wrap; }
        #keys th:last-child { width: 8rem; }
        #keys td:first-child > div { font: .85rem/1.6 ui-monospace, monospace; }
        #keys span { border-radius: 1rem; padding: .1rem .6rem; font-size: .8rem; white-space: nowrap; }

        """

    static let controls: String = """
        <form id="filters">
        <label>Search <input id="search" type="search" placeholder="Key, text or comment"></label>
        <label>Table <select id="table"><option value="">All tables</option></select></label>
        <label>Language <select id="language"></select></label>
        <label>Show <select id="state"><option value="0123">Everything</option>
        <option value="12">Missing or to review</option><option value="2">Missing</option>
        <option value="1">To review</option></select></label>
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
        const list = byId("keys").tBodies[0], map = byId("map").tBodies[0];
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
          byId("count").textContent = `Showing ${list.rows.length} of ${matches.length} matching keys`;
        }
        function filter() {
          const [search, table, column, wanted] = ["search", "table", "language", "state"].map(id => byId(id).value);
          const needle = search.toLowerCase();
          matches = data.keys.filter(key => (table === "" || key[0] == table) && wanted.includes(key[3][column])
            && (!needle || [key[1], key[2], key[4], key[5][column]].join("\\n").toLowerCase().includes(needle)));
          list.replaceChildren();
          showMore();
        }

        data.tables.forEach((name, index) => byId("table").add(new Option(name, index)));
        data.languages.forEach(([code], index) => byId("language").add(new Option(code, index)));
        byId("language").value = data.first;
        byId("filters").addEventListener("input", filter);
        byId("filters").addEventListener("submit", event => event.preventDefault());
        byId("more").addEventListener("click", showMore);
        map.addEventListener("click", ({ target }) => {
          if (!target.dataset.l) return;
          byId("table").value = target.dataset.t;
          byId("language").value = target.dataset.l;
          filter();
        });
        // The map is one tab stop; the arrow keys move within it.
        map.querySelector("button").tabIndex = 0;
        map.addEventListener("keydown", event => {
          const step = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
          if (!step) return;
          const cell = event.target.parentElement, row = map.rows[cell.parentElement.sectionRowIndex + step[0]];
          const next = row?.cells[cell.cellIndex + step[1]]?.querySelector("button");
          event.preventDefault();
          if (!next) return;
          [event.target.tabIndex, next.tabIndex] = [-1, 0];
          next.focus();
        });
        filter();

        """
}
