"""The public API as lines of text, one to a promise. Run this to add what is new to record.txt."""

import re
from collections.abc import Iterator
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
RECORD = HERE / "record.txt"


def tidy(text: str) -> str:
    return " ".join(text.split())


def without_names(parameters: str) -> str:
    """A caller does not depend on what a parameter is called."""
    if parameters.strip() == "void":
        return "void"
    return ", ".join(tidy(re.sub(r"\w+(?=(\[\d+\])?$)", "", p)) for p in parameters.split(","))


def functions(code: str, library: str) -> Iterator[str]:
    pattern = r"^(VELO_API|static inline) ([^;(]*)\(([^)]*)\)"
    for kind, head, parameters in re.findall(pattern, code, re.MULTILINE):
        where = library if kind == "VELO_API" else "inline"
        yield f"{where} {tidy(head)}({without_names(parameters)})"
    for result, name, parameters in re.findall(r"typedef ([^;(]*)\(\*(\w+)\)\(([^)]*)\)", code):
        yield f"callback {tidy(result)} {name}({without_names(parameters)})"


def fields(body: str) -> Iterator[str]:
    """Takes 'int x, y;' apart into 'int x' and 'int y'."""
    for member in filter(None, map(tidy, body.split(";"))):
        if "(" in member:
            yield re.sub(r"(?<=\)\()[^)]*", lambda inside: without_names(inside[0]), member)
            continue
        first, *others = member.split(", ")
        kind, declarator = first.rsplit(" ", 1)
        yield from (f"{kind} {each}" for each in [declarator, *others])


def structs(code: str, soname: str) -> Iterator[str]:
    for tag, body, alias in re.findall(r"struct (\w*) ?\{([^}]*)\} ?(\w*);", code):
        members = list(fields(body))
        yield f"layout {alias or tag} under soname {soname} has {len(members)} fields"
        yield from (f"field {alias or tag} {i} {member}" for i, member in enumerate(members))
    yield from (f"type {name}" for name in re.findall(r"typedef struct \w+ (\w+);", code))


def enums(code: str) -> Iterator[str]:
    for body, name in re.findall(r"enum \{([^}]*)\} ?(\w*);", code):
        value = -1
        for constant in filter(None, map(tidy, body.split(","))):
            word, _, given = constant.partition(" = ")
            value = int(given) if given else value + 1
            yield f"constant {name or 'int'} {word} {value}"


def macros(code: str) -> Iterator[str]:
    for name, value in re.findall(r"^#define (\w+) +(\d\S*)", code, re.MULTILINE):
        yield f"{'limit' if name.startswith('VELO_MAX_') else 'macro'} {name} {value}"


def soname_number() -> str:
    return str(re.findall(r"soname_number = '(\d+)'", (ROOT / "meson.build").read_text())[0])


def declared_in(name: str, text: str, soname: str) -> list[str]:
    code = re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL)
    library = "libvelo-window" if name == "window.h" else "libvelo"
    parts = macros(code), enums(code), structs(code, soname), functions(code, library)
    return [f"header {name}", *(line for part in parts for line in part)]


def declared() -> list[str]:
    headers = sorted((ROOT / "lib/include/velo").glob("*.h"))
    soname = soname_number()
    return [line for h in headers for line in declared_in(h.name, h.read_text("utf-8"), soname)]


def recorded() -> list[str]:
    return RECORD.read_text().splitlines()


def still_holds(promise: str, today: list[str], soname: str) -> bool:
    """A limit may be raised, and a struct may grow if the soname goes up."""
    kind, name, *rest = promise.split()
    if kind == "limit":
        limits = [int(line.split()[2]) for line in today if line.startswith(f"limit {name} ")]
        return any(limit >= int(rest[0]) for limit in limits)
    return promise in today or (kind == "layout" and int(rest[2]) < int(soname))


def main() -> None:
    known = set(recorded())
    new = [line for line in declared() if line not in known]
    with RECORD.open("a") as file:
        file.writelines(line + "\n" for line in new)
    print(f"Added {len(new)} lines to {RECORD}")


if __name__ == "__main__":
    main()
