"""Turns the project's files into the pages of the site, which has the project's own layout.

A code host shows any file or folder that a page links to. The site does so by giving each a page.
"""

import posixpath
from pathlib import Path

from . import links, pictures
from .pages import Page, project_files

LANGUAGES = {".c": "c", ".h": "c", ".py": "python", ".build": "meson"}


def gather(root: Path, pages: list[Page]) -> tuple[list[Page], set[str]]:
    """The pages of the site, and the files that are to be copied as they are."""
    files = project_files(root)
    gathered = {_place(root, page.path): page for page in pages}
    copied = set()
    waiting = links.targets(pages)
    while waiting:
        path = waiting.pop()
        place = _place(root, path)
        if place in gathered:
            continue
        if (root / path).is_dir():
            gathered[place] = _folder_page(path, files)
            waiting |= links.targets([gathered[place]])
        elif place == path:
            copied.add(path)
        else:
            gathered[place] = _source_page(root, path)
    return [Page(place, _relinked(root, page)) for place, page in gathered.items()], copied


def address(root: Path, path: str) -> str:
    """Of the HTML that MkDocs makes of a page."""
    return _place(root, path).removesuffix(".md") + ".html"


def _place(root: Path, path: str) -> str:
    """Where a file or folder of the project is among the sources of the site."""
    folder, name = posixpath.split(path)
    if (root / path).is_dir():
        return posixpath.normpath(f"{path}/index.md")
    if name == "README.md":
        return posixpath.join(folder, "index.md")
    if name.endswith(".md") or pictures.is_picture(path) or b"\0" in (root / path).read_bytes():
        return path
    return f"/{path}.md".replace("/.", "/dot-")[1:]  # MkDocs leaves out hidden files.


def _relinked(root: Path, page: Page) -> list[str]:
    lines = list(page.lines)
    for link in reversed(links.links(page)):
        path = posixpath.relpath(_place(root, link.target), posixpath.dirname(page.path) or ".")
        start, end = link.columns
        line = lines[link.index]
        lines[link.index] = line[:start] + path + (link.anchor and f"#{link.anchor}") + line[end:]
    return lines


def _source_page(root: Path, path: str) -> Page:
    fence = "`" * 8
    language = LANGUAGES.get(Path(path).suffix, "text")
    source = (root / path).read_text(encoding="utf-8", errors="replace").splitlines()
    return Page(path, [f"# {path}", "", f'{fence}{language} linenums="1"', *source, fence])


def _folder_page(folder: str, files: list[str]) -> Page:
    inside = (path.removeprefix(f"{folder}/") for path in files if path.startswith(f"{folder}/"))
    names = sorted({"".join(path.partition("/")[:2]) for path in inside})
    items = [f"- [`{name}`]({name})" for name in names]
    return Page(f"{folder}/index.md", [f"# {folder}/", "", *items])
