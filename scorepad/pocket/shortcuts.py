"""What a phone does before it imports the app, since it starts Python anew for every round.

The site's build does the same, so a library that comes to need more fails there, not on a phone.
"""

import sys
from importlib import import_module
from types import ModuleType
from typing import Any

FORM_CATALOGUES = "wtforms-locale"

# Libraries import these whether they are used or not, and they bring in most of `http` and `email`.
NEVER_USED: dict[str, dict[str, Any]] = {
    "werkzeug.serving": {"run_simple": None, "is_running_from_reloader": lambda: False},
    "flask_wtf.recaptcha": dict.fromkeys(["Recaptcha", "RecaptchaField", "RecaptchaWidget"]),
}


def take() -> None:
    for name, contents in NEVER_USED.items():
        sys.modules[name] = ModuleType(name)
        vars(sys.modules[name]).update(contents)
    # WTForms looks for its catalogues beside its modules, and gettext cannot read an archive.
    vars(import_module("wtforms.i18n"))["messages_path"] = lambda: f"/app/{FORM_CATALOGUES}"
