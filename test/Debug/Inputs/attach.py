"""attach.py SCRIPT ARGS...: debugs `riscw run --gdb ARGS...` as a user would.

Runs the command that riscw prints, with GDB's commands from SCRIPT. If SCRIPT
is "interrupt", presses Ctrl-C instead. Then prints how riscw ended.
"""

import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

SECONDS_ALLOWED = 200


def main():
    script, *args = sys.argv[1:]
    run = subprocess.Popen(
        ["riscw", "run", "--gdb", *args],
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    try:
        first = run.stderr.readline()
        assert "paused" in first, first + run.stderr.read()
        command = shlex.split(run.stderr.readline())
        socket = Path(command[-1].removeprefix("target remote "))
        deadline = time.monotonic() + SECONDS_ALLOWED
        while not socket.is_socket():
            assert run.poll() is None and time.monotonic() < deadline
            time.sleep(0.05)
        assert socket.is_absolute() and socket.parent.stat().st_mode & 0o077 == 0

        if script == "interrupt":
            run.send_signal(signal.SIGINT)
        else:
            subprocess.run(
                [*command, "-nx", "-batch", "-x", script],
                timeout=SECONDS_ALLOWED,
                check=True,
            )
        print("riscw ended with", run.wait(SECONDS_ALLOWED))
        assert not socket.parent.exists()
    finally:
        run.terminate()


if __name__ == "__main__":
    main()
