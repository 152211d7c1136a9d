from trunkline_cli.main import main

main(prog_name="trunkline")
