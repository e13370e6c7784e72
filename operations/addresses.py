"""Where a running server can be reached."""

import ipaddress
import socket

import ifaddr

LOOPBACK = "127.0.0.1"
EVERY_INTERFACE = {"0.0.0.0": LOOPBACK, "::": "::1"}
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "tun", "utun", "vmnet", "Hyper-V", "VirtualBox", "VMware")


def with_port(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def web_address(host: str, port: int, scheme: str = "http") -> str:
    # A browser leaves the usual port out of the origin that it sends.
    return f"{scheme}://{with_port(host, port).removesuffix(':443' if scheme == 'https' else ':80')}/"


def free_loopback_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as listener:
        return int(listener.getsockname()[1])


def is_loopback(host: str) -> bool:
    return ipaddress.ip_address(host).is_loopback


def classroom_hosts(host: str) -> list[str]:
    """The addresses at which other devices can reach a server bound to `host`, the likeliest first."""
    if host not in EVERY_INTERFACE:
        return [] if is_loopback(host) else [host]
    adapters = sorted(ifaddr.get_adapters(), key=lambda adapter: adapter.nice_name.startswith(_VIRTUAL_ADAPTERS))
    found = [ip.ip for adapter in adapters for ip in adapter.ips if isinstance(ip.ip, str)]
    outward = [address for address in found if not is_loopback(address)]
    return sorted(outward, key=lambda address: ipaddress.ip_address(address).is_link_local)


def claim_address(host: str, port: int) -> str:
    """The host as a numeric address. Raises OSError unless a server could listen there."""
    family, _kind, _protocol, _name, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
    with socket.create_server((str(address[0]), port), family=family):
        return str(address[0])
