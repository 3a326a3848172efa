"""Uses the pages of page.test as a reader would."""

import sys

from browser import Browser


def opcodes(page, selector):
    return [line.split()[0] for line in page.texts(selector)]


def check_program(page):
    assert any("build_pair" in n for n in page.texts("[data-stage=dag-build] .node"))
    assert any("G_MUL" in n for n in page.texts("[data-stage=irtranslator] .line"))
    assert opcodes(page, "[data-stage=assembly] .line") == ["mul", "ret"] * 2

    # A node lights up its IR, its C and its counterpart in the other column.
    page.click("[data-stage=dag-build] .node", "= mul")
    assert opcodes(page, "[data-stage=assembly] .lit") == ["mul", "mul"]
    assert any("G_MUL" in n for n in page.texts("[data-stage=irtranslator] .lit"))
    assert "x * y" in page.texts("[data-line].lit")[0]
    page.call("Input.dispatchKeyEvent", type="keyDown", key="Escape")
    assert not page.texts("[data-id].lit")

    page.pick("function", "pick")
    assert len(page.texts("[data-stage=dag-build] svg")) == 4
    page.click("[data-line]", "return r ^ a")
    assert opcodes(page, "[data-stage=assembly] .lit").count("xor") == 2
    assert "sub" not in opcodes(page, "[data-stage=assembly] .lit")
    page.click("[data-side='1'][data-stage=assembly] .line", "sub")
    assert [text.strip() for text in page.texts("[data-line].lit")] == ["r = g(b) - b;"]

    page.pick("block", "if.else")
    assert len(page.texts("[data-stage=dag-build] svg")) == 1
    page.pick("view", "text")
    assert not page.texts("svg")
    assert any("= sub" in n for n in page.texts("[data-stage=dag-build] .lit"))


def check_names(page):
    assert page.texts("#function option")[0].startswith("../</script><img src=x>")
    assert page.texts("#block option") == ["all", '</svg>{"}']
    assert any("{c}|<d>&amp;" in text for text in page.texts("svg text"))
    assert not page.texts("img")


def check_failure(page):
    assert "Cannot select" in page.texts("#phase-select .failure")[0]
    assert "G_INTRINSIC" in page.texts("[data-stage=irtranslator] .rejected")[0]
    assert page.texts("#phase-assembly .aside") == ["Not reached."] * 2


checks = (check_program, check_names, check_failure)
with Browser() as browser:
    for path, check in zip(sys.argv[1:], checks, strict=True):
        browser.open(path)
        check(browser)
