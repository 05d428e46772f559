"""The gazetteer with a user's changes, which are kept as one YAML file for each article."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

import yaml

from sixes.imports.decoding import read_file
from sixes.imports.documents import read_document
from sixes.imports.problems import FileProblem
from sixes_engine.words import folded
from sixes_narrator.llm.files import write_text
from sixes_prompts.gazetteer import SECTIONS, Article, shipped

FOLDER = "gazetteer"
_KEYS = ("title", "keys", *SECTIONS)


def read_gazetteer(home: Path) -> tuple[dict[str, Article], list[str]]:
    """Every article by name, and what is wrong with each file that had to be passed over."""
    articles, problems = dict(shipped()), []
    for path in _files(home):
        try:
            articles[folded(path.stem)] = read_article(read_file(path), path.name)
        except FileProblem as problem:
            problems.append(str(problem))
    return articles, problems


def read_article(data: bytes, file: str) -> Article:
    """What the file gives, laid over the shipped article of its name. A section left blank is dropped."""
    fields, name = read_document(data, file).fields(*_KEYS), Path(file).stem
    ours = shipped().get(folded(name))
    title = fields.line("title") or (ours.title if ours else name)
    keys = tuple(key.strip() for each in fields.items("keys") for key in each.line().split(",") if key.strip())
    written = {each: fields.line(each) for each in SECTIONS if each in fields.found}
    ours = ours or Article(title, "place", (title,), {})
    sections = {each: text for each in SECTIONS if (text := written.get(each, ours.sections.get(each)))}
    return replace(ours, title=title, keys=keys or ours.keys, sections=sections, changed=frozenset(written))


def save_article(home: Path, name: str, title: str, keys: str, sections: Mapping[str, str]) -> None:
    """Write whatever differs from the shipped article. Raises `FileProblem` if it could not be read back."""
    ours = shipped().get(name)
    usual = {"title": ours.title, "keys": ", ".join(ours.keys), **ours.sections} if ours else {}
    given = {key: " ".join(text.split()) for key, text in {"title": title, "keys": keys, **sections}.items()}
    text = yaml.safe_dump(
        {key: each for key, each in given.items() if each != usual.get(key, "")},
        sort_keys=False,
        allow_unicode=True,
    )
    path = next((each for each in _files(home) if folded(each.stem) == name), home / FOLDER / f"{name}.yaml")
    read_article(text.encode(), path.name)
    write_text(path, text)


def _files(home: Path) -> list[Path]:
    found = sorted((home / FOLDER).glob("[!.]*"))
    return [path for path in found if path.suffix.lower() in (".yaml", ".yml")]
