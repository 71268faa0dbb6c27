"""Reads a page's forms as a browser would send them back untouched."""

from html.parser import HTMLParser


class _Forms(HTMLParser):
    def __init__(self):
        super().__init__()
        self.forms = []
        self.area = self.select = None

    def add(self, name, value):
        self.forms[-1].setdefault(name, []).append(value or "")

    def handle_starttag(self, tag, attrs):
        found = dict(attrs)
        if tag == "form":
            self.forms.append({})
        elif not self.forms or "disabled" in found:
            return
        elif tag == "input" and found.get("type") in ("checkbox", "radio"):
            if "checked" in found:
                self.add(found["name"], found.get("value", "on"))
        elif tag == "input" and "name" in found:
            self.add(found["name"], found.get("value"))
        elif tag == "textarea":
            self.area = found["name"]
            self.add(self.area, "")
        elif tag == "select":
            self.select = found.get("name")
        elif tag == "option" and "selected" in found and "value" in found:
            self.add(self.select, found["value"])

    def handle_data(self, data):
        if self.area:
            self.forms[-1][self.area][-1] += data.removeprefix("\n")

    def handle_endtag(self, tag):
        if tag == "textarea":
            self.area = None


def form_with(field, html):
    parser = _Forms()
    parser.feed(html)
    return next(form for form in parser.forms if field in form)
