"""The joiner keeps the meaning of what it takes, and refuses the rest."""

import json
import re
import subprocess

import pytest
from yarl import URL

from straightface.server.http.assets import WEB, installed
from straightface.server.http.joiner import LOADER, CannotJoin, join_scripts, join_stylesheet

SOURCES = {
    LOADER: (WEB / LOADER).read_text("utf-8"),
    "app.js": """// It may say import("./nothing.js").
import "./lib/first.js";
import {
  log,
  note as say,
} from "./lib/log.js";

/** @type {import("./types.js").Game} */
say("app");
async function play(name) {
  const game = await import(`./games/${name}/index.js`);
  say(Object.keys(game).sort().join(), game.rules(), new game.Die().sides, await game.place());
}
play("a").then(() => play("b")).then(() => console.log(JSON.stringify(log)));
""",
    "lib/log.js": "export const log = [];\r\nexport function note(...all) {\r\n  log.push(...all);\r\n}",
    "lib/first.js": 'import { note } from "./log.js";\nconst name = "first";\nnote(name);\n',
    "games/shared.js": 'note("shared");\nimport { note } from "../lib/log.js";\nexport class Die {\n  sides = 6;\n}\n',
    **{
        f"games/{name}/index.js": """export { Die } from "../shared.js";
export { own as rules } from "./rules.js";
export async function place() {
  return new URL("../../icon.svg", import.meta.url).href.endsWith("/site/icon.svg");
}
"""
        for name in "ab"
    },
    **{f"games/{name}/rules.js": f'const name = "{name}";\nexport const own = () => name;\n' for name in "ab"},
}


def run(files, folder):
    for name, text in {**files, "package.json": '{"type": "module"}'}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())
    return json.loads(subprocess.run(["node", folder / "app.js"], capture_output=True, check=True).stdout)


def test_joined_modules_do_what_the_sources_do(tmp_path):
    parts = {name: part.script for name, part in join_scripts(SOURCES, "app.js").items()}
    assert list(parts) == ["app.js", "games/a/index.js", "games/b/index.js"]
    game = "Die,place,rules"
    expected = ["first", "app", "shared", game, "a", 6, True, game, "b", 6, True]
    assert run(SOURCES, tmp_path / "written/site") == run(parts, tmp_path / "joined/site") == expected


def test_a_part_leaves_out_what_the_first_one_holds():
    parts = join_scripts(SOURCES, "app.js", with_it=["games/a/*.js"])
    assert list(parts) == ["app.js", "games/b/index.js"]
    assert re.findall(r'^"(.+)": ', parts["games/b/index.js"].script, re.MULTILINE) == [
        "games/b/rules.js",
        "games/b/index.js",
    ]


def test_the_source_map_leads_each_line_back():
    for name, part in join_scripts(SOURCES, "app.js").items():
        lines = part.script.split("\n")
        assert lines[-2] == f"//# sourceMappingURL={name.split('/')[-1]}.map"
        for section in part.source_map["sections"]:
            address = URL(f"http://a/static/build/{name}.map").join(URL(section["map"]["sources"][0]))
            written = SOURCES[address.path.removeprefix("/static/")].split("\n")
            assert len(section["map"]["mappings"].split(";")) == len(written)
            for old, new in zip(written, lines[section["offset"]["line"] :], strict=False):
                assert new in old or "$loader" in new


@pytest.mark.parametrize(
    "line",
    [
        "export let count = 0;",
        "export var count = 0;",
        "export default 1;",
        "export { log };",
        "export const { a } = {};",
        "export function* all() {}",
        'export * from "./lib/log.js";',
        'import log from "./lib/log.js";',
        'import * as all from "./lib/log.js";',
        "import { log } from './lib/log.js';",
        'import { log } from "./lib/log.js" with { type: "json" };',
        "import(name);",
        'import("./" + name);',
        'import.meta.resolve("./a.js");',
        "const $loader = 1;",
    ],
)
def test_another_form_is_refused_with_its_place(line):
    with pytest.raises(CannotJoin, match=r"^app\.js:2: this form cannot be joined"):
        join_scripts({**SOURCES, "app.js": f"// The first line.\n{line}\n"}, "app.js")


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ('import "./first.js";', "these import each other: lib/first.js -> lib/log.js -> lib/first.js"),
        ('import { a } from "./lost.js";', "lib/log.js imports ./lost.js, which is not there"),
        ('import("./lost.js");', "lib/log.js imports lib/lost.js, which is not there"),
        ('import { a } from "./loader.js";', "lib/log.js imports a, which lib/loader.js does not export"),
        ('export { a as b } from "./loader.js";', "lib/log.js imports a, which lib/loader.js does not export"),
    ],
)
def test_a_broken_import_is_refused(line, error):
    with pytest.raises(CannotJoin, match=f"^{re.escape(error)}$"):
        join_scripts({**SOURCES, "lib/log.js": f"{line}\n{SOURCES['lib/log.js']}"}, "app.js")


def test_a_stylesheet_comes_after_what_it_imports():
    sources = {"a/all.css": '/* @import "no.css"; */@import "../b.css";\np { fill: url(#dots) }', "b.css": "b {}"}
    assert join_stylesheet(sources, "a/all.css") == "/* a/all.css */\n/* b.css */\nb {}\np { fill: url(#dots) }"


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("\np { background: url(a.svg) }", "a.css:2: a stylesheet may name a file only by"),
        ('@import "b.css" print;', "a.css:1: a stylesheet may name a file only by"),
        ('@import "lost.css";', "a.css imports lost.css, which is not there"),
        ('@import "a.css";', "these import each other: a.css -> a.css"),
    ],
)
def test_a_stylesheet_that_would_change_is_refused(text, error):
    with pytest.raises(CannotJoin, match=re.escape(error)):
        join_stylesheet({"a.css": text, "b.css": ""}, "a.css")


async def test_only_the_servers_own_build_may_be_kept(site):
    async with site.session.get(site.url, headers={"Accept-Language": "it, fr-CH;q=0.9"}) as response:
        linked = re.findall(rf'"static/{installed().build}/([^"]+)"', await response.text())
    assert {"app.js", "locales/fr.json"} <= set(linked)
    for name in (*linked, "app.js.map", "games/perfect/index.js", "locales/de.json"):
        for folder, caching in ((installed().build, "max-age=31536000, immutable"), ("0" * 12, "no-store")):
            async with site.session.get(f"{site.url}static/{folder}/{name}") as response:
                assert (response.status, response.headers["Cache-Control"]) == (200, caching), name
    for name in ("lost.js", "styles/kit.css,lost.css", "styles/kit.css,styles/kit.css", "app.js,styles/kit.css"):
        async with site.session.get(f"{site.url}static/{installed().build}/{name}") as response:
            assert (response.status, response.headers["Cache-Control"]) == (404, "no-store"), name


async def test_a_file_is_also_served_as_it_is_written(site):
    for name in ("app.js", "styles/kit.css"):
        async with site.session.get(f"{site.url}static/{name}") as response:
            assert (await response.read(), response.headers["Cache-Control"]) == ((WEB / name).read_bytes(), "no-cache")


def test_comments_are_left_out_but_not_their_lines_nor_what_looks_like_one():
    source = '// A note.\n/**\n * Another.\n */\nconst sign = "a // b /** c */";\n'
    script = join_scripts({LOADER: SOURCES[LOADER], "app.js": source}, "app.js")["app.js"].script
    assert '=> { \n\n\n\n\nconst sign = "a // b /** c */";\n' in script
