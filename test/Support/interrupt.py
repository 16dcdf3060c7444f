"""Interrupts the command in each way once its step has written step.pid, and checks what is left."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
    for send in (os.kill, os.killpg):
        record = Path("step.pid")
        record.unlink(missing_ok=True)
        process = subprocess.Popen(sys.argv[1:], start_new_session=True,
                                   preexec_fn=lambda number=number: signal.signal(number, signal.SIG_DFL))
        while not (record.exists() and record.read_text()):
            assert process.poll() is None
            time.sleep(0.02)
        send(process.pid, number)
        assert process.wait(60) == -number, (number, send, process.returncode)
        assert not Path("/proc", record.read_text().strip()).exists(), "the step lives on"
        assert not os.listdir(os.environ["TMPDIR"]), os.listdir(os.environ["TMPDIR"])
