"""Runs TableGen, and makes its table say which pattern or rule it has used.

    AnnotateTables.py OUTPUT.inc llvm-tblgen ARGUMENTS...

The tables then report to Reasons/RISCWListener.h. What they match stays the
same. Every assumption about TableGen's output is checked, and stops the build
if it no longer holds. A selector's patterns are also listed in
OUTPUT.inc.patterns, for scripts/patterns.py, and added to the table as the
data of Reasons/RISCWPatternTable.h.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

from DAGChecks import read_dag_table
from GlobalChecks import generic_opcodes, read_global_table, read_skips
from PatternTable import changed, plain, write_table

LISTENER = "RISCW::Listener::Active"
WATCHER = "RISCW::PatternWatcher::Active"
# Pattern predicates from this number up are reports, and always hold.
FIRST_REPORT = 0x4000
INCLUDE = '#include "Reasons/RISCWListener.h"\n'
INCLUDES = INCLUDE + '#include "Reasons/RISCWPatternTable.h"\n'


def replace_once(code: str, old: str, new: str) -> str:
    if code.count(old) != 1:
        changed(f"expected {old!r} once, found it {code.count(old)} times")
    return code.replace(old, new)


def run(command: list[str]) -> str:
    result = subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8")
    if result.returncode:
        sys.exit(1)
    return result.stdout


def run_for_skips(command: list[str]) -> tuple[str, list[str]]:
    """Keeps the warnings of skipped patterns, and passes all others on."""
    result = subprocess.run(
        command + ["-warn-on-skipped-patterns"],
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    starts = r"^(?=(?:Included from .*\n)*.*\b(?:warning|error): )"
    skips, includes = [], ""
    for message in re.split(starts, result.stderr, flags=re.MULTILINE):
        if re.fullmatch(r"Included from .*\n", message):
            includes += message
            continue
        if "warning: Skipped pattern: " in message:
            skips.append(message)
        else:
            sys.stderr.write(includes + message)
        includes = ""
    if result.returncode:
        sys.exit(1)
    return result.stdout, skips


def strings(name: str, texts: list[str]) -> str:
    rows = "".join(f"  {json.dumps(t, ensure_ascii=False)},\n" for t in texts)
    return f'static constexpr StringLiteral {name}[] = {{\n{rows}  ""}};\n'


def section(macro: str, code: str) -> str:
    return f"#ifdef {macro}\n{code}#endif\n"


def statement(path: str, line: int) -> str:
    """The definition that starts on a line, as one line."""
    lines = Path(path).read_text(encoding="utf-8-sig", errors="replace")
    text = "\n".join(lines.split("\n")[line - 1:])
    text = re.sub(r"//.*", "", text)
    found = re.match(r"(?:\[\{.*?\}\]|[^;{])*;?", text, re.DOTALL)
    return " ".join(found[0].split()) if found else ""


def describe(pattern: str, place: str) -> str:
    """`File.td:LINE: its text`, and what a class or a loop has made of that."""
    path, line = place.rsplit(":", 1)
    source = statement(path, int(line))
    text = f"{Path(path).name}:{line}: {source}"
    if re.match(r"def\s*\w*\s*:\s*Pat<", source) and "!" not in source:
        return text
    return f"{text} // {plain(pattern)}"


def dag_patterns(code: str) -> list[tuple[str, str]]:
    """Each pattern as TableGen prints it, with its place."""
    tables = []
    for name in ("PATTERN_MATCH_TABLE", "INCLUDE_PATH_TABLE"):
        found = re.search(name + r"\[\] = \{\n(.*?)\n\};", code, re.DOTALL)
        if not found:
            changed(f"there is no {name}")
        tables.append(re.findall(r'^"(.*)",$', found[1], re.MULTILINE))
    patterns, places = tables
    if not patterns or len(patterns) != len(places):
        changed("the patterns and their places do not pair up")
    return list(zip(patterns, places))


def annotate_dag(command: list[str]) -> tuple[str, list[str]]:
    code = run(command + ["-instrument-coverage"])
    patterns = dag_patterns(code)
    texts = [describe(*each) for each in patterns]
    data = write_table("DAGPatterns", read_dag_table(code, patterns))

    # TableGen leaves three bytes for OPC_Coverage, which takes five. A check
    # of a predicate takes three, and calls code of ours.
    def as_predicate(found: re.Match[str]) -> str:
        number = FIRST_REPORT + int(found[1])
        return f"OPC_CheckPatternPredicateTwoByte, TARGET_VAL({number}),"

    code, count = re.subn(
        r"OPC_Coverage, COVERAGE_IDX_VAL\((\d+)\),", as_predicate, code
    )
    size = re.search(r"Total Array size is (\d+) bytes", code)
    if not size or not len(texts) <= count < FIRST_REPORT:
        changed("not every pattern has an OPC_Coverage")
    # The flag also has each complex pattern print its name.
    code = re.sub(r'if \(Succeeded\)\s*dbgs\(\) << "\\nCOMPLEX_PATTERN.*\n', "", code)
    if "COMPLEX_PATTERN:" in code:
        changed("complex patterns print their names in a new way")
    call = "  SelectCodeCommon(N, MatcherTable, sizeof(MatcherTable));\n"
    code = replace_once(
        code,
        call,
        f"  static_assert(sizeof(MatcherTable) == {size[1]},\n"
        '                "OPC_Coverage has changed: see AnnotateTables.py");\n'
        f"  if ({LISTENER})\n"
        f'    {LISTENER}->matched("C++ in LLVM\'s SelectionDAGISel.cpp");\n'
        f"  if ({WATCHER})\n    {WATCHER}->asking(*N, *this);\n" + call,
    )

    report = (
        f"if (PredNo >= {FIRST_REPORT}) {{\n{strings('Patterns', texts)}"
        f"if ({LISTENER})\n"
        f"  {LISTENER}->matched(Patterns[PredNo - {FIRST_REPORT}]);\n"
        f"if ({WATCHER})\n  {WATCHER}->chose(PredNo - {FIRST_REPORT});\n"
        "return true;\n}\n"
    )
    method = "CheckPatternPredicate(unsigned PredNo) const"
    start = f"{method}\n#if DAGISEL_INLINE\n  override\n#endif\n{{\n"
    code = replace_once(code, start, start + report)
    # These two hold the paths of this machine, and nothing calls them now.
    code = re.sub(r"(_(?:MATCH|PATH)_TABLE\[\] = \{\n).*?(\n\};)", r'\1""\2',
                  code, flags=re.DOTALL)
    return section("GET_DAGISEL_BODY", INCLUDES + data) + code, texts


def annotate_global(command: list[str]) -> tuple[str, list[str]]:
    code, skips = run_for_skips(command + ["-instrument-gisel-coverage"])
    # Only the DAG's generator tells where a pattern is. Both print it alike.
    twin = ["-gen-dag-isel" if a == "-gen-global-isel" else a for a in command]
    twin_code = run(twin + ["-instrument-coverage"])
    patterns = dag_patterns(twin_code)
    pairs = read_global_table(
        code,
        read_dag_table(twin_code, patterns),
        read_skips(skips),
        generic_opcodes(command),
    )
    texts = {
        form.number: describe(*patterns[its_twin.number])
        for form, its_twin in pairs
        if not form.skipped
    }
    if not texts or set(texts) != set(map(int, re.findall(r"Rule ID (\d+)", code))):
        changed("not every rule has a GIR_Coverage")

    # The checks are written with macros that end with the table.
    last = "#undef GIMT_Encode2\n"
    data = write_table("GlobalPatterns", [form for form, _ in pairs])
    code = replace_once(code, last, data + last)
    # A check may record its instructions in any order, so each has a place.
    count = max(map(int, re.findall(r"/\*DefineMI\*/(\d+)", code)), default=0) + 1
    clear = "  State.MIs.clear();\n"
    code = replace_once(
        code,
        clear,
        f"  if ({WATCHER}) {{\n"
        f"    State.MIs.assign({count}, &I);\n"
        f"    {WATCHER}->asking(I, [&](const uint8_t *Check) {{\n"
        "      return executeMatchTable(*this, State, ExecInfo, B, Check, TII,\n"
        "          MF->getRegInfo(), TRI, RBI, AvailableFeatures, nullptr);\n"
        f"    }});\n  }}\n{clear}",
    )

    table = strings("Patterns", [texts.get(i, "") for i in range(max(texts) + 1)])
    start = "  if (executeMatchTable("
    code = replace_once(
        code, start, f"{table}  if ({LISTENER})\n    CoverageInfo.reset();\n{start}"
    )
    end = "&CoverageInfo)) {\n"
    code = replace_once(
        code,
        end,
        f"{end}    if ({LISTENER})\n"
        "      for (unsigned Rule : CoverageInfo.covered())\n"
        f"        {LISTENER}->matched(Patterns[Rule]);\n"
        f"    if ({WATCHER})\n"
        "      for (unsigned Rule : CoverageInfo.covered())\n"
        f"        {WATCHER}->chose(Rule);\n",
    )
    return section("GET_GLOBALISEL_IMPL", INCLUDES) + code, list(texts.values())


def annotate_combiner(command: list[str]) -> str:
    code = run(command)
    names = {int(n): name for n, name in re.findall(r"Rule #(\d+): (\w+)", code)}
    asked = set(map(int, re.findall(r"GICXXPred_Simple_IsRule(\d+)Enabled", code)))
    if set(names) != asked or asked != set(range(len(asked))):
        changed("the combiner's rules are not all named")

    # A table asks whether a rule is enabled before it tries it. So the rule
    # that applied is the one that it asked about last.
    number = "Predicate - GICXXPred_Invalid - 1"
    code = replace_once(
        code,
        f"return RuleConfig.isRuleEnabled({number});",
        f"LastRule = &RuleNames[{number}];\n"
        f"return LastRule->IsEnabled && RuleConfig.isRuleEnabled({number});",
    )
    start = "  if (executeMatchTable("
    code = replace_once(
        code, start, f'  RISCW::WorkingOn Subject(&I, "RISCWCombiner.cpp");\n{start}'
    )
    end = "/*CoverageInfo*/ nullptr)) {\n"
    code = replace_once(code, end, f"{end}    LastRule->reportApplied();\n")

    # The table knows nothing of groups, but the records do.
    combiner = next(a for a in command if a.startswith("-combiners=")).split("=")[1]
    records = run([a for a in command if not a.startswith(("-gen-", "-combiners="))])
    members = {
        name: re.findall(r"\w+", rules)
        for name, rules in re.findall(
            r"^def (\w+) \{\t//.* GICombineGroup\b.*\n"
            r"(?:  .*\n)*?  list<GICombine> Rules = \[(.*)\];",
            records,
            re.MULTILINE,
        )
    }
    groups: dict[str, list[str]] = {}

    def visit(name: str, around: list[str]) -> None:
        if name not in members:
            groups.setdefault(name, []).extend(around)
        for member in members.get(name, []):
            visit(member, around + [name])

    visit(combiner, [])
    if set(groups) != set(names.values()):
        changed(f"the records of {combiner} do not list its table's rules")
    rows = "".join(
        f'  {{"{name}", "{combiner}", '
        f'"{",".join(sorted(set(groups[name]) - {combiner}))}"}},\n'
        for _, name in sorted(names.items())
    )
    table = (
        f"static const RISCW::NamedRule RuleNames[] = {{\n{rows}}};\n"
        "static const RISCW::NamedRule *LastRule;\n"
    )
    return (
        section("GET_GICOMBINER_DEPS", INCLUDE)
        + section("GET_GICOMBINER_TYPES", table)
        + code
    )


def write_if_changed(path: Path, text: str) -> None:
    if not path.exists() or path.read_text(encoding="utf-8") != text:
        path.write_text(text, encoding="utf-8")


def main(output: str, command: list[str]) -> None:
    if "-gen-global-isel-combiner" in command:
        code = annotate_combiner(command)
    else:
        annotate = annotate_dag if "-gen-dag-isel" in command else annotate_global
        code, texts = annotate(command)
        listing = "".join(f"{text}\n" for text in dict.fromkeys(texts))
        write_if_changed(Path(output + ".patterns"), listing)
    write_if_changed(Path(output), code)


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
