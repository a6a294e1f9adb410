"""`python -m windfall` is the same as `windfall`."""

from windfall.cli import main

if __name__ == "__main__":
    main()
