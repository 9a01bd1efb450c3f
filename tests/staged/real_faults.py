"""Each cause of the catalogue, staged with real software or the kernel. A function has its cause's id as its name, and
returns the URL and the settings that its user would give."""
import signal
import socket
import sqlite3
import time

from isolated import port_of
from loopback import free_port

REAL_FAULTS = {}
THREADS = "--worker-class=gthread", "--threads=40"
BURSTS = "load.burst=20", "load.pause=300ms", "load.calls=100", "pool.max_idle_per_host=0"
NO_REUSE = "load.concurrency=2", "load.calls=120", "pool.max_idle_per_host=0"
SHORT = "timeouts.headers=1500ms", "timeouts.body_idle=1500ms", "timeouts.tls=1500ms", "timeouts.connect=1500ms"
STATIC = "try_files /index.html =404;"


def staged(stage):
    REAL_FAULTS[stage.__name__] = stage
    return stage


def balanced(stage, backends, location=""):
    servers = "".join(f"server {each[7:]} max_fails=0;" for each in backends)
    return stage.nginx(f"proxy_pass http://u; {location}", f"upstream u {{{servers}}}")


def named(url):
    return url.replace("127.0.0.1", "api.test")


def secure(stage):
    url, options = stage.https(stage.node())
    return url, *options


@staged
def pool_too_small(stage):
    return stage.node() + "/work/100", "load.concurrency=12", "load.calls=60", "pool.max_per_host=2"


@staged
def unread_bodies(stage):
    return stage.node() + "/large/3000000", "load.calls=10", "pool.habit=leak-body"


@staged
def no_reuse(stage):
    return stage.nginx(), "load.calls=40", "pool.habit=client-per-call"


@staged
def ports_exhausted(stage):
    url = stage.nginx()
    stage.shell("sysctl -qw net.ipv4.ip_local_port_range='61000 61040' net.ipv4.tcp_tw_reuse=0")
    return url, *NO_REUSE


@staged
def client_descriptor_limit(stage):
    stage.limits = ["prlimit", "--nofile=70"]
    return stage.node() + "/work/200", "load.concurrency=100", "load.calls=200"


@staged
def timeout_too_short(stage):
    return stage.gunicorn(*THREADS) + "/work/2", *SHORT


@staged
def expect_continue(stage):
    # Python's http.server speaks HTTP/1.0 by default, and so never says 100 Continue.
    port = free_port()
    program = (
        "import http.server as h\n"
        "class H(h.BaseHTTPRequestHandler):\n"
        " def do_POST(s): s.rfile.read(1); s.send_response(204); s.end_headers()\n"
        f"h.ThreadingHTTPServer(('127.0.0.1', {port}), H).serve_forever()"
    )
    return stage.start(["python3", "-c", program], port), "--data=x", "--header=Expect: 100-continue", "load.calls=4"


@staged
def redirect_loop(stage):
    return stage.nginx("if ($http_x_forwarded_proto != https) { return 301 /; }"), "--location"


@staged
def unwanted_proxy(stage):
    port = free_port()
    stage.shell("ip address add 10.0.0.5/32 dev lo")
    url = stage.node(host="0.0.0.0").replace("127.0.0.1", "10.0.0.5")
    stage.firewall("ip saddr 127.0.0.7 ip daddr 10.0.0.5 meta l4proto tcp reject with tcp reset")
    stage.start(
        ["tinyproxy", "-d", "-c", stage.write("proxy.conf", f"Port {port}\nListen 127.0.0.1\nBind 127.0.0.7\n")], port
    )
    stage.limits = ["env", f"http_proxy=http://127.0.0.1:{port}"]
    return (url,)


@staged
def dns_retry(stage):
    stage.dns("--host-record=api.test,127.0.0.1", "--local=/test/")
    stage.firewall("udp dport 53 numgen random mod 25 == 0 drop")
    return named(stage.nginx()), *NO_REUSE


@staged
def dead_resolver(stage):
    stage.dns("--host-record=api.test,127.0.0.1", "--local=/test/", servers=["127.0.0.9", "127.0.0.1"])
    stage.firewall("ip daddr 127.0.0.9 drop")
    return (named(stage.nginx()),)


@staged
def aaaa_dropped(stage):
    stage.dns("--host-record=api.test,127.0.0.1", "--server=127.0.0.9")
    stage.firewall("ip daddr 127.0.0.9 drop")
    return (named(stage.nginx()),)


@staged
def dns_search_list(stage):
    stage.dns("--host-record=api.test,127.0.0.1", "--local=/test/", "--server=127.0.0.9")
    stage.firewall("ip daddr 127.0.0.9 drop")
    stage.write("resolv.conf", "nameserver 127.0.0.1\nsearch corp.example\noptions ndots:5 timeout:1 attempts:1\n")
    return (named(stage.nginx()),)


@staged
def congested_link(stage):
    url = stage.node()
    sink = stage.enter_context(socket.socket(type=socket.SOCK_DGRAM))
    sink.bind(("127.0.0.1", 0))
    stage.shell("tc qdisc add dev lo root tbf rate 8mbit burst 16k limit 1500000")

    def transfer():
        for _ in range(1200):
            with socket.socket(type=socket.SOCK_DGRAM) as sender:
                sender.sendto(bytes(1000), sink.getsockname())

    stage.every(2.5, transfer)
    return (url,)


@staged
def blocked_accept(stage):
    port = free_port()
    stage.tls()
    program = (
        "import http.server as h, ssl\n"
        "c = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER); c.load_cert_chain('cert.pem', 'key.pem')\n"
        f"s = h.ThreadingHTTPServer(('127.0.0.1', {port}), h.SimpleHTTPRequestHandler)\n"
        "s.socket = c.wrap_socket(s.socket, server_side=True); s.serve_forever()"
    )
    url = stage.start(["python3", "-c", program], port).replace("http", "https")

    def stay_silent():
        with socket.create_connection(("127.0.0.1", port)):
            time.sleep(1.2)

    stage.every(2, stay_silent)
    return url, f"--cacert={stage.folder}/cert.pem"


@staged
def worker_recycling(stage):
    return (stage.gunicorn("--max-requests=50", "--env=BOOT_SECONDS=1") + "/work/0.005",)


@staged
def proxy_header_buffer(stage):
    return (stage.nginx(f"proxy_pass {stage.node()};") + "/cookie",)


@staged
def dns_failure(stage):
    stage.dns("--local=/test/")
    return (named(stage.nginx()),)


@staged
def dead_address(stage):
    stage.replace("/etc/hosts", "127.0.0.2 api.test\n127.0.0.3 api.test\n")
    stage.replace("/etc/host.conf", "multi on\n")
    stage.firewall("ip daddr 127.0.0.2 drop")
    return (named(stage.node(host="0.0.0.0")),)


@staged
def dead_ipv6(stage):
    stage.dns("--host-record=api.test,127.0.0.1,::1")
    stage.firewall("ip6 daddr ::1 drop")
    return (named(stage.nginx()),)


@staged
def mtu_black_hole(stage):
    url = stage.node()
    stage.firewall(f"tcp sport {port_of(url)} meta length > 1200 drop")
    return url + "/large/6000", *SHORT


@staged
def nat_timeout(stage):
    url = stage.node()
    stage.forgetful_nat(port_of(url), 2)
    return url + "/work/3500", "pool.tcp_keepalive=off"


@staged
def idle_drop(stage):
    url = stage.nginx()
    stage.forgetful_nat(port_of(url), 3)
    return url, *SHORT


@staged
def packet_loss(stage):
    url = stage.nginx()
    stage.firewall(f"tcp sport {port_of(url)} meta length > 100 numgen random mod 20 == 0 drop")
    return (url,)


@staged
def firewall_drop(stage):
    url = stage.nginx()
    stage.firewall(f"tcp dport {port_of(url)} drop")
    return url, *SHORT


@staged
def dead_path_member(stage):
    url = stage.nginx()
    stage.firewall(f"tcp dport {port_of(url)} jhash tcp sport mod 4 == 0 drop")
    return url, *NO_REUSE, "timeouts.connect=1100ms"


@staged
def syn_limit(stage):
    url = stage.nginx()
    stage.firewall(f"tcp dport {port_of(url)} tcp flags syn limit rate over 30/second burst 10 packets drop")
    return url, *BURSTS


@staged
def bandwidth_limit(stage):
    url = stage.node()
    stage.shell("tc qdisc add dev lo root tbf rate 4mbit burst 32k limit 3000000")
    return url + "/large/3000000", "load.calls=2", "timeouts.attempt=3s", "timeouts.headers=2s"


@staged
def network_outage(stage):
    url = stage.nginx()
    stage.later(2, lambda: stage.firewall(f"tcp dport {port_of(url)} drop"))
    stage.later(6, lambda: stage.shell("nft flush ruleset"))
    return url, *SHORT, "load.rate=10", "load.calls=90"


@staged
def delayed_ack(stage):
    port = free_port()
    stage.write("index.html", "ok")
    return (
        stage.start(f"/usr/bin/python3 -m http.server -b 127.0.0.1 -p HTTP/1.1 {port}".split(), port),
        "load.calls=40",
    )


@staged
def large_hello(stage):
    url, *options = secure(stage)
    # A record of type 22 that holds a ClientHello, and is longer than one packet.
    stage.firewall(f"tcp dport {port_of(url)} @ih,0,8 22 @ih,40,8 1 @ih,24,16 > 1400 drop")
    return url, *options, *SHORT


@staged
def tls_stall(stage):
    stage.firewall("ip daddr 127.0.0.9 drop")
    return stage.haproxy(" mode tcp\n server s 127.0.0.9:443").replace("http", "https"), *SHORT


@staged
def bad_certificate(stage):
    return secure(stage)[:2]


@staged
def wrong_scheme(stage):
    return (stage.nginx().replace("http", "https"),)


@staged
def proxy_timeout(stage):
    return (
        stage.nginx(f"proxy_pass {stage.gunicorn(*THREADS)}; proxy_read_timeout 1s;") + "/up_to/1.3",
        "load.concurrency=8",
        "load.calls=80",
    )


@staged
def keepalive_race(stage):
    # HAProxy's close never reaches the client, as when it crosses the next request on a long path.
    url = stage.haproxy(f" timeout http-keep-alive 1s\n server s {stage.node()[7:]}")
    stage.firewall(f"tcp sport {port_of(url)} tcp flags & fin == fin drop")
    return url, "load.concurrency=6", "load.pause=1200ms", "load.calls=30"


@staged
def upstream_keepalive_race(stage):
    backend = stage.nginx(STATIC, "keepalive_timeout 100ms;")
    stage.firewall(f"tcp sport {port_of(backend)} tcp flags & fin == fin drop")
    location = "proxy_pass http://u; proxy_http_version 1.1; proxy_set_header Connection ''; proxy_next_upstream off;"
    url = stage.nginx(location, f"upstream u {{ server {backend[7:]} max_fails=0; keepalive 8; }}")
    return url, "load.concurrency=3", "load.pause=97ms", "load.calls=200", "--data=", "--request=GET"


@staged
def bad_backend(stage):
    backends = [stage.node(), stage.node(), stage.nginx("return 500;")]
    return (balanced(stage, backends, "add_header X-Upstream $upstream_addr always;"),)


@staged
def dead_backend(stage):
    stage.firewall("ip daddr 127.0.0.9 drop")
    return (balanced(stage, [stage.node(), stage.node(), "http://127.0.0.9:80"], "proxy_connect_timeout 1s;"),)


@staged
def stale_dns(stage):
    backend = stage.node(host="0.0.0.0")
    stage.replace("/etc/hosts", "127.0.0.2 api.test\n")
    url = stage.nginx(f"proxy_pass {named(backend)};")

    def move():
        stage.write("hosts", "127.0.0.3 api.test\n")
        stage.firewall("ip daddr 127.0.0.2 meta l4proto tcp reject with tcp reset")

    stage.later(2, move)
    return (url,)


@staged
def proxy_queue(stage):
    url = stage.haproxy(f" timeout queue 500ms\n server s {stage.node()[7:]} maxconn 2")
    return url + "/work/300", "load.concurrency=10", "load.calls=60"


def restarting(stage):
    url = stage.node()
    processes = [stage.process]

    def restart():
        processes.pop().kill()
        time.sleep(1)
        stage.node(port_of(url))
        processes.append(stage.process)

    stage.every(3, restart)
    return url


@staged
def no_backend(stage):
    return (balanced(stage, [restarting(stage)]),)


@staged
def proxy_buffering(stage):
    return (stage.nginx(f"proxy_pass {stage.node()};") + "/events",)


@staged
def compression_buffering(stage):
    return (stage.node() + "/gzip",)


@staged
def generation_stall(stage):
    return stage.node() + "/stalling", "load.concurrency=6", "load.calls=24"


@staged
def stream_abandoned(stage):
    return stage.node() + "/throwing", "load.concurrency=6", "load.calls=30"


@staged
def stream_time_limit(stage):
    model = port_of(stage.node())
    return f"{stage.node()}/gateway/{model}", "load.concurrency=4", "load.calls=12"


@staged
def error_after_status(stage):
    return stage.node() + "/overloaded", "load.concurrency=4", "load.calls=24"


@staged
def rate_limit(stage):
    zone = "limit_req_zone $server_port zone=z:1m rate=10r/s;"
    return (stage.nginx(f"limit_req zone=z burst=5 nodelay; limit_req_status 429; {STATIC}", zone),)


@staged
def rate_limit_delay(stage):
    url = stage.nginx(f"limit_req zone=z burst=100; {STATIC}", "limit_req_zone $server_port zone=z:1m rate=20r/s;")
    return url, "load.concurrency=16", "load.calls=80"


@staged
def concurrency_limit(stage):
    url = stage.nginx(f"limit_conn z 4; proxy_pass {stage.node()};", "limit_conn_zone $server_port zone=z:1m;")
    return url + "/work/80", "load.concurrency=8", "load.pause=50ms", "load.calls=200"


@staged
def connection_limit(stage):
    return stage.node(maxConnections=10) + "/work/50", "load.concurrency=16", "load.calls=200", "load.pause=30ms"


@staged
def connection_lifetime(stage):
    url = stage.node()
    stage.firewall(
        "}\nset young { type inet_service; flags dynamic, timeout; timeout 2s; }\n"
        "chain ages { type filter hook input priority 1",
        f"tcp dport {port_of(url)} tcp flags syn add @young {{ tcp sport }}",
        f"tcp dport {port_of(url)} tcp sport != @young reject with tcp reset",
    )
    return url + "/work/60", "load.rate=30", "load.calls=270"


@staged
def request_limit(stage):
    url = stage.node()
    stage.shell("sysctl -qw net.netfilter.nf_conntrack_acct=1")
    stage.firewall(f"tcp dport {port_of(url)} meta length > 100 ct original bytes > 3000 reject with tcp reset")
    return url + "/work/10", "load.concurrency=3", "load.calls=200"


@staged
def dead_http2(stage):
    url, *options = secure(stage)
    stage.firewall(
        "}\nset dead { type inet_service; flags dynamic; }\nchain kill { type filter hook input priority 1",
        "tcp sport @dead drop",
    )
    ports = f"ss -Htn state established dport = :{port_of(url)} | awk '{{sub(/.*:/, \"\", $3); print $3}}'"
    stage.every(
        2.5, lambda: stage.shell(f"for port in $({ports}); do nft add element inet stage dead {{ $port }}; done")
    )
    return url, *options, "timeouts.headers=2s", "load.rate=20", "load.calls=190"


@staged
def stream_limit(stage):
    port = free_port()
    location = f"location / {{ proxy_pass {stage.node()}; }}"
    server = f"server {{ listen 127.0.0.1:{port} http2; http2_max_concurrent_streams 2; {location} }}"
    stage.nginx(http=server)
    return f"http://127.0.0.1:{port}/work/100", "pool.http2=prior-knowledge", "load.concurrency=12", "load.calls=60"


@staged
def body_limit(stage):
    return (
        stage.nginx(f"proxy_pass {stage.node()};"),
        f"--data=@{stage.write('upload', 'x' * 2_000_000)}",
        "load.calls=5",
    )


@staged
def backlog_full(stage):
    return stage.gunicorn("--backlog=5") + "/work/0.005", *BURSTS


@staged
def worker_timeout(stage):
    return (stage.gunicorn("--timeout=2", "--workers=4") + "/sometimes/10",)


@staged
def workers_held(stage):
    url = stage.haproxy(f" maxconn 4\n server s {stage.node()[7:]}")
    return url + "/work/50", "load.concurrency=10", "load.calls=280", *SHORT


@staged
def too_few_workers(stage):
    return stage.gunicorn("--workers=2") + "/work/0.1", "load.concurrency=16", "load.calls=80"


@staged
def process_pause(stage):
    url = stage.nginx()
    stage.every(
        2,
        lambda: (stage.process.send_signal(signal.SIGSTOP), time.sleep(0.8), stage.process.send_signal(signal.SIGCONT)),
    )
    return (url,)


@staged
def blocked_event_loop(stage):
    return (stage.node() + "/block",)


@staged
def worker_crash(stage):
    return (stage.gunicorn("--workers=6") + "/crash",)


@staged
def restart(stage):
    return (restarting(stage),)


@staged
def not_listening(stage):
    return (stage.nginx().replace("127.0.0.1", "127.0.0.2"),)


@staged
def cold_start(stage):
    return (stage.gunicorn(*THREADS) + "/cold",)


@staged
def server_stuck(stage):
    return stage.gunicorn(*THREADS) + "/leaking", *SHORT


@staged
def server_descriptor_limit(stage):
    url = stage.nginx("return 200;")
    stage.shell(f"prlimit --pid {stage.process.pid} --nofile=14")
    return url, "load.concurrency=16", "load.pause=100ms", "load.calls=200", *SHORT


@staged
def bad_framing(stage):
    return (stage.node() + "/characters",)


@staged
def connection_setup(stage):
    port = free_port()
    stage.dns("--server=127.0.0.9", "--rev-server=10.0.0.0/8,127.0.0.9")
    stage.firewall("ip daddr 127.0.0.9 drop")
    stage.shell("ip address add 10.0.0.5/32 dev lo")
    program = (
        "import http.server as h, socket\n"
        "class H(h.SimpleHTTPRequestHandler):\n"
        " protocol_version = 'HTTP/1.1'; disable_nagle_algorithm = True\n"
        " def setup(s): socket.getfqdn(s.client_address[0]); super().setup()\n"
        f"h.ThreadingHTTPServer(('', {port}), H).serve_forever()"
    )
    stage.start(["python3", "-c", program], port)
    return (f"http://10.0.0.5:{port}/",)


@staged
def upload_not_read(stage):
    return (
        stage.node() + "/unread",
        f"--data=@{stage.write('upload', 'x' * 20_000_000)}",
        "timeouts.send=1500ms",
        "load.calls=4",
    )


@staged
def body_stall(stage):
    return stage.node() + "/half", *SHORT


@staged
def response_cut(stage):
    url = stage.nginx(f"proxy_pass {stage.node()}; limit_rate 4m; proxy_temp_path {stage.folder}/gone;")
    (stage.folder / "gone").rmdir()
    return url + "/large/3000000", "load.calls=8"


@staged
def slow_dependency(stage):
    port = free_port()
    stage.start(["redis-server", "--port", str(port), "--save", ""], port)
    return (stage.gunicorn(*THREADS) + f"/redis/{port}",)


@staged
def lock_contention(stage):
    def lock():
        connection = sqlite3.connect(stage.folder / "app.db", isolation_level=None)
        connection.execute("BEGIN EXCLUSIVE")
        time.sleep(1)
        connection.close()

    stage.every(2, lock)
    return (stage.gunicorn(*THREADS) + "/database",)


@staged
def db_pool_exhausted(stage):
    return stage.gunicorn(*THREADS) + "/pooled", "load.concurrency=10", "load.calls=80"


@staged
def cache_expiry(stage):
    return (stage.gunicorn(*THREADS) + "/cached",)


@staged
def growing_work(stage):
    return (stage.gunicorn(*THREADS) + "/growing",)
