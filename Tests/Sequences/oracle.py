"""Compares an app before and after a command, and names what was lost that the command was not meant to change."""

import re
from collections import Counter

from tables import Text

PLACEHOLDER = re.compile(r"%(?:\d+\$)?(?:\(\w+\))?[-+0]?\d*(?:\.\d+)?(?:ll|l|hh|h|z)?[@diufgs]")
IDENTIFIER = re.compile(r"[\w-]+([._][\w-]+)+( %\S+)*")


def losses(command, code, old, new):
    if code not in (0, 1, 2):
        yield f"crash: exit code {code}"
    if not (changed := new.changed_since(old)):
        return
    if code == 2 or code == 1 and not command.may_write_and_fail or command.kind == "export":
        yield f"wrote: exit code {code}, yet it changed {', '.join(changed)}"
    yield from broken_files(old, new)
    yield from lost_texts(command, old, new)
    yield from unmarked_drafts(command, old, new)
    yield from changed_lookups(command, old, new)
    if code == 0:
        yield from unstored_texts(command, new)


def broken_files(old, new):
    for path, file in new.parsed.items():
        if file is None and old.parsed.get(path, True):
            yield f"file: {path} does not parse"
    for path in old.projects.keys() & new.projects.keys():
        if dangling := new.projects[path].dangling - old.projects[path].dangling:
            yield f"project: {path} has the dangling ids {sorted(dangling)}"
    for name in sorted(doubled_tables(new) - doubled_tables(old)):
        yield "project: {} copies two tables named {}".format(*name)


def doubled_tables(app):
    counts = Counter((target.name, table.place.name) for target in app.targets for table in app.bundle(target))
    return {name for name, count in counts.items() if count > 1}


def label(place, key, language, form=""):
    return f"{place.folder}/{place.name} {key!r} {language} {form}".rstrip()


def lost_texts(command, old, new):
    for place, table in old.tables.items():
        if new.tables.get(place) is table:
            continue
        for key, entry in table.entries.items():
            homes = [other.entries[name] for other, name in command.homes(place, key, new) if name in other.entries]
            if not homes and command.drops(place, key) and (place, key) not in old.used_keys:
                continue
            # A key that may move must be whole in one of its homes.
            yield from min((list(entry_losses(command, place, key, entry, home)) for home in homes or [{}]), key=len)


def as_plural(text):
    name = lambda form: form or "plural.other"
    return Text({name(form): value for form, value in text.forms.items()}, frozenset(map(name, text.drafts)))


def entry_losses(command, place, key, entry, home):
    for language, text in entry.items():
        now = home.get(language)
        if now == text:
            continue
        if command.pluralizes(place, key, language):
            text = as_plural(text)
        for form, value in text.forms.items():
            if command.changes(place, key, language, form):
                continue
            if not now or now.forms.get(form) != value:
                yield f"text: {label(place, key, language, form)} was {value!r}, is {now and now.forms.get(form)!r}"
            elif form in text.drafts - now.drafts and not command.approves(place, key, language):
                yield f"review: {label(place, key, language, form)} no longer awaits review"


def unmarked_drafts(command, old, new):
    for place, table in new.tables.items() if command.kind == "translate" else ():
        before = old.tables[place].entries if place in old.tables else {}
        for key, entry in table.entries.items():
            for language, text in entry.items():
                had = before.get(key, {}).get(language)
                for form in sorted(text.forms.keys() - text.drafts - set(had.forms if had else ())):
                    yield f"review: {label(place, key, language, form)} was added, but does not await review"


def unstored_texts(command, new):
    for key, language, form, value in command.stores:
        texts = [table.entries.get(key, {}).get(language) for table in new.tables.values()]
        if not any(text and text.forms.get(form) == value for text in texts):
            yield f"text: no table has {value!r} for {key!r} {language} {form}"


def shown(use, language, source):
    """The forms that a use shows, and the language that they come from."""
    entry = use.table.entries[use.lookup.key] if use.table else {}
    source = use.table.source if use.table else source
    for candidate in (language, source):
        if candidate in entry:
            return entry[candidate].forms, candidate
    return {"": use.lookup.default or use.lookup.key}, source


def blurred(text):
    """Code does not spell its placeholders as a table does. `lost_texts` compares those exactly."""
    return text and PLACEHOLDER.sub("%@", text.replace("%%", "%"))


def difference(command, before, after, old, languages):
    """What a use shows that it should not, or None."""
    if after.status != "read":
        return "its member is not declared in this target" if after.status == "undeclared" else None
    key, place = before.lookup.key, before.table and before.table.place
    if before.table is after.table and before.lookup[1:] == after.lookup[1:]:
        return None
    for language in languages:
        (was, origin), (now, _) = shown(before, language, old.source), shown(after, language, old.source)
        # A raw identifier on the screen is no text to keep.
        if was == now or was == {"": key} and IDENTIFIER.fullmatch(key):
            continue
        # The table's own text may come to show: from a file that the target left out, or through a linked folder.
        entry = old.tables[place].entries[key] if place else {}
        if any(text.forms == now and language in old.with_links(code) for code, text in entry.items()):
            continue
        if command.pluralizes(place, key, origin):
            was = as_plural(Text(was, ())).forms
        may_fill = command.fills(place, key, language)
        if may_fill and origin != language:
            continue
        for form in sorted(was.keys() if may_fill else was.keys() | now.keys()):
            if blurred(was.get(form)) != blurred(now.get(form)) and not command.changes(place, key, origin, form):
                return f"{language} showed {was}, shows {now}"


def changed_lookups(command, old, new):
    languages = sorted({*old.languages, *new.languages})
    for (path, target), befores in old.uses.items():
        afters, position = new.uses.get((path, target), []), 0
        for index, before in enumerate(befores):
            if before.status != "read":
                continue
            place, key = before.table and before.table.place, before.lookup.key
            if before.lookup.is_declaration and command.drops(place, key):
                continue
            # Lines shift, so uses pair up by their order. An edit may put new ones between them.
            candidates = [index] if len(afters) == len(befores) else range(position, len(afters))
            problems = []
            for candidate in candidates:
                if not (problem := difference(command, before, afters[candidate], old, languages)):
                    position = candidate + 1
                    break
                problems.append(problem)
            else:
                problem = problems[0] if len(afters) == len(befores) else "no lookup shows its text now"
                yield f"lookup: {path}:{before.line} {key!r} in {target}: {problem}"
