"""The manual's public host: its nginx block and its flags, with two processes on PostgreSQL."""

import json
import os
import re
import shlex
import shutil
import socket
import ssl
import subprocess
import time
from contextlib import ExitStack, closing, suppress
from http.client import HTTPSConnection

import pytest

from tests.conftest import require
from tests.games import game
from tools.server import CHECKOUT, Server, free_port

MANUAL = (CHECKOUT / "docs/hosting.md").read_text(encoding="utf-8")
NAME = "sushi.example.org"
NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")


def configuration(folder, port, upstream):
    """Only the first process is listed, so that the test knows which one holds a request."""
    block = re.search("```nginx\n(.*?)```", MANUAL, re.DOTALL)[1]
    ours = {"listen 443": f"listen 127.0.0.1:{port}", ":8001": f":{upstream}", "/etc/ssl": folder}
    for written, own in ours.items():
        assert written in block
        block = block.replace(written, str(own))
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    return (
        f"daemon off; master_process off; pid {folder}/pid; events {{}} http {{{scratch}{block}}}"
    )


@pytest.fixture
def host(postgres, tmp_path):
    """Gives a way to connect through nginx, and the second process."""
    require(NGINX and shutil.which("openssl"), "nginx with openssl", "nginx")
    request = f"req -x509 -newkey rsa:2048 -nodes -subj /CN={NAME} -keyout sushi.key -out sushi.pem"
    subprocess.run(["openssl", *request.split()], cwd=tmp_path, check=True, capture_output=True)
    trust = ssl.create_default_context(cafile=tmp_path / "sushi.pem")
    trust.check_hostname = False  # it is reached by its loopback address
    flags = shlex.split(re.search(r"(--public-url .*) &\n", MANUAL)[1])
    database, port = postgres.new_database(), free_port()
    with ExitStack() as stack:
        first, second = (stack.enter_context(Server(database, *flags)) for _ in range(2))
        (conf := tmp_path / "nginx.conf").write_text(configuration(tmp_path, port, first.port))
        nginx = stack.enter_context(subprocess.Popen([NGINX, "-e", "stderr", "-c", conf]))
        stack.callback(nginx.terminate)
        while True:
            assert nginx.poll() is None
            with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
                break
            time.sleep(0.05)

        def send(method, path, body=None, **headers):
            connection = HTTPSConnection("127.0.0.1", port, timeout=60, context=trust)
            named = {name.replace("_", "-"): value for name, value in headers.items()}
            stack.enter_context(closing(connection)).request(
                method, path, body, named | {"Host": NAME}
            )
            return connection

        yield send, second


def test_a_held_request_is_answered_with_a_change_made_through_another_process(host):
    send, second = host
    made = json.load(send("POST", "/api/v1/games", json.dumps(game([None, None]))).getresponse())
    assert made["url"] == f"https://{NAME}/g/{made['id']}"
    path = f"/api/v1/games/{made['id']}"
    tag = send("GET", path).getresponse().headers["ETag"]
    held = send("GET", path, If_None_Match=tag, Prefer="wait=20")
    # One that was sent later and has waited its second out shows that the first has arrived.
    assert send("GET", path, If_None_Match=tag, Prefer="wait=1").getresponse().status == 304
    second.ok("PUT", f"{path}/rounds/1/hands/1", {"hand": ["egg"], "base": 0})
    answer = held.getresponse()
    assert (answer.status, answer.headers["Preference-Applied"]) == (200, "wait=20")
    assert json.load(answer)["document"]["rounds"][0][0] == ["egg"]
