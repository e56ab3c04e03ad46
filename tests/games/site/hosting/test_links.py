"""Adapters are made up, and nothing connects to their addresses."""

import ifaddr
import pytest

from games.site.hosting import links
from tests.support.server import Server


@pytest.fixture
def adapters(monkeypatch, settings, tmp_path):
    settings.SITE_URL, settings.DATA_DIR = "", tmp_path

    def have(addresses):
        found = [
            ifaddr.Adapter("{4D36E972}", name, [ifaddr.IP(address, 24, name)])
            for name, address in addresses.items()
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)

    have({"lo": "127.0.0.1", "wlan0": "192.168.1.20"})
    return have


@pytest.mark.parametrize(
    ("real", "virtual", "address"),
    [
        ("Intel(R) Wi-Fi 6 AX201", "VirtualBox Host-Only Ethernet Adapter", "192.168.56.2"),
        ("Intel(R) Wi-Fi 6 AX201", "VMware Virtual Ethernet Adapter for VMnet8", "192.168.80.2"),
        ("Realtek PCIe GbE Family Controller", "Hyper-V Virtual Ethernet Adapter", "172.20.0.1"),
        ("Realtek PCIe GbE Family Controller", "TAP-Windows Adapter V9", "10.0.0.2"),
        ("Realtek PCIe GbE Family Controller", "WireGuard Tunnel", "10.0.0.2"),
        # With an external switch, Hyper-V takes over the real address too.
        ("Hyper-V Virtual Ethernet Adapter #2", "Hyper-V Virtual Ethernet Adapter", "192.168.9.1"),
        ("en0", "bridge100", "192.168.64.2"),
        ("en0", "vnic0", "10.0.0.2"),
        ("en0", "utun4", "192.168.200.7"),
        ("wlan0", "docker0", "172.17.0.1"),
        ("wlan0", "unheard-of0", "192.168.122.1"),
        ("wlan0", "eth0", "169.254.3.4"),
    ],
)
def test_the_home_network_wins_over_a_virtual_one(adapters, real, virtual, address):
    adapters({virtual: address, real: "10.0.0.23"})
    assert links.lan_address() == "10.0.0.23"


@pytest.mark.parametrize(
    ("host", "own", "linked"),
    [
        ("0.0.0.0", "http://192.168.1.20:81", "http://192.168.1.20:81/r/"),
        ("", "http://192.168.1.20:81", "http://192.168.1.20:81/r/"),
        ("127.0.0.1", "http://127.0.0.1:81", "http://localhost:81/r/"),
        ("localhost", "http://localhost:81", "http://localhost:81/r/"),
        ("::1", "http://[::1]:81", "http://localhost:81/r/"),
        ("::", "http://[::1]:81", "http://localhost:81/r/"),
        ("10.0.0.5", "http://10.0.0.5:81", "http://localhost:81/r/"),
    ],
)
def test_links_name_only_an_address_that_is_listened_on(adapters, rf, host, own, linked):
    links.remember_listening(host, 81)
    assert links.own_address() == own
    assert links.absolute(rf.get("/", headers={"Host": "localhost:81"}), "/r/") == linked


def test_a_site_that_was_never_served_has_the_address_that_it_would_get(adapters):
    assert links.own_address() == "http://192.168.1.20:8000"
    adapters({"lo": "127.0.0.1"})
    assert links.own_address() == "http://localhost:8000"


def test_the_site_url_comes_first(adapters, settings):
    links.remember_listening("127.0.0.1", 81)
    settings.SITE_URL = "https://rules.example.com"
    assert links.own_address() == "https://rules.example.com"


@pytest.mark.slow
def test_a_server_on_loopback_links_to_loopback_and_other_commands_agree(tmp_path):
    with Server(tmp_path, HOUSE_RULES_SITE_URL="") as server:
        saved = server.api.save("name: Ours")
    assert saved["url"] == f"{server.url}/r/{saved['code']}/"
    assert f"House Rules is at {server.url}/\nPhones can't reach" in server.log
    ask = "from games.site.hosting.links import own_address; print(own_address())"
    assert server.run("shell", "--verbosity=0", "-c", ask).stdout == f"{server.url}\n"


def test_a_page_says_when_its_link_works_on_this_computer_alone(adapters, client, db):
    links.remember_listening("127.0.0.1", 81)
    assert (
        "only on this computer." in client.get("/r/quick/", headers={"Host": "localhost:81"}).text
    )
