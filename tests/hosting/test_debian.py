"""The files in deploy/debian, moved under a scratch root and onto high ports, with real Caddy."""

import os
import re
import shutil
import socket
import ssl
import subprocess
import sys
import threading
import zipfile
from datetime import date
from http.server import BaseHTTPRequestHandler, HTTPServer

import psutil
import pytest
from websockets.sync.client import connect

from tests.browser.helpers import scan
from tests.hosting.conftest import program
from tests.hosting.test_proxy import FromAnotherAddress
from tests.hosting.test_sockets import hear
from tests.support.server import ROOT, Browser, free_port, is_listening, wait_for

pytestmark = pytest.mark.services
DOMAIN = "rules.example.com"
SITE = f"https://{DOMAIN}"

# Debian's own catch-all site, and another of the owner's. The options keep Caddy on this machine.
OWNERS_CADDYFILE = """{
	admin off
	local_certs
	skip_install_trust
	ocsp_stapling off
	default_bind 127.0.0.1
	http_port %(80)d
	https_port %(443)d
}
:%(80)d {
	respond "Welcome"
}
blog.example.com {
	respond "The blog"
}
"""
# Runs the site by its unit's own command, folder and environment.
SYSTEMCTL = r"""
echo "$*" >>$root/systemctl.log
name=${!#}
unit() { sed -n "s/^$1=//p" $root/etc/systemd/system/$name.service; }
active() { [ -f $root/$name.pid ] && grep -qs '^State:.[^Z]' /proc/$(<$root/$name.pid)/status; }
stop() {
    if active; then kill $(<$root/$name.pid); fi
    while active; do sleep 0.05; done
    rm -f $root/$name.pid
}
start() {
    if active; then return; elif [ $name = caddy ]; then
        caddy run --config $root/etc/caddy/Caddyfile &
    else
        env -i -C $(unit WorkingDirectory) $(unit Environment) $(unit ExecStart) &
    fi >>$root/$name.log 2>&1
    echo $! >$root/$name.pid
}
case $1 in is-active) active ;; start) start ;; stop) stop ;; restart) stop; start ;; esac
"""
# The "virtual environment" runs this checkout, after the clone's `fault`, if it has one.
PYTHON = r"""
mkdir $3/bin
echo "#!/bin/sh
[ ! -f $root/clone/no-network ]" >$3/bin/pip
echo "#!/bin/sh
$(cat $root/clone/fault 2>/dev/null)
exec $manage \"\$@\"" >$3/bin/house-rules
chmod +x $3/bin/*
"""
STAND_INS = {
    "systemctl": SYSTEMCTL,
    "python3": PYTHON,
    "id": "echo ${USER_ID:-0}",
    "runuser": 'shift 3; exec "$@"',
    "journalctl": "tail $root/house-rules.log",
    "apt-get": 'echo "$*" >>$root/apt-get.log',
    "useradd": "",
    "chown": "",
}


class Debian:
    def __init__(self, root):
        for needed in ("caddy", "curl", "ss"):
            program(needed)
        self.root, self.ports = root, {port: free_port() for port in ("80", "443", "8000")}
        for folder in ("etc/caddy", "etc/systemd/system", "usr/bin", "usr/local/bin", "var/tmp"):
            (root / folder).mkdir(parents=True)
        shutil.copytree(ROOT / "deploy/debian", root / "clone/deploy/debian")
        shutil.copy(ROOT / "requirements.txt", root / "clone")
        for file in (root / "clone/deploy/debian").iterdir():
            text = re.sub(r"\b(80|443|8000)\b", lambda m: str(self.ports[m[0]]), file.read_text())
            paths = r"(?<![\w/])/(etc/|opt/|var/|usr/local/|usr/bin/python3)"
            file.write_text(re.sub(paths, rf"{root}/\1", text))
        for name, script in STAND_INS.items():
            preamble = f"#!/bin/bash\nroot={root} manage='{sys.executable} {ROOT}/manage.py'\n"
            (root / "usr/bin" / name).write_text(preamble + script)
            (root / "usr/bin" / name).chmod(0o755)
        self.caddyfile, self.settings = root / "etc/caddy/Caddyfile", root / "etc/house-rules/.env"
        self.caddyfile.write_text(OWNERS_CADDYFILE % self.ports)
        self.backups = root / "var/backups/house-rules"
        self.authority = str(root / ".local/share/caddy/pki/authorities/local/root.crt")
        self.env = {
            "PATH": f"{root}/usr/bin:{root}/usr/local/bin:{os.environ['PATH']}",
            "HOME": str(root),
            "CURL_CA_BUNDLE": self.authority,
        }

    def run(self, *command, status=0, **env):
        done = subprocess.run(
            command, env=self.env | env, cwd=self.root, capture_output=True, text=True
        )
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout + done.stderr

    def install(self, **options):
        return self.run("clone/deploy/debian/install.sh", DOMAIN, **options)

    def daily(self, **options):
        unit = self.read("etc/systemd/system/house-rules-daily.service")
        return self.run(*re.search(r"ExecStart=(.+)", unit)[1].split(), **options)

    def read(self, path):
        return (self.root / path).read_text()

    def releases(self):
        return {path.resolve() for path in (self.root / "opt/house-rules").iterdir()}

    def wait_for_the_site(self):
        wait_for(lambda: is_listening(self.ports["8000"]))

    def stop(self):
        for name in ("house-rules", "caddy"):
            self.run("systemctl", "stop", name)


@pytest.fixture
def bare(tmp_path):
    debian = Debian(tmp_path)
    yield debian
    debian.stop()


@pytest.fixture(scope="module")
def debian(tmp_path_factory):
    """Installed, and left running by every test."""
    debian = Debian(tmp_path_factory.mktemp("debian"))
    try:
        assert f"House Rules is at {SITE}/" in debian.install()
        yield debian
    finally:
        debian.stop()


@pytest.fixture
def browser(debian, monkeypatch):
    """Every name leads to loopback, and ports 80 and 443 to Caddy's."""
    look_up = socket.getaddrinfo

    def on_loopback(host, port, *rest, **options):
        return look_up("127.0.0.1", debian.ports.get(str(port), port), *rest, **options)

    monkeypatch.setattr(socket, "getaddrinfo", on_loopback)
    with Browser(SITE) as browser:
        browser.verify = debian.authority
        yield browser


def new_table(browser):
    return browser.submit("/r/classic/play/", name="Ann").url


def seat_at(table, browser):
    with connect(
        f"wss://{DOMAIN}/ws/tables/{table.split('/')[4]}/",
        ssl=ssl.create_default_context(cafile=browser.verify),
        additional_headers={"Origin": SITE, "Cookie": browser.cookie_header},
        proxy=None,
    ) as live:
        return hear(live)["view"]["you"]


def test_a_mistyped_command_is_explained_and_changes_nothing(bare):
    script = "clone/deploy/debian/install.sh"
    assert "Give the site's domain" in bare.run(script, status=1)
    for typed in (f"{SITE}/", "Rules.example.com", "rules", "192.0.2.1", "a.com:81", "a..com", ""):
        assert "alone and in lower case" in bare.run(script, typed, status=1)
    assert "as root" in bare.install(status=1, USER_ID="1000")
    assert "as root" in bare.run("clone/deploy/debian/house-rules", status=1, USER_ID="1000")
    assert not (bare.root / "apt-get.log").exists()


@pytest.mark.parametrize("port", ["80", "443", "8000"])
def test_a_port_that_is_taken_is_named(bare, port):
    with socket.create_server(("127.0.0.1", bare.ports[port])):
        said = bare.install(status=1)
    assert f"127.0.0.1:{bare.ports[port]}" in said
    assert f"pid={os.getpid()}" in said
    assert not (bare.root / "opt").exists()


def test_a_caddyfile_that_has_the_domain_already_is_left_as_it_was(bare):
    theirs = bare.caddyfile.read_text().replace("blog.example.com", DOMAIN)
    bare.caddyfile.write_text(theirs)
    assert "ambiguous site definition" in bare.install(status=1)
    assert bare.caddyfile.read_text() == theirs
    assert list(bare.caddyfile.parent.iterdir()) == [bare.caddyfile]
    assert "restart caddy" not in bare.read("systemctl.log")


def test_the_site_is_served_over_https(debian, browser):
    moved = browser.get(f"http://{DOMAIN}/r/classic/", allow_redirects=False)
    assert (moved.status_code, moved.headers["Location"]) == (308, f"{SITE}/r/classic/")
    browser.mount(SITE, FromAnotherAddress())
    home = browser.get("/", headers={"X-Forwarded-For": "192.0.2.9", "X-Forwarded-Proto": "http"})
    assert "max-age" in home.headers["Strict-Transport-Security"]
    table = new_table(browser)
    assert {cookie.secure for cookie in browser.cookies} == {True}
    assert seat_at(table, browser) == 0
    assert scan(browser.get("/r/classic/qr.png").content) == f"{SITE}/r/classic/"
    assert table.removeprefix("https://") in browser.get(table).text
    assert '127.0.0.2:0 - "GET / HTTP/1.1" 200' in debian.read("house-rules.log")
    assert "192.0.2.9" not in debian.read("house-rules.log")
    assert browser.get("https://blog.example.com/").text == "The blog"
    debian.run("house-rules", "check", "--deploy", "--fail-level", "WARNING")
    for name in ("caddy", "house-rules"):
        sockets = psutil.Process(int(debian.read(f"{name}.pid"))).net_connections()
        assert {each.laddr.ip for each in sockets} == {"127.0.0.1"}


def test_the_units_are_sound_and_enabled(debian):
    units = debian.root / "etc/systemd/system"
    assert debian.run(program("systemd-analyze"), "verify", *units.iterdir()) == ""
    when = re.search(r"OnCalendar=(.+)", (units / "house-rules-daily.timer").read_text())[1]
    times = debian.run("systemd-analyze", "calendar", "--iterations=2", when, TZ="UTC")
    first, second = map(date.fromisoformat, re.findall(r"\d{4}-\d\d-\d\d", times))
    assert (second - first).days == 1
    assert "--now caddy house-rules house-rules-daily.timer" in debian.read("systemctl.log")


def test_the_daily_backup_is_pruned_only_when_it_works_and_restores(debian, browser):
    kept = new_table(browser)
    older = [debian.backups / f"daily-2001-01-{day:02}-043000.zip" for day in range(1, 32)]
    by_hand = debian.backups / "house-rules-2000-01-01-000000.zip"
    for file in (*older, by_hand):
        file.touch()
    before, settings = set(debian.backups.iterdir()), debian.settings.read_text()
    debian.settings.write_text(f"{settings}DATABASE_URL=sqlite://:memory:\n")
    assert "There is no site" in debian.daily(status=1)
    debian.settings.write_text(settings)
    assert set(debian.backups.iterdir()) == before

    assert "Deleted 0 tables." in debian.daily()
    (backup,) = set(debian.backups.iterdir()) - before
    assert before - set(debian.backups.iterdir()) == set(older[:2])
    assert (backup.stat().st_mode & 0o777, debian.backups.stat().st_mode & 0o777) == (0o600, 0o700)

    lost = new_table(browser)
    shutil.copy(backup, debian.root / "my backup.zip")
    assert "There is no file" in debian.run("house-rules", "restore", "typo.zip", status=1)
    debian.run("house-rules", "restore", "my backup.zip")
    debian.wait_for_the_site()
    assert seat_at(kept, browser) == 0
    assert browser.get(lost).status_code == 404
    assert list((debian.root / "var/tmp").iterdir()) == []


def test_an_upgrade_backs_up_and_keeps_settings_and_data(debian, browser):
    table, old = new_table(browser), debian.releases()
    settings = f"{debian.settings.read_text()}HOUSE_RULES_FROM_EMAIL=ann@example.com\n"
    debian.settings.write_text(settings)
    for day in range(1, 6):
        (debian.backups / f"before-upgrade-2001-01-0{day}-000000.zip").touch()
    typo = debian.run("clone/deploy/debian/install.sh", "rule.example.com", status=1)
    assert "another domain" in typo

    debian.install()
    (new,) = debian.releases()
    assert new not in old
    assert debian.settings.read_text() == settings
    assert debian.caddyfile.read_text().count("import") == 1
    assert seat_at(table, browser) == 0
    backups = sorted(debian.backups.glob("before-upgrade-*"))
    assert len(backups) == 5
    with zipfile.ZipFile(backups[-1]) as zipped:
        assert table.split("/")[4].encode() in zipped.read("sqlite")


@pytest.mark.parametrize("fault", ["no-network", "fault"], ids=["download", "migration"])
def test_a_failed_upgrade_leaves_the_old_site_running(debian, browser, fault):
    table, old, pid = new_table(browser), debian.releases(), debian.read("house-rules.pid")
    wreck = "import sqlite3, sys; sqlite3.connect(sys.argv[1]).execute('DROP TABLE tables_seat')"
    (debian.root / "clone" / fault).write_text(
        f'[ $1 != serve ] || {{ {sys.executable} -c "{wreck}" $HOUSE_RULES_DATA_DIR/db.sqlite3'
        " && echo Half migrated; exit 1; }"
    )
    said = debian.install(status=1)
    (debian.root / "clone" / fault).unlink()
    assert "keeps its old version" in said
    got_as_far_as_starting = fault == "fault"
    assert ("Half migrated" in said) == got_as_far_as_starting
    assert (debian.read("house-rules.pid") != pid) == got_as_far_as_starting
    assert debian.releases() == old
    debian.wait_for_the_site()
    assert seat_at(table, browser) == 0


class Counter(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(200)
        self.end_headers()
        self.wfile.write(str(len(body)).encode())


def test_caddy_logs_no_keys_while_the_site_is_down_and_passes_big_uploads(debian, browser):
    debian.run("systemctl", "stop", "house-rules")
    try:
        down = browser.get("/accounts/password/reset/key/1-hush/")
        with HTTPServer(("127.0.0.1", debian.ports["8000"]), Counter) as counter:
            threading.Thread(target=counter.handle_request, daemon=True).start()
            arrived = browser.post("/", bytes(21 * 2**20))
    finally:
        debian.run("systemctl", "start", "house-rules")
        debian.wait_for_the_site()
    assert (down.status_code, arrived.json()) == (503, 21 * 2**20)
    assert "Try again" in down.text
    assert "hush" not in debian.read("caddy.log")
