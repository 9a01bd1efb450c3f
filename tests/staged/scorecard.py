"""Stages every fault, or those named, and judges what is said of it. With --healthy N it adds so many healthy runs."""
import argparse
import concurrent.futures
import re
import subprocess
import sys

from faults import FAULTS, healthy
from program import result_of, warnings_in
from servers import Stage

SYMPTOMS = {"hang", "slow_tail", "outcome_unknown"}


def judge(name):
    """Whether the first finding is right, whether any misleads, and what was said."""
    fault = FAULTS[name]
    with Stage() as stage:
        result = result_of(stage, "run", *fault.stage(stage))
        sent = len(stage.requests)
    warnings = warnings_in(result)
    codes = [each["code"] for each in warnings]
    said = (
        " ".join([warnings[0]["message"], warnings[0]["next_step"], *(warnings[0]["cure"] or [])]) if warnings else ""
    )
    misleads = bool(set(codes) - SYMPTOMS - {fault.code, *fault.also})
    right = (
        not misleads
        if fault.code is None
        else (codes[:1] == [fault.code] and re.search(fault.says, said) and fault.requests in (None, sent))
    )
    return bool(right), misleads, f"{' '.join(codes)}: {said}"


def best_of(tries, name):
    """A stall of the machine changes what was staged. A fault in the rules shows every time."""
    for left in reversed(range(tries)):
        right, misleads, said = (judge if name in FAULTS else judge_namespace)(name)
        if (right and not misleads) or not left:
            return right, misleads, said
        print(f"  staging {name} again, after: {said}")


def alarms(seed):
    with Stage(seed) as stage:
        return [each["message"] for each in warnings_in(result_of(stage, "run", *healthy(stage)))]


def loss_in_a_namespace():
    """Only here may the loopback device lose packets."""
    subprocess.run("ip link set lo up".split(), check=True)
    with Stage() as stage:

        def handle(request):
            request.reply(after=0.01)
            if request.number == 10:
                stage.later(0.03, lambda: subprocess.run("/usr/sbin/tc qdisc add dev lo root pfifo limit 0".split()))

        warnings = warnings_in(
            result_of(stage, "run", stage.serve(handle), "load.calls=11", "load.pause=90ms", "retry.max_attempts=1")
        )
    print(*(each["code"] for each in warnings))


def judge_namespace(_):
    said = subprocess.run(
        ["unshare", "-rn", sys.executable, "-B", __file__, "--in-namespace"], capture_output=True, text=True
    )
    return said.stdout.startswith("network_loss"), "stale" in said.stdout, said.stdout + said.stderr


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--healthy", type=int, default=0)
    parser.add_argument("--tries", type=int, default=1, help="stage a fault up to so many times")
    parser.add_argument("--verbose", action="store_true")
    parser.add_argument("--in-namespace", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.in_namespace:
        return loss_in_a_namespace()
    names = options.names or [*FAULTS, "loss_in_a_namespace"]
    with concurrent.futures.ThreadPoolExecutor(10) as pool:
        marks = list(pool.map(lambda name: best_of(options.tries, name), names))
    for name, (right, misleads, said) in zip(names, marks):
        if misleads or not right or options.verbose:
            print(f"  {'MISLEADS' if misleads else 'right' if right else 'WRONG'} {name}: {said}")
    with concurrent.futures.ThreadPoolExecutor(4) as pool:
        alarmed = [(seed, said) for seed, said in enumerate(pool.map(alarms, range(options.healthy))) if said]
    for seed, said in alarmed:
        print(f"  ALARM with seed {seed}: {said}")
    right, misleading = sum(mark[0] for mark in marks), sum(mark[1] for mark in marks)
    print(
        f"  first finding right in {right} of {len(marks)} faults; {misleading} mislead; "
        f"{len(alarmed)} of {options.healthy} healthy runs raise a warning"
    )
    return 0 if right == len(marks) and not misleading and not alarmed else 1


if __name__ == "__main__":
    sys.exit(main())
