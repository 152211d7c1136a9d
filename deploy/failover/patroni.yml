# For /etc/patroni/config.yml on each of three machines, with its own name and address.
scope: trunkline
name: node-1

etcd3:
  hosts: 10.0.0.1:2379,10.0.0.2:2379,10.0.0.3:2379

restapi:
  listen: 10.0.0.1:8008
  connect_address: 10.0.0.1:8008
  authentication: {username: patroni, password: PATRONI_PASSWORD}

# Read only when the cluster is first made. After that, use `patronictl edit-config`.
bootstrap:
  dcs:
    # A lost primary is replaced when this runs out. Patroni allows no less.
    ttl: 20
    loop_wait: 2
    retry_timeout: 5
    # A turn is acknowledged only once either replica has it, and the one further along is promoted.
    # With `true`, the other could be ahead of the promoted one and unable to follow it.
    synchronous_mode: quorum
    # With no second machine, turns wait rather than rest on one disk.
    synchronous_mode_strict: true
    postgresql:
      # If a former primary wrongly led again, this would undo the others' turns to follow it.
      use_pg_rewind: false
      parameters:
        max_connections: 200
        # Or tidying on the primary would cancel reads on a replica.
        hot_standby_feedback: "on"
        # A failed statement would be logged with its values, which can be a game's secrets.
        log_min_error_statement: panic
  initdb:
    - encoding: UTF8
    - locale: C
    - data-checksums

postgresql:
  listen: 10.0.0.1:5432
  connect_address: 10.0.0.1:5432
  data_dir: /var/lib/postgresql/trunkline
  bin_dir: /usr/lib/postgresql/15/bin
  pgpass: /var/lib/postgresql/trunkline.pgpass
  # Or copying a machine afresh would first wait for some minutes.
  basebackup: {checkpoint: fast}
  parameters:
    unix_socket_directories: /var/run/postgresql
  authentication:
    superuser: {username: postgres, password: SUPERUSER_PASSWORD}
    replication: {username: replicator, password: REPLICATION_PASSWORD}
  pg_hba:
    # For pgBackRest.
    - local all postgres peer
    - host all all 10.0.0.0/8 scram-sha-256
    - host replication replicator 10.0.0.0/8 scram-sha-256
