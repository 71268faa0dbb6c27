"""Signing in with a school's Google, Microsoft or other OpenID Connect account."""
