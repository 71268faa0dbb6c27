"""A teacher with a class, driven through the pages as a teacher would. All names are samples."""

import re
from dataclasses import dataclass
from html import unescape

from django.core.files.uploadedfile import SimpleUploadedFile

from tests.visitors import Visitor

CARD = r'class="owner">\S* (.*?)</p>.*?"username">(.*?)<.*?"password">(.*?)<.*?/card/#(.*?)"'


@dataclass
class Card:
    name: str
    username: str
    password: str
    token: str

    def signed_in(self):
        visitor = Visitor()
        assert visitor.submit("/card/", {"token": self.token}).status_code == 302
        return visitor


def cards_on(response):
    return [Card(*map(unescape, card)) for card in re.findall(CARD, response.text, re.DOTALL)]


def hidden_fields(response):
    """The preview's form, as a browser would send it back unchanged."""
    form = response.text.split('id="preview"')[1]
    fields = dict(re.findall(r'name="(source|pasted|table|confirm)" value="([^"]*)"', form))
    for name, options in re.findall(r'<select name="(\w+)"(.*?)</select>', form, re.DOTALL):
        fields[name] = "".join(re.findall(r'value="([^"]*)" selected', options))
    return {name: unescape(value) for name, value in fields.items()}


def menus(response):
    """Each row of a preview, in the list's order and with the skipped last: its field's name,
    the value chosen, and the values offered."""
    rows = []
    for name, options in re.findall(r'<select name="(row-.*?)"(.*?)</select>', response.text, re.S):
        chosen = re.search(r'value="([^"]*)" selected', options)[1]
        rows.append((name, chosen, re.findall(r'<option value="([^"]*)"', options)))
    return sorted(rows, key=lambda row: int(row[0].split("-")[1]))


def decided(response, *decisions):
    """The whole preview form, with its first rows set to these. None leaves a row as it is."""
    rows = menus(response)
    form = hidden_fields(response) | {name: chosen for name, chosen, _offered in rows}
    for (name, _chosen, _offered), decision in zip(rows, decisions, strict=False):
        if decision is not None:
            form[name] = decision
    return form


class School:
    def __init__(self, teacher=None, zone="UTC", language="en", name="Sample class"):
        self.teacher = teacher or Visitor().signed_up()
        form = {"name": name, "time_zone": zone, "language": language}
        made = self.teacher.submit("/classes/", form)
        self.url = made.headers["Location"]
        self.id = int(self.url.split("/")[2])

    @property
    def classroom(self):
        from puzzles.classrooms.models import Classroom

        return Classroom.objects.get(pk=self.id)

    def student(self, name):
        return self.classroom.students.get(name=name)

    def submit(self, path, form=None, **options):
        return self.teacher.submit(self.url + path, form, **options)

    def preview(self, source):
        if isinstance(source, str):
            return self.submit("roster/", {"text": source})
        return self.submit("roster/", {"file": SimpleUploadedFile("list", source)})

    def add(self, source, **changes):
        return cards_on(
            self.submit("roster/preview/", hidden_fields(self.preview(source)) | changes)
        )

    def confirm(self, preview, *decisions):
        """A decision is "add", "leave_out" or a student's key."""
        return self.submit("roster/preview/", decided(preview, *decisions))

    def settle(self, preview, way):
        form = decided(preview) | {"settle": way}
        del form["confirm"]
        return self.submit("roster/preview/", form)

    def pupil(self, name="Ada Sample"):
        return self.add(name)[0].signed_in()

    def joined_by(self, name="Own Account"):
        visitor = Visitor().signed_up()
        assert visitor.submit(f"/join/{self.classroom.code}/", {"name": name}).status_code == 302
        return visitor

    def co_teacher(self):
        visitor = Visitor().signed_up()
        assert self.submit("teachers/", {"username": visitor.name}).status_code == 302
        return visitor

    def act(self, action, *names, **fields):
        chosen = [self.student(name).pk for name in names]
        form = {"action": action, "student": chosen, "confirmed": "yes", **fields}
        return self.submit("students/act/", form)

    def assignment_form(self, *levels, **fields):
        usual = {"goal": "solve", "extra_moves": 4, "help_allowed": "on", "for_everyone": "True"}
        form = {"levels": list(levels), **usual, **fields}
        return {name: value for name, value in form.items() if value is not False}

    def assign(self, *levels, **fields):
        path = "assignments/new/" + "?program" * ("program_disks" in fields)
        reply = self.submit(path, self.assignment_form(*levels, **fields))
        assert reply.status_code == 302, reply.text
        return reply.headers["Location"]

    def assign_parts(self, kind, *parts, path=None, **fields):
        form = {"parts": list(parts), "for_everyone": "True", **fields}
        reply = self.teacher.submit(path or f"{self.url}assignments/new/?{kind}", form)
        assert reply.status_code == 302, reply.text
        return reply.headers["Location"]

    def states(self, assignment):
        works = self.teacher.get(assignment).context["works"]
        return {work.student.name: [cell.state.value for cell in work.cells] for work in works}
