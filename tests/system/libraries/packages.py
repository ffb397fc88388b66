"""Builds each library's package, and installs it in a folder outside the checkout."""

import fcntl
import os
import shutil
import subprocess
import sys

from tests.support.databases import program
from tests.support.server import ROOT

LEFT_BY_BUILDS = shutil.ignore_patterns("node_modules", "dist", "build", "*.egg-info", "*.tgz")
QUIETLY = ("--no-audit", "--no-fund", "--prefer-offline")
PIP = (sys.executable, "-m", "pip")


def run(folder, *command):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout + done.stderr


def copy_source(language, folder):
    shutil.copytree(ROOT / "openapi", folder / "source/openapi")
    copy = folder / "source/clients" / language
    return shutil.copytree(ROOT / "clients" / language, copy, ignore=LEFT_BY_BUILDS)


def built_once(build, tmp_path_factory):
    """The package that `build` makes. The first of xdist's workers builds it for them all."""
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / build.__name__
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.exists():
            scratch = tmp_path_factory.mktemp("building")
            build(scratch)
            shutil.rmtree(scratch / "source")
            scratch.rename(folder)
    (package,) = folder.iterdir()
    return package


def build_typescript(folder):
    npm, source = program("npm"), copy_source("typescript", folder)
    run(source, npm, "install", "--ignore-scripts", *QUIETLY)
    run(source, npm, "pack", "--pack-destination", folder)


def build_python(folder):
    run(folder, *PIP, "wheel", "--no-deps", copy_source("python", folder))


def install_typescript(tmp_path_factory, *more):
    folder = tmp_path_factory.mktemp("typescript")
    package = built_once(build_typescript, tmp_path_factory)
    (folder / "package.json").write_text("{}")
    run(folder, program("npm"), "install", *QUIETLY, package, *more)
    return folder


def install_python(tmp_path_factory):
    folder = tmp_path_factory.mktemp("python")
    package, python = built_once(build_python, tmp_path_factory), folder / "venv/bin/python"
    run(folder, sys.executable, "-m", "venv", "--without-pip", "venv")
    run(folder, *PIP, "--python", python, "install", "--no-compile", package)
    return folder
