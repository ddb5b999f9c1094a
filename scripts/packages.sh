# Functions for the scripts that deal in Debian packages.
#
# A package goes by its name in Debian 12, with a capital N for a version that differs between releases. The same name
# with t64 after it is taken where a system has that, as Debian 13 and Ubuntu 24.04 do for some libraries.

# Apt alone is no sign, since other systems have it for building Debian packages.
is_debian() { [ -e /etc/debian_version ] && command -v apt-get > /dev/null; }

# The names in the Package and Provides fields of standard input, one to a line, oldest version first.
names_in_fields() { sed -nE 's/ *\([^)]*\)//g; s/^(Package|Provides): //p' | tr -s ', ' '\n' | sort -u | sort -V; }

# Usage: resolve KNOWN NAME...
# KNOWN is a file from names_in_fields. Sets found to its name for each package, and unknown to those that it lacks.
resolve() {
  known=$1
  shift
  found=
  unknown=
  for name in "$@"; do
    pattern=$(echo "$name" | sed 's/[.+]/\\&/g; s/N/[0-9.]+/')
    match=$(grep -xE "$pattern(t64)?" "$known" | tail -n 1)
    if [ -n "$match" ]; then found="$found $match"; else unknown="$unknown $name"; fi
  done
}

# Usage: resolve_available KNOWN NAME...
# One unknown name would fail a whole call of apt, so such names are told and left out.
resolve_available() {
  resolve "$@"
  [ -z "$unknown" ] || echo "Going on without these packages, which apt does not offer here:$unknown" >&2
}
