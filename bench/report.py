"""The results as Markdown, and as a chart."""

from collections.abc import Iterator
from typing import Any

from bench.contenders import OURS

FEWER = "Ice Flow, 100 spectators"
_PANEL_WIDTH, _LABEL_WIDTH, _BAR_WIDTH, _ROW = 420, 96, 250, 24


def tables(results: dict[str, Any]) -> str:
    return "\n".join(_lines(results))


def _lines(results: dict[str, Any]) -> Iterator[str]:
    yield "| One table, 1,000 spectators | CPU, µs | p50 / p90 / p99, ms | Bytes | Generator, µs | KiB idle |"
    yield "|-|-|-|-|-|-|"
    for name, f in results["fan_out"].items():
        idle = f"{results['memory'][name]:.1f}" if name in results["memory"] else ""
        yield (
            f"| {name} | {f['cpu']:.1f} ({f['cpu_least']:.1f}-{f['cpu_most']:.1f}) "
            f"| {f['p50']:.1f} / {f['p90']:.1f} / {f['p99']:.1f} | {f['bytes']:.0f} "
            f"| {f['generator_cpu']:.1f} | {idle} |"
        )
    yield "\n| 500 tables of six | CPU a step, µs | p50, ms | p99, ms | Steps a second, flat out | Server busy | Generator busy | At 100% |"
    yield "|-|-|-|-|-|-|-|-|"
    smaller = {"Ice Flow, 50 tables": results["smaller_hall"]} if "smaller_hall" in results else {}
    for name, f in (results["hall"] | smaller).items():
        flat_out = "| | |"
        if "rate" in f:
            flat_out = (
                f"{f['rate']:,.0f} ({f['rate_least']:,.0f}-{f['rate_most']:,.0f}) "
                f"| {f['server_busy']:.0%} | {f['generator_busy']:.0%} | {f['ceiling']:,.0f}"
            )
        yield (
            f"| {name} | {f['cpu']:.0f} ({f['cpu_least']:.0f}-{f['cpu_most']:.0f}) "
            f"| {f['p50']:.2f} ({f['p50_least']:.2f}-{f['p50_most']:.2f}) | {f['p99']:.1f} | {flat_out} |"
        )
    yield ""
    for name, value in results.items():
        if name not in ("fan_out", "memory", "hall", "smaller_hall"):
            parts = (
                value.items()
                if isinstance(value, dict)
                else enumerate(value)
                if isinstance(value, tuple)
                else [("", value)]
            )
            yield from (f"- {name} {part}: {figure:,.2f}" for part, figure in parts)


def _figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def chart(results: dict[str, Any]) -> str:
    fan_out = {name: each for name, each in results["fan_out"].items() if name != FEWER}
    panels = {
        "1,000 spectators: CPU for each update, µs": {n: f["cpu"] for n, f in fan_out.items()},
        "1,000 spectators: p99 to the last, ms": {n: f["p99"] for n, f in fan_out.items()},
        "500 tables: CPU for a step, µs": {n: f["cpu"] for n, f in results["hall"].items()},
        "500 tables: p50 to all six, ms": {n: f["p50"] for n, f in results["hall"].items()},
        "500 tables: steps a second, flat out (more is better)": {
            n: f["rate"] for n, f in results["hall"].items() if "rate" in f
        },
        "An idle connection, KiB": results["memory"],
    }
    height = _ROW * (len(fan_out) + 2)
    parts = []
    for index, (title, values) in enumerate(panels.items()):
        x, y = 16 + index % 2 * _PANEL_WIDTH, 28 + index // 2 * height
        parts.append(f'<text x="{x}" y="{y}" font-weight="bold">{title}</text>')
        for row, (name, value) in enumerate(values.items(), 1):
            width, top = value / max(values.values()) * _BAR_WIDTH, y + row * _ROW
            colour = "#1f86cc" if name == OURS else "#b4c4d1"
            parts += [
                f'<text x="{x}" y="{top}">{name}</text>',
                f'<rect x="{x + _LABEL_WIDTH}" y="{top - 13}" width="{width:.0f}" height="17" fill="{colour}"/>',
                f'<text x="{x + _LABEL_WIDTH + width + 6:.0f}" y="{top}">{_figure(value)}</text>',
            ]
    size = f'width="{2 * _PANEL_WIDTH}" height="{len(panels) // 2 * height}"'
    style = 'font-family="sans-serif" font-size="13" fill="#17293b"'
    body = "\n".join([f'<rect {size} fill="#fff"/>', *parts])
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size} {style}>\n{body}\n</svg>\n'
