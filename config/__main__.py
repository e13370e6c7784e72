"""The `stepmark` command without its launcher, which a school's Windows may refuse to run because it is unsigned."""

from config.cli import main

if __name__ == "__main__":
    main()
