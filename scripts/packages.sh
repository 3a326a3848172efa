# shellcheck shell=bash disable=SC2034
# What setup.sh and the Containerfile install. The lists have a file of their
# own, so that an image keeps its packages when a script changes.

# Debian's packages. NAME:COMMAND is also satisfied by any COMMAND on PATH.
# LLVM's static libraries need zlib and zstd, but do not depend on their -dev
# packages.
build_packages=(
  cmake:cmake ninja-build:ninja python3:python3 git:git
  clang-22 lld-22 llvm-22-dev llvm-22-tools libzstd-dev zlib1g-dev
  picolibc-riscv64-unknown-elf gcc-riscv64-unknown-elf
  qemu-user:qemu-riscv32 graphviz:dot libsimdjson-dev libz3-dev libmimalloc-dev
)
# For scripts/test.
test_packages=(
  libjsmn-dev libqoi-dev libstb-dev libxxhash-dev uthash-dev
  time chromium:chromium gdb-multiarch:gdb-multiarch
  csmith:csmith libcsmith-dev patch:patch make:make
)
# For scripts/site and its tests.
site_packages=(mkdocs mkdocs-material doxygen:doxygen spirv-tools:spirv-val)
# For scripts/lint.
lint_packages=(
  clang-format-22 clang-tidy-22 shellcheck:shellcheck
  flake8:flake8 mypy:mypy npm:npm
)
