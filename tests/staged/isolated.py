"""A stage in network, mount and process namespaces of its own, where the kernel itself can be made to misbehave."""
import contextlib
import json
import pathlib
import subprocess
import threading
import time

from loopback import free_port
from servers import Stage

APPS = pathlib.Path(__file__).parent / "apps"
UNSHARE = ["unshare", "--map-root-user", "--net", "--mount", "--pid", "--fork", "--kill-child", "--mount-proc"]


# As root, tcpdump would change to a user that the namespace lacks.
UNSHARE_FOR_TCPDUMP = ["unshare", "--map-user=1", "--map-group=1", "--keep-caps", *UNSHARE[2:]]


class IsolatedStage(Stage):
    """Only for a process that UNSHARE has started."""

    def __init__(self):
        super().__init__()
        self.shell("ip link set lo up mtu 1500 gso_max_segs 1")

    def shell(self, command):
        subprocess.run(f"PATH=$PATH:/usr/sbin; {command}", shell=True, check=True)

    def firewall(self, *rules):
        chain = "chain input { type filter hook input priority 0\n" + "\n".join(rules) + "\n}"
        self.shell(f"nft -f {self.write('rules.nft', f'table inet stage {{{chr(10)}{chain}{chr(10)}}}{chr(10)}')}")

    def forgetful_nat(self, port, seconds):
        """It drops the packets of a connection that has been silent for so long."""
        timeouts = " ".join(
            f"net.netfilter.nf_conntrack_tcp_{each}" for each in (f"timeout_established={seconds}", "loose=0")
        )
        self.firewall(f"tcp dport {port} ct state invalid drop", f"tcp sport {port} ct state invalid drop")
        self.shell(f"sysctl -qw {timeouts}")

    def replace(self, path, text):
        self.shell(f"mount --bind {self.write(pathlib.Path(path).name, text)} {path}")

    def dns(self, *options, servers=("127.0.0.1",)):
        """dnsmasq, as the system's resolver."""
        command = (
            "/usr/sbin/dnsmasq -d -C /dev/null --no-resolv --no-hosts --bind-interfaces --listen-address=127.0.0.1"
        )
        self.start([*command.split(), *options], 53)
        self.replace("/etc/resolv.conf", "".join(f"nameserver {each}\n" for each in servers) + "options timeout:1\n")

    def gunicorn(self, *options):
        port = free_port()
        command = f"/usr/bin/python3 -B -m gunicorn -b 127.0.0.1:{port} --pythonpath {APPS} wsgi_app"
        return self.start([*command.split(), *options], port)

    def node(self, port=0, prefix=(), **properties):
        port = port or free_port()
        return self.start([*prefix, "node", APPS / "node_app.js", str(port), json.dumps(properties)], port)

    @contextlib.contextmanager
    def capturing(self, file, *options):
        command = ["tcpdump", "-U", "--immediate-mode", "-B", "30000", "-w", file, *options]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as tcpdump:
            if not any("listening on" in line for line in tcpdump.stderr):
                raise RuntimeError("tcpdump did not start")
            try:
                yield
                time.sleep(0.4)
            finally:
                tcpdump.terminate()

    def every(self, seconds, act):
        over = threading.Event()
        self.callback(over.set)

        def repeat():
            while not over.wait(seconds):
                act()

        threading.Thread(target=repeat, daemon=True).start()


def port_of(url):
    return int(url.split(":")[2].split("/")[0])
