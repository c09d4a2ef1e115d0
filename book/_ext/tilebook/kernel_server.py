"""On Linux, each page's kernel is a fork of one process that has already made the slow imports.

That process is this file, run as a script, so a kernel shares nothing with Sphinx or with another page.
"""

import gc
import json
import os
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from importlib import import_module
from typing import Any

import psutil
from jupyter_client.provisioning import LocalProvisioner

PRELOADED = (
    "ipykernel.kernelapp",
    "burnside.teaching",
    "burnside.explorers",
    "burnside.drawing",
    "matplotlib.pyplot",
    "matplotlib.backends.backend_agg",
    "matplotlib.backends.backend_pdf",
    "matplotlib.backends.backend_svg",
    "pandas",
    "sympy.combinatorics",
)
LONGEST_MESSAGE = 10_000  # in bytes


def start_server() -> socket.socket:
    """Returns the socket that takes requests. The server ends when that closes, and its kernels with it."""
    ours, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
    # A kernel would choose this backend itself, but too late: matplotlib reads the choice on import.
    environment = os.environ | {"MPLBACKEND": "module://matplotlib_inline.backend_inline"}
    with theirs:
        subprocess.Popen(
            [sys.executable, "-P", __file__], stdin=theirs, env=environment, start_new_session=True
        )
    return ours


class ForkedProcess(psutil.Process):
    """As much of `subprocess.Popen` as Jupyter uses."""

    stdin = stdout = stderr = None

    def poll(self) -> int | None:
        return None if self.is_running() else 0


class ForkingProvisioner(LocalProvisioner):
    """Asks the server for a kernel, where Jupyter would start a new Python."""

    server: socket.socket

    async def launch_kernel(self, cmd: list[str], **options: Any) -> Any:
        request = json.dumps([options["cwd"], cmd[cmd.index("-f") :]])
        reading, writing = os.pipe()
        socket.send_fds(self.server, [request.encode()], [writing])
        os.close(writing)
        with open(reading) as reply:
            self.pid = int(reply.read())
        self.process = ForkedProcess(self.pid)
        return self.connection_info


def run_kernel(folder: str, arguments: list[str]) -> None:
    from ipykernel.kernelapp import launch_new_instance

    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    os.dup2(os.open(os.devnull, os.O_RDONLY), sys.stdin.fileno())
    os.chdir(folder)
    launch_new_instance(arguments, parent_handle=os.getppid())


def serve() -> None:
    """A request holds a kernel's folder and arguments, and a pipe by which to send back its process id."""
    sys.modules["debugpy"] = None  # a kernel then does without its debugger
    with suppress(Exception):  # a page will meet the same error, and show where
        for name in PRELOADED:
            import_module(name)
        sys.modules["pandas"].set_option("display.max_columns", 20)  # as it does when imported in a kernel
    gc.freeze()  # or each kernel's garbage collector would go through all this again
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # a kernel that ends leaves no zombie
    requests = socket.socket(fileno=sys.stdin.fileno())
    while True:
        request, pipes, _, _ = socket.recv_fds(requests, LONGEST_MESSAGE, maxfds=1)
        if not request:
            return
        with open(pipes[0], "w") as reply:
            if pid := os.fork():
                reply.write(str(pid))
        if not pid:
            return run_kernel(*json.loads(request))


if __name__ == "__main__":
    serve()
