"""Compares the lines of ListYAML with what PyYAML reads. Every scalar is a text, and a refused file is None."""

import json
import sys

import yaml


def plain(node, loader):
    if isinstance(node, yaml.ScalarNode):
        return node.value
    if isinstance(node, yaml.SequenceNode):
        return [plain(item, loader) for item in node.value]
    loader.flatten_mapping(node)
    return {key.value: plain(value, loader) for key, value in node.value}


def expected(path):
    with open(path, "rb") as file:
        try:
            loader = yaml.SafeLoader(file)
            root = loader.get_single_node()
            return "" if root is None else plain(root, loader)
        except (yaml.YAMLError, TypeError):
            return None


results = [json.loads(line) for line in sys.stdin]
different = [path for path, ours in results if ours != expected(path)]
print(*different, f"{len(different)} of {len(results)} files differ from PyYAML", sep="\n")
sys.exit(bool(different))
