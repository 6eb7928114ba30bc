import csv
import socket
import ssl
import threading
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.error import URLError

import pytest
import truststore

import assocviewer
from assocviewer.base.messages import InputError
from assocviewer.base.progress import Cancelled
from assocviewer.reading import catalogue
from assocviewer.reading.catalogue import Work, download, works
from tests.reading.support import zipped

BOOK = (
    b"*** START OF THE PROJECT GUTENBERG EBOOK TIDES ***\n\n"
    + b"The tide came in and the tide went out.\n\n" * 5000
    + b"*** END OF THE PROJECT GUTENBERG EBOOK TIDES ***\n"
)
PORTAL = b"<!DOCTYPE html><html><body>Sign in to use the campus network.</body></html>"
ZIP = zipped({"work.txt": "潮が満ちて、潮が引いた。".encode("cp932") * 50})


def work_at(port, suffix):
    return Work("tides", "潮", "Nobody", "ja", f"http://127.0.0.1:{port}/tides{suffix}")


def files_in(folder):
    return [path for path in folder.rglob("*") if path.is_file()]


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")


@pytest.fixture
def serve():
    """Gives a work whose URL answers with `body` on the loopback interface."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), BaseHTTPRequestHandler)
    thread = threading.Thread(target=server.serve_forever, args=(0.01,))
    thread.start()
    finished = threading.Event()

    def work(body, suffix=".txt", *, status=200, length="exact", stall=False):
        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                work.requests += 1
                self.send_response(status)
                if length is not None:
                    self.send_header("Content-Length", len(body) if length == "exact" else length)
                self.end_headers()
                self.wfile.write(body)
                if stall:
                    finished.wait()

        server.RequestHandlerClass = Handler
        return work_at(server.server_port, suffix)

    work.requests = 0
    yield work
    finished.set()
    server.shutdown()
    server.server_close()
    thread.join()
    for receiver in threading.enumerate():
        if receiver.name == "download":
            receiver.join()


def test_each_work_has_its_own_id_address_and_portable_file_name(home):
    listed = works()
    for field in ("id", "url", "path"):
        assert len({getattr(work, field) for work in listed}) == len(listed)
    assert {(work.language, work.host, work.path.suffix) for work in listed} == {
        ("ja", "www.aozora.gr.jp", ".zip"),
        ("en", "gutenberg.pglaf.org", ".txt"),
    }
    for work in listed:
        assert work.url.startswith("https://")
        assert work.path.parent == home / "data" / "downloads"
        assert not set(work.path.name) & set('\\:*?"<>|')
        assert not work.downloaded


def test_aozora_addresses_follow_its_index(data):
    with (data / "aozora-index.tsv").open(encoding="utf-8") as file:
        index = {(r["title"], r["author"]): r for r in csv.DictReader(file, delimiter="\t")}
    for work in works():
        if work.language == "ja":
            folder = index[work.title, work.author]["source_path"].rpartition("/")[0]
            assert work.url == f"https://www.aozora.gr.jp/{folder}.zip"


@pytest.mark.parametrize("length", ["exact", None])
@pytest.mark.parametrize(("body", "suffix"), [(BOOK, ".txt"), (ZIP, ".zip")], ids=["text", "zip"])
def test_a_work_is_kept_as_sent_and_fetched_only_once(serve, home, body, suffix, length):
    work = serve(body, suffix, length=length)
    assert not work.downloaded
    assert serve.requests == 0
    assert download(work).read_bytes() == body
    assert work.downloaded
    assert files_in(home) == [download(work)]
    assert serve.requests == 1


def test_progress_rises_to_the_end(serve):
    shares = []
    download(serve(BOOK), lambda stage, done: shares.append(done))
    assert shares == sorted(shares)
    assert shares[0] == 0 < shares[-2] <= shares[-1] == 1


def test_a_real_gutenberg_book_is_accepted(serve, data):
    assert download(serve((data / "english" / "alice.txt").read_bytes())).is_file()


def test_the_downloaded_yodaka_replays_table_4(serve, data):
    [work] = [work for work in works() if work.replay]
    assert work.title == "よだかの星"
    body = zipped({"work.txt": (data / "aozora" / "yodakano_hoshi.txt").read_bytes()})
    path = download(replace(work, url=serve(body, ".zip").url))
    first = assocviewer.load(path, preset="paper").context(work.replay)[0]
    assert first.word == "鷹"
    assert 0.15 < first.score < 0.22


@pytest.mark.parametrize(
    ("body", "suffix", "how", "complaint"),
    [
        pytest.param(PORTAL, ".txt", {}, "sign-in page", id="portal for text"),
        pytest.param(PORTAL, ".zip", {}, "sign-in page", id="portal for zip"),
        pytest.param(b"", ".txt", {}, "not the whole", id="empty"),
        pytest.param(BOOK[:999], ".txt", {"length": len(BOOK)}, "before the end", id="cut"),
        pytest.param(BOOK[:999], ".txt", {"length": None}, "not the whole", id="cut, no size"),
        pytest.param(ZIP[:-30], ".zip", {"length": None}, "not the whole", id="cut zip"),
        pytest.param(ZIP[:45] + bytes(9) + ZIP[54:], ".zip", {}, "not the whole", id="damaged"),
        pytest.param(zipped({"cover.png": b"x"}), ".zip", {}, "not the whole", id="no text in zip"),
        pytest.param(PORTAL, ".txt", {"status": 404}, "status 404", id="missing"),
        pytest.param(BOOK[:999], ".txt", {"length": 10**10}, "limit of 20 MB", id="huge"),
    ],
)
def test_a_bad_answer_is_explained_and_leaves_nothing(serve, home, body, suffix, how, complaint):
    with pytest.raises(InputError, match=complaint):
        download(serve(body, suffix, **how))
    assert not files_in(home)


def test_the_limit_holds_without_a_stated_size_and_inside_a_zip(serve, monkeypatch):
    monkeypatch.setattr(catalogue, "MOST_BYTES", len(BOOK) - 1)
    with pytest.raises(InputError, match="larger than the limit"):
        download(serve(BOOK, length=None))
    with pytest.raises(InputError, match="not the whole"):
        download(serve(zipped({"work.txt": BOOK}), ".zip"))


def test_being_offline_is_explained(home):
    with socket.socket() as never_listening:
        never_listening.bind(("127.0.0.1", 0))
        with pytest.raises(InputError, match=r"Cannot reach 127\.0\.0\.1"):
            download(work_at(never_listening.getsockname()[1], ".txt"))
    assert not files_in(home)


def test_a_silent_server_times_out(serve, home, monkeypatch):
    monkeypatch.setattr(catalogue, "TIMEOUT_SECONDS", 0.2)
    with pytest.raises(InputError, match="before the end"):
        download(serve(BOOK[:999], length=len(BOOK), stall=True))
    assert not files_in(home)


def test_cancel_works_while_the_server_is_silent_and_a_retry_succeeds(serve, home):
    shares = []

    def cancel_once_stalled(stage, done):
        if done > 0 and done in shares:
            raise Cancelled
        shares.append(done)

    with pytest.raises(Cancelled):
        download(serve(BOOK[:999], length=len(BOOK), stall=True), cancel_once_stalled)
    assert not files_in(home)
    assert download(serve(BOOK)).read_bytes() == BOOK


def test_an_unwritable_data_folder_is_explained(serve, home):
    (home / "data").write_text("in the way")
    with pytest.raises(InputError, match="Cannot write"):
        download(serve(BOOK))


def test_the_systems_certificates_are_used_and_a_refusal_is_not_blamed_on_the_network(monkeypatch):
    def distrust(request, timeout, context):
        assert isinstance(context, truststore.SSLContext)
        raise URLError(ssl.SSLCertVerificationError())

    monkeypatch.setattr(catalogue, "urlopen", distrust)
    with pytest.raises(InputError, match="does not trust the certificate"):
        download(work_at(0, ".txt"))
