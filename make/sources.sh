#!/bin/sh
# Unpacks the sources of the libraries that the app compiles, each into FOLDER/PACKAGE. The system's
# own lists of packages are left alone. Usage: sources.sh FOLDER
set -eu

packages="lua5.4 utf8proc expat libyaml"

# The archives that the system takes its own packages from.
archives=$(apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
  'Created-By: Packages' "Origin: $(. /etc/os-release && echo "${NAME%% *}")" | sort -u)
[ -n "$archives" ] || {
  echo "The app is built on Debian or Ubuntu, once \`apt-get update\` has been run as root." >&2
  exit 1
}

mkdir -p "$1"
cd "$1"
trap 'rm -rf apt' EXIT
mkdir -p apt/lists/partial apt/parts apt/cache
echo "$archives" >apt/sources.list

private_apt() {
  (cd apt && apt-get -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Cache="$PWD/cache" \
    -o Dir::Etc::SourceParts="$PWD/parts" -o Dir::State::Lists="$PWD/lists" "$@") >>apt/log 2>&1
}

download() {
  private_apt source --download-only "$@" || {
    tail -n 20 apt/log >&2
    exit 1
  }
}

echo "Fetching the sources of $packages" >&2
# One unreachable source fails an update, though the others may have all that is needed.
private_apt update || true
download --tar-only $packages
for package in $packages; do
  rm -rf "$package"
  mkdir "$package"
  tar -xf apt/"$package"_*.orig.tar.?z -C "$package" --strip-components=1
done

# Lua runs other people's scripts, so it gets Debian's fixes, though not the patches for its build.
download --diff-only lua5.4
tar -xf apt/lua5.4_*.debian.tar.xz -C apt
for fix in $(grep -L '^+++ .*\(Makefile\|luaconf\.h\)' apt/debian/patches/*.patch); do
  patch --silent -p1 -d lua5.4 <"$fix"
done
