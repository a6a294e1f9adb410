from types import SimpleNamespace

import pytest

from tests.support import KEY
from windfall.server.addresses import Addresses

MACHINES = {
    "en0": ["bridge100", "vmenet0", "utun4", "vnic0", "feth1234", "ipsec0"],
    "wlp2s0": ["virbr0", "docker0", "br-0a1b", "lxdbr0", "podman0", "wg0", "tailscale0", "ztabc"],
    "br0": ["vboxnet0", "vmnet8", "tap0", "tun0"],
    "VIA Rhine II Fast Ethernet Adapter": [
        "Hyper-V Virtual Ethernet Adapter #2",
        "VirtualBox Host-Only Ethernet Adapter",
        "VMware Virtual Ethernet Adapter for VMnet8",
        "Microsoft Wi-Fi Direct Virtual Adapter",
        "TAP-Windows Adapter V9",
        "WireGuard Tunnel",
    ],
}


def chosen(monkeypatch, found):
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip, is_IPv4=True)])
        for name, ip in found.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    return Addresses(KEY, 8642, lan=True).address()


@pytest.mark.parametrize("real", MACHINES)
def test_the_codes_carry_a_real_adapters_address(monkeypatch, real):
    for virtual in MACHINES[real]:
        found = {virtual: "192.168.0.2", real: "10.0.0.7"}
        assert chosen(monkeypatch, found) == "http://10.0.0.7:8642", virtual


def test_an_unknown_adapter_that_is_its_networks_router_comes_after_a_real_one(monkeypatch):
    assert chosen(monkeypatch, {"new0": "192.168.64.1", "en0": "10.0.0.7"}).endswith(".7:8642")


@pytest.mark.parametrize(
    ("path", "location"),
    [("/%23%2Fjoin%2FBCD", "./#%2Fjoin%2FBCD"), ("/%23/room/1?key=k", "../../#/room/1?key=k")],
)
def test_a_link_whose_hash_sign_was_encoded_leads_to_the_page(client, path, location):
    assert client.get(path, follow_redirects=False).headers["location"] == location
