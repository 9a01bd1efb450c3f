"""What the staged tests and the benchmarks both need to start a server on loopback."""
import contextlib
import socket
import subprocess
import time


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def awaited(port):
    """Its URL, once something listens there."""
    for _ in range(300):
        with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return f"http://127.0.0.1:{port}"
        time.sleep(0.05)
    raise RuntimeError(f"nothing listens on port {port}")


def make_certificate(folder, name):
    """Leaves cert.pem and key.pem in the folder. `name` is such as DNS:api.test or IP:127.0.0.1."""
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out cert.pem "
        f"-subj /CN={name.partition(':')[2]} -addext subjectAltName={name}"
    )
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
