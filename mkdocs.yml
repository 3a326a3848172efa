site_name: RISCW
docs_dir: tutorials
site_dir: build/site
use_directory_urls: false

nav:
  - Reference:
      - Commands and scripts: reference/commands.md
