"""The pages, styles, scripts and translations, served from memory.

Each file of `web/` is at `static/NAME`, as it is written. The page asks instead for `static/BUILD/NAME`, where scripts
and stylesheets are joined. The build is a hash of all of it, so a browser may keep what is there for ever.
"""

import fnmatch
import gzip
import hashlib
import html
from collections import defaultdict
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path

import msgspec
from aiohttp import hdrs, web

from straightface.decks import problems
from straightface.server import threads
from straightface.server.http import joiner

WEB = Path(__file__).parents[2] / "web"

# Never the machine's own table, which may call a script text/plain and so stop it from running.
TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".map": "application/json",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


MAIN = "app.js"
WITH_MAIN = ("shell/home.js", "shell/room.js", "games/*/poster.js")  # imported later, but too soon to wait for
POSTER_STYLES = "games/*/styles/poster.css"


class Asset:
    def __init__(self, name: str, data: bytes) -> None:
        self._type = TYPES[Path(name).suffix]
        self._data = data
        self._packed: bytes | None = None
        self._tag = hashlib.blake2b(data, digest_size=8).hexdigest()

    async def respond(self, request: web.Request, caching: str = "no-cache") -> web.Response:
        headers = {"ETag": f'W/"{self._tag}"', "Cache-Control": caching, "Vary": "Accept-Encoding"}
        if self._tag in request.headers.get(hdrs.IF_NONE_MATCH, ""):
            return web.Response(status=304, headers=headers)
        data = self._data
        if "gzip" in request.headers.get(hdrs.ACCEPT_ENCODING, ""):
            self._packed = self._packed or await threads.run(lambda: gzip.compress(self._data, 6), large=False)
            data, headers["Content-Encoding"] = self._packed, "gzip"
        return web.Response(body=data, headers=headers, content_type=self._type, charset="utf-8")


class Assets:
    def __init__(self, folder: Path = WEB) -> None:
        paths = sorted(path for path in folder.rglob("*") if path.suffix in TYPES)
        files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
        for language in sorted(path.name for path in (folder / "locales").iterdir() if path.is_dir()):
            files[f"locales/{language}/problems.json"] = msgspec.json.encode(problems.sentences(language))
        for_play = _take_catalogues(files, ".play.json")
        self.catalogues = _take_catalogues(files, ".json")
        files |= {f"locales/{code}.json": msgspec.json.encode(words) for code, words in self.catalogues.items()}
        files |= {f"locales/{code}.play.json": msgspec.json.encode(for_play.get(code, {})) for code in self.catalogues}
        names = {code: words["language.name"] for code, words in self.catalogues.items()}
        files["locales/index.json"] = msgspec.json.encode(names)

        parts, styles = _joined_scripts(files), _joined_stylesheets(files)
        self.build = hashlib.blake2b(msgspec.msgpack.encode([files, parts, styles]), digest_size=6).hexdigest()
        blanks = {
            "build": self.build,
            "languages": files["locales/index.json"].decode(),
            "posters": ",".join(fnmatch.filter(files, POSTER_STYLES)),
            "too_old": _too_old(self.catalogues),
        }
        page = _fill_in(files.pop("index.html"), blanks)
        self._pages = {code: Asset("index.html", _fill_in(page, {"language": code})) for code in self.catalogues}
        self.not_found = _fill_in(files.pop("not-found.html"), blanks).decode()

        self._by_name = {name: Asset(name, data) for name, data in files.items()}
        self._parts = {name: Asset(name, _fill_in(data, {"build": self.build})) for name, data in parts.items()}
        self._styles = styles
        self._stylesheet = lru_cache(32)(self._put_together)

    def language_for(self, request: web.Request) -> str:
        """Browsers list their languages in the order of preference."""
        tags = (wish.partition(";")[0].strip() for wish in request.headers.get(hdrs.ACCEPT_LANGUAGE, "").split(","))
        codes = (code for tag in tags for code in (tag, tag.partition("-")[0].lower()))
        return next((code for code in codes if code in self.catalogues), "en")

    def page_for(self, request: web.Request) -> Asset:
        """The pages differ only in which wording they fetch ahead, so any of them works for anybody."""
        return self._pages[self.language_for(request)]

    def get(self, name: str) -> Asset | None:
        """A file as it is written."""
        return self._by_name.get(name)

    def joined(self, name: str) -> Asset | None:
        """A file of the build. A stylesheet comes with its imports, and `a.css,b.css` is the two in one."""
        return self._stylesheet(name) if name.endswith(".css") else self._parts.get(name) or self.get(name)

    def _put_together(self, name: str) -> Asset | None:
        names = name.split(",")
        if len(set(names) & self._styles.keys()) < len(names):
            return None
        return Asset(name, b"".join(self._styles[each] for each in names))


@cache
def installed() -> Assets:
    """Made once, however many servers a process starts."""
    return Assets()


def _joined_scripts(files: Mapping[str, bytes]) -> dict[str, bytes]:
    parts = joiner.join_scripts(_texts(files, ".js"), MAIN, WITH_MAIN)
    maps = {f"{name}.map": msgspec.json.encode(part.source_map) for name, part in parts.items()}
    return maps | {name: part.script.encode() for name, part in parts.items()}


def _joined_stylesheets(files: Mapping[str, bytes]) -> dict[str, bytes]:
    sources = _texts(files, ".css")
    return {name: joiner.join_stylesheet(sources, name).encode() for name in sources}


def _texts(files: Mapping[str, bytes], ending: str) -> dict[str, str]:
    return {name: data.decode() for name, data in files.items() if name.endswith(ending)}


def _too_old(catalogues: Mapping[str, dict[str, object]]) -> str:
    """What `too-old.js` says, in each language."""
    wording = {
        code: {part: (catalogues["en"] | words)[f"too_old.{part}"] for part in ("title", "tv", "phone")}
        for code, words in catalogues.items()
    }
    return msgspec.json.encode(wording).decode()


def _fill_in(text: bytes, blanks: Mapping[str, str]) -> bytes:
    for name, value in blanks.items():
        text = text.replace(b"{{%b}}" % name.encode(), html.escape(value).encode())
    return text


def _take_catalogues(files: dict[str, bytes], ending: str) -> dict[str, dict[str, object]]:
    """Take out the parts in each `locales/<language>/` whose names end so, and merge them."""
    catalogues: defaultdict[str, dict[str, object]] = defaultdict(dict)
    for name in list(files):
        match name.split("/"):
            case ["locales", language, part] if part.endswith(ending):
                catalogues[language] |= msgspec.json.decode(files.pop(name))
    return dict(catalogues)
