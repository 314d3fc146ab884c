"""The command line as a process of its own, which can be killed, capped or given a small disk."""

import multiprocessing
import os
import signal
import subprocess
import sys
import time
from uuid import uuid4

from tests.support.site import Outcome
from ticket_assets.cli.main import main

PATIENCE_SECONDS = 900
_FORKS = multiprocessing.get_context("forkserver")
_UNSHARE = ["unshare", "--map-root-user", "--mount"]
# In a mount namespace of its own, the folder is swapped for a copy on a disk with so many KiB to spare.
_ON_A_SMALL_DISK = """
set -e; folder=$1 disk=$2 spare=$3; shift 3
mount -t tmpfs tmpfs "$disk"; cp -a "$folder/." "$disk"
mount -o remount,size=$(($(du -sk "$disk" | cut -f1) + spare))k "$disk"; mount --bind "$disk" "$folder"
status=0; "$@" || status=$?
umount --lazy "$folder"; find "$folder" -mindepth 1 -delete; cp -a "$disk/." "$folder"; exit $status
"""


class Command:
    """Forked from a process that has imported the libraries, which takes longer than a small build."""

    def __init__(self, site, *arguments):
        self._log = site.folder / f"{uuid4().hex}.log"
        _FORKS.set_forkserver_preload(["ticket_assets.cli.running"])
        self._process = _FORKS.Process(target=_main, args=([*arguments, "--config", str(site.path)], self._log))
        self._process.start()

    def finish(self, seconds=PATIENCE_SECONDS):
        self._process.join(seconds)
        self._process.kill()
        self._process.join()
        return Outcome(self._process.exitcode, self._log.read_text())

    def kill_when(self, has_happened):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self._process.is_alive() and time.monotonic() < deadline and not has_happened():
            time.sleep(0.01)
        outcome = self.finish(0)
        assert (outcome.status, time.monotonic() < deadline) == (-signal.SIGKILL, True), outcome.output


def _main(arguments, log):
    with log.open("w") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    sys.argv = ["ticket-assets", *arguments]
    main()


def run_under(prefix, site, *arguments):
    command = map(str, [*prefix, sys.executable, "-m", "ticket_assets", *arguments, "--config", site.path])
    done = subprocess.run(list(command), capture_output=True, text=True, timeout=PATIENCE_SECONDS)
    return Outcome(done.returncode, done.stdout + done.stderr)


def written(path):
    """A condition that holds once the file is newer than it is now."""

    def stamp():
        return path.stat().st_mtime_ns if path.exists() else 0

    before = stamp()
    return lambda: stamp() > before


def small_disk(site, scratch, spare_kib):
    """A prefix for a command. Where mounting is not allowed, a limit on each file's size stands in."""
    if subprocess.run([*_UNSHARE, "mount", "-t", "tmpfs", "tmpfs", scratch], capture_output=True).returncode:
        return ["prlimit", f"--fsize={spare_kib * 1024}"]
    return [*_UNSHARE, "sh", "-c", _ON_A_SMALL_DISK, "sh", site.folder, scratch, spare_kib]
