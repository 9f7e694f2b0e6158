"""Read the arguments, and hand over to one command. Each command loads only what it needs."""

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from beatls import __version__

_THREAD_SETTINGS = ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")
_SEVERITIES = ("error", "warning", "information", "hint")
_OBJECTS_BETWEEN_COLLECTIONS = 200_000  # an analysis makes many objects and no cycles


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="beatls", description="Hear the rhythm of English prose.")
    parser.add_argument("--version", action="version", version=f"beatls {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary.capitalize() + ".")

    check = command("check", "report the findings in files, folders or standard input")
    add = check.add_argument
    add("paths", nargs="*", metavar="PATH", help="- is standard input; the default is this folder")
    add("--format", choices=("text", "json", "sarif", "github"), default="text")
    add(
        "--fail-on",
        choices=(*_SEVERITIES, "never"),
        default="warning",
        help="exit 1 from here up (default: warning)",
    )
    add(
        "--select",
        action="append",
        default=[],
        metavar="RULES",
        help="run only these rules, even those that are off",
    )
    add("--ignore", action="append", default=[], metavar="RULES", help="leave these rules out")
    add("--force-exclude", action="store_true", help="apply `exclude` to files named outright too")
    baseline = check.add_mutually_exclusive_group().add_argument
    baseline("--baseline", metavar="FILE", help="hide the findings that FILE holds")
    baseline("--write-baseline", metavar="FILE", help="accept the present findings into FILE")

    explain = command("explain", "show the hover card for each triad in a sentence")
    explain.add_argument("sentence", nargs="+", metavar="SENTENCE")

    report = command("report", "measure a whole draft")
    report.add_argument("--html", metavar="OUT", help="write a page to send to the author")
    scan = command("scan", "show the meter, rhyme and form of verse")
    scan.add_argument("--form", default="", help="the form, meter or constraint to expect")
    for each in (report, scan):
        each.add_argument("path", metavar="PATH", help="- is standard input")
        each.add_argument("--format", choices=("text", "json"), default="text")
    for each in (check, report, scan):
        each.add_argument("--stdin-filename", metavar="NAME", help="the name of standard input")
    for each in (check, explain, report):
        each.add_argument("--weight", metavar="WHAT", help="beats, dictionary or syllables")
        each.add_argument("--isocolon-cv", type=float, metavar="CV", help="see docs/settings.md")

    command("rule", "list the rules, or describe one").add_argument(
        "name", nargs="?", metavar="NAME"
    )

    serve = command("serve", "run the language server")
    way = serve.add_mutually_exclusive_group().add_argument
    way("--stdio", action="store_true", help="talk over standard input and output (the default)")
    way("--tcp", action="store_true", help="take one connection on 127.0.0.1")
    serve.add_argument("--port", type=int, default=2087, metavar="N", help="default: 2087")
    serve.add_argument("--clientProcessId", help=argparse.SUPPRESS)
    return parser


def _parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = _parser()
    args, rest = parser.parse_known_args(arguments)
    if rest and (args.command != "check" or any(each.startswith("-") for each in rest)):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    if rest:  # argparse takes only the paths before the first flag
        args.paths += rest
    return args


def main(arguments: Sequence[str] | None = None) -> int:
    args = _parse(arguments)
    for name in _THREAD_SETTINGS:  # the matrices are small, so more threads only spin
        os.environ.setdefault(name, "1")
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    from beatls.cli.console import complain
    from beatls.settings.options import SettingsError
    from beatls.workspace.files import FileError, file_error

    try:
        status: int = import_module(f"beatls.cli.{args.command}").run(args)
    except (SettingsError, FileError) as error:
        complain(error)
        return 2
    except OSError as error:
        complain(file_error(error.filename or args.command, error))
        return 2
    except KeyboardInterrupt:
        return 130
    gc.freeze()  # spares the last collection, as the process is about to end
    return status
