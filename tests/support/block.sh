#!/bin/sh
# block.sh BINARY FOLDER PORT: a private sshd on loopback, with the block from the manual.
set -eu
binary=$1 folder=$2 port=$3
user=$(id -un)

[ -f "$folder/host_key" ] || ssh-keygen -q -t ed25519 -N '' -f "$folder/host_key"
# As root, sshd wants the folder that its service would have made, and can use PAM as that does.
helper=$user pam=no
if [ "$(id -u)" -eq 0 ]; then
    mkdir -p /run/sshd
    helper=nobody pam=yes
fi

cat >"$folder/sshd_config" <<END
ListenAddress 127.0.0.1:$port
HostKey "$folder/host_key"
PidFile none
UsePAM $pam
AllowUsers $user
END
# OpenSSH before 9.2 has no such timeouts.
unknown=''
/usr/sbin/sshd -t -f "$folder/sshd_config" -o UnusedConnectionTimeout=1 2>/dev/null || unknown='/Timeout /d'
sed -n '/^Match User play$/,/^\.Ed/p' man/mazeplay-host.8 | sed -e '/^\./d' -e "$unknown" \
    -e "s|^Match User play|Match User $user|" \
    -e "s|/usr/local/bin/mazeplay|'$binary'|" \
    -e "s|/var/lib/mazeplay|'$folder'|" \
    -e "s|CommandUser nobody|CommandUser $helper|" >>"$folder/sshd_config"
exec /usr/sbin/sshd -D -e -f "$folder/sshd_config"
