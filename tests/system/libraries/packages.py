"""Builds each library's package, and installs it in a folder outside the checkout.

Each function gives the command that starts the driver there.
"""

import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.databases import program
from tests.support.server import ROOT

HERE = Path(__file__).parent
LEFT_BY_BUILDS = shutil.ignore_patterns("node_modules", "dist", "build", "*.egg-info", "*.tgz")


def run(folder, *command):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout + done.stderr


def copy_source(language, folder):
    shutil.copytree(ROOT / "openapi", folder / "source/openapi")
    copy = folder / "source/clients" / language
    return shutil.copytree(ROOT / "clients" / language, copy, ignore=LEFT_BY_BUILDS)


def install_typescript(folder):
    npm, quietly = program("npm"), ("--no-audit", "--no-fund", "--prefer-offline")
    source = copy_source("typescript", folder)
    run(source, npm, "install", "--ignore-scripts", *quietly)
    run(source, npm, "pack", "--pack-destination", folder)
    shutil.rmtree(folder / "source")
    (folder / "package.json").write_text("{}")
    run(folder, npm, "install", *quietly, *folder.glob("*.tgz"))
    return [program("node"), shutil.copy(HERE / "driver.mjs", folder)]


def install_python(folder):
    pip, python = (sys.executable, "-m", "pip"), folder / "venv/bin/python"
    run(folder, *pip, "wheel", "--no-deps", copy_source("python", folder))
    shutil.rmtree(folder / "source")
    run(folder, sys.executable, "-m", "venv", "--without-pip", "venv")
    run(folder, *pip, "--python", python, "install", "--no-compile", *folder.glob("*.whl"))
    return [python, "-I", shutil.copy(HERE / "driver.py", folder)]
