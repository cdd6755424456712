"""The engine's worker can die, or be told to stop, and the game goes on."""

from dataclasses import replace

import pytest

from site_src.builder.bundles import SCRIPTS, bundle
from tests.browser.hosting import BREAK_PYTHON, GAME, expect_failure, open_game, sow, try_again

WORKER = "*/runtime/worker-*.js"

DEATHS = {
    "silently": "() => { self.postMessage = () => self.close(); }",
    "with an error": "() => { JSON.parse = console.warn = () => { throw Error('No memory'); }; }",
    "inside Python": BREAK_PYTHON,
}


# The page restarts a worker in one way however it died, so one real restart of Python is enough.
@pytest.mark.parametrize(
    "death", ["silently", "with an error", pytest.param("inside Python", marks=pytest.mark.cold)]
)
def test_a_worker_that_dies_is_restarted_with_the_game_intact(page, host, death):
    host.patience = 6000
    open_game(page, host.url)
    sow(page, "A")
    (first_worker,) = page.workers
    with page.expect_worker():
        first_worker.evaluate(DEATHS[death])
        position = sow(page, "a")
    assert position == "0-5-5-5-5-4-0-5-5-5-5-4-0-0-S"
    assert len(page.workers) == 1
    page.context.problems[:] = [p for p in page.context.problems if "No memory" not in p]


def test_a_worker_that_keeps_dying_is_given_up_until_try_again(page, host):
    dies_when_asked = (
        b"addEventListener('message', (e) => e.data.id && postMessage({type: 'died'}));"
    )
    host.faults[WORKER] = lambda reply: replace(reply, body=dies_when_asked + reply.body)
    page.goto(host.url + GAME)
    expect_failure(page, "crashed")
    assert len(host.requests(WORKER)) == 3
    host.faults.clear()
    try_again(page)


@pytest.mark.cold
@pytest.mark.parametrize(
    ("platform", "touch_points", "is_guarded"),
    [("iPad", 0, True), ("MacIntel", 5, True), ("MacIntel", 0, False)],
)
def test_pyodide_s_guard_against_a_crash_on_ios_fires_on_an_ipad_alone(
    page, host, platform, touch_points, is_guarded
):
    # Unguarded, Pyodide compiles one small module as it is imported and another as it starts.
    pose_and_count = b"""{
      Object.defineProperty(WorkerNavigator.prototype, "platform", { value: "%s" });
      self.compiled = new Set();
      const { compile, Module } = WebAssembly;
      const note = (bytes) => compiled.add(new TextDecoder().decode(bytes));
      WebAssembly.compile = (bytes) => note(bytes) && compile(bytes);
      WebAssembly.Module = new Proxy(Module, {
        construct: (_, [bytes]) => note(bytes) && new Module(bytes),
      });
    }""" % platform.encode()
    host.faults[WORKER] = lambda reply: replace(reply, body=pose_and_count + reply.body)
    page.add_init_script(
        f"Object.defineProperty(navigator, 'maxTouchPoints', {{ value: {touch_points} }})"
    )
    sow(open_game(page, host.url), "A")
    compiled = page.workers[0].evaluate("[...compiled].join()")
    assert ("JsvError_Check" not in compiled) == is_guarded
    assert ("trampoline_call" not in compiled) == is_guarded


@pytest.fixture
def engine_page(page, site_url, workspace):
    """The home page, with the engine's client as `engine`."""
    script = bundle(workspace, [SCRIPTS / "runtime/engine.ts"], globalName="client")["engine.js"]
    page.goto(site_url)
    page.evaluate(f"() => {{ {script.decode()}; window.engine = client.startEngine(); }}")
    return page


@pytest.mark.cold
def test_a_python_exception_fails_one_request_and_no_more(engine_page):
    assert "KeyError" in engine_page.evaluate("engine.ask({op: 'none'}).catch(String)")
    assert engine_page.evaluate("engine.ask({op: 'ping'})")["answer"] == {}
    assert len(engine_page.workers) == 1


@pytest.mark.cold
def test_slow_work_lets_other_requests_by_and_can_be_cancelled(engine_page):
    engine_page.evaluate("engine.ask({op: 'ping'})")
    # Endless work in place of a search, so that only cancelling can stop it.
    engine_page.workers[0].evaluate(
        """() => {
          const parse = JSON.parse, stringify = JSON.stringify;
          self.heard = [];
          JSON.stringify = (call) => { heard.push(call); return stringify(call); };
          JSON.parse = (text) => (parse(text).id === 2 ? { id: 2, progress: 0.5 } : parse(text));
        }"""
    )
    outcome = engine_page.evaluate(
        """async () => {
          const stop = new AbortController();
          const slow = engine.ask({op: 'ping'}, {signal: stop.signal}).catch((error) => error.name);
          await engine.ask({op: 'ping'});
          await engine.ask({op: 'ping'});
          stop.abort();
          await engine.ask({op: 'ping'});
          return slow;
        }"""
    )
    assert outcome == "AbortError"
    heard = engine_page.workers[0].evaluate("heard.filter((call) => call.id === 2)")
    assert {"id": 2, "resume": True} in heard
    assert heard[-1] == {"id": 2, "cancel": True}
