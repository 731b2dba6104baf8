"""Words the greeting that `serve` prints, which says where phones find the server."""

import sys

import click
import segno

from scorepad import network


def greeting(host: str, port: int, public_url: str | None, table_path: str | None) -> str:
    """Return the greeting, with the home table's link and its QR code.

    Without `table_path` it is one line that holds no key, and is safe in a log.
    """
    others = [network.origin(address, port) for address in network.reachable_at(host)]
    local = network.origin("localhost" if host in network.EVERYWHERE else host, port)
    best = (public_url or (others[0] if others else local)).rstrip("/")
    if table_path is None:
        return f"Sushi Score is running at {best}"
    lines = ["Sushi Score is running. Open your table:", "", f"  {best}{table_path}", ""]
    if best.startswith("https:"):  # its cookies are secure, so no http link could send a form
        lines += [*_qr(best + table_path), "Scan the code with a phone."]
    elif others or public_url:
        lines += [*_qr(best + table_path), "Scan the code with a phone on the same Wi-Fi."]
        lines += [f"If that does not open, try {other}{table_path}" for other in others[1:]]
        lines += [f"On this computer: {local}{table_path}"]
    elif host in network.EVERYWHERE:
        lines += ["This computer is on no network, so phones cannot reach it."]
    else:
        lines += ["Only this computer can open it. For phones, leave out --host."]
    return "\n".join([*lines, "Keep this computer awake while you play. Ctrl+C stops the server."])


def _qr(link: str) -> list[str]:
    """Draw a link's QR code as lines for the terminal.

    It sets its own colours, since a camera needs dark on light whatever the terminal's are.
    """
    rows = [*segno.make_qr(link, error="l").matrix_iter(border=2)]
    if (sys.stdout.encoding or "").lower() != "utf-8":
        light, dark = (click.style("  ", bg=colour) for colour in ("bright_white", "black"))
        return ["".join(dark if module else light for module in row) for row in rows]
    pairs = zip(rows[::2], [*rows[1::2], [0] * len(rows)], strict=True)
    lines = ("".join("█▄▀ "[a + 2 * b] for a, b in zip(*pair, strict=True)) for pair in pairs)
    return [click.style(line, fg="bright_white", bg="black") for line in lines]
