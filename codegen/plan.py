"""Tells meson what to build: a line for each library, with tabs between its fields and bars between their items."""

from __future__ import annotations

import argparse

from codegen.record import own_sources, python_outputs, read_records


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--toolkit", default="")
    toolkit = parser.parse_args().toolkit
    for name, record in read_records().items():
        fields = (
            [name],
            [soname.name for soname in record.sonames],
            record.aliases,
            python_outputs(name, record).values(),
            map(str, own_sources(name)),
            [f"-isystem{record.include_folder(toolkit)}", *(f"-D{define}" for define in record.defines)],
            ["maths" if record.is_maths else "driver"],
            [soname.brings or "-" for soname in record.sonames],
        )
        print("\t".join("|".join(items) for items in fields))


if __name__ == "__main__":
    main()
