"""An e-mail address as a Japanese keyboard types it."""

from typing import Any

from django import forms

# Not NFKC, which would also take one address for another that only looks like it.
NARROWED = {code + 0xFEE0: code for code in range(0x21, 0x7F)} | {ord("。"): ord(".")}


def narrowed(address: str) -> str:
    return address.translate(NARROWED)


class EmailInput(forms.EmailInput):
    def __init__(self, attrs: dict[str, Any] | None = None) -> None:
        super().__init__({"autocomplete": "email", **(attrs or {})})

    def value_from_datadict(self, data: Any, files: Any, name: str) -> str:
        return narrowed(data.get(name, ""))
