#!/bin/bash
# Usage: install.sh DOMAIN. Installs this clone as an HTTPS site on Debian, or upgrades to it.
set -euo pipefail
umask 022
domain=${1:-}
clone=$(realpath "$(dirname "$0")/../..")
releases=/opt/house-rules
settings=/etc/house-rules/.env
backups=/var/backups/house-rules

fail() { echo "$*" >&2; exit 1; }

check_request() {
    local label='[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?' LC_ALL=C
    [ $# = 1 ] || fail "Give the site's domain: sudo $0 rules.example.com"
    [[ $domain =~ ^($label\.)+$label$ && ${domain##*.} == [a-z]* ]] ||
        fail "Give the domain alone and in lower case, like rules.example.com, not '$domain'."
    [ "$(id -u)" = 0 ] || fail "Run this as root: sudo $0 $domain"
    [ -f "$clone/requirements.txt" ] || fail "Run this from a whole clone of House Rules."
    if [ -f $settings ] && ! grep -qE "^HOUSE_RULES_SITE_URL=.?https://$domain\W*$" $settings; then
        fail "This site has another domain. To move it, first set" \
            "HOUSE_RULES_SITE_URL=https://$domain in $settings."
    fi
}

check_ports() {
    local taken
    taken=$(ss -Hltnp 'sport = :80 or sport = :443' | grep -v '"caddy"') || true
    systemctl is-active --quiet house-rules || taken+=$(ss -Hltnp 'sport = :8000')
    [ -z "$taken" ] || fail "The site needs ports 80, 443 and 8000. Stop or move this:"$'\n'"$taken"
}

# Each version has a folder of its own, so the running one isn't touched.
build() {
    /usr/bin/python3 -m venv "$new"
    "$new/bin/pip" install --quiet --no-cache-dir -r "$clone/requirements.txt"
    "$new/bin/pip" install --quiet --no-cache-dir --no-deps "$clone"
    cp -r "$clone/deploy/debian" "$new/"
}

make_user_and_settings() {
    getent passwd house-rules >/dev/null ||
        useradd --system --user-group --home /var/lib/house-rules --shell /usr/sbin/nologin house-rules
    install -d -m 700 /var/lib/house-rules $backups
    install -d -m 750 /etc/house-rules
    [ -f $settings ] || cat >$settings <<END
# After a change: sudo systemctl restart house-rules
HOUSE_RULES_SITE_URL=https://$domain
# Until these are set, password-reset links go to the log. Write @ in a name or password as %40.
#EMAIL_URL=smtp+tls://NAME:PASSWORD@smtp.example.com:587
#HOUSE_RULES_FROM_EMAIL=rules@example.com
END
    chmod 640 $settings
    chown house-rules: /var/lib/house-rules
    chown root:house-rules /etc/house-rules $settings
}

# The main Caddyfile may have other sites, so it gains only an import.
configure_caddy() {
    local import="import /etc/caddy/house-rules.caddy" report
    cp -L /etc/caddy/Caddyfile "$new/Caddyfile.before"
    [ ! -f /etc/caddy/house-rules.caddy ] || cp /etc/caddy/house-rules.caddy "$new/site.before"
    sed "s/^rules.example.com /$domain /" "$new/debian/Caddyfile" >/etc/caddy/house-rules.caddy
    grep -qxF "$import" /etc/caddy/Caddyfile || printf '\n%s\n' "$import" >>/etc/caddy/Caddyfile
    report=$(cd / && runuser -u caddy -- caddy validate --config /etc/caddy/Caddyfile 2>&1) ||
        fail "Caddy refuses /etc/caddy/Caddyfile with this site in it:"$'\n'"${report##*$'\n'}"
    caddy_restarted=yes
    systemctl restart caddy
}

switch_to() {
    ln -sfn "$1" $releases/current
    install -m 755 "$1/debian/house-rules" /usr/local/bin/
    install -m 644 "$1"/debian/*.{service,timer} /etc/systemd/system/
    systemctl daemon-reload
}

answers() { curl --silent --fail --max-time 5 --noproxy '*' --output /dev/null "$@"; }

start_site() {
    systemctl start house-rules
    for _ in {1..600}; do
        systemctl is-active --quiet house-rules || break
        answers http://127.0.0.1:8000/health/ && return
        sleep 0.5
    done
    journalctl --unit house-rules --lines 30 --no-pager >&2
    fail "The site didn't start."
}

# Runs if anything fails, or the script is interrupted, before the new version answers.
undo() {
    set +e
    trap '' HUP INT PIPE TERM
    if [ -f "$new/Caddyfile.before" ]; then
        cat "$new/Caddyfile.before" >/etc/caddy/Caddyfile
        rm -f /etc/caddy/house-rules.caddy
        [ ! -f "$new/site.before" ] || cp "$new/site.before" /etc/caddy/house-rules.caddy
        [ -z "$caddy_restarted" ] || systemctl restart caddy
    fi
    if [ $releases/current -ef "$new" ]; then
        systemctl stop house-rules
        rm $releases/current
        [ -z "$old" ] || switch_to "$old"
        # The new version may have migrated the database.
        [ ! -f "$backup" ] || /usr/local/bin/house-rules restore "$backup"
    fi
    rm -rf "$new"
    [ -n "$old" ] || fail "House Rules isn't installed. Mend what is above, and run this again."
    systemctl start house-rules
    fail "The upgrade failed, so the site keeps its old version."
}

check_request "$@"
echo "Installing Debian's packages"
export DEBIAN_FRONTEND=noninteractive
apt-get update -qq
apt-get install -y -qq --no-install-recommends ca-certificates curl iproute2 python3-venv >/dev/null
check_ports
command -v caddy >/dev/null || apt-get install -y -qq --no-install-recommends caddy >/dev/null

echo "Installing House Rules"
now=$(date -u +%Y-%m-%d-%H%M%S)
old=$(readlink -e $releases/current) || true
mkdir -p $releases
new=$(mktemp -d "$releases/$now.XXXX")
backup=$backups/before-upgrade-$now.zip caddy_restarted=
trap undo EXIT
chmod 755 "$new"
build
make_user_and_settings
configure_caddy
# Stopped first, so that going back to the backup loses no move. The new version makes the backup,
# because the old one can't run once Debian has moved to another Python.
[ -z "$old" ] || systemctl stop house-rules
switch_to "$new"
[ -z "$old" ] || /usr/local/bin/house-rules backup "$backup"
start_site
trap - EXIT

systemctl enable --quiet --now caddy house-rules house-rules-daily.timer
find $releases -mindepth 1 -maxdepth 1 -type d ! -samefile "$new" -exec rm -rf {} +
printf '%s\n' $backups/before-upgrade-*.zip | head -n -5 | xargs -r rm

echo "Waiting for the certificate"
if answers --retry 15 --retry-delay 2 --retry-all-errors --connect-to ::127.0.0.1:443 \
    "https://$domain/health/"; then
    echo "House Rules is at https://$domain/"
else
    echo "House Rules is running, but Caddy has no certificate yet, and will keep trying."
    echo "$domain must point to this server, and ports 80 and 443 must be open to the internet."
    echo "To see why: sudo journalctl -u caddy. To try again now: sudo systemctl restart caddy"
fi
