"""Reading an EPUB as a reader would."""

from io import BytesIO
from zipfile import ZipFile

from defusedxml.ElementTree import fromstring


class Book:
    def __init__(self, data):
        self.archive = ZipFile(BytesIO(data))
        self.package = self.parsed("package.opf")
        files = {item.get("id"): item.get("href") for item in self.package.iterfind(".//{*}item")}
        spine = [each.get("idref") for each in self.package.iterfind(".//{*}itemref")]
        self.pages = {name: self.parsed(files[name]).find("{*}body") for name in spine}

    def parsed(self, name):
        return fromstring(self.archive.read(f"EPUB/{name}"))

    @property
    def identifier(self):
        return self.package.findtext(".//{*}identifier")

    def text(self, *names):
        return "\n".join("".join(self.pages[name].itertext()) for name in names or self.pages)


def words_of(exported):
    return Book(exported).text() if isinstance(exported, bytes) else exported
