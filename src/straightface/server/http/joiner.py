"""Joins the client's modules into a few files, and stylesheets with what they import.

A browser learns of a module only from the one that imports it, and HTTP/1.1 carries six requests at a time. So the
client is sent in parts. The first holds what every page needs. Each other module that is the target of an `import()`
has a part under its own name, with all that it imports and the first part lacks.

In a part, a module is a function that takes the loader of `web/lib/loader.js` and returns its exports:

    import { h } from "../lib/dom.js";      "kit/logo.js": ($loader) => { const { h } = $loader.use("lib/dom.js");
    export function face() { ... }          function face() { ... }
                                            return { face }; },

The loader calls each function once, however many parts hold it. An importer gets copies of the exports, which means the
same as an import only if no export changes and no import runs in a circle, so both are refused. Every line of a source
stays one line, empty if it was a comment, and a source map leads back to it.

This is no parser. It knows the few forms below as Biome lays them out, and refuses every other import and export.
"""

import posixpath
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fnmatch import fnmatchcase

LOADER = "lib/loader.js"

_NAMES = r"\{(?:\s+\w+(?:\ as\ \w+)?,?)+\s*\}"
_FORMS = re.compile(
    rf"""(?=[\n/i$])(?:  # only these begin a form, and saying so makes the search much quicker
      (?P<comment>    /\*\*\s(?s:.*?)\*/ | //\ .* )
    | \nimport\ (?:(?P<imported>{_NAMES})\ from\ )?"(?P<source>[^"]+)";
    | \nexport\ (?P<passed_on>{_NAMES})\ from\ "(?P<origin>[^"]+)";
    | \nexport\ (?P<declaration>(?:const|class|function|async\ function)\ (?P<declared>\w+))
    | import\((?P<later>"[^"]+"|`[^`]+`)\)
    | (?P<address>    import\.meta\.url )
    | (?P<unknown>    \n(?:import|export)\b(?![.(]) | import\( | import\.meta | \$loader )
    )""",
    re.VERBOSE,
)
_STYLE_FORMS = re.compile(r'(?P<comment>/\*(?s:.*?)\*/)|@import "(?P<source>[^"]+)";|@import|url\((?!"?#)')


class CannotJoin(Exception):
    """A source whose meaning would not survive the joining."""


@dataclass
class Part:
    script: str
    source_map: dict[str, object]


@dataclass
class _Module:
    body: str = ""
    imports: list[tuple[str, dict[str, str]]] = field(default_factory=list)
    """In the order written: a module's name, and which of its exports each local name stands for."""
    passed_on: dict[str, tuple[str, str]] = field(default_factory=dict)
    declared: list[str] = field(default_factory=list)
    later: list[str] = field(default_factory=list)
    """The targets of `import()`, with a star for what is filled in at run time."""


def join_scripts(sources: Mapping[str, str], main: str, with_it: Iterable[str] = ()) -> dict[str, Part]:
    """The parts by name. That of `main` runs it, and also holds the modules that match the patterns `with_it`."""
    modules = _Modules(sources)
    first = modules.reached_from([LOADER, main, *modules.matching(with_it, main)])
    start = f'export const $loader = $modules["{LOADER}"]().loaderOf({{ $build, $modules }}, import.meta.url, '
    start += f'(address) => import(address));\n$loader.use("{main}");\n'
    parts, waiting = {main: _part(main, first, start)}, list(first.items())
    for importer, module in waiting:
        for name in modules.matching(module.later, importer):
            if name not in first and name not in parts:
                own = {each: found for each, found in modules.reached_from([name]).items() if each not in first}
                parts[name] = _part(name, own)
                waiting += own.items()
    return parts


def join_stylesheet(sources: Mapping[str, str], name: str, importers: tuple[str, ...] = ()) -> str:
    """With each `@import` replaced by what it names."""
    if name in importers:
        raise CannotJoin(f"these import each other: {' -> '.join((*importers, name))}")

    def rewrite(form: re.Match[str]) -> str:
        if form["comment"]:
            return ""
        if not form["source"]:
            raise CannotJoin(f'{_place(name, form)}: a stylesheet may name a file only by @import "NAME";')
        return join_stylesheet(sources, _resolve(sources, name, form["source"]), (*importers, name))

    return f"/* {name} */\n{_STYLE_FORMS.sub(rewrite, sources[name])}"


class _Modules:
    def __init__(self, sources: Mapping[str, str]) -> None:
        self._sources = sources
        self._read: dict[str, _Module] = {}

    def matching(self, patterns: Iterable[str], importer: str) -> list[str]:
        names = []
        for pattern in patterns:
            found = [name for name in self._sources if fnmatchcase(name, pattern)]
            if not found:
                raise CannotJoin(f"{importer} imports {pattern}, which is not there")
            names += found
        return names

    def reached_from(self, names: Iterable[str]) -> dict[str, _Module]:
        reached: dict[str, _Module] = {}

        def visit(name: str, importers: tuple[str, ...]) -> None:
            if name in importers:
                raise CannotJoin(f"these import each other: {' -> '.join((*importers[importers.index(name) :], name))}")
            if name in reached:
                return
            if name not in self._read:
                self._read[name] = _read(self._sources, name)
            module = self._read[name]
            for source, _ in module.imports:
                visit(source, (*importers, name))
            wanted = [(source, export) for source, taken in module.imports for export in taken.values()]
            for source, export in (*wanted, *module.passed_on.values()):
                if export not in reached[source].declared and export not in reached[source].passed_on:
                    raise CannotJoin(f"{name} imports {export}, which {source} does not export")
            reached[name] = module

        for name in names:
            visit(name, ())
        return reached


def _read(sources: Mapping[str, str], name: str) -> _Module:
    module = _Module()

    def rewrite(form: re.Match[str]) -> str:
        if form["comment"]:  # one that follows code on its line stays, as it may be part of a string
            line_start = form.string.rfind("\n", 0, form.start())
            return "\n" * form[0].count("\n") if form.string[line_start : form.start()].isspace() else form[0]
        if form["declared"]:
            module.declared.append(form["declared"])
            return f"\n{form['declaration']}"
        if form["address"]:
            return f'$loader.addressOf("{name}")'
        if form["later"]:
            quote, target = form["later"][0], _beside(name, form["later"][1:-1])
            module.later.append(re.sub(r"\$\{[\w.]+\}", "*", target))
            return f"$loader.load({quote}{target}{quote})"
        if form["source"]:
            module.imports.append((_resolve(sources, name, form["source"]), _names(form["imported"] or "")))
        elif form["origin"]:
            origin = _resolve(sources, name, form["origin"])
            module.imports.append((origin, {}))
            module.passed_on |= {new: (origin, old) for new, old in _names(form["passed_on"]).items()}
        else:
            raise CannotJoin(f"{_place(name, form, -1)}: this form cannot be joined; see docs/client.md")
        return "\n" * form[0].count("\n")

    module.body = _FORMS.sub(rewrite, f"\n{sources[name]}")[1:]
    return module


def _part(name: str, modules: Mapping[str, _Module], ending: str = "") -> Part:
    lines, sections = ['export const $build = "{{build}}";', "export const $modules = {"], []
    for each, module in modules.items():
        body = module.body.split("\n")
        lines.append(f'"{each}": ($loader) => {{ {" ".join(_import(*taken) for taken in module.imports)}')
        # Line for line, to the source at its own address, which is a folder above the build's.
        source = "../" * (name.count("/") + 1) + each
        mapped = {"version": 3, "sources": [source], "names": [], "mappings": "AAAA" + ";AACA" * (len(body) - 1)}
        sections.append({"offset": {"line": len(lines), "column": 0}, "map": mapped})
        passed_on = [f'{new}: $loader.use("{origin}").{old}' for new, (origin, old) in module.passed_on.items()]
        lines += [*body, f"return {{ {', '.join([*module.declared, *passed_on])} }}; }},"]
    lines += ["};", f"{ending}//# sourceMappingURL={posixpath.basename(name)}.map", ""]
    return Part("\n".join(lines), {"version": 3, "sections": sections})


def _import(source: str, taken: Mapping[str, str]) -> str:
    names = ", ".join(old if old == new else f"{old}: {new}" for new, old in taken.items())
    return f'const {{ {names} }} = $loader.use("{source}");'


def _names(listed: str) -> dict[str, str]:
    """Of `{ a, b as c }`, each new name with the one that it stands for."""
    return {new or old: old for old, new in re.findall(r"(\w+)(?: as (\w+))?", listed)}


def _beside(name: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))


def _resolve(sources: Mapping[str, str], name: str, relative: str) -> str:
    if (source := _beside(name, relative)) not in sources:
        raise CannotJoin(f"{name} imports {relative}, which is not there")
    return source


def _place(name: str, form: re.Match[str], shift: int = 0) -> str:
    line = form.string.count("\n", 0, form.end()) + 1 + shift
    return f"{name}:{line}"
