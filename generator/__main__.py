"""Starts the command line, as `muster` or as `python -m generator`."""


def run() -> None:
    # Imported here so that Ctrl-C during the imports gives no traceback either.
    try:
        from generator.cli.main import main

        main(prog_name="muster")
    except KeyboardInterrupt:
        raise SystemExit(130) from None


if __name__ == "__main__":
    run()
