"""LTI 1.3: launches from a school's LMS, its class lists, and scores sent back to it."""
