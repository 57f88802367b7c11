# Shared by the scripts beside this file: installs what is missing, and nothing that is there.

root=$(cd "$(dirname "$0")/.." && pwd)
venv="$root/.venv"

fail() {
    echo "$1" >&2
    exit 1
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# apt_install WHAT PACKAGE...
apt_install() {
    command -v apt-get >/dev/null || fail "$1 is missing. Install it, and run this again."
    echo "Installing $1..."
    shift
    [ -n "${apt_updated:-}" ] || as_root apt-get update -qq
    apt_updated=yes
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# need_program PROGRAM PACKAGE...
need_program() {
    PATH="$PATH:/usr/sbin" command -v "$1" >/dev/null || apt_install "$@"
}

find_python() {
    for name in python3 python python3.14 python3.13 python3.12 python3.11; do
        if "$name" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$name"
            return
        fi
    done
    fail "Python 3.11 or later is missing. Install it, and run this again."
}

# uv installs many times faster than pip, but does not read pip's settings.
uv_install() {
    "$venv/bin/python" -m pip install --quiet --disable-pip-version-check --no-compile -c "$root/requirements-dev.txt" uv
    mirror=${PIP_INDEX_URL:-$("$venv/bin/python" -m pip config get global.index-url 2>/dev/null || true)}
    "$venv/bin/uv" pip install --python "$venv/bin/python" --system-certs ${mirror:+--default-index "$mirror"} "$@"
}

# need_packages FILE: the pinned packages and Straightface itself, in .venv
need_packages() {
    if ! "$venv/bin/python" -c 'import pip' 2>/dev/null; then
        echo "Making a Python environment in .venv..."
        python=$(find_python)
        if ! "$python" -c 'import ensurepip' 2>/dev/null; then
            apt_install "Python's venv module" "$("$python" -c 'import sys; print("python%d.%d-venv" % sys.version_info[:2])')"
        fi
        "$python" -m venv --clear "$venv"
    fi
    wanted=$(echo "$root" | cat - "$root/pyproject.toml" "$root/$1" | cksum)
    if [ "$wanted" != "$(cat "$venv/$1.installed" 2>/dev/null)" ]; then
        echo "Installing Python packages into .venv..."
        uv_install -r "$root/$1" --editable "$root"
        echo "$wanted" >"$venv/$1.installed"
    fi
}

need_node() {
    need_program npm nodejs npm
    node -e 'process.exit(parseInt(process.versions.node) < 18 ? 1 : 0)' || fail "Node.js 18 or later is missing."
}

need_script_checkers() {
    need_node
    if ! cmp -s "$root/package-lock.json" "$root/node_modules/.installed"; then
        (cd "$root" && npm ci --no-audit --no-fund)
        cp "$root/package-lock.json" "$root/node_modules/.installed"
    fi
}

need_servers() {
    need_program nginx nginx
    need_program pgbouncer pgbouncer
    ls /usr/lib/postgresql/*/bin/initdb >/dev/null 2>&1 || need_program initdb postgresql
}

need_chromium() {
    if [ -n "${CHROMIUM:-}" ]; then
        :
    elif grep -qs '^ID=debian' /etc/os-release; then
        need_program chromium-headless-shell chromium-headless-shell
    elif command -v chromium >/dev/null || command -v google-chrome >/dev/null; then
        :
    elif command -v apt-get >/dev/null; then
        "$venv/bin/playwright" install --with-deps chromium # Ubuntu's own package is a snap
    else
        "$venv/bin/playwright" install chromium || fail "Chromium is missing. Install it, or name it in CHROMIUM."
    fi
    # The layout tests measure text, so they need the same fonts everywhere.
    for fonts in fonts-urw-base35 fonts-noto-core fonts-noto-color-emoji fonts-liberation fonts-dejavu-core; do
        ! command -v dpkg >/dev/null || dpkg -s "$fonts" >/dev/null 2>&1 || apt_install "$fonts" "$fonts"
    done
}
