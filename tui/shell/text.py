"""Text for the screen. Textual reads a bare string as markup, so all that is shown goes through `text`."""

import re
from collections.abc import Iterable

from textual.content import Content

MUTED = "$text-muted"

# Control characters, overrides of the writing direction, and surrogates, which cannot be encoded.
_UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(raw: str) -> str:
    return _UNSAFE.sub("", raw.replace("\t", " "))


def text(raw: str, style: str = "") -> Content:
    return Content.styled(printable(raw), style) if style else Content(printable(raw))


def joined(gap: str, parts: Iterable[Content | None]) -> Content:
    """The parts that are not empty."""
    return text(gap, MUTED).join([part for part in parts if part])


def lines(*parts: Content | None) -> Content:
    return joined("\n", parts)


def paragraphs(*parts: Content | None) -> Content:
    return joined("\n\n", parts)


def cell(content: Content, width: int) -> Content:
    """Cut or padded to a width."""
    return content.truncate(max(width, 1), ellipsis=True, pad=True)


def spread(left: Content, right: Content, width: int) -> Content:
    """One line with a part at each end. The left part gives way."""
    return cell(left, width - right.cell_length - 1) + " " + right


def hanging(label: Content, body: Content, width: int) -> Content:
    """A body that wraps beside its label."""
    return label + Content("\n" + " " * label.cell_length).join(body.wrap(max(width - label.cell_length, 1)))


def flowed(parts: Iterable[Content], width: int, gap: str = "   ") -> Content:
    """Parts side by side, with line breaks only between them."""
    rows: list[Content] = []
    for part in parts:
        if rows and rows[-1].cell_length + len(gap) + part.cell_length <= width:
            rows[-1] += gap + part
        else:
            rows.append(part)
    return lines(*rows)


def meter(share: float, width: int, style: str = "$primary") -> Content:
    filled = round(min(max(share, 0), 1) * width)
    return text("━" * filled, style) + text("─" * (width - filled), "$panel")
