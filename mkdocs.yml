site_name: dungeonlog
site_dir: build/site
# Pages open straight from the disk. Search needs a server.
use_directory_urls: false
dev_addr: 127.0.0.1:8001
validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn
hooks: [docs/site/hooks.py]
exclude_docs: |
  /site/*.py
  __pycache__/
extra_css: [site/style.css]
theme:
  name: mkdocs
  # It would come from another host. Pygments colours the code instead.
  highlightjs: false
markdown_extensions:
  - codehilite: {noclasses: true, guess_lang: false}
  - toc: {permalink: "#"}
nav:
  - Start:
      - index.md
      - Install and play: repository/README.md
      - Changes and upgrading: repository/CHANGELOG.md
      - Contributing: repository/CONTRIBUTING.md
  - Guides:
      - guides/browser.md
      - guides/real-table.md
      - guides/packs.md
      - guides/clients.md
      - guides/referee.md
      - guides/operating.md
      - guides/scaling.md
      - guides/personal-data.md
      - guides/maintainers.md
      - guides/add-a-game.md
  - Reference:
      - reference/api.md
      - reference/feed.md
      - reference/projections.md
      - reference/cli.md
      - reference/python.md
      - reference/replay-format.md
      - reference/languages.md
      - reference/dungeonquest.md
      - reference/dungeon-fighter.md
      - reference/dungeon-noob.md
      - reference/glossary.md
  - Design:
      - design/architecture.md
      - design/trust.md
      - design/compatibility.md
      - design/benchmarks.md
