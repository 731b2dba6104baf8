"""The addresses at which other phones can reach this computer."""

from ipaddress import ip_address

EVERYWHERE = ("0.0.0.0", "::")
_VIRTUAL = (
    *("docker", "podman", "br-", "veth", "virbr", "lxcbr", "lxdbr", "vmnet", "vbox", "vnic"),
    *("bridge", "vmenet", "utun", "tun", "tap", "tailscale", "wg", "zt"),
)


def lan_addresses() -> list[str]:
    """Return this computer's IPv4 addresses, the likeliest to be on the Wi-Fi first."""
    import ifaddr  # imported late, since the pocket site lacks it

    found = [
        (adapter.nice_name.lower(), address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str) and not address.ip.startswith(("127.", "169.254."))
    ]

    def unlikeliness(entry: tuple[str, str]) -> tuple[bool, bool, bool]:
        name, address = entry
        virtual = name.startswith(_VIRTUAL) or "virtual" in name
        return virtual, not address.startswith("192.168."), not ip_address(address).is_private

    return [address for _, address in sorted(found, key=unlikeliness)]


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def reachable_at(listening_on: str) -> list[str]:
    """Return the addresses at which others can reach a server, or none if it is on loopback."""
    if listening_on in EVERYWHERE:
        return lan_addresses()
    return [] if is_loopback(listening_on) else [listening_on]


def origin(host: str, port: int) -> str:
    """Return the http URL of a host and port, with brackets round an IPv6 address."""
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
