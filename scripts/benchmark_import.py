"""Times `muster import` on a folder of 300 monsters, and on one of 3,000."""

import tempfile
from pathlib import Path

from timing import MUSTER, Run, timed

MONSTER = """## Mudling {}
*Small ooze, unaligned*
- **Armor Class** 12
- **Hit Points** 9 (2d6 + 2)
### Actions
***Bite.*** *Melee Weapon Attack:* +4 to hit, reach 5 ft. *Hit:* 5 (1d6 + 2) piercing damage.
"""


def importing(files: int) -> Run:
    with tempfile.TemporaryDirectory() as vault:
        for number in range(files):
            Path(vault, f"{number}.md").write_text(MONSTER.format(number), encoding="utf-8")
        return timed([MUSTER, "import", vault])


def main() -> None:
    small, large = importing(300), importing(3000)
    print(
        f"Importing 3,000 files: {large.seconds:.0f} s, "
        f"{large.seconds / small.seconds:.1f} times as long as 300"
    )


if __name__ == "__main__":
    main()
