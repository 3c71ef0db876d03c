"""Passatempo. `python main.py` plays it natively; the web page awaits `main()`."""


async def main() -> None:
    """Play in the browser."""
    from games.engine.host.browser import connect
    from games.start import build

    await build(*connect()).run()


if __name__ == "__main__":
    from games.cli import run

    run()
