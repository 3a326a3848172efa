"""mutate.py SEED COUNT FILE...: damaged input must end in status 0 or 1."""

import random
import re
import subprocess
import sys
from pathlib import Path

SECONDS_ALLOWED = 120  # riscw-mc limits its own CPU time and memory.
MODES = [["-filetype=obj"], ["-filetype=obj", "-g"], ["-show-encoding"]]
ODD = b"( ) , % @ . : \\ \" ' - = 0 -1 4096 0x80000000 1b 1f \xff \n".split(b" ")

chance = random.Random(int(sys.argv[1]))
samples = [
    re.findall(rb"[\w.%]+|\s+|.", re.sub(rb"#.*", b"", Path(name).read_bytes()))
    for name in sys.argv[3:]
]
failures = 0
for _ in range(int(sys.argv[2])):
    if chance.random() < 0.1:
        mode = ["-disassemble"]
        text = b" ".join(b"%d" % (chance.randrange(256) | 3) for _ in range(999))
    else:
        mode = chance.choice(MODES)
        words = list(chance.choice(samples))
        for _ in range(chance.randint(1, 4)):
            at = chance.randrange(len(words))
            new = chance.choice(chance.choice([ODD, words, chance.choice(samples)]))
            words[at] = chance.choice([b"", new, new, words[at] + new])
        text = b"".join(words)
    done = subprocess.run(
        ["riscw-mc", *mode], input=text, capture_output=True, timeout=SECONDS_ALLOWED
    )
    if done.returncode != 0 and (done.returncode != 1 or b"error" not in done.stderr):
        print(f"status {done.returncode} with {mode} on {text!r}")
        failures += 1
sys.exit(failures > 0)
