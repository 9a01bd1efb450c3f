"""Packs the current-qt build with every library that it needs but the C library. The argument is the build folder."""
import json
import pathlib
import re
import shutil
import subprocess
import sys
import tarfile

BUILD = pathlib.Path(sys.argv[1]).resolve()
CONDA = BUILD / "tools" / "qt"
LOADED_AT_RUN_TIME = [
    "lib/libsecret-1.so.0",
    *(
        f"lib/qt6/plugins/{each}.so"
        for each in (
            "platforms/libqxcb",
            "platforms/libqwayland",
            "platforms/libqoffscreen",
            "platforminputcontexts/*",
            "platformthemes/libqxdgdesktopportal",
            "sqldrivers/libqsqlite",
            "tls/libqcertonlybackend",
            "wayland-decoration-client/*",
            "wayland-shell-integration/libxdg-shell",
        )
    ),
]
# conda-forge's libraries look for their data in its prefix. The first entry that fits says where the system has it.
SYSTEM_PLACES = {
    b"/etc": b"/etc",
    b"/var": b"/var",
    b"/share/xkeyboard-config-2": b"/usr/share/X11/xkb",
    b"/share": b"/usr/share",
    b"": b"/nonexistent",
}


def output_of(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def libraries_of(file):
    found = re.findall(r"(\S+) => (/\S+|not found)", output_of("ldd", file))
    own = {name: pathlib.Path(path) for name, path in found if path.startswith(str(CONDA))}
    foreign = [name for name, _ in found if name not in own and not re.match(r"lib(c|m|dl|rt|pthread|resolv)\.", name)]
    if foreign:
        sys.exit(f"{file} needs {', '.join(foreign)} from outside conda-forge")
    return own


def with_system_places(content):
    """Each string keeps its length, so that no offset moves."""
    prefix = bytes(CONDA)

    def replaced(found):
        text = found.group()
        for inside, place in SYSTEM_PLACES.items():
            text = text.replace(prefix + inside, place)
        return text.ljust(len(found.group()), b"\0")

    return re.sub(re.escape(prefix) + rb"[^\0]*", replaced, content)


def add_binary(source, target, folder):
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(with_system_places(source.read_bytes()))
    target.chmod(0o755)
    depth = len(target.parent.relative_to(folder).parts)
    output_of("patchelf", "--force-rpath", "--set-rpath", "$ORIGIN/" + "../" * depth + "lib", target)


def add_licences(sources, folder):
    paths = {str(each.resolve().relative_to(CONDA)) for each in sources}
    lines = ["QtKeychain, from Debian's package libqt6keychain1: BSD-3-Clause"]
    (folder / "qtkeychain").mkdir(parents=True)
    shutil.copy("/usr/share/doc/libqt6keychain1/copyright", folder / "qtkeychain")
    for record in sorted((CONDA / "conda-meta").glob("*.json")):
        package = json.loads(record.read_text())
        if paths & set(package["files"]):
            lines.append(f"{package['name']} {package['version']}: {package['license']}")
            texts = pathlib.Path(package["extracted_package_dir"]) / "info" / "licenses"
            if texts.exists():
                shutil.copytree(texts, folder / package["name"])
    for name in ("GPL-2", "GPL-3", "LGPL-2.1", "LGPL-3"):
        shutil.copy(pathlib.Path("/usr/share/common-licenses") / name, folder)
    lines += ["", "The source of each is named in its recipe, at https://github.com/conda-forge/NAME-feedstock."]
    (folder / "README").write_text("\n".join(lines) + "\n")


def main():
    program = BUILD / "current-qt" / "stallscope"
    folder = BUILD / "package" / f"{output_of(program, '--version').strip().replace(' ', '-')}-linux-x86_64"
    shutil.rmtree(folder, ignore_errors=True)
    output_of("cmake", "--install", program.parent, "--prefix", folder)
    for for_linking in ("include", "lib"):
        shutil.rmtree(folder / for_linking)

    loaded = [file for pattern in LOADED_AT_RUN_TIME for file in CONDA.glob(pattern)]
    bundled = {str(file.relative_to(CONDA)): file for file in loaded}
    for file in [program, *loaded]:
        bundled.update({f"lib/{name}": path for name, path in libraries_of(file).items()})
    for place, source in {"bin/stallscope": program, **bundled}.items():
        add_binary(source, folder / place, folder)
    (folder / "lib/qt6/translations").mkdir()
    for language in ("de", "zh_CN"):
        shutil.copy(next(CONDA.rglob(f"qtbase_{language}.qm")), folder / "lib/qt6/translations")
    (folder / "bin" / "qt.conf").write_text("[Paths]\nPrefix = ../lib/qt6\n")
    add_licences(bundled.values(), folder / "share" / "licenses")

    def owned_by_nobody(entry):
        entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
        return entry

    with tarfile.open(f"{folder}.tar.gz", "w:gz", compresslevel=6) as archive:
        archive.add(folder, folder.name, filter=owned_by_nobody)
    shutil.rmtree(folder)
    print(f"{folder}.tar.gz")


main()
