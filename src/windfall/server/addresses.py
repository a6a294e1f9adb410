"""The addresses at which this server is reached."""

import ipaddress
import re
import socket
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from urllib.parse import quote, urlsplit

from windfall.core.errors import BadOption, quoted
from windfall.core.qr import qr_rows

LOOPBACK = "127.0.0.1"

_USUAL_PORTS = {"http": 80, "https": 443}
# Linux and macOS name an adapter by its kind, and Windows describes it.
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vboxnet|vmnet|vmenet|vnic|lxc|lxd|incus|cni|podman|flannel"
    r"|cali|u?tun|tap|wg|zt|feth|ppp|ipsec|ham|nordlynx|waydroid|mpqemu)"
    r"|virtual|vmware|vethernet|tunnel|vpn|wintun|wireguard|tailscale|zerotier|hamachi|loopback",
    re.IGNORECASE,
)


def lan_addresses() -> list[str]:
    """This machine's addresses, read from its interfaces, the likeliest at home first.

    Other devices cannot reach a virtual adapter. One of an unknown kind usually ends in `.1`,
    which on a real network is the router's.
    """
    import ifaddr

    found = []
    for adapter in ifaddr.get_adapters():
        virtual = bool(_VIRTUAL.search(adapter.nice_name))
        for address in (str(each.ip) for each in adapter.ips if each.is_IPv4):
            if not address.startswith(("127.", "169.254.")):
                at_home = address.startswith("192.168.")
                found.append((virtual, address.endswith(".1"), not at_home, address))
    return [address for *_, address in sorted(found)]


def check_public_url(url: str) -> str:
    """The URL as a browser would spell it, so that its `Host` and `Origin` are known."""
    import idna

    with suppress(ValueError):
        parts = urlsplit(url.strip())
        if parts.scheme in _USUAL_PORTS and (name := parts.hostname) and parts.port != 0:
            if ":" in name:
                name = f"[{ipaddress.IPv6Address(name)}]"
            elif not name.isascii():
                name = idna.encode(name, uts46=True).decode()
            port = "" if parts.port in (None, _USUAL_PORTS[parts.scheme]) else f":{parts.port}"
            return f"{parts.scheme}://{name}{port}{parts.path}".rstrip("/")
    raise BadOption(f"the public URL must look like https://games.example, not {quoted(url)}")


@dataclass(frozen=True)
class Addresses:
    host_key: str = field(repr=False)
    port: int = 80
    lan: bool = False
    public_url: str = ""
    say: Callable[[str, str | None], None] = lambda text, link: None

    def announce(self, text: str, link: str | None) -> None:
        self.say(text, link)

    @property
    def shared(self) -> bool:
        return self.lan or bool(self.public_url)

    def address(self) -> str:
        """What to give other devices. It is looked up each time, because networks change."""
        host = next(iter(lan_addresses()), LOOPBACK) if self.lan else LOOPBACK
        return self.public_url or f"http://{host}:{self.port}"

    def pairing_link(self, address: str = "") -> str:
        return f"{address or self.address()}/#host={quote(self.host_key, safe='')}"

    def qr_rows(self, link: str) -> list[str]:
        return qr_rows(link)

    def answers_to(self, host: str) -> bool:
        """Refusing other names stops a stranger's site from pointing its own name at us."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
        except ValueError:
            return False
        if name in ("localhost", urlsplit(self.public_url).hostname):
            return True
        try:
            return ipaddress.ip_address(name).is_loopback or self.lan
        except ValueError:
            machine = socket.gethostname().lower().removesuffix(".local")
            return self.lan and name in (machine, f"{machine}.local")

    def is_own_origin(self, origin: str, host: str) -> bool:
        public = urlsplit(self.public_url)
        own = [f"http://{host}", f"https://{host}", f"{public.scheme}://{public.netloc}"]
        return origin.lower() in map(str.lower, own)
