"""Build dist/assocviewer/, a folder that runs without Python or administrator rights.

Needs the `bundle` extra. The result is for the operating system that it is built on.
"""

import shutil
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
TARGET = ROOT / "dist" / "assocviewer"


def modules() -> list[str]:
    """Named one by one, since some are imported only when first used."""
    paths = (
        path.relative_to(ROOT).with_suffix("") for path in (ROOT / "assocviewer").rglob("*.py")
    )
    return [".".join(path.parts).removesuffix(".__init__") for path in paths]


def arguments() -> list[str]:
    return [
        str(ROOT / "assocviewer" / "__main__.py"),
        "--name=assocviewer",
        "--noconfirm",
        f"--paths={ROOT}",
        f"--distpath={TARGET.parent}",
        f"--workpath={ROOT / 'build' / 'bundle'}",
        f"--specpath={ROOT / 'build'}",
        # Workers talk over standard input and output, which a "windowed" program lacks.
        *(["--hide-console=hide-early"] if sys.platform == "win32" else []),
        *(f"--hidden-import={name}" for name in modules()),
        *(f"--add-data={ROOT / name}:assocviewer/{name}" for name in ("resources", "corpora")),
        *(f"--collect-all={name}" for name in ("unidic_lite", "fugashi", "lemminflect")),
        "--collect-data=textblob",
        "--collect-submodules=selectolax",
        "--recursive-copy-metadata=assocviewer",
    ]


def main() -> None:
    import PyInstaller.__main__  # Here, so that the tests can read the recipe without it.

    PyInstaller.__main__.run(arguments())
    shutil.copy(ROOT / "LICENSE", TARGET)
    print(f"Copy the folder {TARGET} anywhere, and double-click assocviewer in it.")


if __name__ == "__main__":
    main()
