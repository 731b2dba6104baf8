"""Collects the licences of all that the pocket site ships."""

import json
from collections.abc import Iterator
from importlib.metadata import Distribution, PackageNotFoundError, distribution
from pathlib import Path

from scorepad.pocket import npm

# What is compiled into Pyodide: whose it is, its licence's SPDX id, and where its source is.
RUNTIME = (
    ("Pyodide", "the Pyodide contributors and Mozilla", "MPL-2.0", "github.com/pyodide/pyodide"),
    ("CPython", "the Python Software Foundation", "Python-2.0.1", "github.com/python/cpython"),
    ("Emscripten", "the Emscripten authors", "MIT", "github.com/emscripten-core/emscripten"),
    ("musl", "Rich Felker and others", "MIT", "musl.libc.org"),
    ("LLVM's runtime libraries", "the LLVM Project", "Apache-2.0", "llvm.org"),
    ("hiwire", "the Pyodide contributors", "MPL-2.0", "github.com/pyodide/hiwire"),
    ("libffi", "Anthony Green, Red Hat and others", "MIT", "github.com/libffi/libffi"),
    ("Expat", "the Expat maintainers and others", "MIT", "libexpat.github.io"),
    ("HACL*", "INRIA, CMU and Microsoft", "MIT", "github.com/hacl-star/hacl-star"),
    ("mpdecimal", "Stefan Krah", "BSD-2-Clause", "bytereef.org/mpdecimal"),
    ("zlib", "Jean-loup Gailly and Mark Adler", "Zlib", "zlib.net"),
    ("bzip2", "Julian Seward", "bzip2-1.0.6", "sourceware.org/bzip2"),
    ("XZ Utils", "the XZ Utils authors", "0BSD", "tukaani.org/xz"),
    ("Zstandard", "Meta Platforms", "BSD-3-Clause", "github.com/facebook/zstd"),
    ("SQLite", "nobody: it is in the public domain", "blessing", "sqlite.org"),
)


def text(libraries: list[Distribution]) -> str:
    """Return licences.txt: our licence, each library's, and those of what Pyodide holds."""
    ids = sorted({spdx for _, _, spdx, _ in RUNTIME})
    files = npm.read(npm.LICENCE_TEXTS, [f"licenses/{spdx}.json" for spdx in ids])
    parts = [
        f"{name}, by {whose}: {spdx}. Source: https://{at}" for name, whose, spdx, at in RUNTIME
    ]
    sections = [
        ("Sushi Score", _own()),
        *((f"{found.name} {found.version}", "\n".join(_texts(found))) for found in libraries),
        (f"Pyodide {npm.PYODIDE.version}, and what it holds", "\n".join(parts)),
        *((spdx, json.loads(files[f"licenses/{spdx}.json"])["licenseText"]) for spdx in ids),
    ]
    return "\n\n".join(
        f"{title}\n{'=' * len(title)}\n\n{body.strip()}\n" for title, body in sections
    )


def _own() -> str:
    try:
        return "\n".join(_texts(distribution("sushi-score")))
    except PackageNotFoundError:  # a checkout that was not installed
        return (Path(__file__).parents[2] / "LICENSE").read_text(encoding="utf-8")


def _texts(found: Distribution) -> Iterator[str]:
    """Yield the licence files of an installed package."""
    for file in found.files or ():
        if file.parts[0].endswith(".dist-info") and file.name.upper().startswith("LICEN"):
            yield file.read_text(encoding="utf-8")
