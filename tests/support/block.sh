#!/bin/sh
# block.sh BINARY FOLDER PORT: a private sshd on loopback, with the Match block from the manual.
set -eu
binary=$1 folder=$2 port=$3
user=$(id -un)

[ -f "$folder/host_key" ] || ssh-keygen -q -t ed25519 -N '' -f "$folder/host_key"
# As root, sshd needs /run/sshd, which its service would have made. It can then use PAM too.
command_user=$user pam=no
if [ "$(id -u)" -eq 0 ]; then
    mkdir -p /run/sshd
    command_user=nobody pam=yes
fi

cat >"$folder/sshd_config" <<END
ListenAddress 127.0.0.1:$port
HostKey "$folder/host_key"
PidFile none
UsePAM $pam
AllowUsers $user
END
# OpenSSH before 9.2 does not know the block's timeout options, so leave them out there.
drop_timeouts=''
/usr/sbin/sshd -t -f "$folder/sshd_config" -o UnusedConnectionTimeout=1 2>/dev/null || drop_timeouts='/Timeout /d'
sed -n '/^Match User play$/,/^\.Ed/p' man/mazeplay-host.8 | sed -e '/^\./d' -e "$drop_timeouts" \
    -e "s|^Match User play|Match User $user|" \
    -e "s|/usr/local/bin/mazeplay|'$binary'|" \
    -e "s|/var/lib/mazeplay|'$folder'|" \
    -e "s|CommandUser nobody|CommandUser $command_user|" >>"$folder/sshd_config"
exec /usr/sbin/sshd -D -e -f "$folder/sshd_config"
