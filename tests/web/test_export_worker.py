import socket
from concurrent.futures import ThreadPoolExecutor

import flask
import psutil
import pytest
from werkzeug.exceptions import ClientDisconnected, ServiceUnavailable

from components import export
from components.web import export_worker, exports

from ..servers import fetch, until


def order(query):
    return export.request("svg", f"panels=bars&caption=0&{query}")


def staying():
    return False


@pytest.fixture
def worker():
    worker = export_worker.ExportWorker()
    yield worker
    worker._helper.end()


def helper_of(worker):
    return psutil.Process(worker._helper._process.pid)


def test_concurrent_requests_each_get_their_own_picture(server):
    queries = [f"panels=bars&p={weight},2,3" for weight in range(6)]
    with ThreadPoolExecutor(6) as pool:
        served = list(pool.map(lambda query: fetch(f"{server.url}figure.png?{query}"), queries))
    assert served == [export.render(export.request("png", query)) for query in queries]


def test_previews_go_first_and_clients_that_left_get_nothing(worker, monkeypatch):
    rendered, left = [], []
    monkeypatch.setattr(worker._helper, "render", lambda each: rendered.append(each) or b"file")
    first, gone, last, preview = map(order, ["seed=1", "seed=2", "seed=3", "preview=1"])
    queue = worker._queue
    with ThreadPoolExecutor(4) as pool, queue.turn(False, staying):
        answers = []
        for each in (first, gone, last, preview):
            answers.append(pool.submit(worker.file, each, lambda each=each: each in left))
            until(lambda: len(queue._urgent + queue._others) == len(answers))
        left.append(gone)
    assert rendered == [preview, first, last]
    assert isinstance(answers[1].exception(), ClientDisconnected)


def test_a_closed_connection_is_told_from_a_waiting_one():
    ours, theirs = socket.socketpair()
    with ours, flask.Flask(__name__).test_request_context(environ_base={"gunicorn.socket": ours}):
        assert not exports._client_left()
        theirs.close()
        assert exports._client_left()


def test_exports_go_on_after_their_helper_freezes_idles_or_dies(worker, monkeypatch):
    worker.file(order("p=1,1,2"), staying)
    helper_of(worker).suspend()
    with monkeypatch.context() as patch:
        patch.setattr(export_worker, "STUCK_SECONDS", 0.05)
        with pytest.raises(ServiceUnavailable, match="cut off"):
            worker.file(order("p=1,1,3"), staying)

    assert b">0.6<" in worker.file(order("p=1,1,3"), staying)
    killed = helper_of(worker)
    killed.kill()
    until(lambda: killed.status() == psutil.STATUS_ZOMBIE and killed.num_threads() == 1)

    monkeypatch.setattr(export_worker, "IDLE_SECONDS", 0.05)
    assert b">0.8<" in worker.file(order("p=1,1,8"), staying)
    until(lambda: worker._helper._process.returncode is not None)


def test_the_helper_does_not_stay_on_with_a_large_canvas(worker):
    worker.file(export.request("png", "panels=bars,walk&width=2401"), staying)
    assert worker._helper._process.returncode is not None
