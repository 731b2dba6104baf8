"""The pages that import files and make backups."""
