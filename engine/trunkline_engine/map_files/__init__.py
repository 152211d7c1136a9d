"""Maps as people write them. docs/maps.md describes the format."""
