"""`python -m tests.soak.fuzz`: our parsers on mangled input, under a memory and a time cap.

Each must answer, or refuse in words. The time is the processor's, so a busy machine fails nothing.
"""

import argparse
import resource
import signal
import sys
import time
import traceback
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import mkstemp

from bot.text.refusals import explain
from bot.text.words import LANGUAGES, Words
from rules.refusal import Refusal
from tests.soak.mangling import mangled
from tests.soak.parsers import PARSERS

MEMORY = 512 << 20


class TooSlow(BaseException):
    """No handler in a parser may take it for bad input."""


def _too_slow(*_):
    raise TooSlow


def outcome(parser, data):
    signal.setitimer(signal.ITIMER_PROF, parser.seconds)
    try:
        parser.read(data)
    except Refusal as refusal:
        for language in LANGUAGES:
            explain(refusal, Words(language))
        return "refused"
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
    return "read"


def fuzz(name, parser, options):
    longest = min(options.longest, parser.longest)
    deadline = time.process_time() + options.seconds
    outcomes, slowest, samples = Counter(read=0, refused=0, failed=0), 0, parser.samples()
    for case in range(options.cases):
        if time.process_time() > deadline:
            break
        data = mangled(samples, Random(f"{options.seed} {name} {case}"), longest)
        began = time.process_time()
        try:
            outcomes[outcome(parser, data)] += 1
        except (Exception, TooSlow):
            outcomes["failed"] += 1
            kept = Path(mkstemp(prefix=f"fuzz-{name}-")[1])
            kept.write_bytes(data)
            print(f"{name}, case {case}, kept in {kept}: {data[:200]!r}", file=sys.stderr)
            traceback.print_exc(limit=-4)
        slowest = max(slowest, time.process_time() - began)
    counts = ", ".join(f"{count} {kind}" for kind, count in outcomes.items())
    print(f"{name}: {counts}; slowest {slowest:.2f} s", flush=True)
    return outcomes["read"] and outcomes["refused"] and not outcomes["failed"]


def main():
    arguments = argparse.ArgumentParser(prog="python -m tests.soak.fuzz", description=__doc__)
    arguments.add_argument("parsers", nargs="*", help=f"among {', '.join(PARSERS)}")
    arguments.add_argument("--cases", type=int, default=3000, help="for each parser")
    arguments.add_argument("--seconds", type=float, default=40, help="for each parser")
    arguments.add_argument("--seed", type=int, default=1)
    arguments.add_argument("--longest", type=int, default=sys.maxsize, help="input, in bytes")
    options = arguments.parse_args()
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    for language in LANGUAGES:  # loading a catalogue is no parser's time
        Words(language)("done")
    signal.signal(signal.SIGPROF, _too_slow)
    passed = [fuzz(name, PARSERS[name], options) for name in options.parsers or PARSERS]
    sys.exit(not all(passed))


if __name__ == "__main__":
    main()
