"""Changes to what is already stored: erasure, redaction, dropped bodies and compaction."""
