"""Damages a saved trace in seeded ways. compare must read it or refuse it."""

import json
import pathlib
import random
import subprocess
import sys

original = pathlib.Path(sys.argv[1]).read_bytes()
damaged = pathlib.Path(sys.argv[2])
rounds = int(sys.argv[3])
chance = random.Random(1)
ODD = [None, True, -1, 0, 1, 7, 2**31 - 1, 2**32 - 1, 1e99, "", "ir", "asm", "dag"]
ODD += ['"}<\\', [], [[]], [0], [[1, 2, 3]], {}, [{}]]


def damage_bytes():
    at = chance.randrange(len(original))
    rest = at + chance.choice([1, 10, len(original)])
    return original[:at] + chance.randbytes(chance.randrange(3)) + original[rest:]


def damage_value():
    root = parent = json.loads(original)
    key = "traces"
    while isinstance(parent[key], (dict, list)) and chance.random() < 0.92:
        parent = parent[key]
        keys = list(parent) if isinstance(parent, dict) else range(len(parent))
        # Most of a trace is below its lists, so those are favoured.
        weights = [8 if isinstance(parent[k], list) else 1 for k in keys]
        key = chance.choices(keys, weights)[0]
    if chance.random() < 0.3:
        del parent[key]
    else:
        parent[key] = chance.choice(ODD)
    return json.dumps(root).encode()


statuses = set()
for number in range(rounds):
    damaged.write_bytes(damage_bytes() if number % 5 == 0 else damage_value())
    report = ["-o", "-"] if number % 8 == 1 else ["--text"]
    command = ["riscw", "compare", damaged, *report]
    result = subprocess.run(command, capture_output=True, timeout=60)
    refused = result.returncode == 1 and result.stderr.startswith(b"riscw: error:")
    assert result.returncode == 0 or refused, (number, result.stderr)
    statuses.add(result.returncode)
assert statuses == {0, 1}
