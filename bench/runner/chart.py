"""Draws the headline ratios as an SVG bar chart. The axis is logarithmic, so a gain and its inverse match."""

import math
from html import escape
from statistics import geometric_mean

from .results import Case

LABELS, PLOT, MARGIN, TOP, PITCH = 440, 420, 60, 64, 18
FASTER, SLOWER, INK, GRID = "#1f77b4", "#d95f02", "#222", "#ddd"


def _text(x: float, y: float, text: str, anchor: str = "start", style: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}" fill="{INK}"{style}>{escape(text)}</text>'


def draw(ratios: dict[Case, float]) -> str:
    octaves = [math.log2(ratio) for ratio in ratios.values()]
    low, high = math.floor(min(*octaves, -1)), math.ceil(max(*octaves, 1))
    width, bottom = LABELS + PLOT + MARGIN, TOP + PITCH * len(ratios)

    def x_of(ratio: float) -> float:
        return LABELS + PLOT * (math.log2(ratio) - low) / (high - low)

    title = f"Best peer's cost / Selkie's (geometric mean {geometric_mean(ratios.values()):.2f}x)"
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {bottom + PITCH}" width="{width}"'
        ' font-family="sans-serif" font-size="12" role="img">',
        f"<title>{escape(title)}</title>",
        '<rect width="100%" height="100%" fill="white"/>',
        _text(width / 2, 24, title, "middle", ' font-size="15" font-weight="bold"'),
    ]
    for tick in (2.0**octave for octave in range(low, high + 1)):
        parts.append(
            f'<path d="M{x_of(tick):.1f} {TOP - 4}V{bottom}" stroke="{INK if tick == 1 else GRID}"/>'
        )
        parts.append(_text(x_of(tick), TOP - 10, f"{tick:g}x", "middle"))
    for i, (case, ratio) in enumerate(sorted(ratios.items(), key=lambda item: -item[1])):
        y = TOP + i * PITCH
        left, right = sorted((x_of(1), x_of(ratio)))
        colour = FASTER if ratio >= 1 else SLOWER
        parts.append(_text(LABELS - 8, y + 12, case.long_label(), "end"))
        parts.append(
            f'<rect x="{left:.1f}" y="{y + 2}" width="{right - left:.1f}" height="13" fill="{colour}"/>'
        )
        parts.append(_text(right + 4, y + 12, f"{ratio:.2f}"))
    return "\n".join((*parts, "</svg>")) + "\n"
