"""The `trunkline` command and the local stack."""
