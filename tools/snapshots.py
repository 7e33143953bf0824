"""Records the snapshots again, and draws those that changed for you to look at. Run: make snapshots

With a word, such as ``ARGS=kiosk``, only the screens that have it in their name are recorded.
"""

import shutil
import sys
from pathlib import Path

from tests.support.snapshots import FOLDER, as_text, frames
from tools.gallery import contact_sheet

PICTURES = Path("build/snapshots")
ON_A_SHEET = 24


def main(word: str = "") -> None:
    current, changed = frames(word), []
    FOLDER.mkdir(exist_ok=True)
    for path in FOLDER.iterdir():
        if not word and path.name not in current:
            path.unlink()
            print(f"removed {path.name}")
    for name, picture in current.items():
        path, text = FOLDER / name, as_text(picture)
        if not path.exists() or path.read_text(encoding="utf-8") != text:
            path.write_text(text, encoding="utf-8")
            changed.append((path.stem, picture.frame))

    shutil.rmtree(PICTURES, ignore_errors=True)
    PICTURES.mkdir(parents=True)
    for number, first in enumerate(range(0, len(changed), ON_A_SHEET), 1):
        contact_sheet(changed[first : first + ON_A_SHEET], across=4, zoom=3).save(PICTURES / f"{number}.png")
    print(f"{len(changed)} of {len(current)} snapshots changed.")
    if changed:
        print(f"Look at each in {PICTURES}/ before you commit them.")


if __name__ == "__main__":
    main(" ".join(sys.argv[1:]))
