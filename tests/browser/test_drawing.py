"""The one way to draw, on a real page."""

import pytest

from tests.browser.driver import visit

PRELUDE = """
    const { button, h, picture, select } = await import("./base/dom.js");
    const { kept } = await import("./base/patch.js");
    const { showStored, view } = await import("./base/view.js");
    const root = document.querySelector("main"), leaving = new AbortController();
    const { signal } = leaving, $ = (selector) => root.querySelector(selector);
    const settled = () => new Promise((resolve) => setTimeout(resolve));
    const drawing = (state, draw) => {
        const redraw = view(root, () => draw(state), signal);
        return (next) => { state = next; return redraw(); };
    };
"""


@pytest.fixture
def run(page):
    visit(page, "#/rules/orchard")  # Home would redraw itself over what a test draws.
    return lambda script: page.evaluate(f"async () => {{ {PRELUDE} {script} }}")


def test_any_list_becomes_any_other_and_keeps_its_elements_and_the_focus(run):
    faults = run("""
        const orders = (keys) => [[], ...keys.flatMap((key) =>
            orders(keys.filter((each) => each !== key)).map((rest) => [key, ...rest]))];
        const lists = orders([..."abcd"]), faults = [];
        const show = drawing([], (keys) => keys.map((key) => h("button", { key }, key)));
        for (const from of lists) for (const to of lists) {
            await show(from);
            const held = $("[data-key=b]");
            held?.focus();
            await show(to);
            const lost = held && to.includes("b") && document.activeElement !== held;
            if (lost || root.textContent !== to.join("")) faults.push([from, to]);
        }
        return faults;""")
    assert faults == []


def test_the_same_drawing_touches_nothing(run):
    changes = run("""
        const show = drawing(0, () => h("div", { class: "a" }, h("p", { role: "status" }, "Hi"),
            picture("<svg><path/></svg>"), button("Go", () => {}), h("input", { value: "x" })));
        const changes = [], watcher = new MutationObserver((some) => changes.push(...some));
        const all = { subtree: true, childList: true, attributes: true, characterData: true };
        watcher.observe(root, all);
        await show(1);
        await settled();
        return changes.length;""")
    assert changes == 0


def test_what_the_user_and_other_code_did_outlasts_a_redraw(run):
    after = run("""
        const board = h("div", { tabindex: 0 }, "board");
        const show = drawing("", (news) => [news && h("p", {}, news), h("div", {},
            h("details", {}, h("summary", {}, news)), h("input", {}), kept(board),
            h("input", { type: "checkbox" }), picture(`<svg id="s${news}"></svg>`))]);
        $("details").open = $("[type=checkbox]").checked = true;
        $("input").value = "typed";
        $("input").focus();
        $("input").setSelectionRange(2, 2);
        board.append(" moved");
        root.append(h("dialog", { open: true }));
        await show("new");
        return [$("details").open, $(":focus").value, $(":focus").selectionStart, !!$(":checked"),
            !!$("dialog"), $("svg").id, root.textContent];""")
    assert after == [True, "typed", 2, True, True, "snew", "newnewboard moved"]


def test_a_fields_listener_says_whose_its_text_is(run):
    for listener, focused, drawn, shown in [
        ("oninput", True, "old", "old"),
        ("onchange", True, "new", "typed"),
        ("onchange", False, "old", "old"),
        ("onclick", False, "old", "typed"),
        ("onclick", False, "new", "new"),
        ("onclick", True, "new", "typed"),
    ]:
        assert shown == run(f"""
        const show = drawing("old", (value) => h("input", {{ value, {listener}() {{}} }}));
        $("input").value = "typed";
        if ({int(focused)}) $("input").focus();
        await show("{drawn}");
        return $("input").value;""")


def test_a_choice_that_the_state_did_not_take_goes_back(run):
    after = run("""
        const show = drawing("b", (value) => [h("input", { type: "checkbox", onchange() {} }),
            select("", [["a", "A"], [value, value]], { value, onchange() {} })]);
        $("input").click();
        $("select").value = "a";
        await show("b");
        const back = [$("input").checked, $("select").value];
        await show("c");
        return [...back, $("select").value];""")
    assert after == [False, "b", "c"]


def test_a_button_stays_itself_and_busy_and_then_does_the_newest_thing(run):
    done = run("""
        const done = [], work = Promise.withResolvers();
        const show = drawing(1, (n) => [n > 1 && button("Delete", () => done.push("deleted")),
            button("Save", () => done.push(n) && work.promise)]);
        const save = $("button");
        save.click();
        await show(2);
        save.click();
        work.resolve();
        await settled();
        save.click();
        return done;""")
    assert done == [1, 2]


def test_nothing_moves_under_a_finger(run, page):
    run("""window.show = drawing("Before", (label) =>
        button(label, () => { window.tapped = label; }));""")
    page.get_by_text("Before").hover()
    page.mouse.down()
    page.evaluate("void show('After')")
    assert page.inner_text("main") == "Before"
    page.mouse.up()
    page.get_by_text("After").wait_for()
    assert page.evaluate("tapped") == "Before"


def test_loads_take_turns_outlast_a_failure_and_end_with_the_visit(run):
    seen = run("""
        const loads = [], seen = [];
        const load = () => loads[loads.push(Promise.withResolvers()) - 1].promise;
        const showing = showStored({ root, signal }, load, (text) => text);
        while (!loads.length) await settled();
        loads[0].resolve("first");
        const { reload } = await showing, failed = reload().catch(() => seen.push("failed"));
        await settled();
        const both = Promise.all([reload(), reload()]);
        await settled();
        seen.push(loads.length);
        loads[1].reject();
        await failed;
        await settled();
        loads[2].resolve("newest");
        await both;
        const late = reload();
        await settled();
        leaving.abort();
        loads[3].resolve("late");
        await late;
        return [...seen, root.textContent];""")
    assert seen == [2, "failed", "newest"]
