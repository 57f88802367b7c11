"""The README's pictures, made small from the screenshots of the friendly table."""

from PIL import Image, ImageDraw

TVS = {
    "forgery-tv": "forgery-bluff-verdict",
    "perfect-tv": "perfect-reveal-last-bluff",
    "nonsense-tv": "nonsense-verdict",
    "podium-tv": "perfect-ending-1",
}
PHONES = ("forgery-writing-host", "perfect-bluff-bluffer", "nonsense-story-teller")
TV_SIZE = (960, 540)
GAP = 30
CORNER = 28


def write_pictures(shots, folder):
    folder.mkdir(exist_ok=True)
    for name, screen in TVS.items():
        tv = Image.open(shots / f"{screen}-tv.1920x1080.jpg")
        save(tv.resize(TV_SIZE, Image.Resampling.LANCZOS), folder / f"{name}.png")
    save(side_by_side([Image.open(shots / f"{screen}.390x844.jpg") for screen in PHONES]), folder / "phones.png")


def side_by_side(phones):
    width, height = phones[0].size
    outline = Image.new("L", (width, height))
    ImageDraw.Draw(outline).rounded_rectangle((0, 0, width - 1, height - 1), CORNER, fill=255)
    row = Image.new("RGB", (GAP + len(phones) * (width + GAP), height + 2 * GAP), "#17142b")
    for place, phone in enumerate(phones):
        row.paste(phone, (GAP + place * (width + GAP), GAP), outline)
    return row


def save(picture, path):
    picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=3).save(path, optimize=True)
