"""An e-mail address as a Japanese keyboard types it."""

from typing import Any

from django import forms

AS_TYPED = {"autocapitalize": "none", "autocorrect": "off", "spellcheck": "false"}
# Not NFKC, which would also take one address for another that only looks like it.
NARROWED = {code + 0xFEE0: code for code in range(0x21, 0x7F)} | {ord("。"): ord(".")}


def narrowed(address: str) -> str:
    return address.translate(NARROWED)


class EmailInput(forms.TextInput):
    """Not type="email", with which a browser refuses to send a wide address."""

    def __init__(self, attrs: dict[str, Any] | None = None) -> None:
        kept = {name: value for name, value in (attrs or {}).items() if name != "type"}
        super().__init__({"autocomplete": "email", "inputmode": "email", **AS_TYPED, **kept})

    def value_from_datadict(self, data: Any, files: Any, name: str) -> str:
        return narrowed(data.get(name, ""))
