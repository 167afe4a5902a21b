#!/bin/sh
# Unpacks the upstream sources of Debian packages, each into FOLDER/PACKAGE. The system's own lists
# of packages are left alone. Usage: sources.sh FOLDER PACKAGE...
set -eu

mkdir -p "$1"
cd "$1"
shift
trap 'rm -rf apt' EXIT
mkdir -p apt/lists/partial apt/parts apt/cache

[ -n "$(apt-get indextargets)" ] || {
  echo "apt has no lists of packages, and so no sources; as root, run: apt-get update" >&2
  exit 1
}
# The archives that the system takes its packages from; other makers' have no source packages.
apt-get indextargets --format '$(REPO_URI) $(RELEASE) $(COMPONENT)' \
  'Created-By: Packages' "Origin: $(. /etc/os-release && echo "${NAME%% *}")" |
  sort -u | sed 's/^/deb-src /' >apt/sources.list

private_apt() {
  (cd apt && apt-get -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Cache="$PWD/cache" \
    -o Dir::Etc::SourceParts="$PWD/parts" -o Dir::State::Lists="$PWD/lists" "$@") >>apt/log 2>&1
}

echo "Fetching the sources of: $*" >&2
# One unreachable source fails an update, though the others may have all that is needed.
private_apt update || true
# Debian's patches assume its own build.
private_apt source --download-only --tar-only "$@" || {
  tail -n 20 apt/log >&2
  exit 1
}
for package; do
  rm -rf "$package"
  mkdir "$package"
  tar -xf apt/"$package"_*.orig.tar.?z -C "$package" --strip-components=1
done
