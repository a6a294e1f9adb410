"""The addresses at which this server is reached."""

import ipaddress
import socket
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from urllib.parse import quote, urlsplit

from windfall.core.errors import BadOption, quoted
from windfall.core.qr import qr_rows

LOOPBACK = "127.0.0.1"

_USUAL_PORTS = {"http": 80, "https": 443}


def lan_addresses() -> list[str]:
    """This machine's addresses, read from its interfaces, the likeliest at home first."""
    import ifaddr

    found = []
    for adapter in ifaddr.get_adapters():
        virtual = adapter.nice_name.lower().startswith(("docker", "br-", "v", "tun", "utun"))
        for address in (ipaddress.ip_address(str(each.ip)) for each in adapter.ips if each.is_IPv4):
            if not (address.is_loopback or address.is_link_local):
                found.append((virtual, not str(address).startswith("192.168."), str(address)))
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
