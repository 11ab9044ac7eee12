#!/bin/sh
# serve.sh BINARY FOLDER [PORT]: a private sshd on loopback, with the block from the manual.
set -eu
binary=$1 folder=$2 port=${3:-2222}
user=$(id -un)

sshd=$(PATH=$PATH:/usr/sbin:/usr/local/sbin command -v sshd) || {
    echo 'make serve needs sshd: install openssh-server.' >&2
    exit 1
}
mkdir -p "$folder"
chmod 700 "$folder"
for key in host_key player_key; do
    [ -f "$folder/$key" ] || ssh-keygen -q -t ed25519 -N '' -C mazeplay -f "$folder/$key"
done
# As root, sshd wants the folder that its service would have made, and can use PAM as that does.
helper=$user pam=no
if [ "$(id -u)" -eq 0 ]; then
    mkdir -p /run/sshd
    helper=nobody pam=yes
fi

cat >"$folder/sshd_config" <<EOF
ListenAddress 127.0.0.1:$port
HostKey "$folder/host_key"
PidFile none
UsePAM $pam
AllowUsers $user
EOF
# OpenSSH before 9.2 has no such timeouts.
unknown=''
"$sshd" -t -f "$folder/sshd_config" -o UnusedConnectionTimeout=1 2>/dev/null || unknown='/Timeout /d'
sed -n '/^Match User play$/,/^\.Ed/p' man/mazeplay-host.8 | sed -e '/^\./d' -e "$unknown" \
    -e "s|^Match User play|Match User $user|" \
    -e "s|/usr/local/bin/mazeplay|'$binary'|" \
    -e "s|/var/lib/mazeplay|'$folder/data'|" \
    -e "s|CommandUser nobody|CommandUser $helper|" >>"$folder/sshd_config"

echo "[127.0.0.1]:$port $(cat "$folder/host_key.pub")" >"$folder/known_hosts"
cat >"$folder/ssh_config" <<EOF
Port $port
IdentityFile "$folder/player_key"
IdentitiesOnly yes
UserKnownHostsFile "$folder/known_hosts"
SendEnv LANG LC_ALL LC_CTYPE NO_COLOR
EOF

echo 'In another terminal, run this. Ctrl-C here stops the server.'
echo "    ssh -F '$folder/ssh_config' $user@127.0.0.1"
exec "$sshd" -D -e -f "$folder/sshd_config"
