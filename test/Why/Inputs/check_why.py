"""Holds what the tools say against the source tree.

    check_why.py patterns TRACE    each selected instruction has one true note
    check_why.py files MESSAGE     the files that a message names exist
    check_why.py subject TRACE     prints the item that a failure is about
"""

import json
import re
import sys
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[3]
SOURCES = {path.name: path for path in (CHECKOUT / "RISCW").rglob("*.*")}


def check_note(text, opcode):
    if text.startswith("C++ in "):
        assert "LLVM's" in text or text.split()[-1] in SOURCES, text
        return
    file, line, quoted = text.split(":", 2)
    written = SOURCES[file].read_text().splitlines()[int(line) - 1]
    assert " ".join(written.split("//")[0].split()).rstrip("{") in quoted, text
    assert opcode == "COPY" or re.search(rf"\b{opcode}\b", quoted), (opcode, text)


def patterns(path):
    checked = 0
    for function in json.loads(Path(path).read_text())["functions"]:
        stage = next(s for s in function["stages"] if s["phase"] == "select")
        notes = [n for n in stage.get("notes", []) if n["kind"] == "pattern"]
        by_id = {note["id"]: note["text"] for note in notes}
        assert len(by_id) == len(notes), "an instruction has two patterns"
        for item in stage.get("items", []):
            if item["id"] in by_id:
                check_note(by_id[item["id"]], item["op"])
                checked += 1
            else:
                assert item["op"] not in ("ADD", "ADDI", "LW", "SW", "BNE"), item
    assert checked


def files(path):
    named = re.findall(r"RISCW/[\w/]+\.\w+", Path(path).read_text())
    assert named and all((CHECKOUT / each).is_file() for each in named), named


def subject(path):
    trace = json.loads(Path(path).read_text())
    stages = trace["functions"][-1]["stages"]
    items = {item["id"]: item for each in stages for item in each.get("items", [])}
    print(items[trace["failure"]["id"]]["text"])


{"patterns": patterns, "files": files, "subject": subject}[sys.argv[1]](sys.argv[2])
