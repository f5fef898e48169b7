"""The text in a cell's HTML. What only looks like HTML, as in "My name is <name>", is text too."""

import re
from html.parser import HTMLParser

_UNSEEN = {"script", "style", "rt"}
_BREAKS = {"br", "dd", "div", "dt", "h1", "h2", "h3", "h4", "hr", "li", "p", "td", "th", "tr"}
_OFTEN_UNCLOSED = _BREAKS | {"b", "em", "font", "i", "img", "ol", "span", "strong", "sub", "sup", "u", "ul", "wbr"}
_ANGLE = re.compile(r'<(?:(/?)([a-z][\w:-]*)([\s/"][^<>]*)?>|!--|(?:!doctype|\?xml)[^<>]*>)?', re.IGNORECASE)
_END_TAG = re.compile(r"</([a-z][\w:-]*)")
_BARE_AMPERSAND = re.compile(r"&(?!#?\w+;|nbsp)")


def text_of(cell: str) -> str:
    closed = set(_END_TAG.findall(cell.lower()))
    html = _ANGLE.sub(lambda angle: angle[0] if _is_markup(angle, closed) else f"&lt;{angle[0][1:]}", cell)
    parser = _Text()
    parser.feed(_BARE_AMPERSAND.sub("&amp;", html))
    parser.close()
    text = "".join(parser.pieces).strip()
    return text.removeprefix(">").removesuffix("<") if "<" in html else text  # What is left of a broken tag.


def _is_markup(angle: re.Match[str], closed: set[str]) -> bool:
    slash, name, rest = angle.groups("")
    if not name:
        return "-->" in angle.string if angle[0] == "<!--" else angle[0] != "<"
    is_bare_tag = name.lower() in _OFTEN_UNCLOSED and not rest.strip(' "')
    return bool(slash) or "=" in rest or rest.endswith("/") or name.lower() in closed or is_bare_tag


class _Text(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._is_seen = True

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.handle_endtag(tag)
        self._is_seen &= tag not in _UNSEEN

    def handle_endtag(self, tag: str) -> None:
        self._is_seen |= tag in _UNSEEN
        if tag in _BREAKS:
            self.pieces.append(" ")

    def handle_data(self, data: str) -> None:
        if self._is_seen:
            self.pieces.append(data)
