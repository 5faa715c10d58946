"""Write libraries.txt: the licence of every library in the program, on any system. Run it when dependencies change."""

import json
import re
import subprocess
from collections import defaultdict
from pathlib import Path
from typing import Any

HERE = Path(__file__).parent
TARGETS = ["x86_64-unknown-linux-gnu", "x86_64-pc-windows-msvc", "aarch64-apple-darwin"]


def cargo(*words: str) -> str:
    return subprocess.run(["cargo", *words, "--locked"], cwd=HERE, check=True, capture_output=True, text=True).stdout


def linked() -> list[dict[str, Any]]:
    targets = [f"--target={target}" for target in TARGETS]
    tree = cargo("tree", "--edges=normal,no-proc-macro", "--prefix=none", *targets)
    used = {tuple(line.split()[:2]) for line in tree.splitlines()}
    packages = json.loads(cargo("metadata", "--format-version=1"))["packages"]
    return [package for package in packages if package["source"] and (package["name"], "v" + package["version"]) in used]


def notices(package: dict[str, Any]) -> list[str]:
    """The package's own files. Where it offers a choice, the MIT licence is taken, and never the GPL."""
    files = sorted(Path(package["manifest_path"]).parent.iterdir())
    files = [file for file in files if file.is_file() and re.match("licen[cs]e|copying|notice|unlicense", file.name, re.I)]
    if " OR " in package["license"]:
        files = [file for file in files if "gpl" not in file.name.lower()]
    mit = [file for file in files if re.search("mit|notice", file.name, re.I)]
    if " AND " not in package["license"] and any("mit" in file.name.lower() for file in mit):
        files = mit
    texts = [file.read_text(errors="replace") for file in files]
    holders = ", ".join(re.sub(r"\s*<.*?>", "", author) for author in package["authors"]) or "its authors"
    return texts or [f"By {holders}, under {package['license']}. The package has no licence file; the terms are those of the same name here."]


def tidy(text: str) -> str:
    return "\n\n".join(" ".join(paragraph.split()) for paragraph in re.split(r"\n\s*\n", text.strip()))


def main() -> None:
    users: dict[str, set[str]] = defaultdict(set)
    for package in linked():
        for text in notices(package):
            users[tidy(text)].add(package["name"])
    entries = sorted(f"=== {', '.join(sorted(names))}\n\n{text}\n" for text, names in users.items())
    (HERE / "libraries.txt").write_text("\n".join(entries), encoding="utf-8")


if __name__ == "__main__":
    main()
