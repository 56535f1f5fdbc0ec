"""Work is never lost, and the page fits. None of this needs Python, so the host has none."""

import shutil

import pytest

from benchmarks.workbench_driver import MAIN, Bench

pytestmark = pytest.mark.slow

# What the first workbench stored. Every later one must open it.
FORMAT_1 = """async () => {
    const request = indexedDB.open("workbench /cs1/ breakout.py", 1);
    request.onupgradeneeded = () => {
        const files = new Map([["breakout.py", "# now"], ["a.wav", {id: "7", size: 3}]]);
        const state = request.result.createObjectStore("state");
        state.put({revision: "1-2-3-4", files}, "work");
        state.put([1], "passed");
        state.put("Stage 2", "page");
        request.result
            .createObjectStore("history", {keyPath: "number", autoIncrement: true})
            .add({time: 1e12, label: "Stage 1 passed", stage: 1,
                  files: new Map([["breakout.py", "# then"]])});
        request.result.createObjectStore("media").put(new Uint8Array([1, 2, 3]).buffer, "7");
    };
    await new Promise((done) => (request.onsuccess = done));
}"""


@pytest.fixture
def url(host, tmp_path):
    (tmp_path / "host/cs1/pyodide/pyodide.asm.wasm").unlink()
    return host + "cs1/"


def test_the_editor_and_download_need_no_python(open_page, url, tmp_path):
    bench = Bench(open_page(), url)
    bench.await_text("#notices p", "Python could not be loaded")
    bench.write("# naïve 🎮\n")
    bench.reload()
    assert bench.download(tmp_path).read_text(encoding="utf-8") == "# naïve 🎮\n"


def test_a_second_tab_follows_the_first(open_page, url):
    first = Bench(open_page(), url)
    second = Bench(first.page.context.new_page(), url)
    first.write("# one")
    second.await_text(".cm-content", "# one")
    second.write("# one, two")
    first.await_text(".cm-content", "# one, two")


def test_tabs_that_miss_each_other_both_keep_their_work(open_page, url):
    first = Bench(open_page(), url)
    second = Bench(first.page.context.new_page(), url)
    second.page.evaluate(f"async () => {{ {MAIN}.work.tabs.onmessage = null; }}")  # as if frozen
    first.write("# from the first")
    first.await_saved()
    second.write("# from the second")
    second.await_text("#notices p", "Another tab changed your work")
    second.go_back_to("From another tab")
    assert second.code() == "# from the first"
    second.go_back_to("Before going back")
    assert second.code() == "# from the second"


def test_two_assignments_on_one_host_do_not_mix(open_page, url, host, tmp_path):
    shutil.copytree(tmp_path / "host/cs1", tmp_path / "host/cs2")
    bench = Bench(open_page(), url)
    bench.write("# for cs1")
    bench.await_saved()
    assert "class Breakout" in Bench(bench.page, host + "cs2/").code()
    assert Bench(bench.page, url + "index.html").code() == "# for cs1"


def test_a_reissue_changes_the_handout_but_not_the_code(open_page, url, export, tmp_path):
    bench = Bench(open_page(), url)
    bench.write("# mine")
    stand_in = tmp_path / "host/cs1/pyodide/pyodide.asm.wasm"
    stand_in.touch()
    bench.page.evaluate("async () => (await import('./app/loading.js')).keepForOffline()")
    assert bench.page.get_attribute("body", "data-offline") == "ready"
    (tmp_path / "term.toml").write_text("[constants]\nNTURNS = 77\n")
    export(tmp_path / "host/cs1", "--assignment", tmp_path / "term.toml")
    stand_in.unlink()
    bench.reload()
    assert "77" in bench.text("#handout")
    assert "has updated the assignment" in bench.text("#notices")
    assert bench.code() == "# mine"
    bench.go_back_to("The starter")
    assert "NTURNS = 77" in bench.code()


def test_a_forbidden_store_is_announced(open_page, url, tmp_path):
    page = open_page()
    page.add_init_script("indexedDB.open = () => { throw new DOMException('', 'SecurityError') }")
    bench = Bench(page, url)
    bench.await_text("#notices p", "storage cannot be used, so your work is not being saved")
    bench.write("# mine")
    assert bench.text("#saved") == "Not saved"
    assert bench.download(tmp_path).read_text() == "# mine"


def test_a_full_store_is_announced_until_there_is_room(open_page, url, host):
    page = open_page()
    tools = page.context.new_cdp_session(page)
    tools.send("Storage.overrideQuotaForOrigin", {"origin": host[:-1], "quotaSize": 1})
    bench = Bench(page, url)
    bench.write("# mine")
    bench.await_text("#notices p", "storage is full")
    tools.send("Storage.overrideQuotaForOrigin", {"origin": host[:-1]})
    bench.write("# still mine")
    bench.await_text("#saved", "Saved in this browser only")
    bench.reload()
    assert bench.code() == "# still mine"


def test_stages_outlast_a_long_history(open_page, url):
    bench = Bench(open_page(), url)
    labels = bench.page.evaluate(
        f"""async () => {{
            const {{ store }} = {MAIN}.work;
            const add = (n, ...rest) => store.addVersion(new Map([["a.py", `${{n}}`]]), ...rest);
            await add(0, "Stage 1 passed", 1);
            for (let n = 1; n < 80; n += 1) await add(n, `Run ${{n}}`);
            return (await store.versions()).map(({{ label }}) => label);
        }}"""
    )
    assert labels == ["Stage 1 passed", *(f"Run {n}" for n in range(19, 80))]


def test_work_stored_in_format_1_opens(open_page, url, host):
    page = open_page()
    page.goto(host)
    page.evaluate(FORMAT_1)
    bench = Bench(page, url)
    assert (bench.code(), bench.passed_stages()) == ("# now", ["1"])
    assert bench.text("#handout").startswith("Stage 2")
    sound = f"async () => [...new Uint8Array({MAIN}.work.files.get('a.wav').bytes)]"
    assert page.evaluate(sound) == [1, 2, 3]
    bench.go_back_to("Stage 1 passed")
    assert bench.code() == "# then"


def test_a_tablet_has_every_control_on_its_screen(open_page, url):
    bench = Bench(open_page(has_touch=True, is_mobile=True), url)
    for width, height in [(1366, 768), (1024, 768), (820, 1180), (390, 740)]:
        bench.page.set_viewport_size({"width": width, "height": height})
        edges = bench.page.locator("header button, .bar button").evaluate_all(
            "(buttons) => buttons.map((one) => one.getBoundingClientRect().right)"
        )
        assert width - 100 < max(edges) <= width
    bench.write("pass")
    bench.page.tap("[aria-label='Indent more']")
    assert bench.code() == "    pass"


def test_opened_from_a_folder_it_says_what_to_do(open_page, classic):
    page = open_page()
    page.goto((classic / "index.html").as_uri())
    assert "adding --serve" in page.inner_text("#notices")
