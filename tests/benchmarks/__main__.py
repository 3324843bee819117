import subprocess
import sys

NAMES = [
    "page",
    "moves",
    "morning",
    "soak",
    "rooms",
    "classes",
    "session",
    "learning",
    "words",
    "crosswords",
    "import",
]

# Each has a process of its own, so that none inherits another's memory or warm caches.
missed = []
for name in sys.argv[1:] or NAMES:
    if name not in NAMES:
        sys.exit(f"There is no benchmark {name!r}. Choose from {', '.join(NAMES)}.")
    print(f"\n== {name}", flush=True)
    if subprocess.run([sys.executable, "-m", f"tests.benchmarks.bench_{name}"]).returncode:
        missed.append(name)
sys.exit(f"\nA target was missed in: {', '.join(missed)}" if missed else 0)
