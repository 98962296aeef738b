"""Finds the lookups in a Swift file that can be read without knowing types."""

import re
from collections import namedtuple

TOKEN = re.compile(r'\s+|//[^\n]*|(/\*)|(#*)("""|")|(`?\w+`?|.)', re.S)
ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "0": "\0"}
SPECIFIERS = {"Int": "%lld", "String": "%@"}
FUNCTIONS = {"Text", "NSLocalizedString", "LocalizedStringResource", "LocalizedStringKey"}
VIEWS = {"Button", "Label", "Toggle", "Section", "Picker", "TextField", "Menu", "Link", "navigationTitle"}
TYPES = ("enum", "struct", "class", "extension", "actor")
DECLARATION = re.compile(r"\b(?:let|var|func) (\w+) (?:\( [^{}]*\) - > [\w ]+|: [\w ]+)?(?:=|\{(?: return)?)$")

# `key` is None where the call cannot be read. `bundle` is "main" or "module".
# `member` is the path of an L10nKey member, and `view` the type and label that a literal is passed to.
# `is_declaration` marks the whole value of a constant or function, which is no use unless something refers to it.
Lookup = namedtuple(
    "Lookup",
    "line key table bundle default member view is_declaration",
    defaults=(None, "Localizable", "main", None, None, None, False),
)
Source = namedtuple("Source", "lookups members resource_properties types assigned_texts")
# `parts` alternates between text and interpolated code. It is None for a raw or multi-line literal.
Token = namedtuple("Token", "text line parts", defaults=(None,))


def comment_end(source, position):
    depth = 1
    for mark in re.compile(r"/\*|\*/").finditer(source, position):
        depth += 1 if mark[0] == "/*" else -1
        if not depth:
            return mark.end()
    return len(source)


def read_literal(source, position, hashes, quote):
    parts = [""]
    stop = re.compile(rf"{quote}{hashes}|\\{hashes}(u\{{\w+\}}|.)" + r"|\n" * (quote == '"'), re.S)
    while match := stop.search(source, position):
        parts[-1] += source[position : match.start()]
        position, escape = match.end(), match[1]
        if escape is None:
            break
        if escape == "(":
            position = tokenize(source, position, is_nested=True)[1]
            parts += [source[match.end() : position - 1], ""]
        else:
            parts[-1] += chr(int(escape[2:-1], 16)) if len(escape) > 1 else ESCAPES.get(escape, escape)
    return parts if quote == '"' and not hashes else None, position


def tokenize(source, position=0, is_nested=False):
    tokens, depth, line = [], 0, 1
    while match := TOKEN.match(source, position):
        comment, hashes, quote, word = match.groups()
        position = match.end()
        if comment:
            position = comment_end(source, position)
        elif quote:
            parts, position = read_literal(source, position, hashes, quote)
            tokens.append(Token('"', line, parts))
        elif word:
            depth += (word == "(") - (word == ")")
            if is_nested and depth < 0:
                break
            tokens.append(Token(word.strip("`") or word, line))
        line += source.count("\n", match.start(), position)
    return tokens, position


def spelling(tokens):
    return " ".join(token.text for token in tokens)


def arguments(tokens, start):
    """The label and tokens of each argument of the call whose parenthesis is at `start`."""
    found, depth = [[]], 0
    for index in range(start + 1, len(tokens)):
        text = tokens[index].text
        depth += (text in "([{") - (text in ")]}")
        if depth < 0:
            break
        if text == "," and not depth:
            found.append([])
        else:
            found[-1].append(tokens[index])
    return [(part[0].text, part[2:]) if spelling(part[1:2]) == ":" else (None, part) for part in found]


def literal(tokens):
    return tokens[0].parts if len(tokens) == 1 else None


def key_of(parts, source):
    """The key that a literal looks up, if the file says what type each interpolated name has."""
    if not parts or len(parts) == 1:
        return parts and parts[0]
    key = parts[0].replace("%", "%%")
    for name, text in zip(parts[1::2], parts[2::2]):
        types = set(re.findall(rf"\b{name}: ([A-Z][\w.?]*)", source)) if name.isidentifier() else set()
        if len(types) != 1 or not types <= SPECIFIERS.keys() or re.search(rf"\b{name} (=|in\b)", source):
            return None
        key += SPECIFIERS[types.pop()] + text.replace("%", "%%")
    return key


def read_call(name, given, source):
    """The lookup that a call makes, or None if it has no literal where the key goes."""
    (label, first), named = given[0], dict(given[1:])
    is_lookup = label == "localized" if name in ("String", "AttributedString") else label is None
    if not is_lookup or not literal(first):
        return None
    table = named.get("table") or named.get("tableName")
    table = ["Localizable"] if not table or spelling(table) == "nil" else literal(table)
    bundle = spelling(named.get("bundle", []))
    bundle = "module" if ". module" in bundle else "main" if bundle in ("", "nil", ". main", "Bundle . main") else None
    value = named.get("defaultValue") or named.get("value")
    default = literal(value) if value else [""]
    if not (table and len(table) == 1 and bundle and default):
        return Lookup(first[0].line)
    return Lookup(first[0].line, key_of(literal(first), source), table[0], bundle, "%@".join(default[::2]) or None)


def read(data):
    source = data.decode(errors="replace")
    tokens = tokenize(source)[0]
    words = [token.text for token in tokens] + [""] * 4
    found = Source([], {}, set(), [], [])
    # Each open brace has the name of its type, or None.
    scopes, opening, member, own_initializers = [], None, None, set()

    def dotted(index):
        end = index
        while words[end + 1] == "." and words[end + 2].isidentifier():
            end += 2
        return "".join(words[index : end + 1])

    for index, token in enumerate(tokens):
        word, following = token.text, words[index + 1]
        is_in_keys = bool(scopes) and (scopes[0] or "").split(".")[0] == "L10nKey"
        if word == "{":
            scopes.append(opening)
            opening = None
        elif word == "}":
            del scopes[-1:]
        elif word in TYPES and following[:1].isupper():
            opening = dotted(index + 1)
            found.types.append(opening)
        elif word in ("let", "var", "func", "case") and scopes and scopes[-1]:
            if is_in_keys:
                member = ".".join([*filter(None, scopes), following])
                found.members[member] = None
            elif words[index + 2 : index + 4] == [":", "LocalizedStringResource"] and word != "func":
                found.resource_properties.add((scopes[-1], following))
        elif word == "init" and scopes:
            own_initializers.add(scopes[-1])
        elif word == "L10nKey" and following == "." and words[index - 1] not in TYPES:
            found.lookups.append(Lookup(token.line, member=dotted(index)))
        elif word == "text" and words[index + 1 : index + 3] == ["=", '"']:
            found.assigned_texts.append(token.line)
        elif following == "(" and (word in FUNCTIONS | VIEWS or word in ("String", "AttributedString")):
            lookup = read_call(word, arguments(tokens, index + 1), source)
            if lookup and is_in_keys:
                found.members[member] = lookup
            elif lookup:
                is_whole = bool(DECLARATION.search(" ".join(words[max(0, index - 40) : index])))
                is_member = any(scopes[-2:] if words[index - 1] != "=" else scopes[-1:])
                found.lookups.append(lookup._replace(is_declaration=is_whole and is_member and word != "Text"))
        elif following == "(" and word[0].isupper():
            for label, value in arguments(tokens, index + 1):
                if label and literal(value):
                    found.lookups.append(Lookup(value[0].line, key_of(literal(value), source), view=(word, label)))
    # An initializer of its own may do anything with its arguments.
    found.resource_properties.difference_update([p for p in found.resource_properties if p[0] in own_initializers])
    # A literal that gets wrapped in a call must keep its place in the order.
    found.lookups.sort(key=lambda lookup: lookup.line)
    return found
