"""Names that are hard to lay out, and a look at whether a page shows them whole."""

from pathlib import Path

from scripts.stage import Cast

LONGEST, WIDEST, WIDEST_LATIN = "Maximiliana Featherstone", "龘鑫" * 12, "WM" * 12
CAST = Cast(
    guests=(
        *("Christopher", LONGEST, WIDEST, WIDEST_LATIN, "Explorer", "探險員"),
        *("Wolfeschlegelsteinhausen", "Ann Marie de la Fontaine", "Jo", "Mohammed", "Guinevere"),
    ),
    club=("MW" * 12, "鑫龘" * 12, "Bartholomew Cunninghames", "Alexandrina", "Pia", "Yuki"),
    in_a_series=True,
)
FAULTS = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


async def faults_of_names(page, sizes):
    """Look at the page at each size, beginning with the one that it has."""
    found, present = [], tuple(page.viewport_size.values())
    for width, height in sorted(sizes, key=lambda size: size != present):
        await page.set_viewport_size({"width": width, "height": height})
        faults = await page.evaluate(FAULTS, [*CAST.guests, *CAST.club])
        found += [f"{width}x{height} {fault}" for fault in faults]
    return found
